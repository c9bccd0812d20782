"""Which cards of the cross may be in which of its places.

A family's places for cards are its *seats*. They are numbered as cards are, four to a rank, so a
set of seats is like a set of cards. A seating gives each card the seats of its rank that it may be
in. In just the same way, it can say which seats of one family may become which of another.
"""

from patience._engine import bits
from patience._games.four_seasons.engine.storage import Array

_ONES = 0x1111111111111


class Seating:
    def __init__(self) -> None:
        self.options = [0] * 4  # For each suit, the seats of all its cards.

    def clear(self) -> None:
        for suit in range(4):
            self.options[suit] = 0

    def copy(self, other: "Seating") -> None:
        for suit in range(4):
            self.options[suit] = other.options[suit]

    def load(self, rows: Array, row: int, column: int) -> None:
        """From four columns of a row."""
        for suit in range(4):
            self.options[suit] = rows.cells[row * rows.width + column + suit]

    def store(self, rows: Array, row: int, column: int) -> None:
        for suit in range(4):
            rows.cells[row * rows.width + column + suit] = self.options[suit]

    def allow(self, cards: int, seats: int) -> None:
        """Let each of the cards be in any of these seats that has its rank."""
        for suit in range(4):
            self.options[suit] |= seats & _whole_ranks(cards, suit)

    def seats_of(self, card: int) -> int:
        return self.options[card & 3] & bits.RANK[card >> 2]

    def forget(self, card: int) -> None:
        self.options[card & 3] &= ~bits.RANK[card >> 2]

    def seated(self) -> int:
        """The cards that have a seat."""
        cards = 0
        for suit in range(4):
            seats = self.options[suit] | self.options[suit] >> 2
            cards |= ((seats | seats >> 1) & _ONES) << suit
        return cards

    def follow(self, rows: Array, row: int, column: int) -> None:
        """Move the cards on, to the seats that a stored seating gives to their seats."""
        first = row * rows.width + column
        for suit in range(4):
            seats = 0
            for seat in range(4):
                seats |= rows.cells[first + seat] & _whole_ranks(self.options[suit], seat)
            self.options[suit] = seats

    def close(self) -> None:
        """For seats within one family: allow what any number of its changes would."""
        for via in range(4):
            for seat in range(4):
                self.options[seat] |= self.options[via] & _whole_ranks(self.options[seat], via)


def _whole_ranks(cards: int, suit: int) -> int:
    """All four of each rank in which the cards have this suit."""
    return (cards >> suit & _ONES) * 15
