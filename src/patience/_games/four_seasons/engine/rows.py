"""The memory of a search: numbered rows of integers, found again by their first few."""

import mmap
import sys
from contextlib import suppress

_LARGE = 1 << 21
_FIRST_BITS = 8
_SCATTER = 0x9E3779B97F4A7C15


def zeros(count: int, kind: str) -> "memoryview[int]":
    """An array that takes up memory only as it is written to."""
    size = 8 if kind == "q" else 4
    pages = mmap.mmap(-1, count * size, access=mmap.ACCESS_COPY)
    if count * size > _LARGE and sys.platform == "linux":
        # A search reads at random, and small pages make each read a walk of the page tables.
        with suppress(OSError):
            pages.madvise(mmap.MADV_HUGEPAGE, _LARGE)
    return memoryview(pages).cast("q" if kind == "q" else "i")


class Rows:
    """Write a row into `draft`, then `add` it. Keys are compared whole: no two can be confused."""

    def __init__(self, key_width: int, width: int, capacity: int) -> None:
        self.key_width = key_width
        self.width = width
        self.capacity = capacity
        self.cells = zeros((capacity + 1) * width, "q")
        self.index = zeros(max(capacity * 4, 1 << _FIRST_BITS), "i")
        self.draft = [0] * 12
        self.clear()

    def clear(self) -> None:
        self.size = 0
        self._reindex(_FIRST_BITS)

    def get(self, row: int, column: int) -> int:
        return self.cells[row * self.width + column]

    def put(self, row: int, column: int, value: int) -> None:
        self.cells[row * self.width + column] = value

    def is_full(self) -> bool:
        return self.size >= self.capacity

    def find(self) -> int:
        """The row with the draft's key, or -1."""
        return (self.index[self._slot_for_draft()] & self.mask) - 1

    def add(self) -> int:
        """The row with the draft's key. `fresh` says if it is new; there must be room for it."""
        slot = self._slot_for_draft()
        self.fresh = self.index[slot] == 0
        if not self.fresh:
            return (self.index[slot] & self.mask) - 1
        self.size += 1
        self.index[slot] = self.tag | self.size
        if self.size * 2 > self.mask:
            self._reindex(self.bits + 1)
        return self.size - 1

    def _slot_for_draft(self) -> int:
        for column in range(self.width):
            self.put(self.size, column, self.draft[column])
        slot = self._home_of(self.size)
        while entry := self.index[slot]:
            if entry & ~self.mask == self.tag and self._has_drafted_key((entry & self.mask) - 1):
                break
            slot = slot + 1 & self.mask
        return slot

    def _home_of(self, row: int) -> int:
        """The first slot to try. It also sets `tag`, which spares most looks at the wrong row."""
        mixed = 0
        for column in range(self.key_width):
            mixed = (mixed + self.get(row, column)) * _SCATTER
        self.tag = mixed >> 33 << self.bits & 0x7FFFFFFF
        return mixed >> 64 - self.bits & self.mask

    def _has_drafted_key(self, row: int) -> bool:
        column = 0
        while column < self.key_width and self.get(row, column) == self.draft[column]:
            column += 1
        return column == self.key_width

    def _reindex(self, bits: int) -> None:
        self.bits = bits
        self.mask = (1 << bits) - 1
        for slot in range(1 << bits):
            self.index[slot] = 0
        for row in range(self.size):
            slot = self._home_of(row)
            while self.index[slot]:
                slot = slot + 1 & self.mask
            self.index[slot] = self.tag | row + 1
