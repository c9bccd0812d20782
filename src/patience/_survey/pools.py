"""Where the work runs: local processes or a Dask cluster."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager, closing
from typing import Protocol, TypeVar

T = TypeVar("T")

MOST_JOBS = 1024


class WorkerDiedError(Exception):
    """A task was lost with its worker. The pool goes on."""


class Pool(Protocol):
    def size(self) -> int:
        """How many tasks can run at once. A cluster may grow or shrink."""

    def submit(self, task: Callable[[], T]) -> Future[T]:
        """The task is pickled."""

    def result(self, future: Future[T]) -> T:
        """Raises WorkerDiedError, a PatienceError if the pool is unusable, or the task's error."""


def local_pool(jobs: int) -> AbstractContextManager[Pool]:
    from patience._survey.processes import Processes

    return closing(Processes(jobs))


def cluster_pool(address: str) -> AbstractContextManager[Pool]:
    from patience._survey.cluster import Cluster

    return closing(Cluster(address))
