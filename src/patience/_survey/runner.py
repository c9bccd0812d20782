"""Keeping a pool busy, with only a few batches in hand at a time."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, CancelledError, Future, wait
from itertools import islice

from patience._errors import PatienceError
from patience._survey.pools import Pool
from patience._survey.work import Job, Result, work

_LARGEST_BATCH = 64
_TASKS_PER_WORKER = 2  # One running and one waiting, so that no worker idles between them.
_BATCH_SECONDS = 0.25
_TASKS_PER_SECOND = 200  # On a large cluster, batches run longer to spare the scheduler.
_RECOUNT_SECONDS = 2.0
_GO_ON = "run the same command to go on"


def results(
    job: Job, deals: Iterator[int], count: int, pool: Pool, warn: Callable[[str], None]
) -> Iterator[list[Result]]:
    """One result for each of the `count` deals, in batches as they come."""
    try:
        yield from _results(job, deals, count, pool, warn)
    except BrokenExecutor:
        raise PatienceError(f"a worker was killed, perhaps for lack of memory; {_GO_ON}") from None
    except CancelledError:
        raise PatienceError(f"the connection to the scheduler was lost; {_GO_ON}") from None
    except PatienceError:
        raise
    except Exception as error:  # A cluster can fail in as many ways as it has machines.
        cause = ascii(f"{type(error).__name__}: {error}".splitlines()[0][:200])
        raise PatienceError(f"the workers failed with {cause}; {_GO_ON}") from error


def _results(
    job: Job, deals: Iterator[int], unsent: int, pool: Pool, warn: Callable[[str], None]
) -> Iterator[list[Result]]:
    running: dict[Future[list[Result]], list[int]] = {}
    handed_back: deque[int] = deque()
    workers, recount_at = 1, 0.0
    while unsent or running:
        if time.monotonic() >= recount_at:
            before, workers = workers, pool.size()
            recount_at = time.monotonic() + _RECOUNT_SECONDS
            if before and not workers:
                warn("The cluster has no workers; waiting for one to join.")
        slots = max(workers, 1) * _TASKS_PER_WORKER
        while unsent and len(running) < slots:
            size = max(1, min(_LARGEST_BATCH, unsent // slots))  # Smaller towards the end.
            batch = [handed_back.popleft() for _ in range(min(size, len(handed_back)))]
            batch += islice(deals, size - len(batch))
            unsent -= size
            seconds = max(_BATCH_SECONDS, workers / _TASKS_PER_SECOND)
            running[pool.executor.submit(work, job, batch, seconds)] = batch
        for future in wait(running, _RECOUNT_SECONDS, FIRST_COMPLETED).done:
            done = future.result()
            untouched = running.pop(future)[len(done) :]
            handed_back.extendleft(reversed(untouched))
            unsent += len(untouched)
            yield done
