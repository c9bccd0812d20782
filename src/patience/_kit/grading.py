"""How the cost of a move becomes a grade, and the costs of a game its accuracy."""

from collections.abc import Iterable
from typing import NamedTuple

from patience._kit.advice import Grade


class Scale(NamedTuple):
    """The least cost that earns each grade, in a game's own units."""

    inaccuracy: float
    mistake: float
    blunder: float

    def grade(self, cost: float) -> Grade | None:
        if cost >= self.blunder:
            return "blunder"
        if cost >= self.mistake:
            return "mistake"
        return "inaccuracy" if cost >= self.inaccuracy else None

    def accuracy(self, costs: Iterable[float], stakes: Iterable[float]) -> float | None:
        """The mean mark: 100 for a move that cost nothing, falling evenly to 0 for a blunder.

        A move's stake is what its worst alternative would have cost. Where even that would earn no
        grade there was nothing to get wrong, and the move is left out.
        """
        marks = [
            100 * max(1 - cost / self.blunder, 0)
            for cost, stake in zip(costs, stakes, strict=True)
            if self.grade(max(cost, stake))
        ]
        return round(sum(marks) / len(marks), 1) if marks else None
