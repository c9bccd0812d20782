"""Time start-up, reports and saving, with no saved games and with 100,000, and a long game."""

import argparse
import os
import random
import sqlite3
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median, quantiles

from patience._formats.records import Record
from patience._games import GAMES
from patience._play.library import Library
from patience._play.session import Session
from patience._store.rows import deck_text

PATIENCE = str(Path(sysconfig.get_path("scripts"), "patience"))
MOVES_IN_A_GAME = 100


@contextmanager
def library_in(home: Path, *, save: bool = True) -> Iterator[Library]:
    os.environ["PATIENCE_HOME"] = str(home)
    library = Library(sys.exit, save=save)
    with closing(library):
        yield library


def milliseconds(session: Session, move: str) -> float:
    began = time.perf_counter()
    session.play(move)
    return (time.perf_counter() - began) * 1000


def play_at_random(library: Library, record: Record, chance: random.Random) -> list[float]:
    """The milliseconds that each move took, with its saving."""
    session = library.deal(record)
    times = []
    while len(times) < MOVES_IN_A_GAME and (moves := session.state.legal_moves()):
        times.append(milliseconds(session, chance.choice(moves)))
    return times


def fill(home: Path, count: int, chance: random.Random) -> None:
    """Play 100 games, then copy their rows, each copy with a deck of its own."""
    with library_in(home) as library:
        for deal in range(1, 101):
            play_at_random(library, Record.from_deal(list(GAMES.values())[deal % 2], deal), chance)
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


def seconds(home: Path, *command: str, typed: str = "q") -> float:
    environment = os.environ | {"PATIENCE_HOME": str(home)}
    began = time.perf_counter()
    subprocess.run(
        command, input=typed, text=True, stdout=subprocess.DEVNULL, env=environment, check=True
    )
    return time.perf_counter() - began


def endless_game(record: Record, length: int) -> list[str]:
    """Moves within the cross, where a card soon goes to and fro, and deals when there are none."""
    state, moves = record.start(), []
    while len(moves) < length:
        moves.append(next((m for m in state.legal_moves() if m.count(" w") == 2), "d"))
        state = state.after(moves[-1])
    return moves


def time_long_game(home: Path, length: int) -> None:
    record = Record.from_deal(GAMES["four-seasons"], 77)
    moves = endless_game(record, length)
    for name, flags in ("saved", ()), ("unsaved", ("--no-save",)):
        with library_in(home, save=not flags) as library:
            session = library.deal(record)
            times = [milliseconds(session, move) for move in moves]
        part = length // 12
        command = PATIENCE, "four-seasons", "--deal", str(record.deal), *flags
        whole = median(seconds(home, *command, typed="\n".join(moves)) for _ in range(3))
        print(
            f"a game of {length:,} moves, {name}: median {median(times[:part]):.3f} ms a move in "
            f"the first {part:,} and {median(times[-part:]):.3f} ms in the last; "
            f"through the command, median {whole:.1f} s of 3 runs"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--moves", type=int, default=12_000, help="in the long game")
    args = parser.parse_args()
    count = args.games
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

        with library_in(full) as library:
            records = (Record.from_deal(GAMES["four-seasons"], deal) for deal in range(200, 230))
            moves = [t for record in records for t in play_at_random(library, record, chance)]
        print(
            f"a saved move, {count:,} games: median {median(moves):.2f} ms, 99th percentile "
            f"{quantiles(moves, n=100)[-1]:.2f} ms, worst {max(moves):.1f} ms of {len(moves):,}"
        )
        time_long_game(Path(folder, "long"), args.moves)


if __name__ == "__main__":
    main()
