"""Where searches keep what they have seen: numbered rows of 64-bit integers, in named columns.

Both kinds add as rows are added, and raise MemoryError when their allowance or the machine has no
more to give. They are of no use after that. No function that may add a row can be `noexcept`.
"""

from array import array

from patience._engine.memory import Allowance

_FIRST_ROWS = 512
_FIRST_BITS = 8
_SCATTER = 0x9E3779B97F4A7C15
_NO_CELLS, _NO_SLOTS = memoryview(array("q", [0])), memoryview(array("i", [0]))


class Array:
    def __init__(self, width: int, memory: Allowance) -> None:
        self.width = width
        self.memory = memory
        self.size = 0
        self.capacity = _FIRST_ROWS
        self.block = memory.block(8 * width * _FIRST_ROWS)
        self.cells = memoryview(self.block).cast("q")

    def get(self, row: int, column: int) -> int:
        return self.cells[row * self.width + column]

    def put(self, row: int, column: int, value: int) -> None:
        self.cells[row * self.width + column] = value

    def append(self) -> int:
        """A new row, for the caller to fill."""
        if self.size == self.capacity:
            self._enlarge()
        self.size += 1
        return self.size - 1

    def _enlarge(self) -> None:
        self.capacity += self.capacity if self.capacity < 1 << 17 else self.capacity // 4
        self.cells = _NO_CELLS
        self.block = self.memory.enlarged(self.block, 8 * self.width * self.capacity)
        self.cells = memoryview(self.block).cast("q")


class HashTable(Array):
    """Rows that are found again by their first columns, the keys, which are compared whole.

    Write a row into `draft`, and then `find` or `add` it.
    """

    def __init__(self, keys: int, values: int, memory: Allowance) -> None:
        Array.__init__(self, keys + values, memory)
        self.keys = keys
        self.draft = [0] * 8
        # A slot is 0, or a row's number plus one under some spare bits of its hash: its tag.
        self.slots = _NO_SLOTS
        self.clear()

    def clear(self) -> None:
        """Forget the rows, but expect as many again."""
        bits = _FIRST_BITS
        while self.size * 2 >= 1 << bits:
            bits += 1
        self.size = 0
        self._reindex(bits)

    def find(self) -> int:
        """The row with the draft's keys, or -1."""
        return (self.slots[self._slot_for_draft()] & self.mask) - 1

    def add(self) -> int:
        """The row with the draft's keys. If there was none, the draft is added: `was_added`."""
        slot = self._slot_for_draft()
        self.was_added = self.slots[slot] == 0
        if not self.was_added:
            return (self.slots[slot] & self.mask) - 1
        row = Array.append(self)
        for column in range(self.width):
            self.cells[row * self.width + column] = self.draft[column]
        self.slots[slot] = self.tag | self.size
        if self.size * 2 > self.mask:
            self._reindex(self.bits + 1)
        return row

    def _slot_for_draft(self) -> int:
        mixed = 0
        for column in range(self.keys):
            mixed = (mixed + self.draft[column]) * _SCATTER
        slot = self._first_slot(mixed)
        while entry := self.slots[slot]:
            if entry & ~self.mask == self.tag and self._has_drafted_keys((entry & self.mask) - 1):
                break
            slot = slot + 1 & self.mask
        return slot

    def _first_slot(self, mixed: int) -> int:
        """Where to start looking. It also sets `tag`, which spares most looks at the wrong row."""
        self.tag = mixed >> 33 << self.bits & 0x7FFFFFFF
        return mixed >> 64 - self.bits & self.mask

    def _has_drafted_keys(self, row: int) -> bool:
        column = 0
        while column < self.keys and self.cells[row * self.width + column] == self.draft[column]:
            column += 1
        return column == self.keys

    def _reindex(self, bits: int) -> None:
        self.bits = bits
        self.mask = (1 << bits) - 1
        if len(self.slots) <= self.mask:
            self.slots = _NO_SLOTS  # Give the old ones back first.
            self.slots = memoryview(self.memory.block(4 << max(bits, 12))).cast("i")
        else:
            for slot in range(self.mask + 1):
                self.slots[slot] = 0
        for row in range(self.size):
            mixed = 0
            for column in range(self.keys):
                mixed = (mixed + self.cells[row * self.width + column]) * _SCATTER
            slot = self._first_slot(mixed)
            while self.slots[slot]:
                slot = slot + 1 & self.mask
            self.slots[slot] = self.tag | row + 1
