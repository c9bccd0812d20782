"""A position in which a mistake was made, to be tried again with the answer hidden."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from patience._contract.advice import Remark
from patience._contract.layout import Note
from patience._errors import IllegalMoveError
from patience._formats.records import Record
from patience._play import questions
from patience._play.line import Line
from patience._play.playable import Playable
from patience._play.searcher import ignore
from patience._play.snapshot import Snapshot, Suggestion
from patience._store import reviews

if TYPE_CHECKING:
    from patience._play.room import Room


class Exercise(Playable):
    """Any attempt that a review would not mark is accepted. Only the first is remembered."""

    def __init__(self, room: Room, record: Record, mistake: Remark) -> None:
        """`record` ends just before the mistake."""
        super().__init__(room, Line(record, practice=True))
        self.is_settled = False
        """Whether it has been solved or given up."""
        self.on_verdict: Callable[[], None] = ignore
        self._record = record
        self._mistake = mistake
        self._start = self.line.cursor
        self._is_first_attempt = True
        self._answer: Suggestion | None = None
        played = self.state.step(mistake.played).in_words()
        text = f"Playing the {played} is {_a_grade(mistake)}."
        self._note = Note("Find a better move", text, "hint")

    def play(self, *moves: str) -> list[str]:
        self._check_open()
        start = self.line.cursor
        self.line.extend(moves, as_one=True)
        made, attempt = self.line.moves[start:], self.line.moves[self._start :]
        question = partial(questions.judgement, self.line.states[self._start], attempt)
        self.room.searcher.ask(question, self._judged)
        return made

    def undo(self) -> list[str]:
        self._check_open()
        if self.line.cursor == self._start:
            raise IllegalMoveError("the exercise starts here")
        self.room.searcher.cancel()
        return self.line.undo()

    def reveal(self) -> None:
        """Show the answer. Unless it has been solved, that counts as a miss."""
        self.room.searcher.cancel()
        self._remember(solved=False)
        self.is_settled, self.line.cursor = True, self._start
        self._answer = Suggestion.of(self.state, self._mistake.better, self._mistake.text)
        self._note = Note("The answer", self._mistake.text, "hint")

    def follow_answer(self) -> None:
        """Make the next step of an answer that has been revealed."""
        if self._answer:
            first, *_ = self.state.gather(self._answer.moves)
            rest = self._answer.moves[len(first) :]
            self.line.extend(first, as_one=True)
            self._answer = Suggestion.of(self.state, rest, self._answer.reason) if rest else None

    def _complete(self, shown: Snapshot) -> Snapshot:
        can_undo = self.line.cursor > self._start and not self.is_settled
        return shown._replace(
            note=self._note, announcement=None, hint=self._answer, can_undo=can_undo
        )

    def _judged(self, verdict: Remark | None) -> None:
        if verdict is None:
            self._note = Note("Go on", "Nothing is decided yet.", "hint")
        elif verdict.grade:
            self._remember(solved=False)
            self.line.cursor = self._start
            self._note = Note("Not that", f"It is {_a_grade(verdict)}. Try again.", "bad")
        else:
            self._remember(solved=True)
            self.is_settled = True
            self._note = Note("Solved", "That is as good as the coach's move, or nearly.", "good")
        self.on_verdict()

    def _remember(self, *, solved: bool) -> None:
        if self._is_first_attempt:
            self._is_first_attempt = False
            reviews.note_attempt(self.room.store, self._record, self._mistake, solved=solved)

    def _check_open(self) -> None:
        if self.is_settled:
            raise IllegalMoveError("this exercise is over")


def _a_grade(remark: Remark) -> str:
    return f"an {remark.grade}" if remark.grade == "inaccuracy" else f"a {remark.grade}"
