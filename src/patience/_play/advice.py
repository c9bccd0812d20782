"""Hints, checks, the live light and the last word, for one game in progress."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from patience._contract.game import SOLVER_SECONDS, State
from patience._contract.layout import Note
from patience._errors import PatienceError
from patience._play import daily, searches
from patience._play.history import History
from patience._play.session import Session
from patience._play.view import Suggestion
from patience._play.window import Window
from patience._store import SavedGame

if TYPE_CHECKING:
    from patience._contract.advice import Hint, Solution

_LIGHT_SECONDS = 15.0
_LIGHT_DELAY = 0.15  # A run of quick moves should not start a search for each.


class Advice:
    """A move cancels whatever was asked about the position before, so no answer is ever stale."""

    def __init__(self, window: Window, session: Session) -> None:
        self._window, self._session = window, session
        self._solutions = session.solutions
        self._whole_hint: Suggestion | None = None
        self._is_light_agreed = False
        self._has_ended = session.state.finished
        self._is_analysed = False
        self._best_possible: str | None = None
        self._lost_day: str | None = None
        self._personal_bests: str | None = None
        self.hint: Suggestion | None = None
        self.to_share: str | None = None
        """At the end of a daily deal: a line that names no card and no move."""

    def moved_from(self, before: History) -> None:
        now, hint = self._session.history, self.hint
        self.drop_hint()
        self._window.background.cancel()
        if hint and now.number > before.number:
            self._follow_plan(hint, before.state, now.state)
        if self._solutions:
            states = now.states(before.number)
            for move in zip(states, now.moves(before.number), states[1:], strict=False):
                self._carry_solution_over(*move)
        # Cards can still be moved once a game is lost, but it has ended only once.
        if now.state.finished and not self._has_ended:
            self._end()
        self._has_ended = self._session.is_over

    def refresh(self) -> None:
        """Start the search for the last word or for the light, if one is needed."""
        state = self._session.state
        if self._window.background.busy:
            return
        if state.finished and not self._is_analysed:
            self._analyse()
        elif self.is_lit and not state.finished and state not in self._solutions:
            self._light_up(state)

    # Hints.

    def ask_hint(self, *, whole: bool) -> None:
        """First a nudge, then the moves. They stay for as long as the player follows them."""
        from dataclasses import replace

        state = self._session.state

        def answered(hint: Hint) -> None:
            self._note_advice()
            self.hint = Suggestion.of(state, hint.moves, hint.reason)._replace(
                chance=hint.chance, expected_score=hint.expected_score, principle=hint.principle
            )
            self._whole_hint = self.hint
            self.hint = self.hint._replace(why_slow=self._window.searcher.why_slow)
            if hint.nudge and not whole:
                self.hint = self.hint._replace(moves=(), steps=(), reason=hint.nudge, is_nudge=True)

        def solved(answer: tuple[Hint, Solution]) -> None:
            hint, solution = answer
            self._learn(state, solution)
            if solution.moves[: len(hint.moves)] == hint.moves:  # However a run is then carried.
                rest = replace(solution, moves=solution.moves[len(hint.moves) :])
                self._solutions[state.after(*hint.moves)] = rest
            answered(hint)

        if self._whole_hint:
            self.hint = self._whole_hint
        elif self._session.follows_solver and not state.finished:
            known = self._solutions.get(state)
            self._window.search(partial(searches.solvers_hint, state, known), solved)
        else:
            self._window.search(partial(searches.hint, state), answered)

    def drop_hint(self) -> None:
        self._window.searcher.cancel()
        self.hint = self._whole_hint = None

    def _follow_plan(self, hint: Suggestion, state: State, now: State) -> None:
        """Keep the rest of a plan, if the player has reached a position on it by any route."""
        for made, move in enumerate(hint.moves[:-1], 1):
            if (state := state.after(move)) == now:
                rest = hint.moves[made:]
                self.hint = self._whole_hint = hint._replace(
                    moves=rest, steps=tuple(now.steps(rest)), reason="The plan goes on."
                )
                return

    # The solver's view.

    def check(self) -> None:
        """Say whether the game can still be won, without the moves."""
        state = self._session.state

        def answered(solution: Solution) -> None:
            self._note_advice()
            self._learn(state, solution)
            self._window.message = state.game.goal.prospects(solution)

        known = self._solutions.get(state)
        if known and known.verdict != "unknown":
            answered(known)
        else:
            self._window.search(partial(searches.solution, state, SOLVER_SECONDS), answered)

    @property
    def is_lit(self) -> bool:
        """A light that was left on comes on by itself only in a game that is assisted already."""
        is_allowed = self._is_light_agreed or self._session.assisted
        return is_allowed and self._window.library.options.is_on("light")

    @property
    def light(self) -> Note | None:
        state = self._session.state
        if not self.is_lit or state.finished:
            return None
        solution = self._solutions.get(state)
        return (
            state.game.goal.prospects(solution)
            if solution
            else Note("checking", "There is no answer yet.")
        )

    def switch_light(self, *, on: bool) -> None:
        self._window.library.options["light"] = "on" if on else "off"
        self._window.background.cancel()
        self._is_light_agreed = on
        if on:
            self._note_advice()

    def _light_up(self, state: State) -> None:
        from patience._contract.advice import Solution

        self._note_advice()  # Other games on these cards may have begun since the last time.
        learn = self._window.later(partial(self._learn, state))
        self._window.background.start(
            partial(searches.solution, state, _LIGHT_SECONDS),
            learn,
            on_error=lambda _error: learn(Solution(verdict="unknown")),
            delay=_LIGHT_DELAY,
        )

    def _learn(self, state: State, solution: Solution) -> None:
        self._solutions[state] = solution
        self._window.library.note_verdict(self._session.record, solution.verdict)

    def _carry_solution_over(self, before: State, move: str, after: State) -> None:
        """No move saves a lost game, and the solver's own move keeps to its line."""
        from dataclasses import replace

        known = self._solutions.get(before)
        if known and (known.verdict == "lost" or known.moves[:1] == (move,)):
            self._solutions[after] = replace(known, moves=known.moves[1:])

    def _note_advice(self) -> None:
        if not self._session.state.finished:  # Then the answer is only that it is.
            self._session.note_advice()

    # The end.

    @property
    def summary(self) -> tuple[str, ...]:
        lines = self._best_possible, self._lost_day, self._personal_bests, self.to_share
        return tuple(filter(None, lines)) if self._session.state.finished else ()

    def _end(self) -> None:
        from patience._play.statistics import personal_bests

        saved = self._saved()
        self._personal_bests = personal_bests(self._window.library.store, saved) if saved else None
        self._is_analysed = False
        self._best_possible = self._lost_day = self.to_share = None

    def _analyse(self) -> None:
        session, deal, state = self._session, self._session.deal, self._session.state

        def answered(analysis: searches.Analysis) -> None:
            self._is_analysed, self._best_possible = True, analysis.best_possible
            if analysis.ruling:
                ruling = daily.Dailies(self._window.library, deal.game).note(deal, analysis.ruling)
                kind = (self._saved() or session).kind
                self._lost_day, self.to_share = daily.last_words(session, kind, ruling)

        finish = self._window.later(answered)
        self._window.background.start(
            partial(searches.analysis, deal, state.score, state.won, bool(session.setup.day)),
            finish,
            on_error=lambda _error: finish(searches.Analysis(None, None)),
        )

    def _saved(self) -> SavedGame | None:
        with suppress(PatienceError):
            if game_id := self._session.game_id:
                return self._window.library.store.saved(game_id)
        return None
