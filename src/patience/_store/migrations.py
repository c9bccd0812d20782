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
)
