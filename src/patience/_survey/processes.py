"""Workers on this machine, each with a pipe and a thread of its own.

ProcessPoolExecutor would end every task when one worker dies, leak its semaphores when it is
killed, and refuse more than 61 workers on Windows.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection

from patience._survey.pools import T, WorkerDiedError

_SPAWN = multiprocessing.get_context("spawn")  # Not forked: there are threads, and a database.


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
                worker.stop()  # It may be minutes from the end of its deal.
        self._threads.shutdown(cancel_futures=True)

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
                self._workers.pop(thread).stop()
            raise


class _Worker:
    def __init__(self) -> None:
        self._pipe, far_end = _SPAWN.Pipe()
        self._process = _SPAWN.Process(target=_serve, args=(far_end,))
        with far_end:
            self._process.start()

    def run(self, task: Callable[[], T]) -> T:
        try:
            self._pipe.send(task)
            answer: T | Exception = self._pipe.recv()
        except (EOFError, OSError):
            raise WorkerDiedError from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def stop(self) -> None:
        self._process.kill()
        self._process.join()


def _shield_from_ctrl_c() -> None:
    """A worker inherits its thread's mask, so even one that is starting leaves Ctrl-C to us."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # If the first worker started it, it would lift the mask.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # The survey has gone.
        while True:
            task = pipe.recv()
            try:
                answer = task()
            except Exception as error:
                answer = error
            pipe.send(answer)


def _exit_with_parent() -> None:
    """Otherwise the workers of a survey that is killed outright would finish their deals."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
