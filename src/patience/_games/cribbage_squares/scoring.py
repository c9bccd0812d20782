"""What cribbage hands score in a square, and how they are spoken of."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from patience._games.cribbage_squares.hands import JACK, count, most
from patience._games.grids.squares.rules import Outlook, Square
from patience._wording import plural
from patience.cards import Card

if TYPE_CHECKING:
    from patience._games.grids.squares.reader import Reader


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
    grades = 0.6, 1.8, 3.5
    thirds = 56, 65

    def reader(self) -> Reader:
        from patience._games.cribbage_squares.reader import CribbageReader

        return CribbageReader()

    def points(self, hand: Sequence[Card], size: int, starter: Card | None = None) -> int:
        return sum(count(hand, starter))

    def bonus(self, starter: Card | None) -> int:
        return 2 if starter and starter.rank == JACK else 0

    def itemise(self, name: str, hand: Sequence[Card], starter: Card | None) -> str:
        cards = " ".join(f"{card!s:>3}" for card in hand)
        points = self.points(hand, 4, starter)
        worth = f"{points:2} {'point' if points == 1 else 'points'}"
        return f"{name + ':':9} {cards} + {starter!s:3}  {worth:9}  {_why(hand, starter)}".rstrip()

    def facts(self, hand: Sequence[Card], starter: Card | None) -> dict[str, object]:
        return {"starter": starter and starter.code, **count(hand, starter)._asdict()}

    def label(self, hand: Sequence[Card], starter: Card | None) -> str:
        return str(self.points(hand, 4, starter)) if hand else ""

    def why(self, hand: Sequence[Card], starter: Card | None) -> str:
        return _why(hand, starter).replace("fifteens", "15s").replace(",", "") or "nothing"

    def holding(self, hand: Sequence[Card], starter: Card | None = None) -> str:
        points = self.points(hand, 4, starter)
        return f"{plural(points, 'point')} ({_why(hand, starter)})" if points else "no points"

    def reach(self, hand: Sequence[Card], others: frozenset[Card]) -> dict[str, int] | None:
        if len(hand) < 2:
            return None
        best = most(hand, others)
        return {str(best): best} if best > self.points(hand, 4) else {}

    def loss(self, hand: Sequence[Card], card: Card, unseen: frozenset[Card]) -> str:
        if len(hand) < 2:
            return ""
        was, now = most(hand, unseen), most([*hand, card], unseen)
        return f"make at most {now}, where it could have made {was}" if now < was else ""

    def outlook(self, hand: Sequence[Card], unseen: frozenset[Card]) -> Outlook:
        now = self.points(hand, 4)
        if len(hand) == 4:
            gains = [self.points(hand, 4, card) - now for card in unseen]
        else:
            gains = [self.points([*hand, card], 4) - now for card in unseen]
        # The player chooses what goes in a gap, so a gap is worth more than a card at random.
        worth = now + sum(gains) / len(gains) * (1 + 1.5 * (4 - len(hand))) + 1.5 * (4 - len(hand))
        return Outlook("", sum(gain > 0 for gain in gains), worth)


def _why(hand: Sequence[Card], starter: Card | None) -> str:
    """As in "fifteens 4, pairs 2"."""
    parts = count(hand, starter)._asdict().items()
    return ", ".join(f"{'jack' if part == 'nob' else part} {n}" for part, n in parts if n)


SQUARE = CribbageSquare(4)
