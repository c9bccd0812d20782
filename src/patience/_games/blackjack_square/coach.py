"""A strong player that is shown only the cards that have been dealt."""

from patience._engine.network import UNIT, Network, load_weights
from patience._games.blackjack_square.lookahead import DISCARD, Lookahead
from patience._games.blackjack_square.scoring import GRID
from patience._games.grids.rules import Position

# How many cards to look ahead, by the number of open spots. A second card before the last few
# spots costs ten times as much and gains nothing that can be measured.
_DEPTHS = (0, 4, 3, 2, *[1] * 13)
# The spots that get that look: the best few at a glance, unless they are far behind.
_CANDIDATES = 4
_MARGIN = UNIT * 3 // 4


class Coach:
    """Weighs the spots for the waiting card. Its estimates are of the final score."""

    def __init__(self, position: Position) -> None:
        seen = [card.get_value() for card in position.deck[: len(position.placed) + 1]]
        placed = [(_inner(spot), value) for spot, value in zip(position.placed, seen, strict=False)]
        self._grid = Lookahead(Network(load_weights(__package__, "coach.weights")), placed)
        self._value = seen[-1]
        self._discard = next((spot for spot in GRID.discards if spot not in position.placed), 0)

    def choose(self) -> int:
        ranked = self._ranked()
        near = [spot for spot, score in ranked.items() if score >= max(ranked.values()) - _MARGIN]
        return near[0] if len(near) == 1 else max(near[:_CANDIDATES], key=self.estimate)

    def best_on_grid(self) -> int:
        """Where the card would go if it could not be discarded, judged at a glance."""
        return next(spot for spot in self._ranked() if spot not in GRID.discards)

    def estimate(self, spot: int) -> float:
        """The mean final score with the card on this spot and the coach playing on."""
        return self._grid.after(_inner(spot), self._value, _DEPTHS[self._grid.open_spots]) / UNIT

    def estimate_before_card(self) -> float:
        """The mean final score over every card that might have been dealt."""
        return self._grid.expected(_DEPTHS[self._grid.open_spots] + 1) / UNIT

    def _ranked(self) -> dict[int, int]:
        options = sorted(self._grid.options(self._value).items(), key=lambda option: -option[1])
        return {self._discard if spot == DISCARD else spot + 1: score for spot, score in options}


def _inner(spot: int) -> int:
    """A spot as `Lookahead` numbers it."""
    return min(spot - 1, DISCARD)
