"""What Poker Squares and Cribbage Squares each supply: scoring, principles and an evaluator."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from patience._contract.layout import Tone
from patience._games.grids.rules import DECK, Grid, HandSummary, Position
from patience._wording import listing, plural
from patience.cards import Card

if TYPE_CHECKING:
    from patience._games.grids.guide import Guide
    from patience._games.grids.square_evaluator import HandEvaluator


class Square(Grid):
    """A square grid with no discards."""

    weights: str
    """The coach's file, in the game's package."""

    def __init__(self, side: int) -> None:
        self.side = side
        spots = tuple(range(1, side * side + 1))
        rows = [spots[first : first + side] for first in range(0, len(spots), side)]
        super().__init__(rows, [spots[first::side] for first in range(side)])

    @abstractmethod
    def hand_evaluator(self) -> HandEvaluator:
        """The game's evaluator. Import it only here, so that play starts without the engine."""

    @abstractmethod
    def guide(self) -> Guide:
        """The game's principles. Import them only here too."""

    @abstractmethod
    def label(self, hand: Sequence[Card], starter: Card | None) -> str:
        """What a hand has, in at most six letters."""

    @abstractmethod
    def holding(self, hand: Sequence[Card], starter: Card | None = None) -> str:
        """What a hand has, for a sentence: "a pair"."""

    @abstractmethod
    def possible(self, hand: Sequence[Card], others: frozenset[Card]) -> dict[str, int] | None:
        """What some of the other cards could make of a hand, with the points, best first.

        None while it is too early to say.
        """

    def is_open(self, hand: Sequence[Card], starter: Card | None = None) -> bool:
        """Whether the hand has a card or the starter still to come."""
        return len(hand) < self.side or (self.has_starter and not starter)

    def summarise(self, hand: Sequence[Card], size: int, position: Position) -> HandSummary:
        starter = position.starter
        label, holding = self.label(hand, starter), self.holding(hand, starter)
        if not self.is_open(hand, starter):
            points = self.points(hand, size, starter)
            tone: Tone = "accent" if points >= self.par / 6 else "ink"
            if label == str(points):
                unit = "point" if points == 1 else "points"
                return HandSummary(label, unit, tone, holding, holding)
            words = f"{holding}, {plural(points, 'point')}"
            return HandSummary(label, plural(points, "pt"), tone, words, words)
        # The waiting card counts among those to come.
        possible = self.possible(hand, DECK.difference(position.deck[: len(position.placed)]))
        if possible is None:
            return HandSummary(label, "", "muted", holding, holding)
        most = max(possible.values(), default=self.points(hand, size))
        best = list(possible)[:3]
        could = f"could make {listing(best, 'or')}" if best else "can make no more"
        worth = f"max {most}" if most < 100 else f"max{most}"  # A small card is six wide.
        return HandSummary(label, worth, "muted", holding, f"{holding}, and {could}")


def as_square(grid: Grid) -> Square:
    assert isinstance(grid, Square)
    return grid
