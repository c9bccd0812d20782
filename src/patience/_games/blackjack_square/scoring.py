"""The nine hands of the grid, and what a hand is worth."""

from collections.abc import Iterable, Sequence

from patience._games.grids.rules import Grid, HandSummary, Position
from patience._wording import plural
from patience.cards import Card

ROWS = ((1, 2, 3, 4, 5), (6, 7, 8, 9, 10), (11, 12, 13), (14, 15, 16))
COLUMNS = ((1, 6), (2, 7, 11, 14), (3, 8, 12, 15), (4, 9, 13, 16), (5, 10))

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


class BlackjackGrid(Grid):
    par = 30
    grade_costs = 0.5, 1.5, 3
    difficulty_scores = 41, 48
    hand_sizes = range(2, 6)
    legend = (
        ("21 with two cards", points(21, 2)),
        *((str(total), points(total, 3)) for total in range(21, 16, -1)),
        ("16 or less", points(16, 3)),
    )

    def points(self, hand: Sequence[Card], size: int, starter: Card | None = None) -> int:
        # A 21 of two cards is a blackjack only in a hand that takes no more.
        return points(hand_total(hand), size)

    def summarise(self, hand: Sequence[Card], size: int, position: Position) -> HandSummary:
        total, earned = hand_total(hand), self.points(hand, size)
        if total > 21:
            return HandSummary(str(total), "bust", "bad")
        if len(hand) < size:
            return HandSummary(str(total), f"({earned})" if hand else "", "muted")
        return HandSummary(str(total), plural(earned, "pt"), "accent" if total == 21 else "ink")

    def scores_for(self, hand: Sequence[Card], starter: Card | None) -> str:
        total = hand_total(hand)
        if self.points(hand, len(hand)) == _BLACKJACK_POINTS:
            return "blackjack"
        return f"bust at {total}" if total > 21 else f"total {total}"

    def itemise(self, name: str, hand: Sequence[Card], starter: Card | None) -> str:
        total, earned = hand_total(hand), self.points(hand, len(hand))
        note = " (bust)" if total > 21 else " (blackjack)" if earned == _BLACKJACK_POINTS else ""
        cards = " ".join(f"{card!s:>3}" for card in hand)
        unit = "point" if earned == 1 else "points"
        return f"{name + ':':9} {cards:19}   total {total:2}   {earned:2} {unit}{note}"

    def facts(self, hand: Sequence[Card], starter: Card | None) -> dict[str, object]:
        return {"total": hand_total(hand)}


GRID = BlackjackGrid(ROWS, COLUMNS, discards=4)
