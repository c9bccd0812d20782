"""The cross without its suits, and the families of shapes that shuffling can reach.

A run is `length * 16 + rank of its base`, or 0 for a space; a shape is five runs of ten bits each.
Every move within the cross can be taken back, so shapes fall into families. In a family some cards
at the foot of each pile never move: they are fixed, and the others are loose. A pile with fixed
cards keeps its slot in every member of the family, so that those cards can be told apart.

An exit is a way to add a card to some member, or take one from it, and the family that results.
Families and exits are worked out when first needed, and kept.
"""

from patience._games.four_seasons.engine import bits
from patience._games.four_seasons.engine.rows import Rows, bytes_per_row, zeros
from patience._games.four_seasons.engine.table import Table

ADD, TAKE = 0, 13
"""An action is one of these plus a rank."""
OUT_OF_MEMORY, PAUSED = -1, -2

_TOP = [0] * 1024
_RANKS = [0] * 1024
for _run in range(16, 1024):
    _TOP[_run] = _run % 16 % 13 if _run < 32 else (_TOP[_run - 16] + 12) % 13
    _RANKS[_run] = _RANKS[_run - 16] | bits.RANK[_TOP[_run]]
_LARGEST_FAMILY = 100_000


def bytes_needed(capacity: int) -> int:
    per_shape = 8 + bytes_per_row(3) + bytes_per_row(4) // 2 + 2 * bytes_per_row(3) // 4
    return capacity * per_shape + _LARGEST_FAMILY * bytes_per_row(1)


def run_in(shape: int, slot: int) -> int:
    return shape >> 10 * slot & 1023


def with_run(shape: int, slot: int, run: int) -> int:
    return shape ^ (run_in(shape, slot) ^ run) * bits.CARD[10 * slot]


def ranks_of(run: int) -> int:
    """Every card with one of the run's ranks."""
    return _RANKS[run]


def top_of(run: int) -> int:
    return _TOP[run]


def without_top(run: int) -> int:
    return run - 16 if run >= 32 else 0


