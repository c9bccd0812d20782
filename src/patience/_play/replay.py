"""Stepping through a game, with its review if that has been asked for."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from patience._contract.game import Progress
from patience._errors import IllegalMoveError
from patience._formats.records import Record
from patience._play.line import Line
from patience._play.searcher import ignore
from patience._play.snapshot import Snapshot, Suggestion, snapshot_of
from patience._store import Setup

if TYPE_CHECKING:
    from patience._contract.advice import Remark, Review
    from patience._play.puzzles import Drill
    from patience._play.room import Room
    from patience._play.session import Session


class Replay:
    def __init__(
        self,
        room: Room,
        record: Record,
        setup: Setup,
        *,
        number: int = 0,
        game_id: int | None = None,
        session: Session | None = None,
    ) -> None:
        """`game_id` is for a saved game, and `session` for one that is still on the table."""
        self.record = record
        self.line = Line(record)
        self.number = number
        """How many moves have been made."""
        self.last = len(record.moves)
        self.review: Review | None = None
        self.room = room
        self._setup = setup
        self._game_id = game_id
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
        better = Suggestion.of(self.line.states[self.number - 1], remark.better, remark.text)
        return snapshot_of(self.line, self.number - 1)._replace(hint=better)

    def go_to(self, number: int) -> None:
        self.number = max(0, min(number, self.last))

    def go_to_remark(self, direction: int) -> None:
        """The next in that direction, or round to the first."""
        if self.review and self.review.remarks:
            numbers = [remark.number for remark in self.review.remarks][::direction]
            self.go_to(next((n for n in numbers if (n - self.number) * direction > 0), numbers[0]))

    def ask_review(
        self, then: Callable[[Review], None], progress: Progress = ignore, *, deep: bool = False
    ) -> None:
        from patience._play.reviewing import fetch_review

        def answered(review: Review) -> None:
            self.review = review
            if self._session:
                self._session.note_advice()
            else:
                self.room.store.note_exposure(self.record)
            then(review)

        fetch_review(self.room, self.record, self._game_id, answered, progress, deep=deep)

    def exercises(self) -> Drill:
        """The review's graded moves to try again, from the one on show or else from the first."""
        from patience._play.puzzles import GameMistakes

        if self.review is None:
            raise IllegalMoveError("the review is not ready yet")
        graded = [r for r in self.review.remarks if r.grade and r.better]
        if not graded:
            raise IllegalMoveError("the review has graded no move, so there is none to retry")
        first = graded.index(self.remark) if self.remark in graded else 0
        return GameMistakes(self.room, self.record, graded[first:])

    def play_from_here(self) -> Session:
        """Begin another game from the position on show."""
        number = self.snapshot().number
        if self.line.states[number].finished:
            raise IllegalMoveError("the game is over here; step back first")
        return self.room.branch(self.record.until(number), self._setup)
