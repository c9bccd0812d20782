"""Writing one game to its row, at a cost that does not grow with the game."""

import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from patience._formats.files import file_name
from patience._formats.records import Record
from patience._store.database import Database, StoreError
from patience._store.rows import Origin, Setup, Status, deck_text, moves_text

_PAGE = 200
"""A row holds a game's latest moves. Earlier ones go to `pages`, this many at a time."""

Line = Callable[[int], tuple[Sequence[str], Sequence[bool]]]
"""Gives a game's moves after so many, and whether each is joined to the one before."""

_INSERT = f"""
    INSERT INTO games (
        game, rules, deal, deck, origin, practice, pick, daily, verdict, started_at, played_at,
        cursor, score, finished, won, assisted, seconds, moves
    ) VALUES (
        :game, :rules, :deal, :deck,
        CASE WHEN :origin IN ('{Origin.DEALT}', '{Origin.WINNABLE}')
            AND EXISTS (SELECT 1 FROM games WHERE deck = :deck AND game = :game)
            THEN '{Origin.REPEATED}' ELSE :origin END,
        :practice, :pick, :daily, :verdict, :now, :now,
        :cursor, :score, :finished, :won, :assisted, :seconds, ''
    )"""
_OURS = "id = :id AND deck = :deck"
_UPDATE = f"""
    UPDATE games SET revision = revision + 1, played_at = :now, cursor = :cursor, score = :score,
        finished = :finished, won = :won, assisted = :assisted,
        seconds = max(seconds, :seconds)
    WHERE {_OURS} AND revision = :revision"""


class Saver:
    """Saves one game. A failure is told, never raised, and the next save makes up for it."""

    def __init__(
        self,
        database: Database,
        record: Record,
        setup: Setup,
        tell: Callable[[str], None],
        game_id: int | None = None,
        revision: int = 0,
    ) -> None:
        self._database = database
        self._tell = tell
        self._id = game_id
        self._revision = revision
        self._paged = 0
        """How many moves are known to be in `pages` as they stand."""
        self.problem: str | None = None
        """A sentence that says why the latest save failed."""
        self._constants = {
            "game": record.game.name,
            "rules": record.rules,
            "deal": record.deal,
            "deck": deck_text(record.deck),
            **setup._asdict(),
        }

    @property
    def game_id(self) -> int | None:
        """None unless the game is saved just as it stands."""
        return None if self.problem else self._id

    def save(self, line_since: Line, unchanged: int, status: Status) -> None:
        """The first `unchanged` moves are as they were at the last call."""
        # A page ends with the mark that joins it to the next move, so that move counts too.
        self._paged = min(self._paged, _whole_pages(unchanged))
        values = self._values() | status._asdict() | {"now": time.time()}
        try:
            with self._database.transaction() as connection:
                game_id, notice = self._write_row(connection, values)
                is_same_row = game_id == self._id and not notice
                paged = self._paged if is_same_row else 0
                moves, joined = line_since(paged)
                write_moves(connection, game_id, moves, joined, paged)
        except StoreError as error:
            told, self.problem = self.problem, f"This game is not being saved: {error}."
            if not told:
                self._tell(self.problem)
            return
        self._revision = self._revision + 1 if is_same_row else 0
        self._id, self._paged = game_id, _whole_pages(paged + len(moves))
        if notice or self.problem:
            self._tell(notice or f"Saving works again: this is game {game_id}.")
        self.problem = None

    def save_clock(self, seconds: float | None) -> bool:
        """Move the saved clock forward, never back. Returns whether the game's row is there."""
        if self.game_id is None or (row := self._row("seconds, revision, finished")) is None:
            return False
        saved, revision, finished = row
        has_ended_elsewhere = finished and revision != self._revision
        # Only if it must: a write would upgrade an old database.
        if seconds and seconds > (saved or 0) and not has_ended_elsewhere:
            with suppress(StoreError):
                statement = f"UPDATE games SET seconds = max(seconds, :seconds) WHERE {_OURS}"
                self._database.write(statement, self._values() | {"seconds": seconds})
        return True

    def compare(self) -> tuple[bool, float | None]:
        """Whether the saved game has been played on elsewhere, and what its clock shows."""
        revision, seconds = self._row("revision, seconds") or (self._revision, None)
        return revision != self._revision, seconds

    def is_exposed(self) -> bool:
        """Whether its face-down cards have been given away, perhaps in another terminal."""
        return self._row("reviewed") == (1,)

    def _row(self, columns: str) -> tuple[Any, ...] | None:
        if self._id is not None:
            with suppress(StoreError):
                query = f"SELECT {columns} FROM games WHERE {_OURS}"
                return next(iter(list(self._database.read(query, **self._values()))), None)
        return None

    def _values(self) -> dict[str, object]:
        return self._constants | {"id": self._id, "revision": self._revision}

    def _write_row(
        self, connection: sqlite3.Connection, values: dict[str, object]
    ) -> tuple[int, str | None]:
        """The game's ID, and what the player should hear if the old row could not be used."""
        if self._id is not None and connection.execute(_UPDATE, values).rowcount:
            return self._id, None
        has_rival = connection.execute(f"SELECT 1 FROM games WHERE {_OURS}", values).fetchone()
        if has_rival:  # Both lines of play are kept.
            values["origin"] = Origin.REPEATED
        game_id = connection.execute(_INSERT, values).lastrowid or 0
        if self._id is None:
            return game_id, None
        cause = (
            f"Game {self._id} has moved on in another terminal"
            if has_rival
            else f"The saved games had gone from {file_name(self._database.path)}"
        )
        return game_id, f"{cause}, so this one is now saved as game {game_id}."


def write_moves(
    connection: sqlite3.Connection,
    game_id: int,
    moves: Sequence[str],
    joined: Sequence[bool],
    paged: int = 0,
) -> None:
    """Write a game's moves. They follow the `paged` that are in `pages` already."""
    latest = _whole_pages(len(moves))
    connection.execute("DELETE FROM pages WHERE game_id = ? AND first >= ?", (game_id, paged))
    for first in range(0, latest, _PAGE):
        page = moves_text(moves, joined, first, first + _PAGE)
        connection.execute("INSERT INTO pages VALUES (?, ?, ?)", (game_id, paged + first, page))
    text = moves_text(moves, joined, latest, len(moves))
    connection.execute("UPDATE games SET moves = ? WHERE id = ?", (text, game_id))


def _whole_pages(moves: int) -> int:
    """How many of so many moves fill pages, with at least one left over."""
    return max(moves - 1, 0) // _PAGE * _PAGE
