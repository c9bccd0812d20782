"""The SQLite file: how it is read and written, and when it must be left alone."""

from __future__ import annotations

import atexit
import os
import sqlite3
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, nullcontext, suppress
from functools import cached_property
from typing import Any

from patience._errors import PatienceError
from patience._formats.files import failure, file_name
from patience._store import files
from patience._store.migrations import APPLICATION_ID, backed_up, latest_version, migrate

_LOCK_WAIT_SECONDS = 5.0
_LARGEST_CHECKED_BYTES = 4_000_000  # Checking every page of more would hold up the first move.

# How a file system shows that it cannot share the memory that a write-ahead log needs.
_NO_SHARED_MEMORY = {
    sqlite3.SQLITE_IOERR_SHMOPEN,
    sqlite3.SQLITE_IOERR_SHMMAP,
    sqlite3.SQLITE_IOERR_SHMLOCK,
    sqlite3.SQLITE_PROTOCOL,
}
_NO_LOCKS = {sqlite3.SQLITE_IOERR_LOCK, sqlite3.SQLITE_IOERR_RDLOCK, sqlite3.SQLITE_IOERR_UNLOCK}


class StoreError(PatienceError):
    """The saved games cannot be read or written."""


class Database:
    """Opened on first use. Only a write creates it or upgrades it."""

    def __init__(self) -> None:
        self._connection: sqlite3.Connection | None = None
        self._identity: files.Identity = None
        self._side_files: dict[str, files.Identity] = {}  # Those that the connection holds open.
        self._copy: tuple[object, sqlite3.Connection] | None = None  # With the file's stamp.
        self._ready_to_write = False
        self._lock_wait = _LOCK_WAIT_SECONDS
        self._damage: StoreError | None = None

    @cached_property
    def path(self) -> str:
        try:
            return os.path.abspath(os.path.join(files.data_folder(), files.FILE_NAME))
        except RuntimeError:
            raise StoreError("there is no home folder; set PATIENCE_HOME to a folder") from None

    def read(self, query: str, **values: object) -> Iterator[Any]:
        """The rows of a query. A database that does not exist yet has none."""
        with self._as_store_errors():
            self._reopen_if_moved()
            if self._identity:
                yield from self._reader().execute(query, values)

    def write(self, statement: str, values: Mapping[str, object]) -> sqlite3.Cursor:
        with self.transaction() as connection:
            return connection.execute(statement, values)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Several statements, of which all are kept or none."""
        with self._as_store_errors():
            self._reopen_if_moved()
            if not self._ready_to_write:
                self._prepare()
            with self._connect() as connection:
                connection.execute("BEGIN IMMEDIATE")
                # Asked each time, and under the lock, since another game may upgrade the file.
                while (version := self._version(connection)) < latest_version():
                    self._upgrade(connection, version)
                    connection.execute("BEGIN IMMEDIATE")
                yield connection
            if files.identity(self.path) != self._identity:
                raise StoreError(f"{file_name(self.path)} has been moved or deleted")
            self._copy, self._lock_wait = None, _LOCK_WAIT_SECONDS

    def close(self) -> None:
        if self._connection:
            atexit.unregister(self.close)
            with suppress(OSError, sqlite3.Error):
                self._checkpoint_if_moved(self._connection)
            self._connection.close()
        if self._copy:
            self._copy[1].close()
        self._connection, self._copy, self._side_files = None, None, {}
        self._ready_to_write = False

    def _reopen_if_moved(self) -> None:
        """Close files that are no longer at the path, as SQLite would go on writing to them."""
        if (found := files.identity(self.path)) != self._identity:
            self.close()
            self._identity, self._damage = found, None
        elif any(files.identity(name) != held for name, held in self._side_files.items()):
            self.close()
        if self._damage:
            raise self._damage

    def _checkpoint_if_moved(self, connection: sqlite3.Connection) -> None:
        """Empty a moved database's log into it, so that a new one at the path does not get it."""
        if files.identity(self.path) != self._identity:
            connection.execute("PRAGMA wal_checkpoint")
            for name, held in self._side_files.items():
                if files.identity(name) == held:
                    files.remove(name)

    def _reader(self) -> sqlite3.Connection:
        """The file itself if it can be read as it stands, or else an upgraded copy in memory."""
        stamp = files.stamp(self.path)
        if self._copy and self._copy[0] == stamp:
            return self._copy[1]
        if self._connection or not files.read_only(self.path):
            try:
                connection = self._connect()
                if self._version(connection) == latest_version():
                    return connection
            except sqlite3.OperationalError as error:
                if _primary_code(error) == sqlite3.SQLITE_BUSY:
                    raise
                self.close()  # It cannot make its side files: the disk is full, or remote.
        self._copy = stamp, self._upgraded_copy()
        return self._copy[1]

    def _upgraded_copy(self) -> sqlite3.Connection:
        self._check_header()
        copy = files.in_memory(self._connection) if self._connection else files.snapshot(self.path)
        with self._upgrading():
            migrate(copy, self._version(copy))
        return copy

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            self._check_header()
            self._connection = self._open(self._lock_wait)
            self._identity = self._identity or files.identity(self.path)
            atexit.register(self.close)
            self._version(self._connection)  # The first read opens the side files.
            self._note_side_files()
        return self._connection

    def _note_side_files(self) -> None:
        names = files.side_files(self.path)
        self._side_files = {name: held for name in names if (held := files.identity(name))}

    def _open(self, wait: float) -> sqlite3.Connection:
        return sqlite3.connect(
            self.path, timeout=wait, isolation_level=None, check_same_thread=False
        )

    def _check_header(self) -> None:
        """Catch the damage that SQLite would write over without a word."""
        if files.size(self.path) == 1:  # It takes such a file for empty.
            raise self._damaged("not a database")
        if files.size(self.path) and files.logs(self.path):  # It trusts a log over the file.
            try:
                with closing(files.open_main_file(self.path)) as connection:
                    connection.execute("PRAGMA application_id")
            except sqlite3.Error as error:  # Any other may be another game's write in progress.
                if _primary_code(error) == sqlite3.SQLITE_NOTADB:
                    raise

    def _check_pages(self, connection: sqlite3.Connection) -> None:
        if connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise self._damaged("it fails SQLite's integrity check")

    def _version(self, connection: sqlite3.Connection) -> int:
        """0 for an empty database, and an error for one that is not ours to change."""
        owner, version, tables = connection.execute(
            """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
            FROM pragma_application_id, pragma_user_version"""
        ).fetchone()
        if (owner or version or tables) and not (owner == APPLICATION_ID and version > 0):
            raise self._damaged("not a database of saved games")
        if version > latest_version():
            raise StoreError(
                f"{file_name(self.path)} is from a newer version of patience; upgrade to use it"
            )
        return int(version)

    def _prepare(self) -> None:
        files.prepare_folder(self.path)
        if name := files.read_only(self.path):
            raise StoreError(f"{file_name(name)} is read-only; check its permissions")
        deadline = time.monotonic() + self._lock_wait
        while True:
            try:
                self._choose_journal()
                break
            except sqlite3.OperationalError as error:
                # SQLite does not wait for the locks that a change of journal takes.
                if _primary_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)
        connection = self._connect()
        if files.size(self.path) <= _LARGEST_CHECKED_BYTES:
            self._check_pages(connection)
        if connection.execute("PRAGMA journal_mode").fetchall() == [("wal",)]:
            connection.execute("PRAGMA synchronous = NORMAL")
            self._note_side_files()
        self._ready_to_write = True

    def _choose_journal(self) -> None:
        """A write-ahead log, with which a move waits for neither the disk nor a long report.

        Where that fails, a rollback journal. The file remembers the choice.
        """
        if sys.platform == "emscripten":  # The site stores the main file, and no other.
            return
        try:
            if not self._version(connection := self._connect()):
                connection.execute("PRAGMA journal_mode = WAL")
                self._version(connection)  # The first read shows whether the log works here.
        except sqlite3.OperationalError as error:
            if _code(error) not in _NO_SHARED_MEMORY:
                raise
            self.close()
            # Two games that waited here would each hold a lock that the other needs.
            with closing(self._open(wait=0)) as connection:
                connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # Then no memory is shared.
                self._version(connection)
                connection.execute("PRAGMA journal_mode = DELETE")

    def _upgrade(self, connection: sqlite3.Connection, version: int) -> None:
        """Commit every missing step together, after backing up a database that is sound."""
        self._check_pages(connection)
        with self._upgrading(), backed_up(self.path, version) if version else nullcontext():
            migrate(connection, version)
            connection.commit()

    @contextmanager
    def _upgrading(self) -> Iterator[None]:
        """Report a migration that SQLite refuses as a failed upgrade, not as damage."""
        try:
            yield
        except sqlite3.Error as error:
            if _primary_code(error) not in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT):
                raise
            raise StoreError(
                f"{file_name(self.path)} cannot be upgraded ({str(error)!r}), and is left as it was"
            ) from None

    @contextmanager
    def _as_store_errors(self) -> Iterator[None]:
        """Turn whatever goes wrong into a StoreError that names the file and the cause."""
        try:
            yield
        except OSError as error:
            name = file_name(error.filename or self.path)
            cause = "it is not a folder" if isinstance(error, FileExistsError) else failure(error)
            raise StoreError(f"cannot use {name}: {cause}") from None
        except (sqlite3.Error, UnicodeDecodeError) as error:
            self.close()
            raise self._explain(error) from None

    def _explain(self, error: Exception) -> StoreError:
        name = file_name(self.path)
        if _code(error) in _NO_SHARED_MEMORY | _NO_LOCKS:
            return StoreError(
                f"the file system cannot lock {name}; set PATIENCE_HOME to a folder on a local disk"
            )
        match _primary_code(error):
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                self._lock_wait = 0  # One wait is enough: later moves only look.
                return StoreError(f"{name} is locked by another program")
            case sqlite3.SQLITE_FULL:
                return StoreError(f"the disk that holds {name} is full")
            case sqlite3.SQLITE_IOERR:
                return StoreError(f"the disk that holds {name} is full or failing")
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
                return StoreError(f"{name} cannot be opened; check its permissions")
            case sqlite3.SQLITE_NOTADB:
                return self._damaged("not a database")
        return self._damaged("SQLite cannot read it")

    def _damaged(self, sign: str) -> StoreError:
        self._damage = StoreError(
            f"{file_name(self.path)} is damaged ({sign}); move it aside to start afresh"
        )
        return self._damage


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0)


def _primary_code(error: Exception) -> int:
    return _code(error) & 0xFF
