"""A shape whose cards can be told apart, so that a seat can be followed through shuffles."""

from patience._engine import bits
from patience._games.four_seasons.engine import packed
from patience._games.four_seasons.engine.storage import Array
from patience._games.four_seasons.engine.table import Table
from patience._games.four_seasons.solver import shapes
from patience._games.four_seasons.solver.seating import Seating


class Layout:
    """Five runs in any order, each with a set of seats.

    Under wrap, a long run has two seats of one rank. Either may be lifted as its top, for `match`
    lets each stand for the other.
    """

    def __init__(self) -> None:
        self.runs = 0
        self.seats = [0] * 5

    def run_in(self, slot: int) -> int:
        return shapes.run_in(self.runs, slot)

    def shape(self) -> int:
        return shapes.in_order(self.runs)

    def number(self, shape: int) -> None:
        """Take a shape, and give the cards of each rank its lowest seats."""
        self.runs = shape
        free = bits.DECK
        for slot in range(5):
            self.seats[slot] = 0
            run = self.run_in(slot)
            while run:
                seat = bits.CARD[bits.lowest(free & bits.RANK[shapes.top_of(run)])]
                free &= ~seat
                self.seats[slot] |= seat
                run = shapes.without_top(run)

    def read(self, table: Table) -> None:
        """Take a table's cross, with each card as its own seat."""
        self.number(0)
        tops = table.tops
        for slot in range(5):
            card = bits.lowest(tops) if tops else packed.NO_CARD
            tops &= tops - 1
            run = 0
            while card != packed.NO_CARD:
                run = (run // 16 + 1) * 16 + (card >> 2)
                self.seats[slot] |= bits.CARD[card]
                card = table.under(card)
            self.runs = shapes.with_run(self.runs, slot, run)

    def load(self, rows: Array, row: int, column: int) -> None:
        """From six columns of a row."""
        first = row * rows.width + column
        self.runs = rows.cells[first]
        for slot in range(5):
            self.seats[slot] = rows.cells[first + 1 + slot]

    def store(self, rows: Array, row: int, column: int) -> None:
        first = row * rows.width + column
        rows.cells[first] = self.runs
        for slot in range(5):
            rows.cells[first + 1 + slot] = self.seats[slot]

    def lift(self, slot: int) -> int:
        """Take the top off a run, and return its seat."""
        run = self.run_in(slot)
        seat = bits.lowest(self.seats[slot] & bits.RANK[shapes.top_of(run)])
        self.seats[slot] &= ~bits.CARD[seat]
        self.runs = shapes.with_run(self.runs, slot, shapes.without_top(run))
        return seat

    def drop(self, seat: int, slot: int) -> None:
        self.seats[slot] |= bits.CARD[seat]
        self.runs = shapes.with_run(self.runs, slot, shapes.with_top(self.run_in(slot), seat >> 2))

    def match(self, other: "Layout", seating: Seating) -> None:
        """Allow each seat to be the one in its place in another layout of the same shape."""
        for slot in range(5):
            if run := self.run_in(slot):
                for twin in range(5):
                    if other.run_in(twin) == run:
                        seating.allow(self.seats[slot], other.seats[twin])
