"""The schema, as the steps that build it, and upgrading a database after backing it up.

A released step is never edited: add another.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count

from patience._store import files

APPLICATION_ID = int.from_bytes(b"PATI")

# The statements that lead to each version. A database's version is how many of these it has had.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL,
            rules TEXT,
            deal TEXT,
            origin TEXT NOT NULL,
            practice INTEGER NOT NULL,
            assisted INTEGER NOT NULL,
            reviewed INTEGER NOT NULL DEFAULT 0,
            finished INTEGER NOT NULL,
            won INTEGER NOT NULL,
            score INTEGER NOT NULL,
            verdict TEXT,
            started_at REAL NOT NULL,
            played_at REAL NOT NULL,
            revision INTEGER NOT NULL DEFAULT 0,
            cursor INTEGER NOT NULL,
            deck TEXT NOT NULL,
            moves TEXT NOT NULL
        )""",
        "CREATE INDEX games_by_deck ON games (deck)",
        "CREATE INDEX games_by_time ON games (played_at)",
        "CREATE INDEX unfinished_games ON games (played_at) WHERE NOT finished",
        "CREATE TABLE preferences (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        "ALTER TABLE games ADD COLUMN seconds REAL",  # Null for a game begun before the clock.
        "ALTER TABLE games ADD COLUMN pick TEXT",
        "UPDATE games SET pick = 'winnable' WHERE origin = 'winnable-deal'",
        "ALTER TABLE games ADD COLUMN daily INTEGER NOT NULL DEFAULT 0",
        """UPDATE games SET daily = 1
        WHERE deal = strftime('%Y%m%d', started_at, 'unixepoch', 'localtime')""",
        "CREATE INDEX daily_games ON games (game, deal) WHERE daily",
        """CREATE TABLE pages (
            game_id INTEGER, first INTEGER, moves TEXT NOT NULL, PRIMARY KEY (game_id, first)
        ) WITHOUT ROWID""",
        "ALTER TABLE games ADD COLUMN accuracy REAL",
        # How many moves the game had when it was last reviewed.
        "ALTER TABLE games ADD COLUMN judged INTEGER NOT NULL DEFAULT 0",
        """CREATE TABLE reviews (
            digest TEXT PRIMARY KEY, deep INTEGER NOT NULL, review TEXT NOT NULL
        )""",
        """CREATE TABLE exercises (
            record TEXT PRIMARY KEY, game TEXT NOT NULL, remark TEXT NOT NULL, due REAL
        )""",
        """CREATE TABLE exposed_decks (
            game TEXT, deck TEXT, PRIMARY KEY (game, deck)
        ) WITHOUT ROWID""",
    ),
    (
        # The principle and the cost of each graded move, as JSON. Null until the next review.
        "ALTER TABLE games ADD COLUMN mistakes TEXT",
        "ALTER TABLE exercises ADD COLUMN solves INTEGER",  # Since the last miss, if there was one.
        "ALTER TABLE exercises ADD COLUMN attempt TEXT",
        "ALTER TABLE exercises ADD COLUMN reflexes TEXT",
        "ALTER TABLE exercises ADD COLUMN tried_at REAL",
    ),
)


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
