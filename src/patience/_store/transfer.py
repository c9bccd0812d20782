"""Exporting and importing saved games. Each is a record, with its history under "saved"."""

import json
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing
from datetime import date
from typing import NamedTuple, get_args

from patience._contract.game import Difficulty
from patience._errors import InputError, MoveError, quote
from patience._formats.records import MAX_MOVES, Record, record_from_fields, record_objects
from patience._store import exercises
from patience._store.database import StoreError
from patience._store.days import keep_score_to_match, score_to_match
from patience._store.exercises import Miss
from patience._store.merging import ImportedGame, SavedDetails, merge
from patience._store.rescue import every_game
from patience._store.rows import FAIR, KINDS, Origin, Status
from patience._store.store import Contents, Store

_CLOCK_ERROR = 24 * 60 * 60  # Clocks are set back, and two machines' differ.
_LONGEST_PLAY = 10**8
_HIGHEST_SCORE = 10**4

Fields = Mapping[str, object]


class ImportCounts(NamedTuple):
    """What became of the games in an import. As text, it is a sentence for the player."""

    added: int = 0
    updated: int = 0
    present: int = 0
    skipped: int = 0

    def __str__(self) -> str:
        parts = (
            f"Imported {self.added:,} game{'s' * (self.added != 1)}",
            self.updated and f"{self.updated:,} brought up to date",
            self.present and f"{self.present:,} already here",
            self.skipped and f"{self.skipped:,} skipped",
        )
        return "; ".join(part for part in parts if part) + "."


class _Entry(NamedTuple):
    """What a line of an export holds."""

    game: ImportedGame
    score_to_match: int | None
    misses: list[Miss]


def export_games(on_problem: Callable[[str], None]) -> Iterator[str]:
    """A line of JSON, with no line ending, for each saved game that can be read, oldest first.

    The first also carries the missed exercises, so that every line stays a game's record.
    """
    with closing(Store(save=False)) as store:
        preferences, misses = store.preferences(), _pack_misses(store, on_problem)
    for game in every_game():
        if isinstance(game, StoreError):
            on_problem(f"Skipped: {game}.")
            continue
        try:
            fields = _pack(game, score_to_match(preferences, game.saved), misses)
            misses = []
        except InputError as error:
            on_problem(f"Game {game.saved.id} is exported as a plain record: {error}.")
            fields = game.record.as_json()
        if len(game.line.moves) > MAX_MOVES:
            on_problem(f"Game {game.saved.id} has over {MAX_MOVES:,} moves, too many to import.")
        yield json.dumps(fields)


def import_games(
    store: Store, sources: Iterable[tuple[str, Iterable[str]]], on_problem: Callable[[str], None]
) -> ImportCounts:
    """Add games to the saved ones. A source is a name for messages, and its text in pieces."""
    counts: Counter[str] = Counter()

    def games() -> Iterator[ImportedGame]:
        for name, pieces in sources:
            for entry in _read(name, pieces):
                if isinstance(entry, str):
                    on_problem(entry)
                    counts["skipped"] += 1
                    continue
                if entry.score_to_match is not None:
                    keep_score_to_match(store, entry.game.line, entry.score_to_match)
                for miss in entry.misses:
                    exercises.adopt(store, miss)
                yield entry.game

    for outcome in merge(store.database, games()):
        counts[outcome] += 1
    return ImportCounts(**counts)


def _read(name: str, pieces: Iterable[str]) -> Iterator[_Entry | str]:
    """Each game of a text, or what is wrong with it."""
    line = None
    try:
        for line, fields in record_objects(pieces):
            try:
                if isinstance(fields, InputError):
                    raise fields
                yield _unpack(fields)
            except InputError as error:
                yield f"{name}, line {line}: {error}"
    except InputError as error:
        yield str(error)
    else:
        if line is None:
            yield f"{name} holds no game record"


def _pack(game: Contents, to_match: int | None, misses: list[Fields]) -> dict[str, object]:
    """Raises an InputError for a history that `_unpack` would refuse."""
    history = _history(game.saved._asdict() | {"exposed": game.exposed}, game.line, game.saved.won)
    undo = {
        "undone": game.line.moves[game.saved.moves :],
        "joined": [number for number, is_joined in enumerate(game.joined, 1) if is_joined],
    }
    rare = {"score_to_match": to_match, "misses": misses or None}
    rare = {key: value for key, value in rare.items() if value is not None}
    return game.record.as_json() | {"saved": history._asdict() | undo | rare}


def _pack_misses(store: Store, on_problem: Callable[[str], None]) -> list[Fields]:
    packed: list[Fields] = []
    for miss in exercises.misses(store):
        fields = miss._asdict() | {"record": miss.record.as_json()}
        try:
            _unpack_miss(fields)  # Or an import would refuse the game that carries it.
            packed.append(fields)
        except InputError as error:
            on_problem(f"Skipped: {error}.")
    return packed


