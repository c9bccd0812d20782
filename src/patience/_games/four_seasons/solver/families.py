"""The families of shapes that shuffling can reach.

Every move within the cross can be taken back, so shapes fall into families. A family's exits are
the families that result when a card of some rank joins or leaves one of its members. Families and
exits are worked out when first needed, and kept.
"""

from patience._games.four_seasons.engine.storage import Array, HashTable
from patience._games.four_seasons.solver import shapes
from patience._kit.memory import Allowance

ADD, TAKE, KEEP = 0, 13, 26
"""An action on the cross is ADD or TAKE plus a rank, or else KEEP."""

_SHAPE, _FAMILY = range(2)
_FIRST_MEMBER, _END_MEMBER, _NEATEST, _REACHABLE, _LAST_LISTED = range(5)
_FIRST_EXIT, _END_EXIT = range(2)


class Families:
    def __init__(self, ace: int, memory: Allowance) -> None:
        self.ace = ace
        self.members = HashTable(keys=1, values=1, memory=memory)  # A family's stand together.
        self.families = Array(5, memory)
        self.listings = Array(2, memory)  # One for each family and action.
        self.exits = Array(1, memory)
        self.first_exit = self.end_exit = self.work = 0

    def neatest(self, family: int) -> int:
        return self.families.get(family, _NEATEST)

    def reachable(self, family: int) -> int:
        """Cards that shuffling can surely uncover, wherever in the cross they are."""
        return self.families.get(family, _REACHABLE)

    def classify(self, shape: int) -> int:
        self.members.draft[_SHAPE] = shape
        row = self.members.find()
        return self._discover(shape) if row < 0 else self.members.get(row, _FAMILY)

    def list_exits(self, family: int, action: int) -> None:
        """Set `first_exit` and `end_exit` to the stretch of `exits` for an action."""
        listing = family * 26 + action
        if self.listings.cells[2 * listing + _FIRST_EXIT] < 0:
            self.listings.put(listing, _FIRST_EXIT, self.exits.size)
            first = self.families.get(family, _FIRST_MEMBER)
            for member in range(first, self.families.get(family, _END_MEMBER)):
                self._add_exits(self.members.get(member, _SHAPE), action, listing)
            self.listings.put(listing, _END_EXIT, self.exits.size)
        self.first_exit = self.listings.cells[2 * listing + _FIRST_EXIT]
        self.end_exit = self.listings.cells[2 * listing + _END_EXIT]

    def _add_exits(self, shape: int, action: int, listing: int) -> None:
        rank = action % 13
        for slot in range(5):
            run = shapes.run_in(shape, slot)
            if slot and run == shapes.run_in(shape, slot - 1):
                continue
            if action >= TAKE and run and shapes.top_of(run) == rank:
                run = shapes.without_top(run)
            elif action < TAKE and shapes.takes(run, rank, self.ace):
                run = shapes.with_top(run, rank)
            else:
                continue
            self.work += 1
            family = self.classify(shapes.in_order(shapes.with_run(shape, slot, run)))
            if self.families.get(family, _LAST_LISTED) != listing:
                self.families.put(family, _LAST_LISTED, listing)
                way = self.exits.append()
                self.exits.cells[way] = family

    def _discover(self, shape: int) -> int:
        """List everything that a new shape can become."""
        first = member = self.members.size
        neatest = shape
        reachable = 0
        self._admit(shape)
        while member < self.members.size:
            shape = self.members.get(member, _SHAPE)
            member += 1
            reachable |= shapes.uncovered(shape)
            if shapes.neatness(shape) > shapes.neatness(neatest):
                neatest = shape
            self._shuffle(shape)
        family = self.families.append()
        self.families.put(family, _FIRST_MEMBER, first)
        self.families.put(family, _END_MEMBER, member)
        self.families.put(family, _NEATEST, neatest)
        self.families.put(family, _REACHABLE, reachable)
        self.families.put(family, _LAST_LISTED, -1)
        for _ in range(26):
            self.listings.put(self.listings.append(), _FIRST_EXIT, -1)
        return family

    def _shuffle(self, shape: int) -> None:
        """Admit the shapes that are one move away."""
        self.work += 2
        previous = 0
        for source in range(5):
            run = shapes.run_in(shape, source)
            if run == previous:  # Equal runs have equal moves, and spaces have none.
                continue
            previous = run
            rank = shapes.top_of(run)
            rest = shapes.with_run(shape, source, shapes.without_top(run))
            tried = -1 if shapes.without_top(run) else 0  # A lone card gains nothing in a space.
            for target in range(5):
                other = shapes.run_in(shape, target)
                if other != tried and shapes.takes(other, rank, self.ace):
                    tried = other
                    after = shapes.with_run(rest, target, shapes.with_top(other, rank))
                    self._admit(shapes.in_order(after))

    def _admit(self, shape: int) -> None:
        self.members.draft[_SHAPE] = shape
        self.members.draft[_FAMILY] = self.families.size
        self.members.add()
