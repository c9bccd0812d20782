"""Long tasks, each in a process that cannot outlive its parent.

They are not multiprocessing's, which would run the caller's main script again.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import ExitStack, suppress
from typing import TypeVar

from patience._errors import PatienceError

T = TypeVar("T")


def on_every_core(tasks: Iterable[Callable[[], T]]) -> Generator[T]:
    """The tasks' answers in order, with one task a core under way. Closing it stops them."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    begun: deque[Callable[[], T]] = deque()
    with ExitStack() as cleanup:
        for task in tasks:
            if len(begun) == cores:
                yield begun.popleft()()
            begun.append(_begin(task, cleanup))
        while begun:
            yield begun.popleft()()


def _begin(task: Callable[[], T], cleanup: ExitStack) -> Callable[[], T]:
    """Returns a call that waits for the answer."""
    # -P keeps files in the current folder from being imported.
    process = subprocess.Popen(
        (sys.executable, "-P", "-m", __name__),
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    cleanup.enter_context(process)
    cleanup.callback(process.kill)
    assert process.stdin
    with suppress(OSError):  # If it has died already, its answer will be missed.
        pickle.dump(task, process.stdin)

    def answer() -> T:
        assert process.stdout
        try:
            given: T = pickle.loads(process.stdout.read())
        except (EOFError, pickle.UnpicklingError):
            raise PatienceError("a search stopped before it had an answer") from None
        return given

    return answer


def _exit_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)  # The pipe closes however the parent ends.
    os._exit(1)


if __name__ == "__main__":
    job = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    pickle.dump(job(), sys.stdout.buffer)
