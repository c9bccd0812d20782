"""The families of shapes that shuffling can reach.

Every move within the cross can be taken back, so shapes fall into families. A family's exits are
the families that result when a card of some rank joins or leaves one of its members. Families and
exits are worked out when first needed, and kept.
"""

from patience._games.four_seasons.engine.rows import Rows, zeros
from patience._games.four_seasons.solver import shapes

ADD, TAKE = 0, 13
"""An action is one of these plus a rank."""
BYTES_PER_SHAPE = 90

_FIRST, _END, _NEATEST, _REACHABLE, _LAST_LISTED = range(5)


class Families:
    """Once it `is_full`, its answers mean nothing."""

    def __init__(self, ace: int, capacity: int) -> None:
        self.ace = ace
        self.members = Rows(1, 2, capacity)  # A shape and its family, which are kept together.
        self.families = Rows(1, 5, capacity // 4)
        self.lists = Rows(1, 3, capacity // 2)  # A family and an action, and where their exits are.
        self.exits = zeros(capacity * 4, "i")
        self.exit_count = self.first_exit = self.end_exit = self.work = 0
        self.is_full = False

    def neatest(self, family: int) -> int:
        return self.families.get(family, _NEATEST)

    def reachable(self, family: int) -> int:
        """Cards that shuffling can surely uncover, wherever in the cross they are."""
        return self.families.get(family, _REACHABLE)

    def classify(self, shape: int) -> int:
        self.members.draft[0] = shape
        row = self.members.find()
        return self._found(shape) if row < 0 else self.members.get(row, 1)

    def list_exits(self, family: int, action: int) -> None:
        """Set `first_exit` and `end_exit` to the stretch of `exits` for an action."""
        self.is_full |= self.lists.is_full()
        if self.is_full:
            self.first_exit = self.end_exit = 0
            return
        self.lists.draft[0] = family * 32 + action
        self.lists.draft[1] = self.exit_count
        row = self.lists.add()
        if self.lists.fresh:
            for member in range(self.families.get(family, _FIRST), self.families.get(family, _END)):
                self._add_exits(self.members.get(member, 0), action, row)
            self.lists.put(row, 2, self.exit_count)
        self.first_exit = self.lists.get(row, 1)
        self.end_exit = self.lists.get(row, 2)

    def _add_exits(self, shape: int, action: int, listing: int) -> None:
        rank = action % 13
        for slot in range(5):
            run = shapes.run_in(shape, slot)
            if action >= TAKE and run and shapes.top_of(run) == rank:
                run = shapes.without_top(run)
            elif action < TAKE and shapes.takes(run, rank, self.ace):
                run = shapes.with_top(run, rank)
            else:
                continue
            self.work += 1
            family = self.classify(shapes.in_order(shapes.with_run(shape, slot, run)))
            self.is_full |= self.exit_count == self.members.capacity * 4
            if not self.is_full and self.families.get(family, _LAST_LISTED) != listing:
                self.families.put(family, _LAST_LISTED, listing)
                self.exits[self.exit_count] = family
                self.exit_count += 1

    def _found(self, shape: int) -> int:
        """List everything that a new shape can become."""
        first = member = self.members.size
        neatest = shape
        reachable = 0
        self.is_full |= self.families.is_full()
        self._admit(shape)
        while member < self.members.size and not self.is_full:
            shape = self.members.get(member, 0)
            member += 1
            reachable |= shapes.uncovered(shape)
            if shapes.neatness(shape) > shapes.neatness(neatest):
                neatest = shape
            self._shuffle(shape)
        if self.is_full:
            return 0
        self.families.draft[_FIRST] = first
        self.families.draft[_END] = member
        self.families.draft[_NEATEST] = neatest
        self.families.draft[_REACHABLE] = reachable
        self.families.draft[_LAST_LISTED] = -1
        return self.families.add()

    def _shuffle(self, shape: int) -> None:
        self.work += 2
        for source in range(5):
            run = shapes.run_in(shape, source)
            rank = shapes.top_of(run)
            rest = shapes.with_run(shape, source, shapes.without_top(run))
            for target in range(5 if run else 0):
                other = shapes.run_in(shape, target)
                if shapes.takes(other, rank, self.ace):
                    after = shapes.with_run(rest, target, shapes.with_top(other, rank))
                    self._admit(shapes.in_order(after))

    def _admit(self, shape: int) -> None:
        self.is_full |= self.members.is_full()
        if not self.is_full:
            self.members.draft[0] = shape
            self.members.draft[1] = self.families.size
            self.members.add()
