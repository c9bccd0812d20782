"""The schema, as the steps that build it. A released step is never edited: add another."""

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
)
