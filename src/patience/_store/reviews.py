"""Stored reviews, and the exercises made from them. A failure to read or write is ignored."""

import json
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from hashlib import sha256
from typing import Any

from patience._contract.advice import Remark, Review
from patience._contract.game import GameType
from patience._errors import PatienceError
from patience._formats.records import Record, parse_record
from patience._store.rows import deck_text
from patience._store.store import Store


def stored_review(store: Store, record: Record, *, deep: bool) -> Review | None:
    """A deep review serves for an ordinary one too."""
    query = "SELECT review FROM reviews WHERE digest = :digest AND deep >= :deep"
    with suppress(PatienceError, ValueError, TypeError, KeyError):
        for (text,) in list(store.database.read(query, digest=_digest(record), deep=deep)):
            fields = json.loads(text)
            series = {key: tuple(value) for key, value in fields.items() if isinstance(value, list)}
            return Review(**fields | series | {"remarks": tuple(map(_remark, fields["remarks"]))})
    return None


def keep_review(store: Store, record: Record, review: Review, *, deep: bool) -> None:
    store.try_to_write(
        "REPLACE INTO reviews VALUES (:digest, :deep, :review)",
        digest=_digest(record),
        deep=deep,
        review=json.dumps(asdict(review)),
    )


def note_reviewed(
    store: Store, game_id: int, record: Record, accuracy: float | None, mistakes: Iterable[Remark]
) -> None:
    """Store a saved game's accuracy, and queue each new mistake of it as an exercise."""
    store.try_to_write(
        "UPDATE games SET accuracy = :accuracy, judged = :moves WHERE id = :id",
        id=game_id,
        accuracy=accuracy,
        moves=len(record.moves),
    )
    for mistake in mistakes:
        store.try_to_write(
            "INSERT OR IGNORE INTO exercises VALUES (:record, :game, :remark, :due)",
            record=_text(record.until(mistake.number - 1)),
            game=record.game.name,
            remark=json.dumps(asdict(mistake)),
            due=time.time(),
        )


def unjudged_games(store: Store, game: GameType | None, limit: int) -> list[int]:
    """The latest games that have been played since any review of them."""
    with suppress(PatienceError):
        rows = store.database.read(
            """SELECT id FROM games WHERE game = coalesce(:game, game) AND judged != cursor
            ORDER BY played_at DESC LIMIT :limit""",
            game=game and game.name,
            limit=limit,
        )
        return [game_id for (game_id,) in rows]
    return []


def due_exercises(store: Store, game: GameType | None, limit: int) -> list[tuple[Record, Remark]]:
    """The exercises that have waited longest, each with the game as far as the mistake."""
    due = []
    with suppress(PatienceError):
        for record, remark in store.database.read(
            """SELECT record, remark FROM exercises WHERE due AND game = coalesce(:game, game)
            ORDER BY due LIMIT :limit""",
            game=game and game.name,
            limit=limit,
        ):
            with suppress(ValueError, TypeError, KeyError):
                due.append((parse_record(record), _remark(json.loads(remark))))
    return due


def note_attempt(store: Store, record: Record, remark: Remark, *, solved: bool) -> None:
    """A solved exercise is done with, and a missed one goes to the back of the queue."""
    store.try_to_write(
        "REPLACE INTO exercises VALUES (:record, :game, :remark, :due)",
        record=_text(record),
        game=record.game.name,
        remark=json.dumps(asdict(remark)),
        due=None if solved else time.time(),
    )


def _remark(fields: dict[str, Any]) -> Remark:
    fields["better"] = tuple(fields["better"])
    return Remark(**fields)


def _text(record: Record) -> str:
    return json.dumps(record.as_json())


def _digest(record: Record) -> str:
    words = record.game.name, record.rules or "", deck_text(record.deck), *record.moves
    return sha256("\n".join(words).encode()).hexdigest()
