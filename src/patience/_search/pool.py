"""The process pool behind searches, deep reviews, surveys and evaluations.

ProcessPoolExecutor cannot stop a running task, ends every task when one worker dies, and refuses
more than 61 workers on Windows. Its workers also run the caller's script again, which a script
with no `__main__` guard does not survive.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from contextlib import closing
from functools import partial
from typing import TypeVar

from patience._contract.game import Progress
from patience._errors import PatienceError
from patience._search.worker import Worker, WorkerDiedError

T = TypeVar("T")


def can_start_processes() -> bool:
    return sys.platform != "emscripten"


def usable_cores() -> int:
    if not can_start_processes():
        return 1
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class ProcessPool:
    """Starts a worker whenever a task finds none idle, so dead ones are replaced.

    Where no process can be started, each task runs in place.
    """

    def __init__(self, jobs: int = 1, *, background: bool = False) -> None:
        self._jobs = jobs if can_start_processes() else 1
        self._background = background
        self._threads = ThreadPoolExecutor(self._jobs, initializer=_block_ctrl_c)
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()
        self._lock = threading.Lock()
        self._closed = False

    def size(self) -> int:
        return self._jobs

    def run(
        self,
        task: Callable[[Progress], T],
        progress: Progress = lambda _done, _total: None,
        cancelled: Callable[[], bool] = lambda: False,
    ) -> T:
        """Wait for a task's answer. To cancel it, make `cancelled` true and then call `stop`."""
        if not can_start_processes():
            return task(progress)
        with self._lock:
            if self._closed or cancelled():
                raise WorkerDiedError
            self._busy.add(worker := self._free_worker())
        has_answered = False
        try:
            answer, has_answered = worker.run(task, progress), True
        finally:
            self._release(worker, has_answered)
        if isinstance(answer, PatienceError):
            raise answer
        return answer

    def submit(self, task: Callable[[], T]) -> Future[T]:
        """Queue a task. At most `jobs` of them run at once."""
        if can_start_processes():
            return self._threads.submit(self.run, partial(_without_progress, task))
        future: Future[T] = Future()
        future.set_result(task())
        return future

    def result(self, future: Future[T]) -> T:
        return future.result()

    def stop(self) -> None:
        """Kill the workers that are busy. Idle ones are kept."""
        with self._lock:
            while self._busy:
                self._busy.pop().process.kill()

    def close(self) -> None:
        self._closed = True
        self.stop()
        self._threads.shutdown(cancel_futures=True)
        while self._idle:
            self._idle.pop().close()

    def _free_worker(self) -> Worker:
        while self._idle:
            if (worker := self._idle.pop()).process.poll() is None:
                return worker
            worker.close()
        return Worker(background=self._background)

    def _release(self, worker: Worker, has_answered: bool) -> None:
        with self._lock:
            is_sound = has_answered and worker in self._busy  # `stop` may have just killed it.
            self._busy.discard(worker)
            if is_sound:
                self._idle.append(worker)
                return
        worker.close()


def on_every_core(tasks: Iterable[Callable[[], T]], *, racing: bool = False) -> Generator[T]:
    """Yield the tasks' answers in order, running one task a core. Closing this stops the rest.

    `racing` tasks all start at once, and the quickest answer comes first.
    """
    if not can_start_processes():
        yield from (task() for task in tasks)
        return
    tasks = list(tasks)
    with closing(ProcessPool(len(tasks) if racing else usable_cores(), background=True)) as pool:
        futures = list(map(pool.submit, tasks))
        for future in as_completed(futures) if racing else futures:
            yield future.result()


def _without_progress(task: Callable[[], T], _progress: Progress) -> T:
    return task()


def _block_ctrl_c() -> None:
    """A worker inherits its thread's mask, so even one that is still starting ignores Ctrl-C."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
