"""Writing one game to its row, at a cost that does not grow with the game."""

import sqlite3
import time
from collections.abc import Callable, Sequence

from patience._formats.files import file_name
from patience._formats.records import Record
from patience._store.database import Database, StoreError
from patience._store.rows import Origin, Setup, Status, deck_text, moves_text

_PAGE = 200
"""A row holds a game's latest moves. Earlier ones go to `pages`, this many at a time."""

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
        finished = :finished, won = :won, assisted = :assisted, seconds = :seconds
    WHERE {_OURS} AND revision = :revision"""


class Saver:
    """It never raises: `tell` hears of trouble, and the next success makes up for every failure."""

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
        self._failing = False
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
        return None if self._failing else self._id

    def save(
        self, moves: Sequence[str], joined: Sequence[bool], unchanged: int, status: Status
    ) -> None:
        """The first `unchanged` moves are as they were at the last call."""
        # A page ends with the mark that joins it to the next move, so that move counts too.
        self._paged = min(self._paged, _whole_pages(unchanged))
        try:
            with self._database.transaction() as connection:
                game_id, notice = self._write_row(connection, self._values(status))
                paged = self._paged if game_id == self._id and not notice else 0
                write_moves(connection, game_id, moves, joined, paged)
        except StoreError as error:
            if not self._failing:
                self._tell(f"This game is not being saved: {error}.")
            self._failing = True
            return
        self._revision = self._revision + 1 if game_id == self._id and not notice else 0
        self._id, self._paged = game_id, _whole_pages(len(moves))
        if notice or self._failing:
            self._tell(notice or f"Saving works again: this is game {game_id}.")
        self._failing = False

    def confirm(self, status: Status) -> bool:
        """Bring the clock up to date, and say whether the game is still where it was saved."""
        if self.game_id is None:
            return False
        change = "seconds = CASE revision WHEN :revision THEN :seconds ELSE seconds END"
        try:
            if self._row("1"):  # Asked first, since a write would make the file anew.
                self._database.write(
                    f"UPDATE games SET {change} WHERE {_OURS}", self._values(status)
                )
                return True
        except StoreError:
            return bool(self._row("1"))
        return False

    def is_behind(self) -> bool:
        """Whether the game has moved on somewhere else."""
        return self._id is not None and self._row("revision") not in (None, (self._revision,))

    def is_exposed(self) -> bool:
        """Whether its face-down cards have been given away, perhaps in another terminal."""
        return self._id is not None and self._row("reviewed") == (1,)

    def _row(self, columns: str) -> object:
        query = f"SELECT {columns} FROM games WHERE {_OURS}"
        try:
            rows = list(self._database.read(query, id=self._id, deck=self._constants["deck"]))
        except StoreError:
            return None
        return rows[0] if rows else None

    def _values(self, status: Status) -> dict[str, object]:
        whereabouts = {"id": self._id, "revision": self._revision, "now": time.time()}
        return self._constants | status._asdict() | whereabouts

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
    """Write a game's moves, of which the first `paged` are in `pages` already."""
    latest = _whole_pages(len(moves))
    connection.execute("DELETE FROM pages WHERE game_id = ? AND first >= ?", (game_id, paged))
    for first in range(paged, latest, _PAGE):
        page = moves_text(moves, joined, first, first + _PAGE)
        connection.execute("INSERT INTO pages VALUES (?, ?, ?)", (game_id, first, page))
    text = moves_text(moves, joined, latest, len(moves))
    connection.execute("UPDATE games SET moves = ? WHERE id = ?", (text, game_id))


def _whole_pages(moves: int) -> int:
    """How many of so many moves fill pages, with at least one left over."""
    return max(moves - 1, 0) // _PAGE * _PAGE
