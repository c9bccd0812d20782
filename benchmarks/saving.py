"""Time start-up, reports and saving, with no saved games and with 100,000."""

import argparse
import os
import random
import sqlite3
import subprocess
import sys
import sysconfig
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

from patience._games import GAMES
from patience._record import Record
from patience._session import Session
from patience._store import Store
from patience._store.rows import deck_text

PATIENCE = str(Path(sysconfig.get_path("scripts"), "patience"))
MOVES_IN_A_GAME = 100


def play_at_random(store: Store, record: Record, chance: random.Random) -> list[float]:
    """The seconds that each move took, with its saving."""
    session = Session(record)
    store.track(session)
    times = []
    while len(times) < MOVES_IN_A_GAME and (moves := session.position.legal_moves()):
        move = str(chance.choice(moves))
        began = time.perf_counter()
        session.play(move)
        times.append(time.perf_counter() - began)
    return times


def fill(home: Path, count: int, chance: random.Random) -> None:
    """Play 100 games, then copy their rows, each copy with a deck of its own."""
    os.environ["PATIENCE_HOME"] = str(home)
    with closing(Store(sys.exit)) as store:
        for deal in range(1, 101):
            play_at_random(store, Record.from_deal(list(GAMES.values())[deal % 2], deal), chance)
    cards = deck_text(Record.from_deal(GAMES["four-seasons"], 1).deck).split()
    with closing(sqlite3.connect(home / "games.sqlite3")) as database, database:
        database.row_factory = sqlite3.Row
        played = [dict(row) for row in database.execute("SELECT * FROM games")]
        copies = (
            chance.choice(played)
            | {"id": None, "deck": " ".join(chance.sample(cards, 52)), "played_at": number}
            for number in range(count - len(played))
        )
        database.executemany(f"INSERT INTO games VALUES (:{', :'.join(played[0])})", copies)


def seconds(home: Path, *command: str) -> float:
    environment = os.environ | {"PATIENCE_HOME": str(home)}
    began = time.perf_counter()
    subprocess.run(command, input=b"q\n", stdout=subprocess.DEVNULL, env=environment, check=True)
    return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    count = parser.parse_args().games
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        empty, few, full = (Path(folder, name) for name in ("empty", "few", "full"))
        fill(few, 100, chance)
        fill(full, count, chance)
        print(f"{count:,} games take {(full / 'games.sqlite3').stat().st_size / 1e6:.0f} MB")

        commands = {
            "python -c pass": (empty, sys.executable, "-c", "pass"),
            "start and quit, no games": (empty, PATIENCE, "four-seasons"),
            "start and quit, 100 games": (few, PATIENCE, "four-seasons"),
            f"start and quit, {count:,} games": (full, PATIENCE, "four-seasons"),
            f"history, {count:,} games": (full, PATIENCE, "history"),
            f"stats, {count:,} games": (full, PATIENCE, "stats"),
        }
        # In turns, so that a busy moment slows them all alike.
        rounds = [[seconds(*command) for command in commands.values()] for _ in range(15)]
        for name, times in zip(commands, zip(*rounds, strict=True), strict=True):
            print(f"{name}: median {median(times) * 1000:.0f} ms of {len(times)} runs")

        with closing(Store(sys.exit)) as store:
            records = (Record.from_deal(GAMES["four-seasons"], deal) for deal in range(200, 230))
            moves = [t * 1000 for record in records for t in play_at_random(store, record, chance)]
        print(
            f"a saved move, {count:,} games: median {median(moves):.2f} ms, 99th percentile "
            f"{quantiles(moves, n=100)[-1]:.2f} ms, worst {max(moves):.1f} ms of {len(moves):,}"
        )


if __name__ == "__main__":
    main()
