"""The nine hands of the grid, and what a hand is worth."""

from collections.abc import Iterable

from patience._errors import InputError
from patience.cards import Card

ROWS = ((1, 2, 3, 4, 5), (6, 7, 8, 9, 10), (11, 12, 13), (14, 15, 16))
COLUMNS = ((1, 6), (2, 7, 11, 14), (3, 8, 12, 15), (4, 9, 13, 16), (5, 10))
HANDS = {
    **{f"Row {number}": spots for number, spots in enumerate(ROWS, 1)},
    **{f"Column {number}": spots for number, spots in enumerate(COLUMNS, 1)},
}
PAR = 30

_BLACKJACK_POINTS = 10
_POINTS = {21: 7, 20: 5, 19: 4, 18: 3, 17: 2}


def hand_total(cards: Iterable[Card]) -> int:
    """The best total. Two aces at 11 always bust, so at most one is raised."""
    values = [card.get_value() for card in cards]
    total = sum(values)
    return total + 10 if 1 in values and total <= 11 else total


def points(total: int, size: int) -> int:
    """What a hand of `size` cards scores with this total."""
    if total > 21:
        return 0
    if total == 21 and size == 2:
        return _BLACKJACK_POINTS
    return _POINTS.get(total, 1)


def score_hand(cards: Iterable[Card]) -> int:
    """The points of a Blackjack Square hand of two to five cards."""
    hand = list(cards)
    if not 2 <= len(hand) <= 5:
        raise InputError(f"a hand has 2 to 5 cards, not {len(hand)}")
    return points(hand_total(hand), len(hand))


def score_grid(cards: Iterable[Card]) -> int:
    """The points of a full Blackjack Square grid, given its sixteen cards in spot order."""
    grid = list(cards)
    if len(grid) != 16:
        raise InputError(f"a grid has 16 cards, not {len(grid)}")
    return sum(score_hand(grid[spot - 1] for spot in spots) for spots in HANDS.values())
