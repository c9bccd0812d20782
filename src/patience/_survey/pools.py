"""Where the work runs: local processes or a Dask cluster, both behind `concurrent.futures`."""

import logging
import multiprocessing
import os
import signal
import threading
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from importlib import import_module
from typing import Any, NamedTuple

from patience._errors import InputError, PatienceError, quote

_CONNECT_SECONDS = 10


class Pool(NamedTuple):
    executor: Executor
    size: Callable[[], int]
    """How many tasks can run at once. A cluster may grow or shrink."""


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def local_pool(jobs: int) -> Iterator[Pool]:
    # Not forked: this process has a progress thread, and an open database.
    executor = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    try:
        # Workers inherit this, so even one that is still starting leaves Ctrl-C to us.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for _ in range(jobs):
                executor.submit(int)  # Each submission starts one.
        finally:
            signal.signal(signal.SIGINT, handler)
        yield Pool(executor, lambda: jobs)
    except BaseException:
        for worker in multiprocessing.active_children():
            worker.kill()  # It may be minutes from the end of its deal.
        raise
    finally:
        executor.shutdown()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """Otherwise the workers of a survey that is killed outright would wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def cluster_pool(address: str) -> Iterator[Pool]:
    try:
        distributed: Any = import_module("distributed")  # Dask is not annotated.
    except ImportError:
        raise PatienceError(
            "--scheduler needs Dask: install patience with its cluster extra"
        ) from None
    logging.disable()  # Dask logs a traceback for each failure that the survey reports in a line.
    warnings.filterwarnings("ignore", module="distributed")
    try:  # Asked first, because a client given a malformed address hangs at exit.
        host, _port = distributed.comm.get_address_host_port(address)
    except (ValueError, NotImplementedError):
        host = None
    if not host:
        raise InputError(f"{quote(address)} is not an address; write one like tcp://HOST:8786")
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError):
        raise InputError(f"no Dask scheduler answers at {quote(address)}") from None
    with client:
        yield Pool(client.get_executor(pure=False), lambda: sum(client.nthreads().values()))
