"""The ways out of a family: where a card that joins or leaves one of its members can lead.

They are worked out when first needed, and kept.
"""

from patience._engine import bits
from patience._engine.memory import Allowance
from patience._games.four_seasons.engine.storage import Array
from patience._games.four_seasons.solver import shapes
from patience._games.four_seasons.solver.families import Families
from patience._games.four_seasons.solver.layout import Layout
from patience._games.four_seasons.solver.seating import Seating

# A way: the family that it leads to; the seats that the card may leave from, or the one that it
# joins in; and then what becomes of every seat.
_TARGET, _SEATS, _CHANGE = range(3)
_UNLISTED = -1


class Exits:
    def __init__(self, families: Families, memory: Allowance) -> None:
        self.families = families
        self.ways = Array(_CHANGE + 4, memory)
        self.listings = Array(26, memory)  # For each family, a column for each rank and direction.
        self.layout = Layout()
        self.change = Seating()
        self.first = self.end = 0

    def list_ways(self, family: int, rank: int, joins: bool) -> None:
        """Set `first` and `end` to the stretch of ways for a card that joins, or else leaves."""
        while self.listings.size <= family:
            row = self.listings.append()
            for column in range(26):
                self.listings.put(row, column, _UNLISTED)
        column = 2 * rank + joins
        listing = self.listings.get(family, column)
        if listing != _UNLISTED:
            self.first, self.end = listing >> 32, listing & 0x7FFFFFFF
        else:
            self._find_ways(family, rank, joins)
            self.listings.put(family, column, self.first * bits.CARD[32] + self.end)

    def target(self, way: int) -> int:
        return self.ways.get(way, _TARGET)

    def follow(self, way: int, card: int, joins: bool, seating: Seating) -> bool:
        """Change a seating as a way does, and say whether the card could be where that needs it."""
        seats = self.ways.get(way, _SEATS)
        if joins:
            seating.allow(bits.CARD[card], seats)
        elif seating.seats_of(card) & seats:
            seating.forget(card)
        else:
            return False
        seating.follow(self.ways, way, _CHANGE)
        return True

    def _find_ways(self, family: int, rank: int, joins: bool) -> None:
        families, layout = self.families, self.layout
        self.first = self.end = self.ways.size
        spare = 4 * rank + 3  # The last seat of a rank is free unless all four are taken.
        for member in range(families.first_member(family), families.end_member(family)):
            for slot in range(5):
                layout.load(families.layouts, member, 0)
                run = layout.run_in(slot)
                if joins and shapes.takes(run, rank, families.ace):
                    layout.drop(spare, slot)
                    self._note(bits.CARD[spare])
                elif not joins and run and shapes.top_of(run) == rank:
                    self._note(families.swaps_of(family, layout.lift(slot)))
        for way in range(self.first, self.end):
            self.change.load(self.ways, way, _CHANGE)
            families.shuffle(self.change, self.target(way))
            self.change.store(self.ways, way, _CHANGE)

    def _note(self, seats: int) -> None:
        """Add the layout to the way with its family and these seats."""
        self.families.work += 2
        member = self.families.member(self.layout.shape())
        target = self.families.family_of(member)
        way = self.first
        while way < self.end:
            if self.target(way) == target and self.ways.get(way, _SEATS) == seats:
                break
            way += 1
        if way < self.end:
            self.change.load(self.ways, way, _CHANGE)
        else:
            self.end = self.ways.append() + 1
            self.ways.put(way, _TARGET, target)
            self.ways.put(way, _SEATS, seats)
            self.change.clear()
        self.families.match(self.layout, member, self.change)
        self.change.store(self.ways, way, _CHANGE)
