"""Exercises: positions in which a mistake was made, to try again with the answer hidden."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from patience._contract.advice import Remark, Verdict
from patience._contract.layout import Note
from patience._errors import IllegalMoveError
from patience._formats.records import Record
from patience._play import messages, searches
from patience._play.history import History
from patience._play.library import PastGame
from patience._play.links import strategy_address
from patience._play.mixing import moves_in
from patience._play.playback import watch_win
from patience._play.strategy import cited
from patience._play.table import Table
from patience._play.view import Button, Suggestion, View
from patience._play.window import Action, Window
from patience._store import exercises
from patience._wording import plural

Clue = Literal["mistake", "theme", "nothing"]
"""What an exercise tells at the start. Where there are two choices, either is half the answer."""

_SOLVING = Note("Checking", "The solver is looking for a win...", "hint")
_JUDGING = Note("Checking", "The coach is thinking...", "hint")


class Exercise(Table):
    """Any attempt that a review would not grade is accepted. One miss brings it back another day.

    A turning point may have no grade. There an attempt must keep the win, and as that takes
    hindsight, it never becomes a puzzle.
    """

    def __init__(
        self,
        window: Window,
        record: Record,
        mistake: Remark,
        address: str,
        go_on: Action,
        clue: Clue,
    ) -> None:
        """`record` ends just before the mistake. `go_on` shows the next exercise."""
        super().__init__(window, record)
        self._address, self._mistake, self._go_on = address, mistake, go_on
        self._history = self._start = History.of(record)
        self._theme = cited(record.game, record.rules, mistake.principle)
        self._fault = mistake
        """The one to explain at the end: the player's own latest, if there has been one."""
        self._is_settled = self._is_missed = self._is_unjudged = False
        self._answer: Suggestion | None = None
        self._note = self._task(clue)
        if mistake.grade and (attempt := exercises.standing(self.library.store, record).attempt):
            self._history = self._start.play(moves_in(attempt), as_one=True)
            self._is_unjudged = True

    @property
    def history(self) -> History:
        return self._history

    @property
    def is_movable(self) -> bool:
        return not self._is_settled

    @property
    def has_verdict(self) -> bool:
        return self._is_settled or self._note.tone != "hint"

    @property
    def _attempt(self) -> list[str]:
        return list(map(str, self._history.moves(self._start.number)))

    def refresh(self) -> None:
        """Judge an attempt whose search was stopped, here or before the exercise was left."""
        window = self.window
        if self._is_unjudged and not (window.searcher.busy or window.dialog or window.message):
            self._judge()

    def make(self, moves: Sequence[str]) -> None:
        self._check_open()
        self._go_to(self._history.play(moves, as_one=True))
        if self._mistake.grade:
            self._is_unjudged = True
            self._note_attempt(", ".join(self._attempt))
            self._judge()
        else:
            search = partial(searches.keeps_win, self._start.state, self._attempt, self._mistake)
            self.window.search(search, self._solved)

    def do_undo(self) -> None:
        self._check_open()
        if self._history.number == self._start.number:
            raise IllegalMoveError("the exercise starts here")
        if self._is_unjudged:
            self.window.notify("That move is still being judged.")
        else:
            self._go_to(self._history.undo(practice=True))

    def do_answer(self) -> None:
        """Show the answer. Unless it has been solved, that counts as a miss."""
        if self._mistake.grade and not self._is_settled:
            self._miss()
        self._go_to(self._start)
        self._is_settled = True
        self._answer = Suggestion.of(self.state, self._mistake.better, self._mistake.text)
        self._note = messages.note("The answer", *self._lesson(), self._return(), tone="hint")

    def do_follow(self) -> None:
        """Make the next step of the answer."""
        if answer := self._answer:
            first, *_ = self.state.gather(answer.moves)
            rest = answer.moves[len(first) :]
            self._go_to(self._history.play(first, as_one=True))
            self._answer = Suggestion.of(self.state, rest, answer.reason) if rest else None

    def do_watch(self) -> None:
        """Watch the solver go on from the answer, or from the player's own solution."""
        if not self._is_settled:
            raise IllegalMoveError("that would give the answer away; try it first, or ask for it")
        rest = self._answer.moves if self._answer else ()
        watch_win(self.window, PastGame(self.deal), (*self._attempt, *rest))

    def do_next(self) -> None:
        self._go_on()

    def _go_to(self, history: History) -> None:
        self.window.searcher.cancel()
        self.do_release()
        self._history, self._is_unjudged, self._aim = history, False, None

    def _check_open(self) -> None:
        if self._is_settled:
            raise IllegalMoveError("this exercise is over")

    # Judging.

    def _judge(self) -> None:
        search = partial(searches.judgement, self._start.state, self._attempt, self._mistake)
        self.window.search(search, self._judged)

    def _judged(self, verdict: Remark | None) -> None:
        self._is_unjudged = False
        if verdict and verdict.grade:
            why = self._why_not(verdict)
            self._fault = replace(verdict, played=", ".join(self._attempt[: verdict.number]))
            self._miss()
            self._go_to(self._start)
            self._note = messages.note(
                "Not that", why, f"Try again. {self._return()}".strip(), tone="bad"
            )
            return
        self._note_attempt(None)
        if verdict is None:
            self._note = Note("Go on", "Nothing is decided yet.", "hint")
            return
        if not self._is_missed:
            exercises.note_solve(self.library.store, self.deal, self._midnight())
        self._is_settled = True
        praise = "That is as good as the coach's move, or nearly."
        self._note = messages.note("Solved", praise, *self._lesson(), self._return(), tone="good")

    def _solved(self, verdict: Verdict | None) -> None:
        if verdict is None:
            self._note = Note("Go on", "Nothing is decided yet.", "hint")
        elif verdict == "winnable":
            self._is_settled = True
            self._note = Note("Solved", "That keeps the win: the solver has found one.", "good")
        elif verdict == "lost":
            self._go_to(self._start)
            self._note = Note("Not that", "No play can win after it. Try again.", "bad")
        else:
            self._go_to(self._start)
            text = "The solver found no win after it, nor a proof that there is none. Try another."
            self._note = Note("Not proved", text, "accent")

    def _note_attempt(self, moves: str | None) -> None:
        exercises.note_attempt(self.library.store, self.deal, self._mistake, moves)

    def _miss(self) -> None:
        self._is_missed = True
        exercises.note_miss(self.library.store, self.deal, self._mistake, self._midnight())

    def _midnight(self) -> float:
        """When the player's day began."""
        now = int(time.time())
        hours, minutes, seconds = map(int, self.library.local_time("%H %M %S", now).split())
        return now - (60 * (60 * hours + minutes) + seconds)

    # Words.

    def _task(self, clue: Clue) -> Note:
        if not self._mistake.grade:
            text = f"{self._played()} looks sound, but the solver finds no win after it."
            return Note("Keep the win", f"{text} Another move has one.", "hint")
        if clue == "mistake":
            text = f"{self._played()} is {_graded(self._mistake)}."
            return Note("Find a better move", text, "hint")
        solves = exercises.standing(self.library.store, self.deal).solves
        return messages.note(
            "Find the best play",
            "One tempting move is a mistake." if solves is None else "You missed this before.",
            self._theme_line() if clue == "theme" else None,
            tone="hint",
        )

    def _played(self) -> str:
        """The move that decides the mistake, to begin a sentence."""
        *before, move = moves_in(self._fault.played)
        step = self._start.state.after(*before).step(move)
        is_page = self.window.interface == "page"
        played = messages.move(step, "page") if is_page else step.in_words()
        when = f", after {plural(len(before), 'other move')}," if before else ""
        return (f"To {played}" if step.words else f"Playing the {played}") + when

    def _lesson(self) -> list[str]:
        if not self._mistake.grade:
            return [self._mistake.text]
        reason, theme = self._fault.text, self._theme_line()
        if self._theme:  # It is named once, whether or not the reason does so.
            title = self._theme.title
            reason = reason.removeprefix(f"{title}. ").removesuffix(f" {title}.")
            theme *= title not in reason
        return [theme, f"{self._played()} is {_graded(self._fault)}. {reason}"]

    def _why_not(self, verdict: Remark) -> str:
        """The whole reason names the better move, so a first miss is told only the principle."""
        principle = cited(self.deal.game, self.deal.rules, verdict.principle)
        if self._is_missed or not principle:
            return f"It is {_graded(verdict)}. {verdict.text}"
        gist = principle.text.partition(". ")[0].removesuffix(".")
        return f'It is {_graded(verdict)}, and goes against "{principle.title}". {gist}.'

    def _theme_line(self) -> str:
        return f"Theme: {self._theme.title}." if self._theme else ""

    def _return(self) -> str:
        """When the exercise comes back, by the store, which another tab may have changed."""
        due, solves, *_ = exercises.standing(self.library.store, self.deal)
        if solves is None or not self._mistake.grade:
            return ""
        if due is None:
            return "You have it now, so it will not come back."
        days = round((due - self._midnight()) / exercises.DAY)
        when = f"in {days} days" if days > 1 else "tomorrow" if days == 1 else "today"
        lead = "It" if solves or self._is_missed else "As you missed it, it"
        return f"{lead} comes back in Puzzles {when}."

    # The view.

    def view(self) -> View:
        view = self.table_view("exercise", f"Exercise in {self.deal.game.title}")
        board = view.board and view.board._replace(hint=self._answer)
        is_solving = self.window.searcher.busy and not (self._mistake.grade or self._is_settled)
        title, text, tone = (
            _JUDGING if self._is_unjudged else _SOLVING if is_solving else self._note
        )
        plan = messages.plan(self._answer, self.window.interface, "Try this: ")
        is_choosing = board and (board.typed or board.held)
        gesture = self.gesture_message(board) if board and is_choosing else None
        return view._replace(
            board=board,
            content={"theme": self._theme.name} if self._theme else {},
            message=gesture or messages.note(title, plan, text, tone=tone),
        )

    def buttons(self) -> list[Button]:
        deal, can_undo = self.deal, self._history.number > self._start.number
        answer = ("Play it", ("follow",)) if self._answer else ("Answer", ("answer",))
        moving = [Button("Undo", ("undo",), "u,ctrl+z", enabled=can_undo), *self.move_buttons()]
        cards = Button("See cards", ("cards",), "s", "spare")
        if self.window.interface == "page" and not self._is_settled:  # It has no menu here.
            cards = cards._replace(label="Cards", place="bar")
        theme = "open", strategy_address(deal.game, deal.rules, self._mistake.principle)
        return [
            *([Button(deal.goal.watch, ("watch",), "w", "result")] if self._is_settled else moving),
            cards,
            Button(*answer, "i"),
            Button("Next", ("next",), "n", primary=self._is_settled),
            *[Button("Theme", theme, "t,y", "note")] * bool(self._theme),
            Button("Close", ("close",), "escape,m", "keys"),
            Button("Help", ("open", f"/rules/{deal.game.name}"), "?,f1", "spare"),
        ]


def retry_mistakes(window: Window, record: Record, remarks: Iterable[Remark], which: str) -> None:
    """Show the graded moves and the turning point of one review as exercises, in turn.

    `which` names the game in an address.
    """
    waiting = iter(remarks)

    def go_on() -> None:
        if remark := next(waiting, None):
            position = record.until(remark.number - 1)
            address = f"/retry/{which}?move={remark.number}"
            show_exercise(window, position, remark, address, go_on, "mistake")
        else:
            that_was_the_last(window)

    go_on()


def show_exercise(
    window: Window, record: Record, mistake: Remark, address: str, go_on: Action, clue: Clue
) -> None:
    """It takes the place of the one before."""
    last = window.screen if isinstance(window.screen, Exercise) else None
    window.show(Exercise(window, record, mistake, address, go_on, clue), instead_of=last)
    window.screen.refresh()


def that_was_the_last(window: Window) -> None:
    window.close_screen()
    window.notify("That was the last one.")


def _graded(remark: Remark) -> str:
    return f"an {remark.grade}" if remark.grade == "inaccuracy" else f"a {remark.grade}"
