"""The cards that can still reach the grid, and piles of them packed into integers.

A pile holds a count for each value in its low bits. Above them is its number among all the piles
of the supply, for use as a table's index. Both parts add and subtract as the piles themselves do.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from patience._games.blackjack_square.scoring import points
from patience.cards import Card

# Four bits for each of the values 1-9, and six for the tens. The top bit of each field is spare:
# it is set only when a subtraction takes cards that a pile does not have.
COUNT_BITS = 42
OVERDRAWN = 0x20_888_888_888


class Fill(NamedTuple):
    """Cards that could go to one hand."""

    pile: int
    total: int
    has_ace: bool


class Supply:
    """Cards by value alone, since neither their suits nor their order can change the best score."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.singles = [0] * 11
        """The pile of one card, for each value in the supply."""
        self.piles = 1
        """How many different piles the supply has."""
        self.everything = 0
        self._fills = [[Fill(0, 0, False)], [], [], [], [], []]
        for value, count in sorted(Counter(card.get_value() for card in cards).items()):
            single = self.singles[value] = (self.piles << COUNT_BITS) + (1 << 4 * (value - 1))
            self.piles *= count + 1
            self.everything += single * count
            for size in range(5, 0, -1):
                self._fills[size] += [
                    Fill(pile + single * more, total + value * more, has_ace or value == 1)
                    for more in range(1, min(count, size) + 1)
                    for pile, total, has_ace in self._fills[size - more]
                ]

    def without(self, discards: int) -> list[int]:
        """Every pile that can be left after so many discards."""
        return [self.everything - fill.pile for fill in self._fills[discards]]

    def completions(self, held: Sequence[Card], size: int) -> list[tuple[int, int]]:
        """The points and pile of every way to complete a hand, best first."""
        so_far = sum(card.get_value() for card in held)
        holds_ace = any(card.get_value() == 1 for card in held)
        hard = [points(total, size) for total in range(so_far, 51)]
        soft = [points(total + 10 * (total <= 11), size) for total in range(so_far, 51)]
        ways = [
            ((soft if holds_ace or has_ace else hard)[total], pile)
            for pile, total, has_ace in self._fills[size - len(held)]
        ]
        return sorted(ways, reverse=True)
