"""Memory for searches: taken as it is needed, within a limit."""

import mmap
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from weakref import WeakSet

from patience._errors import InputError, PatienceError

LEAST_MEMORY_MB = 100
_OVERHEAD_MB = 40  # Python itself and the weights.
_MOST_MEMORY_MB = 16_000  # Rows are numbered in 32 bits.
_HUGE_PAGE = 1 << 21
# The site may be on a phone. This is enough for a usual review, and keeps a tab within 500 MB.
_MOST_BYTES = 160 * 10**6 if sys.platform == "emscripten" else sys.maxsize


class Allowance:
    """Hands out blocks of zeros, up to so many bytes at a time. A dropped block counts no more."""

    def __init__(self, limit: int = sys.maxsize) -> None:
        self._limit = min(limit, _MOST_BYTES)
        self._blocks: WeakSet[mmap.mmap] = WeakSet()

    def block(self, size: int) -> mmap.mmap:
        with self._taking(size):
            if sys.platform == "linux":
                block = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE)
            else:
                block = mmap.mmap(-1, size)
        self._blocks.add(block)
        return _for_random_reads(block)

    def enlarged(self, block: mmap.mmap, size: int) -> mmap.mmap:
        """The block, or a copy, with more zeros at its end. No view of it may be open."""
        if sys.platform == "linux":  # It can move the pages, where others need room for both.
            with self._taking(size - len(block)):
                block.resize(size)
            return _for_random_reads(block)
        larger = self.block(size)
        larger[: len(block)] = block
        return larger

    @contextmanager
    def _taking(self, size: int) -> Iterator[None]:
        if sum(map(len, self._blocks)) + size > self._limit:
            raise MemoryError
        try:
            yield
        except OSError as error:
            raise MemoryError from error


def solver_allowance(time_limit: float, memory_mb: int) -> Allowance:
    """What a solver may take, if the whole process is to keep within limits that make sense."""
    if not time_limit > 0:
        raise InputError(f"the time limit must be more than 0 seconds, not {time_limit}")
    if memory_mb < LEAST_MEMORY_MB:
        raise InputError(f"the solver needs at least {LEAST_MEMORY_MB} MB of memory")
    return Allowance((min(memory_mb, _MOST_MEMORY_MB) - _OVERHEAD_MB) * 10**6)


def _for_random_reads(block: mmap.mmap) -> mmap.mmap:
    """Ask for huge pages, which make reads at random much faster."""
    if sys.platform == "linux" and len(block) >= _HUGE_PAGE:
        with suppress(OSError):
            block.madvise(mmap.MADV_HUGEPAGE)
    return block


@contextmanager
def needs_memory(purpose: str) -> Iterator[None]:
    """Turn a MemoryError into a PatienceError, so that a game goes on. Also a decorator."""
    try:
        yield
    except MemoryError:
        raise PatienceError(f"there is not enough memory for {purpose}") from None
