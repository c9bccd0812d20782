"""A child process that runs pickled tasks one at a time, and ends when its parent does."""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, TypeVar

from patience._contract.game import Progress
from patience._errors import PatienceError

T = TypeVar("T")

_NICENESS = 5
_START = "import sys; sys.path[:] = sys.argv[1:]; from {} import serve; serve({})"


class WorkerDiedError(PatienceError):
    """A task was lost with the process that ran it."""

    def __init__(self, message: str = "the search stopped before it had an answer") -> None:
        super().__init__(message)


class Worker:
    def __init__(self, *, background: bool) -> None:
        """In the `background` it prints nothing over a game, and lets the keys go first."""
        start = _START.format(__name__, _NICENESS if background else 0)
        self.process = subprocess.Popen(
            [sys.executable, "-u", "-c", start, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if background else None,
        )

    def run(self, task: Callable[[Progress], T], progress: Progress) -> T | PatienceError:
        """Return the task's answer or its error. If this raises, the worker must be closed."""
        assert self.process.stdin
        assert self.process.stdout
        try:
            _send(self.process.stdin, pickle.dumps(task))
            while (reply := pickle.load(self.process.stdout))[0] == "progress":
                progress(*reply[1])
        except (OSError, EOFError, pickle.UnpicklingError):
            raise WorkerDiedError from None
        answer: T | PatienceError = reply[1]
        return answer

    def close(self) -> None:
        with suppress(OSError), self.process:  # Leaving it closes the pipes, and waits.
            self.process.kill()


def as_refusal(error: Exception) -> PatienceError:
    """Any error as one that can be pickled, and shown in one line."""
    if isinstance(error, PatienceError):
        return error
    cause = f"{type(error).__name__}: {error}".removesuffix(": ").splitlines()[0][:200]
    return PatienceError(f"a worker failed with {cause!a}")


def serve(niceness: int) -> None:
    """The worker's main loop. A task finds no input, and what it prints goes to standard error."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides what Ctrl-C means.
    if sys.platform != "win32":
        os.nice(niceness)
    tasks: SimpleQueue[bytes] = SimpleQueue()
    with open(os.dup(0), "rb") as pipe, open(os.dup(1), "wb") as replies:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        threading.Thread(target=_listen, args=(pipe, tasks), daemon=True).start()
        try:
            while True:
                try:
                    task = pickle.loads(tasks.get())
                    answer = task(lambda *step: _send(replies, ("progress", step)))
                except Exception as error:
                    answer = as_refusal(error)
                _send(replies, ("answer", answer))
        finally:
            os._exit(1)  # The pipe cannot be closed while the other thread reads it.


def _listen(pipe: IO[bytes], tasks: SimpleQueue[bytes]) -> None:
    """Queue the tasks, and exit when the pipe closes, as it does even if the parent is killed."""
    try:
        while True:
            tasks.put(pickle.load(pipe))
    finally:
        os._exit(1)


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()
