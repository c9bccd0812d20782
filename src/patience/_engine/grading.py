"""How the cost of a move becomes a grade, and the costs of a game its accuracy."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from patience._contract.advice import Grade
from patience._wording import listing, plural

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

    def report_card(
        self, decisions: Iterable[Decision], grades: Sequence[Grade | None]
    ) -> tuple[float | None, list[str]]:
        """The accuracy and a sentence for a summary, unless there was nothing to get wrong.

        Accuracy is the mean mark: 100 for a decision that cost nothing, falling evenly to 0 for a
        blunder. One in which even the worst choice would earn no grade is left out.
        """
        marks = [
            100 * max(1 - cost / self.blunder, 0)
            for cost, stake in decisions
            if self.grade(max(cost, stake))
        ]
        if not marks:
            return None, []
        counts = [
            f"{count} {grade if count == 1 else several}"
            for grade, several in _PLURALS.items()
            if (count := grades.count(grade))
        ] or ["no mistakes"]
        accuracy = round(fmean(marks), 1)
        counted = f"In the {plural(len(marks), 'decision')} with something at stake"
        return accuracy, [f"{counted}, your accuracy was {accuracy:.0f}%, with {listing(counts)}."]
