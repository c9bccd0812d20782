"""A player in a process of its own, which is ended when it passes a limit, and started afresh.

This guards against accidents. The player still has its user's rights.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from math import inf
from typing import NamedTuple

from patience._api import player_process, system
from patience._api.player_process import CLOSED_BOOK, MEMORY_LIMIT, Load, Reply
from patience._api.players import NamedPlayer
from patience._api.seat import Ending, News, too_slow
from patience._errors import PatienceError
from patience._formats.files import MB
from patience._search.worker import python_command, send

CRASH, NOT_LOADED, OVER_BUDGET = "crash", "not loaded", "over budget"
MOST_PRINTED = 100_000

_LOADING_MOVES, _LEAST_LOADING_SECONDS = 4, 20.0
_TICK_SECONDS = 0.1
_GRACE_SECONDS = 0.25  # The process times itself exactly; the watch need only end a hang.
_LONGEST_TICK_SECONDS = 0.2  # In a longer one the watch itself was held up, perhaps by Ctrl-Z.
_LAST_PRINTS_SECONDS = 1.0
_TICKS_PER_WEIGHING = 5
_IDLE_SECONDS = 60.0
_LONGEST_REPLY = 16 * MB
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class Limits(NamedTuple):
    move_seconds: float
    budget: float = inf
    """Seconds for loading and for all the moves of all the games."""
    megabytes: int | None = None
    """Without it, a player is ended only if the machine runs short and it is much to blame."""
    closed_book: bool = False
    scratch: bool = False
    """Whether it works in an empty folder that is thrown away, with one thread for each library."""

    @property
    def loading_seconds(self) -> float:
        return max(_LOADING_MOVES * self.move_seconds, _LEAST_LOADING_SECONDS)


class SeatApart:
    def __init__(self, player: NamedPlayer, limits: Limits, show: Callable[[bytes], None]) -> None:
        """`show` gets the first of what the player prints."""
        self.seconds = 0.0
        """The player's own time so far."""
        self._player, self._limits, self._show = player, limits, show
        self._process: _Process | None = None
        self._printed = 0
        self._restart_seconds = 0.0  # The first start is free, and any other is the player's doing.

    def load(self) -> None:
        """Have the player ready in a process, or raise an Ending."""
        if self._process and self._process.allow(inf):
            return
        self.close()
        self.seconds += self._restart_seconds
        if self.seconds >= (limits := self._limits).budget:
            raise self._over_budget()
        self._process = _Process(limits, self._hear)
        self._restart_seconds = self._process.starting_seconds
        slow = Ending(NOT_LOADED, f"it was still loading after {limits.loading_seconds:g} s")
        request = Load(self._player.load, limits.megabytes, limits.closed_book)
        try:
            self._call(request, limits.loading_seconds, slow)
        except Ending as ending:
            self.close()
            if ending.name == CLOSED_BOOK:
                raise Ending(CLOSED_BOOK, f"while loading, {ending.reason}") from None
            if ending.name == OVER_BUDGET:
                raise Ending(OVER_BUDGET, f"{ending.reason} while it was loading") from None
            raise Ending(NOT_LOADED, ending.reason) from None

    def ask(self, news: News) -> list[str]:
        if news.opening:
            self.load()
        return self._call(news, self._limits.move_seconds, too_slow(self._limits.move_seconds))

    def rest(self) -> None:
        """Let the process end if no game follows soon."""
        if self._process:
            self._process.allow(_IDLE_SECONDS)

    def close(self) -> None:
        if self._process:
            self._process.close()
        self._process = None

    def _call(self, request: Load | News, seconds: float, slow: Ending) -> list[str]:
        assert self._process
        left = self._limits.budget - self.seconds
        reply = self._process.call(request, min(seconds, left))
        if reply.ending in (CRASH, MEMORY_LIMIT) or reply.seconds >= left:
            self.close()
        self.seconds += min(reply.seconds, left)
        if reply.seconds >= min(seconds, left):
            raise self._over_budget() if left <= seconds else slow
        if reply.ending:
            raise Ending(reply.ending, reply.reason)
        return reply.moves

    def _over_budget(self) -> Ending:
        self.seconds = self._limits.budget
        return Ending(OVER_BUDGET, f"the entry's {self._limits.budget:g} s ran out")

    def _hear(self, text: bytes) -> None:
        room, self._printed = MOST_PRINTED - self._printed, self._printed + len(text)
        if room >= 0:
            cut = f"\n[Only the first {MOST_PRINTED:,} bytes that it printed are shown.]\n"
            self._show(text[:room] + cut.encode() * (len(text) > room))


