"""What a survey's results add up to."""

from collections import Counter
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from patience._games import GAMES
from patience._survey.work import Subject

WON, LOST, UNKNOWN = 1, 0, -1
RANK_NAMES = dict(enumerate(("A", *map(str, range(2, 11)), "J", "Q", "K"), 1))

_Z = NormalDist().inv_cdf(0.975)


class Outcome(NamedTuple):
    """All that the summary needs from one line."""

    value: int
    """The score in a game of points; otherwise WON, LOST or UNKNOWN."""
    start_rank: int | None
    seconds: float
    time_limit: float
    """For an unknown deal, the time that was not enough."""


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% score interval, which unlike the textbook one holds up near 0% and 100%."""
    if not trials:
        return 0.0, 1.0
    centre = successes + _Z**2 / 2
    spread = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    low, high = ((centre + sign * spread) / (trials + _Z**2) for sign in (-1, 1))
    return low if successes else 0.0, high if successes < trials else 1.0


class Rate(NamedTuple):
    won: int
    lost: int
    unknown: int = 0

    @property
    def deals(self) -> int:
        return sum(self)

    @property
    def bounds(self) -> tuple[float, float]:
        """The share of these deals that is won, if no unknown deal is and if all are."""
        return self.won / self.deals, (self.won + self.unknown) / self.deals

    @property
    def interval(self) -> tuple[float, float]:
        """At least 95%, however the unknown deals would turn out."""
        return wilson(self.won, self.deals)[0], wilson(self.won + self.unknown, self.deals)[1]


class Scores(NamedTuple):
    counts: dict[int, int]
    """How many deals had each score, from the lowest score up."""

    @property
    def deals(self) -> int:
        return sum(self.counts.values())

    @property
    def mean(self) -> float:
        return sum(score * count for score, count in self.counts.items()) / self.deals

    @property
    def deviation(self) -> float | None:
        if self.deals < 2:
            return None
        mean = self.mean
        squares = sum((score - mean) ** 2 * count for score, count in self.counts.items())
        return sqrt(squares / (self.deals - 1))

    @property
    def interval(self) -> tuple[float, float] | None:
        """The 95% interval of the mean, by the normal approximation."""
        if self.deviation is None:
            return None
        margin = _Z * self.deviation / sqrt(self.deals)
        return self.mean - margin, self.mean + margin

    def percentile(self, percent: int) -> int:
        """The lowest score that at least this share of the deals do not exceed."""
        rest = self.deals * percent
        for score, count in self.counts.items():
            rest -= count * 100
            if rest <= 0:
                return score
        return max(self.counts)

    def reaching(self, target: int) -> Rate:
        reached = sum(count for score, count in self.counts.items() if score >= target)
        return Rate(reached, self.deals - reached)


class Summary:
    """Running totals, whose size does not depend on the number of deals."""

    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.game = GAMES[subject.game]
        self.seconds = 0.0
        self._counts: Counter[tuple[int | None, int]] = Counter()

    def add(self, outcome: Outcome, times: int = 1) -> None:
        self._counts[outcome.start_rank, outcome.value] += times
        self.seconds += outcome.seconds * times

    @property
    def deals(self) -> int:
        return self._counts.total()

    @property
    def success(self) -> str:
        """The solver finds a deal winnable, where the coach has won it."""
        return "winnable" if self.subject.player == "solver" else "won"

    def rate(self) -> Rate:
        values = self._values()
        return Rate(values[WON], values[LOST], values[UNKNOWN])

    def by_start_rank(self) -> dict[str, Rate]:
        rates = {
            name: Rate(*(self._counts[rank, value] for value in (WON, LOST, UNKNOWN)))
            for rank, name in RANK_NAMES.items()
        }
        return {name: rate for name, rate in rates.items() if rate.deals}

    def scores(self) -> Scores:
        return Scores(dict(sorted(self._values().items())))

    def _values(self) -> Counter[int]:
        values: Counter[int] = Counter()
        for (_rank, value), count in self._counts.items():
            values[value] += count
        return +values
