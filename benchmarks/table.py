"""Time the full-screen table on a real pseudo-terminal, as a player meets it.

First frame: from starting the command to the arrival of the row of keys, which is drawn last.
Key: from writing a key to the arrival of the answer, while the live light's solver is searching.
Quit: from writing q, during a search, to the end of the process.
"""

import fcntl
import os
import pty
import struct
import subprocess
import sysconfig
import tempfile
import termios
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path
from select import select
from statistics import median, quantiles
from time import perf_counter

import psutil

COMMAND = str(Path(sysconfig.get_path("scripts"), "patience"))
OPENINGS = {
    "start screen": (),
    "Four Seasons": ("four-seasons", "--tui"),
    "Blackjack Square": ("blackjack-square", "--tui"),
}
WINDOWS = (80, 24), (120, 40)
OPEN_DEALS = 8, 23, 25, 42  # The solver cannot settle them, so it keeps searching.
STARTS = 10
KEYS = 100
PAUSE = 0.04  # Between one answer and the next key.


class Table:
    def __init__(self, terminal: int, child: subprocess.Popen[bytes]) -> None:
        self.terminal = terminal
        self.child = child

    def await_text(self, text: str) -> None:
        shown = b""
        while text.encode() not in shown:
            if not select([self.terminal], [], [], 30)[0]:
                raise TimeoutError(f"the table never showed {text!r}")
            shown += os.read(self.terminal, 65536)

    def time_key(self, key: str, answer: str) -> float:
        """To the last byte of the frames that the key brings, not just to its answer."""
        began = perf_counter()
        os.write(self.terminal, key.encode())
        self.await_text(answer)
        ended = perf_counter()
        while select([self.terminal], [], [], PAUSE)[0]:
            os.read(self.terminal, 65536)
            ended = perf_counter()
        return ended - began

    def is_searching(self) -> bool:
        with suppress(psutil.NoSuchProcess):
            workers = psutil.Process(self.child.pid).children()
            return any(worker.status() == psutil.STATUS_RUNNING for worker in workers)
        return False

    def await_search(self) -> bool:
        """Whether the solver is at work a moment from now, or has settled the position."""
        deadline = perf_counter() + 0.5
        while (left := deadline - perf_counter()) > 0:
            if select([self.terminal], [], [], left)[0]:
                os.read(self.terminal, 65536)
        return self.is_searching()

    def time_quit(self) -> float:
        began = perf_counter()
        os.write(self.terminal, b"q")
        with suppress(OSError):  # How Linux reports that the other end has closed.
            while os.read(self.terminal, 65536):
                pass
        self.child.wait()
        return perf_counter() - began


@contextmanager
def open_table(window: tuple[int, int], *arguments: str) -> Iterator[Table]:
    terminal, end = pty.openpty()
    fcntl.ioctl(end, termios.TIOCSWINSZ, struct.pack("4H", *reversed(window), 0, 0))
    with tempfile.TemporaryDirectory() as home:
        env = {"PATIENCE_HOME": home, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
        child = subprocess.Popen([COMMAND, *arguments], stdin=end, stdout=end, stderr=end, env=env)
        os.close(end)
        try:
            table = Table(terminal, child)
            table.await_text("Quit")
            yield table
        finally:
            child.kill()
            child.wait()
            os.close(terminal)


def time_first_frame(arguments: tuple[str, ...]) -> float:
    began = perf_counter()
    with open_table(WINDOWS[-1], *arguments):
        return perf_counter() - began


def time_keys(window: tuple[int, int]) -> dict[str, list[float]]:
    """Only keys pressed while the solver was running count."""
    times: dict[str, list[float]] = {"pick up or put back": [], "move and save": [], "quit": []}
    selections, moves, quits = times.values()
    deals = cycle(OPEN_DEALS)
    while len(selections) < KEYS or not quits:
        with open_table(window, "four-seasons", "--tui", "--deal", str(next(deals))) as table:
            table.time_key("ly", "checking")
            for number in range(1, 6):
                if not table.await_search():
                    break
                for key, answer in [("h", "▲"), ("\r", "▄")] * 3:
                    if table.is_searching():
                        selections.append(table.time_key(key, answer))
                if not table.is_searching():
                    break
                moves.append(table.time_key("d", f"move {number}"))
            if table.await_search():
                quits.append(table.time_quit())
    return times


def report(what: str, seconds: list[float]) -> None:
    slow = f"{quantiles(seconds, n=20)[-1] * 1000:6.0f}" if len(seconds) >= 20 else " " * 6
    print(
        f"{what:<40}{len(seconds):6}{median(seconds) * 1000:8.0f}{slow}{max(seconds) * 1000:8.0f}"
    )


def main() -> None:
    print(f"{'Milliseconds':<40}{'runs':>6}{'median':>8}{'95%':>6}{'worst':>8}")
    time_first_frame(())  # Leaves the bytecode cached, as installing does.
    for name, arguments in OPENINGS.items():
        report(f"first frame, {name}", [time_first_frame(arguments) for _ in range(STARTS)])
    for window in WINDOWS:
        for name, seconds in time_keys(window).items():
            report(f"{name}, searching, {window[0]}x{window[1]}", seconds)


if __name__ == "__main__":
    main()
