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
        self._estimates: dict[int, float] = {}
        for spot, card in zip(position.placed, position.deck, strict=False):
            evaluator.place(self._index(spot), evaluator.number(card), 1)

    def play(self, spot: int) -> None:
        self._evaluator.place(self._index(spot), self._card, 1)
        self.position, self._estimates = self.position.play(spot), {}

    def ranking(self) -> dict[int, int]:
        """The spots worth trying and their scores, best first, without looking ahead."""
        position, cells = self.position, self._evaluator.cells
        discard = next((spot for spot in position.grid.discards if spot not in position.placed), 0)
        options = sorted(self._evaluator.options(self._card).items(), key=lambda each: -each[1])
        return {index + 1 if index < cells else discard: score for index, score in options}

    def choose(self) -> int:
        near = self._candidates(self.ranking())
        return near[0] if len(near) == 1 else max(near, key=self.estimate)

    def rivals(self, spot: int, gap: float) -> list[int]:
        """The other candidates, best first, and then the spots that look `gap` points worse."""
        ranking = self.ranking()
        near = self._candidates(ranking)
        near = [each for each in (near if near[1:] else [*ranking][:2]) if each != spot]
        far = [each for each, score in ranking.items() if score <= ranking[spot] - gap * UNIT]
        return sorted(near, key=self.estimate, reverse=True) + far

    def _candidates(self, ranking: dict[int, int]) -> list[int]:
        floor = max(ranking.values()) - self._evaluator.margin
        return [spot for spot, score in ranking.items() if score >= floor][:_CANDIDATES]

    def estimate(self, spot: int) -> float:
        """With the card on this spot and the coach playing on."""
        if spot not in self._estimates:
            depth = self._evaluator.depths[self._evaluator.open_spots]
            score = self._evaluator.after(self._index(spot), self._card, depth)
            self._estimates[spot] = score / UNIT
        return self._estimates[spot]

    def cost(self, spot: int, best: int) -> float:
        """The points that the spot gives up."""
        return round(max(round(self.estimate(best), 2) - round(self.estimate(spot), 2), 0.0), 2)

    def estimate_before_card(self, depth: int) -> float:
        """Averaged over every card that might have been dealt, looking `depth` cards ahead."""
        return self._evaluator.expected(depth) / UNIT

    def _index(self, spot: int) -> int:
        return min(spot - 1, self._evaluator.cells)

    @property
    def _card(self) -> int:
        return self._evaluator.number(self.position.deck[len(self.position.placed)])
