"""The families of shapes that shuffling can reach.

Every move within the cross can be taken back, so shapes fall into families, which are worked out
when first needed, and kept. Each member keeps the layout in which it was found. When shuffling
comes back to it in another, the cards in the seats that differ can change places.
"""

from patience._engine import bits
from patience._engine.memory import Allowance
from patience._games.four_seasons.engine.storage import Array, HashTable
from patience._games.four_seasons.solver import shapes
from patience._games.four_seasons.solver.layout import Layout
from patience._games.four_seasons.solver.seating import Seating

_SHAPE, _FAMILY = range(2)
_FIRST_MEMBER, _END_MEMBER, _NEATEST, _REACHABLE, _SWAPS = range(5)


class Families:
    def __init__(self, ace: int, memory: Allowance) -> None:
        self.ace = ace
        self.members = HashTable(keys=1, values=1, memory=memory)  # A family's stand together.
        self.layouts = Array(6, memory)  # One for each member.
        self.families = Array(_SWAPS + 4, memory)
        self.layout, self.kept = Layout(), Layout()
        self.swaps = Seating()
        self.work = 0

    def first_member(self, family: int) -> int:
        return self.families.get(family, _FIRST_MEMBER)

    def end_member(self, family: int) -> int:
        return self.families.get(family, _END_MEMBER)

    def neatest(self, family: int) -> int:
        return self.families.get(family, _NEATEST)

    def reachable(self, family: int) -> int:
        """Cards that shuffling can surely uncover, wherever in the cross they are."""
        return self.families.get(family, _REACHABLE)

    def swaps_of(self, family: int, seat: int) -> int:
        """The seats to which shuffling can take the card in this one, itself among them."""
        return self.families.get(family, _SWAPS + (seat & 3)) & bits.RANK[seat >> 2]

    def family_of(self, member: int) -> int:
        return self.members.get(member, _FAMILY)

    def member(self, shape: int) -> int:
        self.members.draft[_SHAPE] = shape
        row = self.members.find()
        return self._discover(shape) if row < 0 else row

    def classify(self, shape: int) -> int:
        return self.family_of(self.member(shape))

    def match(self, layout: Layout, member: int, seating: Seating) -> None:
        """Allow the seats of a layout in a member's shape to be those of the member."""
        self.kept.load(self.layouts, member, 0)
        layout.match(self.kept, seating)

    def shuffle(self, seating: Seating, family: int) -> None:
        """Add every seat to which shuffling can take a card."""
        seating.follow(self.families, family, _SWAPS)

    def _discover(self, shape: int) -> int:
        """List everything that a new shape can become, and return its own number as a member."""
        first = member = self.members.size
        neatest = shape
        reachable = 0
        self.swaps.clear()
        self.layout.number(shape)
        self._admit()
        while member < self.members.size:
            shape = self.members.get(member, _SHAPE)
            reachable |= shapes.uncovered(shape)
            if shapes.neatness(shape) > shapes.neatness(neatest):
                neatest = shape
            self._admit_neighbours(member)
            member += 1
        self.swaps.close()
        family = self.families.append()
        self.families.put(family, _FIRST_MEMBER, first)
        self.families.put(family, _END_MEMBER, member)
        self.families.put(family, _NEATEST, neatest)
        self.families.put(family, _REACHABLE, reachable)
        self.swaps.store(self.families, family, _SWAPS)
        return first

    def _admit_neighbours(self, member: int) -> None:
        self.work += 4
        self.layout.load(self.layouts, member, 0)
        runs = self.layout.runs
        for source in range(5):
            run = shapes.run_in(runs, source)
            if not run:
                continue
            tried = -1 if shapes.without_top(run) else 0  # A lone card gains nothing in a space.
            for target in range(5):
                other = shapes.run_in(runs, target)
                if other != tried and shapes.takes(other, shapes.top_of(run), self.ace):
                    tried = other
                    self.layout.load(self.layouts, member, 0)
                    self.layout.drop(self.layout.lift(source), target)
                    self._admit()

    def _admit(self) -> None:
        self.members.draft[_SHAPE] = self.layout.shape()
        self.members.draft[_FAMILY] = self.families.size
        member = self.members.add()
        if self.members.fresh:
            self.layout.store(self.layouts, self.layouts.append(), 0)
        self.match(self.layout, member, self.swaps)
