"""What each operating system offers for timing, limiting and ending a player's processes.

Linux has all of it. macOS cannot limit memory, tell waiting from working, or find a process that
has left its group. Windows can only end the player's own process.
"""

import ctypes
import os
import shutil
import signal
import sys
import threading
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from patience._formats.files import MB

LIMITS_MEMORY = sys.platform == "linux"
SIGNALLED = 128
"""The keeper's exit status is this, plus the number of any signal that ended the player."""

_SET_CHILD_SUBREAPER = 36
_SCARCE = 0.1  # Of the machine's memory.


class Waits:
    """How long a process has waited for a core. That time is other programs' doing, not its own."""

    def __init__(self, pid: int) -> None:
        self._seconds, self._file = 0.0, None
        with suppress(OSError):
            self._file = open(f"/proc/{pid}/schedstat", "rb", buffering=0)  # noqa: SIM115

    def seconds(self) -> float:
        if self._file and sys.platform != "win32":
            with suppress(OSError):  # It has ended.
                self._seconds = int(os.pread(self._file.fileno(), 100, 0).split()[1]) / 1e9
        return self._seconds

    def close(self) -> None:
        if self._file:
            self._file.close()


def limit_memory(megabytes: int) -> None:
    """Make this process fail to take more memory than this, or to write a larger file."""
    if sys.platform == "win32":
        return
    import resource

    limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_FSIZE: megabytes * MB}
    if LIMITS_MEMORY:
        limits[resource.RLIMIT_DATA] = megabytes * MB
    for kind, most in limits.items():
        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(kind, (most, most))


class Descendants:
    """The processes that one has started, and those that they have."""

    def __init__(self, ancestor: int) -> None:
        self._ancestor = ancestor
        self._strangers: set[int] = set()  # Remembered, since reading every process is slow.

    def pids(self) -> list[int]:
        names = os.listdir("/proc") if sys.platform == "linux" else []
        everyone, children = set(map(int, filter(str.isdecimal, names))), defaultdict(list)
        for pid in everyone - self._strangers:
            with suppress(OSError, IndexError), open(f"/proc/{pid}/stat", "rb", 0) as file:
                children[int(file.read(200).rpartition(b")")[2].split()[1])].append(pid)
        family = [self._ancestor]
        for parent in family:
            family += children.pop(parent, ())
        self._strangers = everyone.difference(family)
        return family[1:]

    def exceed(self, megabytes: int) -> bool:
        """Together. One alone has `limit_memory`."""
        return len(pids := self.pids()) > 1 and _weight(pids) > megabytes * MB

    def starve_the_machine(self) -> bool:
        """Whether it has little memory left, and they hold more than that."""
        left, total = machine_memory()
        return left < total * _SCARCE and _weight(self.pids()) > left


def machine_memory() -> list[int]:
    """The bytes that are available, and all that there are. Both are 0 if they are not known."""
    return _sizes("/proc/meminfo", "MemAvailable", "MemTotal")


def _weight(pids: list[int]) -> int:
    """Their bytes, with any that they share counted once."""
    return sum(_sizes(f"/proc/{pid}/smaps_rollup", "Pss")[0] for pid in pids)


def _sizes(path: str, *names: str) -> list[int]:
    with suppress(OSError, IndexError):
        text = Path(path).read_text()
        return [1024 * int(text.partition(f"{name}:")[2].split()[0]) for name in names]
    return [0] * len(names)


if sys.platform != "win32":

    def fork_from_keeper(lifeline: int, scratch: str) -> None:
        """Return in a new process, while this one stays behind to clear up after it.

        That happens when the new one ends, or when the lifeline, a pipe, closes. It does so even if
        its owner is killed. A thread could not be relied on, as the player may never let one run.
        """
        if sys.platform == "linux":  # Adopt orphans, so that none can slip away.
            ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        if not (player := os.fork()):
            os.close(lifeline)
            os.setpgid(0, 0)
            return
        status = 1
        try:
            with suppress(OSError):
                os.setpgid(player, player)  # Whichever of the two runs first.
            os.closerange(0, 3)
            threading.Thread(target=_kill_when_cut, args=(lifeline, player)).start()
            while (ended := os.wait())[0] != player:
                pass
            status = os.waitstatus_to_exitcode(ended[1])
            kill_group(player)
            _kill_orphans()
            if scratch:
                shutil.rmtree(scratch, ignore_errors=True)
        finally:
            os._exit(status if status >= 0 else SIGNALLED - status)

    def kill_group(leader: int) -> None:
        with suppress(OSError):
            os.killpg(leader, signal.SIGKILL)

    def _kill_when_cut(lifeline: int, player: int) -> None:
        os.read(lifeline, 1)
        with suppress(OSError):
            os.kill(player, signal.SIGKILL)

    def _kill_orphans() -> None:
        with suppress(ChildProcessError):  # None is left.
            while True:
                if not os.waitpid(-1, os.WNOHANG)[0]:
                    for pid in Descendants(os.getpid()).pids():
                        with suppress(OSError):
                            os.kill(pid, signal.SIGKILL)
                    os.wait()
