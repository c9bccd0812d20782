"""Adding games from elsewhere to the saved ones, each of them once."""

import sqlite3
from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Literal, NamedTuple

from patience._formats.records import Record
from patience._store.database import Database
from patience._store.rows import FAIR, Origin, Status, deck_text
from patience._store.saver import write_moves

Fate = Literal["added", "updated", "present"]

_BATCH = 200
_REMEMBERED_DECKS = 1000
_FORK_SECONDS = 0.001

# A comma ends each move, so that one line begins with another just when its text does.
_LINE = """replace(coalesce((
    SELECT group_concat(moves, '') FROM (SELECT moves FROM pages WHERE game_id = id ORDER BY first)
), '') || moves, ';', ',') || ','"""

# An import stamps a row's revision with its time. A move changes both, and so breaks the seal.
_SEAL = "CAST({} * 1000 AS INTEGER)"

_INSERT = f"""
    INSERT INTO games (
        game, rules, deal, deck, origin, practice, pick, daily, verdict, started_at, played_at,
        cursor, score, finished, won, assisted, seconds, moves, revision, accuracy, reviewed
    ) VALUES (
        :game, :rules, :deal, :deck, :origin, :kind = 'practice', :pick, :daily, :verdict,
        :started_at, :played_at, :cursor, :score, :finished, :won, :assisted, :seconds, '',
        {_SEAL.format(":played_at")}, :accuracy,
        :exposed OR EXISTS (SELECT 1 FROM exposed_decks WHERE game = :game AND deck = :deck)
    )"""
_UPDATE = f"""
    UPDATE games SET revision = {_SEAL.format(":played_at")}, played_at = :played_at,
        cursor = :cursor, score = :score, finished = :finished, won = :won, seconds = :seconds,
        assisted = assisted OR :assisted, accuracy = coalesce(:accuracy, accuracy)
    WHERE id = :id"""
_LEARN = """
    UPDATE games SET reviewed = reviewed OR :exposed, accuracy = coalesce(accuracy, :accuracy),
        verdict = coalesce(nullif(verdict, 'unknown'), :verdict, verdict)
    WHERE id = :id"""


class History(NamedTuple):
    """What a game's moves cannot tell."""

    kind: str
    started_at: float
    """To the last digit, since it tells this game from others on the same cards."""
    played_at: float
    seconds: float | None = None
    verdict: str | None = None
    pick: str | None = None
    daily: bool = False
    exposed: bool = False
    accuracy: float | None = None


class ImportedGame(NamedTuple):
    """A game from a file, checked and replayed."""

    line: Record
    """With any moves that were undone."""
    joined: list[bool]
    status: Status
    history: History
    is_plain: bool
    """Whether it was a record alone, so that its history begins now."""


def merge(database: Database, arrivals: Iterable[ImportedGame]) -> Iterator[Fate]:
    """Games are read and replayed between transactions, so one in play never waits long."""
    on_cards = lru_cache(_REMEMBERED_DECKS)(_Tries)

    def tries(line: Record) -> _Tries:
        return on_cards(line.game.name, line.rules, deck_text(line.deck))

    waiting = iter(arrivals)
    while batch := list(islice(waiting, _BATCH)):
        with database.transaction() as connection:
            fates = [tries(game.line).admit(connection, game) for game in batch]
        yield from fates


class _Copy(NamedTuple):
    """A saved game that may be the one that has arrived."""

    id: int
    line: str
    cursor: int
    won: bool
    origin: str
    played_at: float
    is_sealed: bool

    @classmethod
    def read(cls, connection: sqlite3.Connection, game_id: int) -> "_Copy":
        query = f"""SELECT id, {_LINE}, cursor, won, origin, played_at,
            revision = {_SEAL.format("played_at")} FROM games WHERE id = ?"""
        return cls(*connection.execute(query, (game_id,)).fetchone())

    def leads_to(self, game: ImportedGame) -> bool:
        return tuple(self.line.split(",")[: self.cursor]) == game.line.moves[: self.cursor]


class _Tries:
    """The saved games on one deck, indexed here, since there may be any number of them."""

    def __init__(self, game: str, rules: str | None, deck: str) -> None:
        self._cards = {"game": game, "rules": rules, "deck": deck}
        self._by_start: dict[float, int] = {}
        self._by_line: list[tuple[str, int]] = []
        self._last_id = 0

    def admit(self, connection: sqlite3.Connection, game: ImportedGame) -> Fate:
        for game_id, started_at, line in connection.execute(
            f"""SELECT id, started_at, {_LINE} FROM games INDEXED BY games_by_deck
            WHERE deck = :deck AND id > :id AND game = :game AND rules IS :rules ORDER BY id""",
            self._cards | {"id": self._last_id},
        ):
            self._by_start[started_at] = self._last_id = game_id
            insort(self._by_line, (line, game_id))
        return (self._match_moves if game.is_plain else self._match_start)(connection, game)

    def _match_moves(self, connection: sqlite3.Connection, game: ImportedGame) -> Fate:
        line = _line(game)
        place = bisect_left(self._by_line, (line, 0))
        if place < len(self._by_line) and self._by_line[place][0].startswith(line):
            return "present"
        if place:
            copy = _Copy.read(connection, self._by_line[place - 1][1])
            # A bare record must not finish a game that counts as the player's own.
            if copy.origin == Origin.IMPORTED and line.startswith(copy.line):
                return self._update(connection, copy, game)
        return self._add(connection, game)

    def _match_start(self, connection: sqlite3.Connection, game: ImportedGame) -> Fate:
        history = game.history
        while game_id := self._by_start.get(history.started_at):
            copy = _Copy.read(connection, game_id)
            connection.execute(_LEARN, history._asdict() | {"id": game_id})
            if history.played_at > copy.played_at:
                if copy.leads_to(game) or (copy.is_sealed and not copy.won):
                    return self._update(connection, copy, game)
            elif copy.line == _line(game):
                return "present"
            elif history.played_at < copy.played_at and not game.status.won:
                return "present"  # Its moves have been undone since. A win never is.
            # It was played on in both places. This line is kept too, where it can be found again.
            kind = Origin.REPEATED if history.kind in (FAIR, Origin.WINNABLE) else history.kind
            history = history._replace(kind=kind, started_at=history.started_at + _FORK_SECONDS)
        return self._add(connection, game._replace(history=history))

    def _add(self, connection: sqlite3.Connection, game: ImportedGame) -> Fate:
        kind, deal = game.history.kind, game.line.deal
        origin = kind if kind in tuple(Origin) else Origin.DEALT if deal else Origin.FIXED_DECK
        values = self._cards | _values(game) | {"deal": deal, "origin": origin}
        game_id = connection.execute(_INSERT, values).lastrowid or 0
        write_moves(connection, game_id, game.line.moves, game.joined)
        return "added"

    def _update(self, connection: sqlite3.Connection, copy: _Copy, game: ImportedGame) -> Fate:
        connection.execute(_UPDATE, _values(game) | {"id": copy.id})
        write_moves(connection, copy.id, game.line.moves, game.joined)
        insort(self._by_line, (_line(game), copy.id))
        return "updated"


def _line(game: ImportedGame) -> str:
    return ",".join(game.line.moves) + ","


def _values(game: ImportedGame) -> dict[str, object]:
    return game.history._asdict() | game.status._asdict()
