"""Long tasks side by side, in processes that cannot outlive their parent.

They are not multiprocessing's, which would run the caller's main script again.
"""

import os
import sys
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from functools import partial
from queue import SimpleQueue
from typing import TypeVar

from patience._contract.game import Progress
from patience._search.worker import Worker

T = TypeVar("T")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def on_every_core(tasks: Iterable[Callable[[], T]], *, racing: bool = False) -> Generator[T]:
    """The tasks' answers, with one task a core under way. Closing it stops them.

    The answers come in order, unless the tasks are `racing`: then all start at once.
    """
    tasks = list(tasks)
    count = len(tasks) if racing else min(len(tasks), usable_cores())
    idle: SimpleQueue[Worker] = SimpleQueue()

    def answer(task: Callable[[], T]) -> T:
        worker = idle.get()
        try:
            return worker.answer(partial(_quietly, task), lambda _done, _total: None)
        finally:
            idle.put(worker)

    with ExitStack() as cleanup:
        threads = ThreadPoolExecutor(max(count, 1))
        cleanup.callback(threads.shutdown, cancel_futures=True)
        for _ in range(count):
            idle.put(worker := Worker())
            cleanup.callback(worker.dismiss)
        futures = [threads.submit(answer, task) for task in tasks]
        for future in as_completed(futures) if racing else futures:
            yield future.result()


def _quietly(task: Callable[[], T], _progress: Progress) -> T:
    return task()
