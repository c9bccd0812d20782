"""Rates and mean scores, with their 95% intervals."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from patience._wording import share

_Z = NormalDist().inv_cdf(0.975)


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% score interval, which unlike the textbook one holds up near 0% and 100%."""
    if not trials:
        return 0.0, 1.0
    centre = successes + _Z**2 / 2
    spread = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    low, high = ((centre + sign * spread) / (trials + _Z**2) for sign in (-1, 1))
    return low if successes else 0.0, high if successes < trials else 1.0


def paired_rates(gains: int, losses: int, trials: int) -> tuple[float, float]:
    """Bonett and Price's 95% interval for a difference, from the trials where the two differ."""
    gain, loss = ((count + 1) / (trials + 2) for count in (gains, losses))
    margin = _Z * sqrt((gain + loss - (gain - loss) ** 2) / (trials + 2))
    return max(gain - loss - margin, -1.0), min(gain - loss + margin, 1.0)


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

    @property
    def span(self) -> str:
        return " to ".join(map(share, self.interval))

    def __str__(self) -> str:
        return f"{share(self.bounds[0])} (95% interval {self.span})"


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
