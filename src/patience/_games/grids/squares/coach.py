"""A strong player that is shown only the cards that have been dealt."""

from collections.abc import Iterable

from patience._engine.network import UNIT, Network, load_weights
from patience._games.grids.rules import Position
from patience._games.grids.squares.glance import Glance
from patience._games.grids.squares.lookahead import Lookahead
from patience._games.grids.squares.rules import Square, square_of
from patience.cards import Card

# The spots that get a look at the next card: the best few at a glance, unless they are far behind.
_CANDIDATES = 4
_MARGIN = UNIT


class Coach:
    def __init__(self, position: Position) -> None:
        self._sight = _empty_grid(square_of(position))
        *cards, self._card = map(number, position.deck[: len(position.placed) + 1])
        for spot, card in zip(position.placed, cards, strict=True):
            self._sight.grid.change(spot - 1, card, 1)

    def choose(self) -> int:
        scores = self._sight.options(self._card)
        ranked = sorted(scores, key=lambda spot: -scores[spot])[:_CANDIDATES]
        near = [spot + 1 for spot in ranked if scores[spot] >= scores[ranked[0]] - _MARGIN]
        return near[0] if len(near) == 1 else max(near, key=self.estimate)

    def estimate(self, spot: int) -> float:
        return self._sight.after(spot - 1, self._card) / UNIT

    def estimate_before_card(self) -> float:
        return self._sight.expected() / UNIT


def quick_score(start: Position) -> int:
    """What the coach scores without looking ahead, which is quick even where it is not compiled."""
    sight, end = _empty_grid(square_of(start)), start
    while card := end.card:
        scores = sight.options(number(card))
        spot = max(scores, key=scores.__getitem__)
        sight.grid.change(spot, number(card), 1)
        end = end.play(spot + 1)
    return end.score


def number(card: Card) -> int:
    return 4 * (card.rank - 1) + "CDHS".index(card.suit)


def as_set(cards: Iterable[Card]) -> int:
    return sum(1 << number(card) for card in cards)


def _empty_grid(square: Square) -> Lookahead:
    package = type(square).__module__.rpartition(".")[0]
    return Lookahead(Glance(square.reader(), Network(load_weights(package, square.weights))))
