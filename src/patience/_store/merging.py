"""Adding imported games to the saved ones, each of them once."""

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

MergeResult = Literal["added", "updated", "present"]

_BATCH = 200
_REMEMBERED_DECKS = 1000
_FORK_SECONDS = 0.001

# A comma ends each move, so that one line begins with another just when its text does.
_LINE = """replace(coalesce((
    SELECT group_concat(moves, '') FROM (SELECT moves FROM pages WHERE game_id = id ORDER BY first)
), '') || moves, ';', ',') || ','"""

# An import stamps a row's revision with its time. After a move the two no longer agree.
_IMPORT_STAMP = "CAST({} * 1000 AS INTEGER)"

_INSERT = f"""
    INSERT INTO games (
        game, rules, deal, deck, origin, practice, pick, daily, verdict, started_at, played_at,
        cursor, score, finished, won, assisted, seconds, moves, revision, accuracy, reviewed
    ) VALUES (
        :game, :rules, :deal, :deck, :origin, :kind = 'practice', :pick, :daily, :verdict,
        :started_at, :played_at, :cursor, :score, :finished, :won, :assisted, :seconds, '',
        {_IMPORT_STAMP.format(":played_at")}, :accuracy,
        :exposed OR EXISTS (SELECT 1 FROM exposed_decks WHERE game = :game AND deck = :deck)
    )"""
_UPDATE = f"""
    UPDATE games SET revision = {_IMPORT_STAMP.format(":played_at")}, played_at = :played_at,
        cursor = :cursor, score = :score, finished = :finished, won = :won, seconds = :seconds,
        assisted = assisted OR :assisted, accuracy = coalesce(:accuracy, accuracy)
    WHERE id = :id"""
_FILL_IN = """
    UPDATE games SET reviewed = reviewed OR :exposed, accuracy = coalesce(accuracy, :accuracy),
        verdict = coalesce(nullif(verdict, 'unknown'), :verdict, verdict)
    WHERE id = :id"""


class SavedDetails(NamedTuple):
    """What is saved about a game besides its cards and moves."""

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
    history: SavedDetails
    is_plain: bool
    """Whether it was a record alone, so that its history begins now."""


def merge(database: Database, games: Iterable[ImportedGame]) -> Iterator[MergeResult]:
    """Save the games in batches, read between transactions, so a game in play never waits long."""
    cached = lru_cache(_REMEMBERED_DECKS)(_GamesOnDeck)

    def games_on_deck(line: Record) -> _GamesOnDeck:
        return cached(line.game.name, line.rules, deck_text(line.deck))

    waiting = iter(games)
    while batch := list(islice(waiting, _BATCH)):
        with database.transaction() as connection:
            results = [games_on_deck(game.line).merge(connection, game) for game in batch]
        yield from results


class _SavedLine(NamedTuple):
    """A saved game that may be the same as an imported one."""

    id: int
    line: str
    cursor: int
    won: bool
    origin: str
    played_at: float
    is_unplayed_import: bool

    @classmethod
    def read(cls, connection: sqlite3.Connection, game_id: int) -> "_SavedLine":
        query = f"""SELECT id, {_LINE}, cursor, won, origin, played_at,
            revision = {_IMPORT_STAMP.format("played_at")} FROM games WHERE id = ?"""
        return cls(*connection.execute(query, (game_id,)).fetchone())

    def leads_to(self, game: ImportedGame) -> bool:
        return tuple(self.line.split(",")[: self.cursor]) == game.line.moves[: self.cursor]


class _GamesOnDeck:
    """The saved games on one deck, indexed here, since there may be any number of them."""

    def __init__(self, game: str, rules: str | None, deck: str) -> None:
        self._cards = {"game": game, "rules": rules, "deck": deck}
        self._by_start: dict[float, int] = {}
        self._by_line: list[tuple[str, int]] = []
        self._last_id = 0

    def merge(self, connection: sqlite3.Connection, game: ImportedGame) -> MergeResult:
        for game_id, started_at, line in connection.execute(
            f"""SELECT id, started_at, {_LINE} FROM games INDEXED BY games_by_deck
            WHERE deck = :deck AND id > :id AND game = :game AND rules IS :rules ORDER BY id""",
            self._cards | {"id": self._last_id},
        ):
            self._by_start[started_at] = self._last_id = game_id
            insort(self._by_line, (line, game_id))
        return (self._match_moves if game.is_plain else self._match_start)(connection, game)

    def _match_moves(self, connection: sqlite3.Connection, game: ImportedGame) -> MergeResult:
        line = _line(game)
        place = bisect_left(self._by_line, (line, 0))
        if place < len(self._by_line) and self._by_line[place][0].startswith(line):
            return "present"
        if place:
            saved = _SavedLine.read(connection, self._by_line[place - 1][1])
            # A bare record must not finish a game that counts as the player's own.
            if saved.origin == Origin.IMPORTED and line.startswith(saved.line):
                return self._update(connection, saved, game)
        return self._add(connection, game)

    def _match_start(self, connection: sqlite3.Connection, game: ImportedGame) -> MergeResult:
        history = game.history
        while game_id := self._by_start.get(history.started_at):
            saved = _SavedLine.read(connection, game_id)
            connection.execute(_FILL_IN, history._asdict() | {"id": game_id})
            if history.played_at > saved.played_at:
                if saved.leads_to(game) or (saved.is_unplayed_import and not saved.won):
                    return self._update(connection, saved, game)
            elif saved.line == _line(game):
                return "present"
            elif history.played_at < saved.played_at and not game.status.won:
                return "present"  # Its moves have been undone since. A win never is.
            # It was played on in both places. This line is kept too, where it can be found again.
            kind = Origin.REPEATED if history.kind in (FAIR, Origin.WINNABLE) else history.kind
            history = history._replace(kind=kind, started_at=history.started_at + _FORK_SECONDS)
        return self._add(connection, game._replace(history=history))

    def _add(self, connection: sqlite3.Connection, game: ImportedGame) -> MergeResult:
        kind, deal = game.history.kind, game.line.deal
        origin = kind if kind in tuple(Origin) else Origin.DEALT if deal else Origin.FIXED_DECK
        values = self._cards | _values(game) | {"deal": deal, "origin": origin}
        game_id = connection.execute(_INSERT, values).lastrowid or 0
        write_moves(connection, game_id, game.line.moves, game.joined)
        return "added"

    def _update(
        self, connection: sqlite3.Connection, saved: _SavedLine, game: ImportedGame
    ) -> MergeResult:
        connection.execute(_UPDATE, _values(game) | {"id": saved.id})
        write_moves(connection, saved.id, game.line.moves, game.joined)
        insort(self._by_line, (_line(game), saved.id))
        return "updated"


def _line(game: ImportedGame) -> str:
    return ",".join(game.line.moves) + ","


def _values(game: ImportedGame) -> dict[str, object]:
    return game.history._asdict() | game.status._asdict()