def _unpack(fields: Fields) -> _Entry:
    is_plain, now = fields.get("saved") is None, time.time()
    saved = SavedDetails(Origin.IMPORTED, now, now)._asdict() if is_plain else fields["saved"]
    if not isinstance(saved, dict):
        raise InputError('"saved" must be an object, as export --all writes it')
    made = _list(fields, "moves")
    line = record_from_fields({**fields, "moves": made + _list(saved, "undone")})
    if not line.moves:
        raise InputError("the record has no moves, so there is no game to keep")
    end = line.until(len(made)).end()
    history = _history(saved, line, end.won)
    assisted = history.kind == "assisted"
    status = Status(len(made), end.score, end.finished, end.won, assisted, history.seconds)
    game = ImportedGame(line, _joined(saved, len(line.moves)), status, history, is_plain)
    has_score = saved.get("score_to_match") is not None
    to_match = int(_number(saved, "score_to_match", 0, _HIGHEST_SCORE)) if has_score else None
    return _Entry(game, to_match, list(map(_unpack_miss, _list(saved, "misses"))))


def _unpack_miss(value: object) -> Miss:
    latest = time.time() + _CLOCK_ERROR
    latest_due = latest + max(exercises.INTERVALS) * exercises.DAY
    try:
        match value:
            case dict({"record": dict(position), "played": str(played)}) as fields:
                (record := record_from_fields(position)).end().after(*played.split(", "))
                return Miss(
                    record,
                    played,
                    None if fields.get("due") is None else _number(fields, "due", 1, latest_due),
                    int(_number(fields, "solves", 0, len(exercises.INTERVALS))),
                    _number(fields, "tried_at", 1, latest),
                )
        raise InputError('it needs a "record" and what was "played"')
    except (InputError, MoveError) as error:
        raise InputError(f"a missed exercise cannot be read: {error}") from None


def _history(saved: Fields, line: Record, won: bool) -> SavedDetails:
    latest = time.time() + _CLOCK_ERROR
    started_at = _number(saved, "started_at", 1, latest)
    history = SavedDetails(
        str(_choice(saved, "kind", *KINDS)),
        started_at,
        _number(saved, "played_at", max(1, started_at - _CLOCK_ERROR), latest),
        None if saved.get("seconds") is None else _number(saved, "seconds", 0, _LONGEST_PLAY),
        _choice(saved, "verdict", None, "winnable", "lost", "unknown"),
        _choice(saved, "pick", None, "winnable", *get_args(Difficulty)),
        _flag(saved, "daily"),
        _flag(saved, "exposed"),
        None if saved.get("accuracy") is None else _number(saved, "accuracy", 0, 100),
    )
    if history.kind in (FAIR, Origin.WINNABLE) and not line.deal:
        raise InputError(f"a {history.kind} game needs a deal number")
    if history.verdict == "lost" and won:
        raise InputError('"verdict" is lost, but the moves win')
    if history.daily:
        try:
            date.fromisoformat((line.deal or "")[:8])
        except ValueError:
            raise InputError("a daily game needs a date for its deal number") from None
    return history


def _joined(saved: Fields, moves: int) -> list[bool]:
    joined = [False] * moves
    for number in _list(saved, "joined"):
        if not isinstance(number, int) or not 1 < number <= moves:
            raise InputError(f'"joined" has {quote(number)}, which is no move after the first')
        joined[number - 1] = True
    return joined


def _list(fields: Fields, key: str) -> list[object]:
    if isinstance(value := fields.get(key), list | None):
        return value or []
    raise InputError(f'"{key}" must be a list')


def _flag(saved: Fields, key: str) -> bool:
    if isinstance(value := saved.get(key, False), bool):
        return value
    raise _fault(saved, key, "true or false")


def _choice(saved: Fields, key: str, *choices: str | None) -> str | None:
    if (value := saved.get(key)) in choices:
        return choices[choices.index(value)]
    raise _fault(saved, key, "one of " + ", ".join(choice or "null" for choice in choices))


def _number(saved: Fields, key: str, least: float, most: float) -> float:
    value = saved.get(key)
    if isinstance(value, int | float) and not isinstance(value, bool) and least <= value <= most:
        return float(value)
    raise _fault(saved, key, f"a number from {least:.0f} to {most:.0f}")


def _fault(saved: Fields, key: str, wanted: str) -> InputError:
    found = "missing" if saved.get(key) is None else quote(saved[key])
    return InputError(f'"{key}" is {found}; it must be {wanted}')
