"""Running a job on many deals in batches, and retrying those whose worker dies."""

import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import partial
from itertools import islice
from typing import Generic, Protocol, TypeVar

from patience._contract.goal import Json
from patience._errors import InputError, PatienceError
from patience._search.worker import WorkerDiedError, as_refusal

T = TypeVar("T")
Deal = TypeVar("Deal")
"""A deal's number; or whatever else a job takes one at a time, such as a student's entry."""
Deal_contra = TypeVar("Deal_contra", contravariant=True)

MOST_JOBS = 1024

_LARGEST_BATCH = 64
_TASKS_PER_WORKER = 2  # One running and one waiting, so that no worker idles between them.
_BATCH_SECONDS = 0.25
_TASKS_PER_SECOND = 200  # On a large cluster, batches run longer to spare the scheduler.
_RECOUNT_SECONDS = 2.0
_MOST_LOSSES_IN_A_ROW = 10  # Beyond one for each running task, since all may be lost at once.

# A cluster's worker may run several threads. Sharing one core would eat into each time limit.
_ONE_AT_A_TIME = threading.Lock()


class Pool(Protocol):
    """A ProcessPool or a Cluster."""

    def size(self) -> int:
        """How many tasks can run at once. A cluster may grow or shrink."""

    def submit(self, task: Callable[[], T]) -> Future[T]:
        """The task is pickled."""

    def result(self, future: Future[T]) -> T:
        """Raises WorkerDiedError, a PatienceError if the pool is unusable, or the task's error."""


class Job(Protocol[Deal_contra]):
    """What to do with each deal. It is pickled, for a worker here or on a cluster."""

    def result(self, deal: Deal_contra, /) -> Json:
        """An InputError stops the run."""

    def give_up(self, deal: Deal_contra, /) -> tuple[Json | None, str, str]:
        """For a deal that no worker survives: any result, its name, and how it counts, in words."""


class WorkersFailedError(PatienceError):
    """The run stopped through no fault of its job."""


def results(
    job: Job[Deal],
    deals: Iterator[Deal],
    count: int,
    pool: Pool,
    warn: Callable[[str], None],
    largest_batch: int = _LARGEST_BATCH,
) -> Iterator[list[Json]]:
    """The results for `count` deals, in batches as they come. `warn` hears of any left out."""
    try:
        yield from _Run(job, pool, warn).results(deals, count, largest_batch)
    except InputError:
        raise
    except Exception as error:  # A cluster can fail in as many ways as it has machines.
        raise WorkersFailedError(as_refusal(error)) from None


class _Run(Generic[Deal]):
    def __init__(self, job: Job[Deal], pool: Pool, warn: Callable[[str], None]) -> None:
        self._job = job
        self._pool = pool
        self._warn = warn
        self._workers, self._recount_at = 1, 0.0
        self._any_done = False

    def results(
        self, deals: Iterator[Deal], count: int, largest_batch: int
    ) -> Iterator[list[Json]]:
        """A deal that is lost with a worker is retried in a task of its own, and then alone."""
        lost = yield from self._attempt(deals, count, largest_batch, first_try=True)
        lost = yield from self._attempt(iter(lost), len(lost), 1)
        for deal in lost:
            if (yield from self._attempt(iter([deal]), 1, 1)):
                yield self._give_up(deal)
        if not self._any_done:
            raise PatienceError("no deal could be finished")

    def _attempt(
        self, deals: Iterator[Deal], unsent: int, largest_batch: int, *, first_try: bool = False
    ) -> Generator[list[Json], None, list[Deal]]:
        """Yield results, and return the deals that were lost with a worker."""
        running: dict[Future[list[Json]], list[Deal]] = {}
        handed_back: deque[Deal] = deque()
        lost: list[Deal] = []
        losses_in_a_row = 0
        while unsent or running:
            workers = self._count_workers()
            slots = max(workers, 1) * _TASKS_PER_WORKER
            while unsent and len(running) < slots:
                size = max(1, min(largest_batch, unsent // slots))  # Smaller towards the end.
                batch = [handed_back.popleft() for _ in range(min(size, len(handed_back)))]
                batch += islice(deals, size - len(batch))
                unsent -= size
                seconds = max(_BATCH_SECONDS, workers / _TASKS_PER_SECOND)
                running[self._pool.submit(partial(_run_batch, self._job, batch, seconds))] = batch
            for future in wait(running, _RECOUNT_SECONDS, FIRST_COMPLETED).done:
                batch = running.pop(future)
                try:
                    done = self._pool.result(future)
                except WorkerDiedError:
                    if first_try and not lost:
                        self._warn("A worker died; its deals will be tried again at the end.")
                    lost += batch
                    losses_in_a_row += 1
                    continue
                self._any_done, losses_in_a_row = True, 0
                handed_back.extendleft(reversed(batch[len(done) :]))
                unsent += len(batch) - len(done)
                yield done
            # On a later try, a run of losses may only mean that the deadly deals have been found.
            if losses_in_a_row > slots + _MOST_LOSSES_IN_A_ROW and (
                first_try or not self._any_done
            ):
                raise PatienceError("every worker dies, perhaps for lack of memory")
        return lost

    def _count_workers(self) -> int:
        if time.monotonic() >= self._recount_at:
            before, self._workers = self._workers, self._pool.size()
            self._recount_at = time.monotonic() + _RECOUNT_SECONDS
            if before and not self._workers:
                self._warn("The cluster has no workers; waiting for one to join.")
        return self._workers

    def _give_up(self, deal: Deal) -> list[Json]:
        line, name, counted = self._job.give_up(deal)
        self._warn(f"{name} kills its worker, perhaps for lack of memory. It {counted}.")
        self._any_done |= bool(line)
        return [line] if line else []


def _run_batch(job: Job[Deal], deals: Sequence[Deal], seconds: float) -> list[Json]:
    """Results for the first of the deals: one at least, and more until the time is up.

    Quick deals thus share the cost of a task, and none is held up behind a slow one.
    """
    results = []
    with _ONE_AT_A_TIME:
        deadline = time.monotonic() + seconds
        for deal in deals:
            results.append(job.result(deal))
            if time.monotonic() > deadline:
                break
    return results
