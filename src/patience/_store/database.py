"""The SQLite file: where it is, what it holds, and when it must be left alone."""

from __future__ import annotations

import atexit
import os
import sqlite3
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from typing import Any

from patience._errors import PatienceError
from patience._kit.files import failure, file_name
from patience._store.migrations import MIGRATIONS

FILE_NAME = "games.sqlite3"

_APPLICATION_ID = int.from_bytes(b"PATI")
_LOCK_WAIT_SECONDS = 5.0
_LARGEST_CHECKED_BYTES = 4_000_000  # Checking every page of more would hold up the first move.


class StoreError(PatienceError):
    """The saved games cannot be read or written."""


def data_folder() -> str:
    if home := os.environ.get("PATIENCE_HOME"):
        return os.path.expanduser(home)
    if sys.platform == "linux" and not os.environ.get("XDG_DATA_HOME"):
        # The answer platformdirs gives, without an import that costs a sixth of the start-up.
        return os.path.expanduser("~/.local/share/patience")
    import platformdirs

    return platformdirs.user_data_dir("patience", appauthor=False)


class Database:
    """Opened on first use, and created by the first write. Each write is its own transaction."""

    def __init__(self) -> None:
        self.path = os.path.abspath(os.path.join(data_folder(), FILE_NAME))
        self.generation = 0  # Rises when the file is found to have been replaced.
        self._log = f"{self.path}-wal"
        self._connection: sqlite3.Connection | None = None
        self._ready_to_write = False
        self._lock_wait = _LOCK_WAIT_SECONDS
        self._damage: StoreError | None = None

    def read(self, query: str, **values: object) -> Iterator[Any]:
        """The rows of a query. A database that does not exist yet has none."""
        with self._explained():
            if not os.path.exists(self.path):
                return
            try:
                connection = self._connect()
                version = self._version(connection)
            except sqlite3.OperationalError as error:
                connection = self._snapshot(error)
                version = self._version(connection)
            if 0 < version < len(MIGRATIONS):
                with self.transaction() as connection:
                    pass
            if version:
                yield from connection.execute(query, values)

    def write(self, statement: str, values: Mapping[str, object]) -> sqlite3.Cursor:
        with self.transaction() as connection:
            return connection.execute(statement, values)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Several statements, of which all are kept or none."""
        with self._explained():
            if not self._ready_to_write:
                self._prepare()
            with self._connect() as connection:
                connection.execute("BEGIN IMMEDIATE")
                # Asked each time, since a newer release may upgrade the file in mid-game.
                if (version := self._version(connection)) < len(MIGRATIONS):
                    for statements in MIGRATIONS[version:]:
                        for statement in statements:
                            connection.execute(statement)
                    connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
                    connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
                yield connection
            self._lock_wait = _LOCK_WAIT_SECONDS

    def close(self) -> None:
        if self._connection:
            atexit.unregister(self.close)
            self._connection.close()
        self._connection, self._ready_to_write = None, False

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            self._check_header()
            self._connection = sqlite3.connect(
                self.path, timeout=self._lock_wait, isolation_level=None, check_same_thread=False
            )
            atexit.register(self.close)
        return self._connection

    def _check_header(self) -> None:
        """Catch the damage that SQLite would write over without a word."""
        if _size(self.path) == 1:  # It takes such a file for empty.
            raise self._damaged("not a database")
        if _size(self.path) and _size(self._log):  # It trusts a killed game's log over the file.
            try:
                with closing(self._main_file()) as connection:
                    connection.execute("PRAGMA application_id")
            except sqlite3.Error as error:  # Any other may be another game's write in progress.
                if _code(error) == sqlite3.SQLITE_NOTADB:
                    raise

    def _snapshot(self, error: sqlite3.OperationalError) -> sqlite3.Connection:
        """A way to read where SQLite cannot make its side files: a read-only or full disk."""
        if _code(error) == sqlite3.SQLITE_BUSY or _size(self._log):
            raise error  # The main file alone is not the whole truth.
        self.close()
        return self._main_file()

    def _main_file(self) -> sqlite3.Connection:
        """For reading only, with no locks and no regard to the log."""
        from pathlib import Path

        return sqlite3.connect(f"{Path(self.path).as_uri()}?immutable=1", uri=True)

    def _version(self, connection: sqlite3.Connection) -> int:
        """0 for an empty database, and an error for one that is not ours to change."""
        owner, version, tables = connection.execute(
            """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
            FROM pragma_application_id, pragma_user_version"""
        ).fetchone()
        if version > len(MIGRATIONS):
            raise StoreError(
                f"{file_name(self.path)} is from a newer version of patience; upgrade to use it"
            )
        if not (owner == _APPLICATION_ID and version > 0) and (owner or version or tables):
            raise self._damaged("not a database of saved games")
        return int(version)

    def _prepare(self) -> None:
        os.makedirs(os.path.dirname(self.path), exist_ok=True)
        connection = self._connect()
        if (
            self._version(connection)
            and _size(self.path) <= _LARGEST_CHECKED_BYTES
            and connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]
        ):
            raise self._damaged("it fails SQLite's integrity check")
        # With a write-ahead log, a commit outlives its process without waiting for the disk,
        # and a long report never blocks a move.
        deadline = time.monotonic() + self._lock_wait
        while True:
            try:
                connection.execute("PRAGMA journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                # SQLite does not wait for this lock by itself.
                if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)
        connection.execute("PRAGMA synchronous = NORMAL")
        self._ready_to_write = True

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Turn whatever goes wrong into a StoreError that names the file and the cause."""
        if self._damage:
            raise self._damage
        try:
            yield
        except OSError as error:
            folder = file_name(os.path.dirname(self.path))
            cause = "it is not a folder" if isinstance(error, FileExistsError) else failure(error)
            raise StoreError(f"cannot use {folder}: {cause}") from None
        except (sqlite3.Error, UnicodeDecodeError) as error:
            self.close()
            raise self._explain(error) from None

    def _explain(self, error: Exception) -> StoreError:
        name = file_name(self.path)
        match _code(error):
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED | sqlite3.SQLITE_PROTOCOL:
                self._lock_wait = 0  # One wait is enough: later moves only look.
                return StoreError(f"{name} is locked by another program")
            case sqlite3.SQLITE_FULL:
                return StoreError(f"the disk that holds {name} is full")
            case sqlite3.SQLITE_IOERR:
                return StoreError(f"the disk that holds {name} is full or failing")
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
                return StoreError(f"{name} cannot be opened for writing; check its permissions")
            case sqlite3.SQLITE_NOTADB:
                return self._damaged("not a database")
        return self._damaged("SQLite cannot read it")

    def _damaged(self, sign: str) -> StoreError:
        self._damage = StoreError(
            f"{file_name(self.path)} is damaged ({sign}); move it aside to start afresh"
        )
        return self._damage


def _code(error: Exception) -> int:
    """SQLite's primary result code."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _size(path: str) -> int:
    try:
        return os.path.getsize(path)
    except OSError:
        return 0
