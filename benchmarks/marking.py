"""What marking a class costs beyond its players' own time. It needs Linux.

Each player counts the processor's time inside its own calls. The command's time is that of all its
processes. Starting is what the same command takes on one deal, less the players' time there.
"""

import argparse
import ctypes
import os
import subprocess
import sysconfig
import tempfile
import time
from contextlib import suppress
from pathlib import Path

PATIENCE = str(Path(sysconfig.get_path("scripts"), "patience"))
SET_CHILD_SUBREAPER = 36

FIRST = "def think(game): return game.legal_moves()[0]"
ONE_AHEAD = """
def value(game, move):
    game = game.copy()
    game.play(move)
    return game.score
def think(game):
    return max(game.legal_moves(), key=lambda move: value(game, move))
"""
PLAYOUTS = """
import random
def playout(guess, move):
    game = guess.copy()
    game.play(move)
    while not game.finished:
        game.play(random.choice(game.legal_moves()))
    return game.score
def think(game):
    guesses = [game.sample() for _ in range({guesses})]
    return max(game.legal_moves(), key=lambda move: sum(playout(g, move) for g in guesses))
"""
TIMED = """
import mmap, time
with open({tally!r}, "r+b") as file:
    tally = memoryview(mmap.mmap(file.fileno(), 0)).cast("d")
def choose(game):
    began = time.process_time()
    move = think(game)
    tally[{number}] += time.process_time() - began
    return move
"""
CLASSES = {
    "mixed": [FIRST, ONE_AHEAD, PLAYOUTS.format(guesses=1)],
    "tutorial": [PLAYOUTS.format(guesses=4)],
    "idle": [FIRST],
}


def mark(folder: Path, deals: int, jobs: int) -> tuple[float, float, float]:
    """The command's seconds by the clock and of the processor, and the players' own."""
    tally = folder / ".tally"
    tally.write_bytes(bytes(8 * len(list(folder.glob("*.py")))))
    command = [PATIENCE, "mark", str(folder), "blackjack-square", "--against", "--again"]
    command += ["--deals", f"1-{deals}", "--jobs", str(jobs)]
    environment = os.environ | {"PATIENCE_HOME": str(folder / ".home")}
    before, began = os.times(), time.perf_counter()
    report = subprocess.check_output(command, env=environment, text=True)
    clock = time.perf_counter() - began
    assert "Not ranked" not in report, report
    assert "ended early" not in report, report
    with suppress(ChildProcessError):
        while True:
            os.wait()
    after = os.times()
    processor = sum(after[2:4]) - sum(before[2:4])
    return clock, processor, sum(memoryview(tally.read_bytes()).cast("d"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", nargs="?", choices=CLASSES, default="mixed")
    parser.add_argument("--students", type=int, default=30)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    ctypes.CDLL(None).prctl(SET_CHILD_SUBREAPER, 1, 0, 0, 0)  # So that no process goes uncounted.
    with tempfile.TemporaryDirectory() as name:
        folder, kinds = Path(name), CLASSES[args.kind]
        for number in range(args.students):
            timed = TIMED.format(tally=str(folder / ".tally"), number=number)
            (folder / f"student{number}.py").write_text(kinds[number % len(kinds)] + timed)
        _, one_deal, own = mark(folder, 1, args.jobs)
        starting = one_deal - own
        clock, processor, own = mark(folder, args.deals, args.jobs)
    games = args.students * args.deals
    print(f"the players' own time: {own:.1f} s; starting: {starting:.1f} s")
    print(f"the command: {processor:.1f} s of the processor's, and {clock:.1f} s by the clock")
    print(f"less starting, that is {(processor - starting) / own:.2f} times the players' own")
    print(f"marking adds {1000 * (processor - starting - own) / games:.1f} ms to each game")


if __name__ == "__main__":
    main()
