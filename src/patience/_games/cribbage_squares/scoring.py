"""What cribbage hands score in a square, and the words for them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from patience._games.cribbage_squares.hands import JACK, count, max_points
from patience._games.grids.square import Square
from patience._wording import plural
from patience.cards import Card

if TYPE_CHECKING:
    from patience._games.grids.guide import Guide
    from patience._games.grids.square_evaluator import HandEvaluator

# For the parts of a count. The short ones fit a scorecard beside the grid in 80 columns.
_NAMES = "fifteens", "pairs", "runs", "flush", "jack"
_SHORT_NAMES = "15s", "pair", "run", "flush", "jack"


class CribbageSquare(Square):
    par = 61
    has_starter = True
    hand_sizes = range(5, 6)
    legend = (
        ("Each fifteen", 2),
        ("Each pair", 2),
        ("Each card of a run", 1),
        ("Flush", 4),
        ("Flush with starter", 5),
        ("Starter's jack", 1),
        ("Jack as starter", 2),
    )
    weights = "coach.weights"
    grade_costs = 0.6, 1.8, 3.5
    difficulty_scores = 56, 65

    def hand_evaluator(self) -> HandEvaluator:
        from patience._games.cribbage_squares.evaluator import CribbageHandEvaluator

        return CribbageHandEvaluator()

    def guide(self) -> Guide:
        from patience._games.cribbage_squares.strategy import GUIDE

        return GUIDE

    def points(self, hand: Sequence[Card], size: int, starter: Card | None = None) -> int:
        return sum(count(hand, starter))

    def bonus(self, starter: Card | None) -> int:
        return 2 if starter and starter.rank == JACK else 0

    def itemise(self, name: str, hand: Sequence[Card], starter: Card | None) -> str:
        cards = " ".join(f"{card!s:>3}" for card in hand)
        points = self.points(hand, 4, starter)
        worth = f"{points:2} {'point' if points == 1 else 'points'}"
        parts = _breakdown(hand, starter)
        return f"{name + ':':9} {cards} + {starter!s:3}  {worth:9}  {parts}".rstrip()

    def facts(self, hand: Sequence[Card], starter: Card | None) -> dict[str, object]:
        return {"starter": starter and starter.code, **count(hand, starter)._asdict()}

    def label(self, hand: Sequence[Card], starter: Card | None) -> str:
        return str(self.points(hand, 4, starter)) if hand else ""

    def scores_for(self, hand: Sequence[Card], starter: Card | None) -> str:
        return _breakdown(hand, starter, _SHORT_NAMES) or "nothing"

    def holding(self, hand: Sequence[Card], starter: Card | None = None) -> str:
        points = self.points(hand, 4, starter)
        return f"{plural(points, 'point')} ({_breakdown(hand, starter)})" if points else "no points"

    def possible(self, hand: Sequence[Card], others: frozenset[Card]) -> dict[str, int] | None:
        if len(hand) < 2:
            return None
        best = max_points(hand, others)
        return {str(best): best} if best > self.points(hand, 4) else {}


def _breakdown(hand: Sequence[Card], starter: Card | None, names: Sequence[str] = _NAMES) -> str:
    """As in "fifteens 4, pairs 2"."""
    parts = zip(names, count(hand, starter), strict=True)
    return ", ".join(f"{name} {points}" for name, points in parts if points)


SQUARE = CribbageSquare(4)
