"""Bringing a database to the present version, with a way back."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count

from patience._store import files
from patience._store.migrations import MIGRATIONS

APPLICATION_ID = int.from_bytes(b"PATI")


def latest_version() -> int:
    return len(MIGRATIONS)


def migrate(connection: sqlite3.Connection, version: int) -> None:
    """Run every step that a database of this version lacks, in the caller's transaction."""
    for statements in MIGRATIONS[version:]:
        for statement in statements:
            connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {latest_version()}")


@contextmanager
def backed_up(path: str, version: int) -> Iterator[None]:
    """Back the database up before a change. The caller holds the write lock."""
    names = (f"{path}.v{version}{f'-{n}' if n > 1 else ''}.backup" for n in count(1))
    backup = next(name for name in names if not os.path.lexists(name))
    _copy(path, backup)
    try:
        yield
    except sqlite3.Error:
        files.remove(backup)  # Nothing has changed, and each later move will try again.
        raise


def _copy(path: str, backup: str) -> None:
    """The copy gets its name only once it is whole."""
    partial = f"{path}.partial"
    files.remove(partial)
    try:
        os.close(os.open(partial, os.O_CREAT | os.O_EXCL, os.stat(path).st_mode))  # As private.
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(partial)) as copy:
            source.backup(copy)
        os.replace(partial, backup)
    finally:
        files.remove(partial)