class Families:
    def __init__(self, ace: int, capacity: int) -> None:
        self.ace = ace
        self.found = Rows(1, 1, _LARGEST_FAMILY)
        self.members = zeros(capacity, "q")
        self.member_count = 0
        self.shapes = Rows(1, 3, capacity)  # Sorted shape: family, the member's slot for each run.
        self.families = Rows(1, 3, capacity // 4)  # First member: end of members, fixed runs.
        self.exits = Rows(2, 4, capacity // 2)  # Family and action, outcome: member, slots.
        self.lists = Rows(1, 3, capacity // 4)  # Family and action: first exit, end of exits.
        self.runs = [0] * 5
        self.piles = [0] * 5
        self.work = 0
        self.pause_at = 0

    def fixed(self, family: int) -> int:
        """The shape made by a family's fixed cards alone; -1 if they are not tracked."""
        return self.families.get(family, 2)

    def classify(self, shape: int) -> int:
        """The shape's family. `slots` then says where its piles go: three bits for each."""
        row = self._look_up(shape)
        if row < 0:
            if not self._found_family(self._sorted(shape, 31)):
                return OUT_OF_MEMORY
            row = self._look_up(shape)
        self.slots = 0
        for i in range(5):
            self.slots |= (self.shapes.get(row, 2) >> 3 * i & 7) << 3 * (self.runs[i] & 7)
        return self.shapes.get(row, 1)

    def classify_table(self, table: Table) -> int:
        """As `classify`, for a real cross. `piles` then holds the cards of each of its piles."""
        shape = 0
        tops = table.tops
        for slot in range(5):
            card = bits.lowest(tops) if tops else bits.NO_CARD
            tops &= tops - 1
            run = self.piles[slot] = 0
            while card != bits.NO_CARD:
                self.piles[slot] |= bits.CARD[card]
                run = (run // 16 + 1) * 16 + (card >> 2)
                card = table.under(card)
            shape = with_run(shape, slot, run)
        return self.classify(shape)

    def _look_up(self, shape: int) -> int:
        self.shapes.draft[0] = self._sorted(shape, 31)
        return self.shapes.find()

    def _sorted(self, shape: int, slots: int) -> int:
        """Sort the runs in a set of slots. Each of `runs` is then `run * 8 + former slot`."""
        count = 0
        for slot in range(5):
            if slots >> slot & 1:
                entry = run_in(shape, slot) * 8 + slot
                i = count
                while i and self.runs[i - 1] > entry:
                    self.runs[i] = self.runs[i - 1]
                    i -= 1
                self.runs[i] = entry
                count += 1
        count = 0
        for slot in range(5):
            if slots >> slot & 1:
                shape = with_run(shape, slot, self.runs[count] >> 3)
                count += 1
        return shape

    def _takes(self, run: int, rank: int) -> bool:
        return run == 0 or (_TOP[run] == (rank + 1) % 13 and _TOP[run] != self.ace)

    def _found_family(self, shape: int) -> bool:
        loose = 0
        for slot in range(5):
            if run_in(shape, slot) == 0:
                loose |= 1 << slot
        while (now_loose := self._shuffle(shape, loose)) > loose:
            loose = now_loose
        size = self.found.size
        if now_loose < 0 or self.member_count + size >= self.shapes.capacity:
            return False
        if self.families.is_full():
            return False

        fixed = shape
        tracked = True
        for i in range(size):
            member = self.found.get(i, 0)
            self.members[self.member_count + i] = member
            self.shapes.draft[0] = self._sorted(member, 31)
            self.shapes.draft[1] = self.families.size
            self.shapes.draft[2] = 0
            for slot in range(5):
                self.shapes.draft[2] |= (self.runs[slot] & 7) << 3 * slot
                run = run_in(member, slot)
                # Past 13 cards, which only wrap allows, a rank no longer names a place in a pile.
                tracked = tracked and run < 14 * 16
                if loose >> slot & 1:
                    fixed = with_run(fixed, slot, 0)
                elif run < run_in(fixed, slot):
                    fixed = with_run(fixed, slot, run)
            self.shapes.add()
        self.families.draft[0] = self.member_count
        self.member_count += size
        self.families.draft[1] = self.member_count
        self.families.draft[2] = fixed if tracked else -1
        self.families.add()
        return True

    def _shuffle(self, start: int, loose: int) -> int:
        """List in `found` all that a shape can become, with the piles in `loose` in any order.

        Stops early, and returns more slots, if another pile's base turns out to move.
        """
        self.found.clear()
        self.found.draft[0] = self._sorted(start, loose)
        self.found.add()
        i = 0
        while i < self.found.size:
            shape = self.found.get(i, 0)
            i += 1
            self.work += 2
            for source in range(5):
                run = run_in(shape, source)
                for target in range(5 if run else 0):
                    other = run_in(shape, target)
                    if not self._takes(other, _TOP[run]) or (other == 0 and run < 32):
                        continue
                    if run < 32 and not loose >> source & 1:
                        return loose | 1 << source
                    if self.found.is_full():
                        return OUT_OF_MEMORY
                    after = with_run(shape, source, without_top(run))
                    after = with_run(after, target, other + 16 if other else 16 + _TOP[run])
                    self.found.draft[0] = self._sorted(after, loose)
                    self.found.add()
        return loose

    def list_exits(self, family: int, action: int) -> int:
        """The row of `lists` for an action, or OUT_OF_MEMORY, or PAUSED: then ask again next."""
        self.lists.draft[0] = family * 32 + action
        self.lists.draft[1] = self.exits.size
        self.lists.draft[2] = -1
        if self.lists.is_full():
            return OUT_OF_MEMORY
        row = self.lists.add()
        if self.lists.get(row, 2) >= 0:
            return row
        rank = action % 13
        for i in range(self.families.get(family, 0), self.families.get(family, 1)):
            member = self.members[i]
            for slot in range(5):
                run = run_in(member, slot)
                if action >= TAKE and run and _TOP[run] == rank:
                    run = without_top(run)
                elif action < TAKE and self._takes(run, rank):
                    run = run + 16 if run else 16 + rank
                else:
                    continue
                known = self.families.size
                if not self._add_exit(family, action, member, slot, run):
                    return OUT_OF_MEMORY
                if self.families.size > known and self.work > self.pause_at:
                    return PAUSED
        self.lists.put(row, 2, self.exits.size)
        return row

    def _add_exit(self, family: int, action: int, member: int, slot: int, run: int) -> bool:
        result = self.classify(with_run(member, slot, run))
        if result < 0 or self.exits.is_full():
            return False
        # Two exits are alike if they agree on the result, on the slots that have fixed cards both
        # before and after, and on the slot of the card that comes or goes, should it be fixed.
        before = max(self.fixed(family), 0)
        after = max(self.fixed(result), 0)
        outcome = result
        for i in range(5):
            new_slot = self.slots >> 3 * i & 7
            kept = run_in(before, i) != 0 and run_in(after, new_slot) != 0
            outcome = outcome * 8 + (new_slot if kept else 7)
        new_slot = self.slots >> 3 * slot & 7
        if action >= TAKE:
            outcome = outcome * 8 + (slot if run_in(before, slot) == run_in(member, slot) else 7)
        else:
            outcome = outcome * 8 + (new_slot if run_in(after, new_slot) == run else 7)
        self.exits.draft[0] = family * 32 + action
        self.exits.draft[1] = outcome
        self.exits.draft[2] = member
        self.exits.draft[3] = self.slots * 8 + slot
        self.exits.add()
        return True
