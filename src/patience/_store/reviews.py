"""Stored reviews, and what each says of a saved game. A failure to read or write is ignored."""

import json
from contextlib import suppress
from dataclasses import asdict
from hashlib import sha256
from typing import Any, NamedTuple

from patience._contract.advice import Remark, Review
from patience._contract.game import GameType
from patience._errors import PatienceError
from patience._formats.records import Record
from patience._store.rows import deck_text
from patience._store.store import Store


class StoredReview(NamedTuple):
    review: Review
    deep: bool
    has_old_reasons: bool
    """Whether its remarks are release 2's, which cite no principle."""


def stored_review(store: Store, record: Record, *, deep: bool) -> StoredReview | None:
    """A deep review serves for an ordinary one too."""
    query = "SELECT review, deep FROM reviews WHERE digest = :digest AND deep >= :deep"
    with suppress(PatienceError, ValueError, TypeError, KeyError):
        for text, is_deep in list(store.database.read(query, digest=_digest(record), deep=deep)):
            fields = json.loads(text)
            series = {key: tuple(value) for key, value in fields.items() if isinstance(value, list)}
            for key in ("remarks", "praise"):
                series[key] = tuple(map(read_remark, fields.get(key, ())))
            is_old = any("principle" not in remark for remark in fields["remarks"])
            return StoredReview(Review(**fields | series), bool(is_deep), is_old)
    return None


def keep_review(store: Store, record: Record, review: Review, *, deep: bool) -> None:
    store.try_to_write(
        "REPLACE INTO reviews VALUES (:digest, :deep, :review)",
        digest=_digest(record),
        deep=deep,
        review=json.dumps(asdict(review)),
    )


def note_reviewed(store: Store, game_id: int, record: Record, review: Review) -> None:
    """Store a saved game's accuracy, and the principle and cost of each graded move."""
    store.try_to_write(
        """UPDATE games SET accuracy = :accuracy, mistakes = :mistakes, judged = :moves
        WHERE id = :id""",
        id=game_id,
        accuracy=review.accuracy,
        mistakes=json.dumps([(each.principle, each.cost) for each in review.remarks if each.grade]),
        moves=len(record.moves),
    )


def unjudged_games(store: Store, game: GameType | None) -> list[int]:
    """The games whose mistakes are not known as they now stand, the latest first."""
    with suppress(PatienceError):
        rows = store.database.read(
            """SELECT id FROM games WHERE game = coalesce(:game, game) AND cursor
            AND (judged != cursor OR mistakes ISNULL) ORDER BY played_at DESC""",
            game=game and game.name,
        )
        return [game_id for (game_id,) in rows]
    return []


def read_remark(fields: dict[str, Any]) -> Remark:
    fields["better"] = tuple(fields["better"])
    return Remark(**fields)


def _digest(record: Record) -> str:
    words = record.game.name, record.rules or "", deck_text(record.deck), *record.moves
    return sha256("\n".join(words).encode()).hexdigest()
