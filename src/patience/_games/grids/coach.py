"""A strong player of any grid game, which looks only at the cards that have been dealt."""

from patience._engine.network import UNIT
from patience._games.grids.evaluator import GridEvaluator
from patience._games.grids.rules import Position

_CANDIDATES = 4  # How many of the best spots are searched ahead.


class GridCoach:
    """Rates the spots for the waiting card. Its estimates are of the final score."""

    def __init__(self, position: Position, evaluator: GridEvaluator) -> None:
        """The evaluator must be empty. The coach places the position's cards on it."""
        self.position, self._evaluator = position, evaluator
        for spot, card in zip(position.placed, position.deck, strict=False):
            evaluator.place(self._index(spot), evaluator.number(card), 1)

    def play(self, spot: int) -> None:
        self._evaluator.place(self._index(spot), self._card, 1)
        self.position = self.position.play(spot)

    def ranking(self) -> dict[int, int]:
        """The spots worth trying and their scores, best first, without looking ahead."""
        position, cells = self.position, self._evaluator.cells
        discard = next((spot for spot in position.grid.discards if spot not in position.placed), 0)
        options = sorted(self._evaluator.options(self._card).items(), key=lambda each: -each[1])
        return {index + 1 if index < cells else discard: score for index, score in options}

    def choose(self) -> int:
        ranking = self.ranking()
        floor = max(ranking.values()) - self._evaluator.margin
        near = [spot for spot, score in ranking.items() if score >= floor]
        return near[0] if len(near) == 1 else max(near[:_CANDIDATES], key=self.estimate)

    def estimate(self, spot: int) -> float:
        """With the card on this spot and the coach playing on."""
        depth = self._evaluator.depths[self._evaluator.open_spots]
        return self._evaluator.after(self._index(spot), self._card, depth) / UNIT

    def estimate_before_card(self, depth: int) -> float:
        """Averaged over every card that might have been dealt, looking `depth` cards ahead."""
        return self._evaluator.expected(depth) / UNIT

    def _index(self, spot: int) -> int:
        return min(spot - 1, self._evaluator.cells)

    @property
    def _card(self) -> int:
        return self._evaluator.number(self.position.deck[len(self.position.placed)])
