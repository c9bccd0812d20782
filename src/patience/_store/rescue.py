"""Reading every saved game that can still be read, in a file that may be damaged."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress

from patience._errors import InputError
from patience._store import files
from patience._store.database import Database, StoreError
from patience._store.migrations import MIGRATIONS, migrate
from patience._store.store import Contents, Store


def every_game() -> Iterator[Contents | StoreError]:
    """Each game, oldest first, or why it cannot be had. The file is left as it is."""
    store = Store(save=False)
    store.database = database = _Rescuer()
    with closing(store):
        if lost := database.rescue():
            yield StoreError(f"the database is damaged where it held {_games(lost)}")
        for (game_id,) in list(database.read("SELECT id FROM games ORDER BY id")):
            try:
                yield store.contents(game_id)
            except InputError:
                yield StoreError(f"saved game {game_id} is of a game that this version lacks")
            except StoreError as error:
                unreadable = StoreError(f"saved game {game_id} cannot be read")
                yield unreadable if database.forget_damage() else error


class _Rescuer(Database):
    """A Database that, if the file is damaged, reads a copy of its sound rows."""

    _rescued: sqlite3.Connection | None = None

    def rescue(self) -> list[int]:
        """Check the whole file, and return the IDs of the games that are lost."""
        try:
            with self._as_store_errors():
                self._reopen_if_moved()
                if self._identity:
                    self._check_pages(self._reader())
        except StoreError:
            if self.forget_damage():
                with suppress(sqlite3.Error, UnicodeDecodeError):
                    return self._copy_sound_rows()
            raise
        return []

    def forget_damage(self) -> bool:
        """Let reading go on, and say whether damage had stopped it."""
        damage, self._damage = self._damage, None
        return damage is not None

    def _reader(self) -> sqlite3.Connection:
        return self._rescued or super()._reader()

    def _copy_sound_rows(self) -> list[int]:
        with tempfile.TemporaryDirectory() as folder:
            for name in (*files.logs(self.path), os.path.realpath(self.path)):
                copy = shutil.copy(name, folder)
                os.chmod(copy, 0o600)
            with closing(sqlite3.connect(copy)) as source:
                source.execute("PRAGMA writable_schema = ON")  # It then reads a file cut short.
                version = self._version(source)
                self._rescued = sound = sqlite3.connect("")  # A temporary file.
                for statements in MIGRATIONS[:version]:
                    sound.executescript(";".join(statements))
                lost = [n for n in _ids(source) if not _copy_game(source, sound, n)]
        migrate(sound, version)
        return lost


def _ids(source: sqlite3.Connection) -> range:
    """No game is ever deleted, so a gap in them is a loss."""
    try:
        ((last,),) = source.execute("SELECT seq + 0 FROM sqlite_sequence")
    except (sqlite3.Error, ValueError):
        ((last,),) = source.execute("SELECT max(id) FROM games")
    return range(1, (last or 0) + 1)


def _copy_game(source: sqlite3.Connection, sound: sqlite3.Connection, game_id: int) -> bool:
    def copy(table: str, key: str) -> int:
        rows = source.execute(f"SELECT * FROM {table} WHERE {key} = ?", (game_id,)).fetchall()
        for row in rows:
            sound.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)
        return len(rows)

    # Few games have pages. One that has lost some is caught when its moves are replayed.
    with suppress(sqlite3.Error, UnicodeDecodeError):
        copy("pages", "game_id")
    with suppress(sqlite3.Error, UnicodeDecodeError):
        return copy("games", "id") > 0
    return False


def _games(ids: list[int]) -> str:
    """As in "games 4, 9-15"."""
    runs: list[range] = []
    for n in ids:
        runs.append(range(runs.pop().start if runs and runs[-1].stop == n else n, n + 1))
    spans = (f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"game{'s' * (len(ids) > 1)} {', '.join(spans)}"
