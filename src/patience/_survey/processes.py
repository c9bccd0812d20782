"""Workers on this machine, each with its pipes and a thread of its own.

ProcessPoolExecutor would end every task when one worker dies, leak its semaphores when it is
killed, and refuse more than 61 workers on Windows. And any worker of multiprocessing's runs the
caller's script again, which a script with no `__main__` guard does not survive.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from typing import IO

from patience._survey.pools import T, WorkerDiedError

_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


class Processes:
    """A worker is started when a task needs one, so the dead are replaced."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._threads = ThreadPoolExecutor(jobs, initializer=_shield_from_ctrl_c)
        self._workers: dict[int, _Worker] = {}  # By thread.
        self._lock = threading.Lock()
        self._closed = False

    def size(self) -> int:
        return self._jobs

    def submit(self, task: Callable[[], T]) -> Future[T]:
        return self._threads.submit(self._run, task)

    def result(self, future: Future[T]) -> T:
        return future.result()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for worker in self._workers.values():
                worker.kill()  # It may be minutes from the end of its deal.
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers.values():
            worker.close()

    def _run(self, task: Callable[[], T]) -> T:
        thread = threading.get_ident()
        with self._lock:
            if self._closed:
                raise CancelledError
            if thread not in self._workers:
                self._workers[thread] = _Worker()
        try:
            return self._workers[thread].run(task)
        except WorkerDiedError:
            with self._lock:
                self._workers.pop(thread).close()
            raise


class _Worker:
    def __init__(self) -> None:
        command = [sys.executable, "-u", "-c", _START, *map(str, sys.path)]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._process.stdin
        assert self._process.stdout
        self._tasks, self._answers = self._process.stdin, self._process.stdout

    def run(self, task: Callable[[], T]) -> T:
        try:
            _send(pickle.dumps(task), self._tasks)
            answer: T | Exception = pickle.load(self._answers)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise WorkerDiedError from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.wait()
        self._answers.close()
        with suppress(OSError):  # A task may be half sent.
            self._tasks.close()


def _shield_from_ctrl_c() -> None:
    """A worker inherits its thread's mask, so even one that is starting leaves Ctrl-C to us."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def serve() -> None:
    """Be a worker. A task finds no input, and what it prints goes to standard error."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tasks: SimpleQueue[bytes] = SimpleQueue()
    with open(os.dup(0), "rb") as pipe, open(os.dup(1), "wb") as answers:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        threading.Thread(target=_listen, args=(pipe, tasks), daemon=True).start()
        try:
            while True:
                try:
                    answer = pickle.loads(tasks.get())()
                except Exception as error:
                    answer = error
                _send(answer, answers)
        finally:
            os._exit(1)  # The pipe cannot be closed while the other thread reads it.


def _listen(pipe: IO[bytes], tasks: SimpleQueue[bytes]) -> None:
    """A thread does this, or the workers of a run that is killed would finish their deals."""
    try:
        while True:
            tasks.put(pickle.load(pipe))
    finally:
        os._exit(1)


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()
