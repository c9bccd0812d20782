"""What a square game gives: its scoring, its words, and its engine's reader and weights."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from patience._contract.layout import Tone
from patience._games.grids.rules import Appraisal, Grid, Position
from patience._wording import listing, plural
from patience.cards import Card, Deck

if TYPE_CHECKING:
    from patience._games.grids.squares.reader import Reader

_DECK = frozenset(Deck())


class Outlook(NamedTuple):
    """Where a hand is heading, for the reasons in hints and reviews."""

    aim: str
    """What it is likeliest to become, "a flush"; or empty if it is simply after more points."""
    helpers: int
    """How many of the unseen cards would take it a step that way."""
    worth: float
    """Roughly, in points. It only picks which hand to speak of."""


class Square(Grid):
    weights: str
    """The coach's file, in the game's package."""
    grades: tuple[float, float, float]
    """The least cost of an inaccuracy, a mistake and a blunder."""
    thirds: tuple[int, int]
    """The coach's lowest scores on a medium deal and on an easy one. Each grade gets a third."""

    def __init__(self, side: int) -> None:
        self.side = side
        spots = tuple(range(1, side * side + 1))
        rows = [spots[first : first + side] for first in range(0, len(spots), side)]
        super().__init__(rows, [spots[first::side] for first in range(side)])

    @abstractmethod
    def reader(self) -> Reader:
        """Import it here, so that no game waits for the engine."""

    @abstractmethod
    def label(self, hand: Sequence[Card], starter: Card | None) -> str:
        """What it has, in at most six letters."""

    @abstractmethod
    def why(self, hand: Sequence[Card], starter: Card | None) -> str:
        """What a full hand scores for, in brief."""

    @abstractmethod
    def holding(self, hand: Sequence[Card], starter: Card | None = None) -> str:
        """What it has, to follow "has": "a pair"."""

    @abstractmethod
    def reach(self, hand: Sequence[Card], others: frozenset[Card]) -> dict[str, int] | None:
        """What it could still become with some of the other cards, and the points: best first.

        None while it is too early to say.
        """

    @abstractmethod
    def loss(self, hand: Sequence[Card], card: Card, unseen: frozenset[Card]) -> str:
        """What one more card would put out of its reach, to follow "could"; or empty."""

    @abstractmethod
    def outlook(self, hand: Sequence[Card], unseen: frozenset[Card]) -> Outlook: ...

    def is_open(self, hand: Sequence[Card], starter: Card | None = None) -> bool:
        return len(hand) < self.side or (self.has_starter and not starter)

    def appraise(self, hand: Sequence[Card], size: int, position: Position) -> Appraisal:
        starter = position.starter
        label, holding = self.label(hand, starter), self.holding(hand, starter)
        if not self.is_open(hand, starter):
            points = self.points(hand, size, starter)
            tone: Tone = "accent" if points >= self.par / 6 else "ink"
            if label == str(points):
                return Appraisal(
                    label, "point" if points == 1 else "points", tone, holding, holding
                )
            words = f"{holding}, {plural(points, 'point')}"
            return Appraisal(label, plural(points, "pt"), tone, words, words)
        # The waiting card counts among those to come.
        reach = self.reach(hand, unseen_after(position.deck[: len(position.placed)]))
        if reach is None:
            return Appraisal(label, "", "muted", holding, holding)
        most = max(reach.values(), default=self.points(hand, size))
        could = f"could make {listing(list(reach)[:3], 'or')}" if reach else "can make no more"
        worth = f"max {most}" if most < 100 else f"max{most}"  # A small card is six wide.
        return Appraisal(label, worth, "muted", holding, f"{holding}, and {could}")


def unseen_after(seen: Sequence[Card]) -> frozenset[Card]:
    return _DECK.difference(seen)


def square_of(position: Position) -> Square:
    assert isinstance(position.grid, Square)
    return position.grid
