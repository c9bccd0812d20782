"""Stepping through a game, with its review if that has been asked for."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from patience._errors import IllegalMoveError
from patience._kit.game import Progress
from patience._play import questions
from patience._play.line import Line
from patience._play.searcher import ignore
from patience._play.snapshot import Snapshot, Suggestion, snapshot_of
from patience._record import Record
from patience._store import Terms

if TYPE_CHECKING:
    from patience._kit.advice import Remark, Review
    from patience._play.room import Room
    from patience._play.session import Session


class Replay:
    def __init__(
        self,
        room: Room,
        record: Record,
        terms: Terms,
        number: int = 0,
        session: Session | None = None,
    ) -> None:
        """`session` is the game, if it is still on the table."""
        self.record = record
        self.line = Line(record)
        self.number = number
        """How many moves have been made."""
        self.last = len(record.moves)
        self.review: Review | None = None
        self.room = room
        self._terms = terms
        self._session = session

    @property
    def remark(self) -> Remark | None:
        """What the review says of the move just made."""
        remarks = self.review.remarks if self.review else ()
        return next((remark for remark in remarks if remark.number == self.number), None)

    def snapshot(self) -> Snapshot:
        """Where a move had a better one: the position before it, with that as the hint."""
        remark = self.remark
        if remark is None or not remark.better:
            return snapshot_of(self.line, self.number)
        better = tuple(self.line.states[self.number - 1].steps(remark.better))
        return snapshot_of(self.line, self.number - 1)._replace(
            hint=Suggestion(better, remark.text)
        )

    def go_to(self, number: int) -> None:
        self.number = max(0, min(number, self.last))

    def go_to_remark(self, direction: int) -> None:
        """The next in that direction, or round to the first."""
        if self.review and self.review.remarks:
            numbers = [remark.number for remark in self.review.remarks][::direction]
            self.go_to(next((n for n in numbers if (n - self.number) * direction > 0), numbers[0]))

    def ask_review(self, then: Callable[[Review], None], progress: Progress = ignore) -> None:
        def answered(review: Review) -> None:
            self.review = review
            if self._session:
                self._session.note_advice()
            else:
                self.room.store.note_exposure(self.record)
            if (verdict := review.facts.get("verdict")) != "unknown":
                self.room.note_verdict(self.line.deal, verdict)
            then(review)

        self.room.searcher.ask(partial(questions.review, self.record), answered, progress)

    def play_from_here(self) -> Session:
        """Begin another game from the position on show."""
        number = self.snapshot().number
        if self.line.states[number].finished:
            raise IllegalMoveError("the game is over here; step back first")
        return self.room.branch(self.record.until(number), self._terms)
