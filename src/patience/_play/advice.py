"""Hints, checks and the live light, for one game in progress."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from patience._contract.layout import Note
from patience._contract.state import SOLVER_SECONDS, State
from patience._play import questions
from patience._play.snapshot import Suggestion
from patience._play.verdicts import Verdicts

if TYPE_CHECKING:
    from patience._contract.advice import Hint, Solution
    from patience._play.session import Session

_LIGHT_SECONDS = 15.0
_SECONDS_TO_SETTLE = 0.15  # A run of quick moves should not start a search for each.
_CHECKING = Note("checking")
_PLAN_GOES_ON = "The plan goes on."


class Advice:
    """A move cancels whatever was asked about the position before, so no answer is ever stale."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._room = session.room
        self._verdicts = Verdicts()
        self._on_light: Callable[[], None] | None = None
        self._whole_hint: Suggestion | None = None
        self.hint: Suggestion | None = None

    @property
    def light(self) -> Note | None:
        state = self._session.state
        if not self._on_light or state.finished:
            return None
        solution = self._verdicts.get(state)
        return state.game.goal.prospects(solution) if solution else _CHECKING

    @property
    def light_is_on(self) -> bool:
        return self._on_light is not None

    def ask_hint(self, then: Callable[[Suggestion], None], *, at_once: bool = False) -> None:
        """First a nudge, then the moves. They stay for as long as the player follows them."""
        state = self._session.state

        def answered(answer: tuple[Hint, str | None]) -> None:
            hint, why_slow = answer
            whole = Suggestion.of(state, hint.moves, hint.reason)._replace(
                chance=hint.chance, expected_score=hint.expected_score
            )
            self._note_advice(state)
            self._whole_hint = whole if hint.moves else None
            if hint.nudge and not at_once:
                whole = whole._replace(moves=(), steps=(), reason=hint.nudge, is_nudge=True)
            give(whole._replace(why_slow=why_slow))

        def give(suggestion: Suggestion) -> None:
            self.hint = suggestion if self._whole_hint else None
            then(suggestion)

        if self._whole_hint:
            give(self._whole_hint)
        else:
            self._room.searcher.ask(partial(questions.hint, state), answered)

    def drop_hint(self) -> None:
        self._room.searcher.cancel()
        self.hint = self._whole_hint = None

    def check(self, then: Callable[[Note], None]) -> None:
        """The solver's view of the position, without its moves."""
        state = self._session.state

        def answered(solution: Solution) -> None:
            self._note_advice(state)
            self._learn(state, solution)
            then(state.game.goal.prospects(solution))

        known = self._verdicts.get(state)
        if known and known.verdict != "unknown":
            answered(known)
        else:
            self._room.searcher.ask(partial(questions.solution, state, SOLVER_SECONDS), answered)

    def switch_light(self, on_answer: Callable[[], None] | None) -> None:
        """Turn it on, which is the player's agreement to be assisted, or with None, off."""
        self._room.preferences["light"] = "on" if on_answer else "off"
        self._on_light = on_answer
        if not self._session.state.finished:  # Then the watcher is looking back over the game.
            self._watch()

    def restore_light(self, on_answer: Callable[[], None]) -> bool:
        """Light a game that has nothing to lose by it. Returns whether to offer it instead."""
        wanted = self._room.preferences.is_on("light") and not self._session.state.finished
        if wanted and self._session.assisted:
            self.switch_light(on_answer)
        return wanted and not self.light_is_on

    def follow(self, start: int) -> None:
        """The line's cursor has moved, from `start`."""
        line, hint = self._session.line, self.hint
        self.drop_hint()
        went_on = line.cursor > start
        if hint and went_on and (rest := _rest_of(hint.moves, line.states[start], line.state)):
            self.hint = self._whole_hint = Suggestion.of(line.state, rest, _PLAN_GOES_ON)._replace(
                chance=hint.chance, expected_score=hint.expected_score
            )
        for n in range(start, line.cursor):
            self._verdicts.carry_over(line.states[n], line.moves[n], line.states[n + 1])
        self._watch()

    def rest(self) -> None:
        self._on_light = None
        self.drop_hint()
        self._watch()

    def _note_advice(self, state: State) -> None:
        if not state.finished:  # Then the answer is only that it is.
            self._session.note_advice()

    def _learn(self, state: State, solution: Solution) -> None:
        self._verdicts.put(state, solution)
        self._room.note_verdict(self._session.line.record, solution.verdict)

    def _watch(self) -> None:
        from_here, on_answer = self._session.state, self._on_light
        self._room.watcher.cancel()
        if on_answer is None or from_here.finished:
            return
        if not self._session.assisted:
            self._session.note_advice()

        def answered(solution: Solution) -> None:
            self._learn(from_here, solution)
            on_answer()

        def failed(_error: Exception) -> None:
            from patience._contract.advice import Solution

            answered(Solution(verdict="unknown"))

        if not self._verdicts.get(from_here):
            question = partial(questions.solution, from_here, _LIGHT_SECONDS)
            self._room.watcher.ask(question, answered, delay=_SECONDS_TO_SETTLE, failed=failed)


def _rest_of(plan: tuple[str, ...], before: State, now: State) -> tuple[str, ...]:
    """What is left of a plan, if the player has reached a position on it by any route."""
    for made, move in enumerate(plan, 1):
        before = before.after(move)
        if before == now:
            return plan[made:]
    return ()