class _Process:
    """One thread watches its time and memory, and another takes what it prints."""

    def __init__(self, limits: Limits, hear: Callable[[bytes], None]) -> None:
        self._megabytes = limits.megabytes
        self._scratch = tempfile.mkdtemp(prefix="patience-") if limits.scratch else ""
        self._lock, self._ended = threading.RLock(), threading.Event()
        self._allowed, self._is_too_large, self._pid = inf, False, 0
        self._used: float | None = None
        self._child = self._start()
        self._listener = threading.Thread(target=self._listen, args=(hear,), daemon=True)
        self._listener.start()
        assert self._child.stdout
        if not (greeting := self._child.stdout.readline()).startswith(b"["):
            self.close()
            raise PatienceError("a process for the player could not be started")
        self._pid, self.starting_seconds = json.loads(greeting)
        threading.Thread(target=self._watch, daemon=True).start()

    def allow(self, seconds: float) -> bool:
        """End the process after so many seconds from now. False if it has ended already."""
        with self._lock:
            if self._ended.is_set():
                return False
            self._allowed, self._used = seconds + _GRACE_SECONDS, None
            return True

    def call(self, request: Load | News, seconds: float) -> Reply:
        assert self._child.stdin
        assert self._child.stdout
        self.allow(seconds)
        try:
            # A plain tuple is several times quicker to pickle, and this is done for every move.
            send(self._child.stdin, request if isinstance(request, Load) else tuple(request))
            reply = Reply(*json.loads(self._child.stdout.readline(_LONGEST_REPLY).decode()))
        except (OSError, ValueError, TypeError):
            self._end()
            if self._is_too_large:
                return Reply(self._used or 0, [], MEMORY_LIMIT, "it took too much memory")
            return Reply(self._used or 0, [], CRASH, _death(self._child.returncode))
        self.allow(inf)
        return reply

    def close(self) -> None:
        self._end()
        self._listener.join(_LAST_PRINTS_SECONDS)  # A stray process may still hold its pipe.
        for pipe in filter(None, (self._child.stdin, self._child.stdout)):
            with suppress(OSError):
                pipe.close()
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)

    def _start(self) -> subprocess.Popen[bytes]:
        # With a fixed hash seed, a player that loops over a set plays alike every time.
        environment = {"PYTHONHASHSEED": "0"} | dict(os.environ)
        if self._scratch:
            environment |= _ONE_THREAD | {"TMPDIR": self._scratch, "PYTHONUTF8": "1"}
        theirs, self._lifeline = os.pipe()
        try:
            return subprocess.Popen(
                python_command(player_process.__name__, theirs, self._scratch),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=self._scratch or None,
                env=environment,
                pass_fds=() if sys.platform == "win32" else (theirs,),
                start_new_session=True,
            )
        finally:
            os.close(theirs)

    def _end(self) -> None:
        with self._lock:
            if self._ended.is_set():
                return
            self._ended.set()
            os.close(self._lifeline)
            if sys.platform == "win32":
                self._child.kill()
                self._child.wait()
            elif self._child.wait() < 0 and self._pid:  # The keeper itself was killed.
                system.kill_group(self._pid)

    def _watch(self) -> None:
        waits, family = system.Waits(self._pid), system.Descendants(self._child.pid)
        then, waited = time.monotonic(), waits.seconds()
        for tick in count(1):
            if self._ended.wait(_TICK_SECONDS):
                break
            if not self._megabytes:
                self._is_too_large = family.starve_the_machine()
            elif tick % _TICKS_PER_WEIGHING == 0:
                self._is_too_large = family.exceed(self._megabytes)
            with self._lock:
                now, has_waited = time.monotonic(), waits.seconds()
                own = min(now - then - (has_waited - waited), _LONGEST_TICK_SECONDS)
                then, waited = now, has_waited
                # The first tick began before the allowance did.
                self._used = 0.0 if self._used is None else self._used + own
                if self._used > self._allowed or self._is_too_large:
                    self._end()
        waits.close()

    def _listen(self, hear: Callable[[bytes], None]) -> None:
        assert self._child.stderr
        with self._child.stderr as pipe:
            while text := os.read(pipe.fileno(), 2**16):
                hear(text)


def _death(status: int) -> str:
    with suppress(ValueError):
        return f"the player's process died of {signal.Signals(status - system.SIGNALLED).name}"
    return f"the player's process ended with status {status}"
