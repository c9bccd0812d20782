"""How the cost of a move becomes a grade, and the costs of a game its accuracy."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from patience._contract.advice import Grade
from patience._wording import listing

_PLURALS: dict[Grade, str] = {
    "blunder": "blunders",
    "mistake": "mistakes",
    "inaccuracy": "inaccuracies",
}


class Decision(NamedTuple):
    cost: float
    stake: float
    """What the worst choice would have cost."""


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

    def accuracy(self, decisions: Iterable[Decision]) -> float | None:
        """The mean mark: 100 for a decision that cost nothing, falling evenly to 0 for a blunder.

        Where even the worst choice would earn no grade there was nothing to get wrong, and the
        decision is left out.
        """
        marks = [
            100 * max(1 - cost / self.blunder, 0)
            for cost, stake in decisions
            if self.grade(max(cost, stake))
        ]
        return round(fmean(marks), 1) if marks else None


def report_card(accuracy: float | None, grades: Sequence[Grade | None]) -> list[str]:
    """A sentence for a summary, unless there was nothing to get wrong."""
    if accuracy is None:
        return []
    counts = [
        f"{count} {grade if count == 1 else plural}"
        for grade, plural in _PLURALS.items()
        if (count := grades.count(grade))
    ] or ["no mistakes"]
    return [f"Your accuracy was {accuracy:.0f}%, with {listing(counts)}."]
