"""Getting a game's review: from the store if it is there, and into it if it is not."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from patience._contract.advice import Remark, Review
from patience._contract.game import Progress
from patience._formats.records import Record
from patience._play import questions
from patience._store import reviews

if TYPE_CHECKING:
    from patience._play.room import Room


def mistakes(review: Review) -> list[Remark]:
    """The remarks that make exercises. An inaccuracy is too fine a point."""
    return [r for r in review.remarks if r.grade in ("mistake", "blunder") and r.better]


def fetch_review(
    room: Room,
    record: Record,
    game_id: int | None,
    then: Callable[[Review], None],
    progress: Progress,
    *,
    deep: bool = False,
) -> None:
    """`game_id` says that it is a saved game, whose accuracy and mistakes are the player's own."""

    def found(review: Review) -> None:
        if game_id:
            reviews.note_reviewed(room.store, game_id, record, review.accuracy, mistakes(review))
        if (verdict := review.facts.get("verdict")) != "unknown":
            room.note_verdict(record.until(0), verdict)
        then(review)

    def worked_out(review: Review) -> None:
        if not review.cut_short:  # Then it is worth trying again, on a quieter machine.
            reviews.keep_review(room.store, record, review, deep=deep)
        found(review)

    if stored := reviews.stored_review(room.store, record, deep=deep):
        found(stored)
    else:
        room.searcher.ask(partial(questions.review, record, deep), worked_out, progress)
