"""Families of shapes, and the moves that lead from one family to another.

A cross move can be taken back, so the shapes that cross moves connect form a *family*. Each member
keeps the numbering in which it was found. When cross moves reach it again with another numbering,
the cards in the places that differ can be swapped. All is worked out when first needed, and kept.
"""

from patience._engine import bits
from patience._engine.memory import Allowance
from patience._engine.storage import Array, HashTable
from patience._games.four_seasons.solver import shapes
from patience._games.four_seasons.solver.shapes import CardPlaces, NumberedShape

_SHAPE, _FAMILY = range(2)
_FIRST_MEMBER, _END_MEMBER, _NEATEST, _REACHABLE, _SWAPS = range(5)
# An edge: the family that it leads to; the places that the card may leave from, or the one that it
# joins in; and then what becomes of every place.
_TARGET, _PLACES, _CHANGE = range(3)
_UNLISTED = -1


class Families:
    def __init__(self, ace: int, memory: Allowance) -> None:
        self.ace = ace
        self.members = HashTable(keys=1, values=1, memory=memory)  # A family's stand together.
        self.numberings = Array(6, memory)  # One for each member.
        self.families = Array(_SWAPS + 4, memory)
        self.numbered, self.kept = NumberedShape(), NumberedShape()
        self.swaps = CardPlaces()
        self.work = 0

    def first_member(self, family: int) -> int:
        return self.families.get(family, _FIRST_MEMBER)

    def end_member(self, family: int) -> int:
        return self.families.get(family, _END_MEMBER)

    def neatest(self, family: int) -> int:
        return self.families.get(family, _NEATEST)

    def reachable(self, family: int) -> int:
        """Cards that rearranging can surely uncover, wherever in the cross they are."""
        return self.families.get(family, _REACHABLE)

    def swaps_of(self, family: int, place: int) -> int:
        """The places to which rearranging can take the card in this one, itself among them."""
        return self.families.get(family, _SWAPS + (place & 3)) & bits.RANK[place >> 2]

    def family_of(self, member: int) -> int:
        return self.members.get(member, _FAMILY)

    def member(self, shape: int) -> int:
        self.members.draft[_SHAPE] = shape
        row = self.members.find()
        return self._discover(shape) if row < 0 else row

    def classify(self, shape: int) -> int:
        return self.family_of(self.member(shape))

    def match(self, numbered: NumberedShape, member: int, card_places: CardPlaces) -> None:
        """Map the places of a numbered shape to those of the member that has that shape."""
        self.kept.load(self.numberings, member, 0)
        numbered.match(self.kept, card_places)

    def rearrange(self, card_places: CardPlaces, family: int) -> None:
        """Add every place to which rearranging can take a card."""
        card_places.follow(self.families, family, _SWAPS)

    def _discover(self, shape: int) -> int:
        """List everything that a new shape can become, and return its own number as a member."""
        first = member = self.members.size
        neatest = shape
        reachable = 0
        self.swaps.clear()
        self.numbered.number(shape)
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
        self.numbered.load(self.numberings, member, 0)
        runs = self.numbered.runs
        for source in range(5):
            run = shapes.run_in(runs, source)
            if not run:
                continue
            tried = -1 if shapes.without_top(run) else 0  # A lone card gains nothing in a space.
            for target in range(5):
                other = shapes.run_in(runs, target)
                if other != tried and shapes.takes(other, shapes.top_of(run), self.ace):
                    tried = other
                    self.numbered.load(self.numberings, member, 0)
                    self.numbered.drop(self.numbered.lift(source), target)
                    self._admit()

    def _admit(self) -> None:
        self.members.draft[_SHAPE] = self.numbered.shape()
        self.members.draft[_FAMILY] = self.families.size
        member = self.members.add()
        if self.members.was_added:
            self.numbered.store(self.numberings, self.numberings.append(), 0)
        self.match(self.numbered, member, self.swaps)


class FamilyGraph:
    """The edges between families: what a card that joins or leaves the cross leads to."""

    def __init__(self, families: Families, memory: Allowance) -> None:
        self.families = families
        self.edges = Array(_CHANGE + 4, memory)
        self.listings = Array(26, memory)  # For each family, a column for each rank and direction.
        self.numbered = NumberedShape()
        self.change = CardPlaces()
        self.first = self.end = 0

    def list_edges(self, family: int, rank: int, joins: bool) -> None:
        """Set `first` and `end` to the stretch of edges for a card that joins, or else leaves."""
        while self.listings.size <= family:
            row = self.listings.append()
            for column in range(26):
                self.listings.put(row, column, _UNLISTED)
        column = 2 * rank + joins
        listing = self.listings.get(family, column)
        if listing != _UNLISTED:
            self.first, self.end = listing >> 32, listing & 0x7FFFFFFF
        else:
            self._find_edges(family, rank, joins)
            self.listings.put(family, column, self.first * bits.CARD[32] + self.end)

    def target(self, edge: int) -> int:
        return self.edges.get(edge, _TARGET)

    def follow(self, edge: int, card: int, joins: bool, card_places: CardPlaces) -> bool:
        """Move the cards along an edge. False if the card cannot be in a place that it needs."""
        places = self.edges.get(edge, _PLACES)
        if joins:
            card_places.allow(bits.CARD[card], places)
        elif card_places.places_of(card) & places:
            card_places.forget(card)
        else:
            return False
        card_places.follow(self.edges, edge, _CHANGE)
        return True

    def _find_edges(self, family: int, rank: int, joins: bool) -> None:
        families, numbered = self.families, self.numbered
        self.first = self.end = self.edges.size
        spare = 4 * rank + 3  # The last place of a rank is free unless all four are taken.
        for member in range(families.first_member(family), families.end_member(family)):
            for slot in range(5):
                numbered.load(families.numberings, member, 0)
                run = numbered.run_in(slot)
                if joins and shapes.takes(run, rank, families.ace):
                    numbered.drop(spare, slot)
                    self._note(bits.CARD[spare])
                elif not joins and run and shapes.top_of(run) == rank:
                    self._note(families.swaps_of(family, numbered.lift(slot)))
        for edge in range(self.first, self.end):
            self.change.load(self.edges, edge, _CHANGE)
            families.rearrange(self.change, self.target(edge))
            self.change.store(self.edges, edge, _CHANGE)

    def _note(self, places: int) -> None:
        """Record the current numbered shape in the edge that has its family and these places."""
        self.families.work += 2
        member = self.families.member(self.numbered.shape())
        target = self.families.family_of(member)
        edge = self.first
        while edge < self.end:
            if self.target(edge) == target and self.edges.get(edge, _PLACES) == places:
                break
            edge += 1
        if edge < self.end:
            self.change.load(self.edges, edge, _CHANGE)
        else:
            self.end = self.edges.append() + 1
            self.edges.put(edge, _TARGET, target)
            self.edges.put(edge, _PLACES, places)
            self.change.clear()
        self.families.match(self.numbered, member, self.change)
        self.change.store(self.edges, edge, _CHANGE)
