"""The exercises that wait for the player, and when. A failure to read or write is ignored."""

import json
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict
from typing import NamedTuple

from patience._contract.advice import Remark
from patience._contract.game import GameType
from patience._errors import PatienceError
from patience._formats.records import Record, parse_record
from patience._store.reviews import read_remark
from patience._store.store import Store

DAY = 24 * 60 * 60
INTERVALS = 1, 3, 7, 21
"""In days: after a miss, and after each time that it is then solved."""

Reflexes = frozenset[str]


class Standing(NamedTuple):
    """What has become of an exercise."""

    due: float | None = None
    solves: int | None = None
    """Since it was last missed. None if it never was."""
    attempt: str | None = None
    """Moves that were made, and left before they had been judged."""
    tried_at: float = 0


class Miss(NamedTuple):
    """An exercise that has been missed, as it goes to another machine."""

    record: Record
    played: str
    """The mistake. The other machine's coach judges it again."""
    due: float | None
    solves: int
    tried_at: float


def queue(store: Store, record: Record, mistakes: Iterable[Remark]) -> None:
    """Add a game's mistakes. One that is there already keeps its turn."""
    for mistake in mistakes:
        _put(store, record.until(mistake.number - 1), mistake, due=time.time())


def waiting(
    store: Store, game: GameType | None, theme: str = ""
) -> Iterator[tuple[Record, Remark, Reflexes | None]]:
    """Those that are due: first any that were begun or missed, and then the longest waiting."""
    with suppress(PatienceError):
        rows = store.database.read(
            """SELECT record, remark, reflexes FROM exercises
            WHERE (due <= :now OR attempt NOTNULL) AND game = coalesce(:game, game)
            ORDER BY attempt ISNULL, solves ISNULL, due""",
            game=game and game.name,
            now=time.time(),
        )
        for record, remark, reflexes in list(rows):
            with suppress(ValueError, TypeError, KeyError, AttributeError):
                fields = json.loads(remark)
                # One from release 2 or from an import names no principle, so it may have any theme.
                if not theme or fields.get("principle", theme) == theme:
                    yield parse_record(record), read_remark(fields), _reflexes(reflexes)


def latest_reflexes(store: Store, game: GameType | None, limit: int) -> list[Reflexes]:
    """Of the exercises that were tried last, the earliest first."""
    with suppress(PatienceError):
        rows = store.database.read(
            """SELECT reflexes FROM exercises WHERE tried_at AND game = coalesce(:game, game)
            AND reflexes NOTNULL ORDER BY tried_at DESC LIMIT :limit""",
            game=game and game.name,
            limit=limit,
        )
        return [_reflexes(text) or Reflexes() for (text,) in rows][::-1]
    return []


def standing(store: Store, record: Record) -> Standing:
    query = """SELECT due + 0, solves + 0, attempt || '', coalesce(tried_at + 0, 0)
        FROM exercises WHERE record = :record"""
    with suppress(PatienceError):
        for row in list(store.database.read(query, record=_text(record))):
            return Standing(*row)
    return Standing()


def note_examined(store: Store, record: Record, mistake: Remark, reflexes: Reflexes) -> None:
    """Keep today's word on an exercise. One that is no longer a mistake stops coming."""
    _put(store, record, mistake)
    _update(store, record, "reflexes = :reflexes", reflexes=",".join(sorted(reflexes)))
    if not mistake.grade:
        _update(store, record, "due = NULL, attempt = NULL")


def note_attempt(store: Store, record: Record, mistake: Remark, moves: str | None) -> None:
    """Keep an attempt until it is judged, so that leaving in time does not wipe it out."""
    _put(store, record, mistake)
    _update(store, record, "attempt = :moves", moves=moves)


def note_miss(store: Store, record: Record, mistake: Remark, midnight: float) -> None:
    """`midnight` began the player's day."""
    _put(store, record, mistake)
    changes = "solves = 0, due = :due, attempt = NULL, tried_at = :now"
    _update(store, record, changes, due=midnight + INTERVALS[0] * DAY)


def note_solve(store: Store, record: Record, midnight: float) -> None:
    """Solving one that was missed counts only once it is due, whichever tab it is done in."""
    later = " ".join(f"WHEN {n} THEN {days * DAY}" for n, days in enumerate(INTERVALS[1:]))
    _update(
        store,
        record,
        f"""attempt = NULL, tried_at = :now, solves = solves + coalesce(due <= :now, 0),
        due = CASE WHEN solves ISNULL THEN NULL
            WHEN due <= :now THEN :midnight + CASE solves {later} END ELSE due END""",
        midnight=midnight,
    )


def misses(store: Store) -> Iterator[Miss]:
    with suppress(PatienceError):
        query = "SELECT record, remark, due, solves, tried_at FROM exercises WHERE solves NOTNULL"
        for record, remark, *schedule in list(store.database.read(query)):
            with suppress(ValueError, TypeError, KeyError, AttributeError):
                yield Miss(parse_record(record), json.loads(remark)["played"], *schedule)


def adopt(store: Store, miss: Miss) -> None:
    """Take over another machine's miss, unless it was missed here too, and tried since."""
    remark = {"number": 1, "played": miss.played, "better": [], "text": ""}
    store.try_to_write(
        """INSERT INTO exercises (record, game, remark, due, solves, tried_at)
        VALUES (:record, :game, :remark, :due, :solves, :tried_at)
        ON CONFLICT (record) DO UPDATE SET due = :due, solves = :solves, tried_at = :tried_at
        WHERE solves ISNULL OR tried_at < :tried_at""",
        record=_text(miss.record),
        game=miss.record.game.name,
        remark=json.dumps(remark),
        due=miss.due,
        solves=miss.solves,
        tried_at=miss.tried_at,
    )


def _put(store: Store, record: Record, mistake: Remark, due: float | None = None) -> None:
    store.try_to_write(
        """INSERT INTO exercises (record, game, remark, due) VALUES (:record, :game, :remark, :due)
        ON CONFLICT (record) DO UPDATE SET remark = :remark""",
        record=_text(record),
        game=record.game.name,
        remark=json.dumps(asdict(mistake)),
        due=due,
    )


def _update(store: Store, record: Record, changes: str, **values: object) -> None:
    statement = f"UPDATE exercises SET {changes} WHERE record = :record"
    store.try_to_write(statement, record=_text(record), now=time.time(), **values)


def _reflexes(text: object) -> Reflexes | None:
    return Reflexes(filter(None, text.split(","))) if isinstance(text, str) else None


def _text(record: Record) -> str:
    return json.dumps(record.as_json())
