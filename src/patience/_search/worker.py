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
_START = "import sys; sys.path[:] = sys.argv[1:]; from {} import serve; serve(*{!a})"


class WorkerDiedError(PatienceError):
    """A task was lost with the process that ran it."""

    def __init__(self, message: str = "the search stopped before it had an answer") -> None:
        super().__init__(message)


class Worker:
    def __init__(self, *, background: bool) -> None:
        """In the `background` it prints nothing over a game, and lets the keys go first."""
        self.process = subprocess.Popen(
            python_command(__name__, _NICENESS if background else 0),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if background else None,
        )

    def run(self, task: Callable[[Progress], T], progress: Progress) -> T | PatienceError:
        """Return the task's answer or its error. If this raises, the worker must be closed."""
        assert self.process.stdin
        assert self.process.stdout
        try:
            send(self.process.stdin, pickle.dumps(task))
            while (reply := pickle.load(self.process.stdout))[0] == "progress":
                progress(*reply[1])
        except (OSError, EOFError, pickle.UnpicklingError):
            raise WorkerDiedError from None
        answer: T | PatienceError = reply[1]
        return answer

    def close(self) -> None:
        with suppress(OSError), self.process:  # Leaving it closes the pipes, and waits.
            self.process.kill()


def python_command(module: str, *arguments: int | str) -> list[str]:
    """For a process that calls the module's `serve`, and can import what this one can."""
    start = _START.format(module, arguments)
    return [sys.executable, "-u", "-c", start, *map(os.path.abspath, map(str, sys.path))]


def as_refusal(error: Exception) -> PatienceError:
    """Any error as one that can be pickled, and shown in one line."""
    if isinstance(error, PatienceError):
        return error
    cause = f"{type(error).__name__}: {error}".removesuffix(": ").splitlines()[0][:200]
    return PatienceError(f"a worker failed with {cause!a}")


def serve(niceness: int) -> None:
    """The worker's main loop."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides what Ctrl-C means.
    if sys.platform != "win32":
        os.nice(niceness)
    tasks: SimpleQueue[bytes] = SimpleQueue()
    pipe, replies = take_pipes()
    threading.Thread(target=listen, args=(pipe, tasks), daemon=True).start()
    try:
        while True:
            try:
                task = pickle.loads(tasks.get())
                answer = task(lambda *step: send(replies, ("progress", step)))
            except Exception as error:
                answer = as_refusal(error)
            send(replies, ("answer", answer))
    finally:
        os._exit(1)  # The pipe cannot be closed while the other thread reads it.


def take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """The pipes from and to the parent. Other code gets no input, and prints to standard error."""
    pipes = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return pipes


def listen(pipe: IO[bytes], tasks: SimpleQueue[T]) -> None:
    """Queue the tasks, and exit when the pipe closes, as it does even if the parent is killed."""
    try:
        while True:
            tasks.put(pickle.load(pipe))
    finally:
        os._exit(1)


def send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()
