"""Time the text games as a player meets them: start to first prompt, and line to next prompt.

Run it with the Python of an ordinary installation, made by `pip install .`. A checkout's import
hook slows bare Python down, which flatters the ratio.
"""

import os
import pty
import random
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import patience

COMMAND = str(Path(sysconfig.get_path("scripts"), "patience"))
GRIDS = "blackjack-square", "poker-squares", "cribbage-squares"
PROMPTS = {"four-seasons": b"\n=> ", **dict.fromkeys(GRIDS, b"(q to quit): ")}
STARTS = 60
GAMES = 40


@contextmanager
def at_prompt(game: str, *options: str) -> Iterator[int]:
    """A game on a terminal, once it has asked for a move."""
    terminal, end = pty.openpty()
    with subprocess.Popen([COMMAND, game, *options], stdin=end, stdout=end) as child:
        os.close(end)
        try:
            await_prompt(terminal, game)
            yield terminal
        finally:
            child.kill()
    os.close(terminal)


def await_prompt(terminal: int, game: str) -> None:
    shown = b""
    while not shown.endswith(PROMPTS[game]):
        shown += os.read(terminal, 65536)


def time_move(terminal: int, game: str, move: str) -> float:
    began = perf_counter()
    os.write(terminal, f"{move}\n".encode())
    await_prompt(terminal, game)
    return perf_counter() - began


def random_moves(name: str, deal: int) -> list[str]:
    """A careless game. In Four Seasons it runs past the hand, where "Game over" is looked for."""
    rng, game = random.Random(deal), patience.new_game(name, deal=deal)
    while len(game.moves) < 150 and not game.finished and (moves := game.legal_moves()):
        game.play(rng.choice([move for move in moves if "f" in move] or moves))
    # A grid's last move brings no prompt.
    return list(game.moves[:-1] if name in GRIDS else game.moves)


def report_moves(game: str, *options: str) -> None:
    times = []
    for deal in range(1, GAMES + 1):
        moves = random_moves(game, deal)
        with at_prompt(game, "--deal", str(deal), *options) as terminal:
            times += [1000 * time_move(terminal, game, move) for move in moves]
    print(
        f"{' '.join([game, *options]):27} {len(times):5} moves: median {median(times):.2f} ms, "
        f"99th percentile {quantiles(times, n=100)[-1]:.2f} ms, worst {max(times):.2f} ms"
    )


def report_starts() -> None:
    times: dict[str, list[float]] = {name: [] for name in ("python -c pass", *PROMPTS)}
    for _ in range(STARTS):  # In turns, so that a busy moment slows all alike.
        began = perf_counter()
        subprocess.run([sys.executable, "-c", "pass"], check=True)
        times["python -c pass"].append(perf_counter() - began)
        for game in PROMPTS:
            began = perf_counter()
            with at_prompt(game):
                times[game].append(perf_counter() - began)
    bare = median(times["python -c pass"])
    for name, seconds in times.items():
        middle = median(seconds)
        print(f"{name:27} start: median {1000 * middle:.1f} ms, {middle / bare:.1f} x bare Python")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        # Not PATIENCE_HOME, which would spare the game from looking for its folder.
        os.environ |= {"PATIENCE_HOME": "", "XDG_DATA_HOME": home, "HOME": home, "TERM": "xterm"}
        for game in PROMPTS:
            report_moves(game, "--no-save")
            report_moves(game)
        report_starts()  # Last, so that each start finds an unfinished game to mention.


if __name__ == "__main__":
    main()
