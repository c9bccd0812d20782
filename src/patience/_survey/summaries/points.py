"""What a game of points can be made to score, or what the coach scores."""

from __future__ import annotations

from typing import TYPE_CHECKING

from patience._survey.summaries import BLUE, GREY, ORANGE, SurveySummary, one_of
from patience._survey.summaries.figures import Scores
from patience._wording import histogram

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from patience._contract.advice import Playout, Solution
    from patience._contract.goal import Json

_SCORES = range(1000)
_STEPS, _MOST_BARS = (1, 5, 10, 20), 60
_PERCENTILES = (5, 25, 50, 75, 95)


class ScoreSummary(SurveySummary):
    def __init__(self, player: str, par: int) -> None:
        super().__init__(player)
        self._par = par

    def solved(self, solution: Solution, time_limit: float) -> Json:
        return {"score": solution.score} | ({} if solution.exact else {"exact": False})

    def played(self, playout: Playout) -> Json:
        return {"score": playout.score}

    def read(self, line: Json) -> tuple[int, int]:
        return one_of(_SCORES, line["score"]), one_of((True, False), line.get("exact", True))

    def scores(self) -> Scores:
        scores = sorted({score for _is_exact, score in self.counts})
        return Scores({each: self.counts[True, each] + self.counts[False, each] for each in scores})

    def unproved(self) -> int:
        """How many scores are only the best that the solver found in the time."""
        return sum(deals for (is_exact, _score), deals in self.counts.items() if not is_exact)

    def estimate(self) -> str:
        scores = self.scores()
        margin = f" +/- {scores.interval[1] - scores.mean:.2f}" if scores.interval else ""
        return f"mean {scores.mean:.2f}{margin}"

    def as_text(self) -> str:
        scores = self.scores()
        mean = f"Mean score: {scores.mean:.2f}"
        if interval := scores.interval:
            mean += f" (95% interval {_span(interval)}), standard deviation {scores.deviation:.2f}"
        spread = max(scores.counts) - min(scores.counts)
        unproved = f"Not proved best in the time, so perhaps too low: {self.unproved():,}"
        lines = (
            mean,
            *[unproved] * bool(self.unproved()),
            f"Lowest {min(scores.counts)}, highest {max(scores.counts)}",
            "Percentiles: " + ", ".join(f"{p}th {scores.percentile(p)}" for p in _PERCENTILES),
            f"At par ({self._par}) or above: {scores.reaching(self._par)}",
            "",
            histogram(scores.counts, next(s for s in _STEPS if spread <= s * _MOST_BARS)),
        )
        return "\n".join(lines)

    def as_json(self) -> Json:
        scores = self.scores()
        return {
            "deals": scores.deals,
            "mean": scores.mean,
            "interval": scores.interval,
            "deviation": scores.deviation,
            "percentiles": {percent: scores.percentile(percent) for percent in _PERCENTILES},
            "par": self._par,
            "at_par": scores.reaching(self._par).won,
            "scores": scores.counts,
            **({"unproved": self.unproved()} if self.by_solver else {}),
        }

    def plot(self, axes: Axes) -> tuple[str, str]:
        from matplotlib.ticker import MaxNLocator, PercentFormatter

        scores = self.scores()
        counts, mean = scores.counts, scores.mean
        axes.bar(list(counts), [n / scores.deals for n in counts.values()], 0.85, color=BLUE)
        axes.axvline(self._par, color=GREY, linestyle=":", label=f"Par ({self._par})")
        axes.axvline(mean, color=ORANGE, linewidth=2, zorder=0.8, label=f"Mean ({mean:.1f})")
        axes.set_xlabel("Score")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))

        whose = "the best possible score" if self.by_solver else "the coach's score"
        subtitle = f"{scores.deals:,} deals; scores from {min(counts)} to {max(counts)}"
        if interval := scores.interval:
            subtitle += f"; 95% interval of the mean {_span(interval)}"
        return f"{whose} averages {'at least ' * bool(self.unproved())}{mean:.1f}", subtitle


def _span(interval: tuple[float, float]) -> str:
    return f"{interval[0]:.2f} to {interval[1]:.2f}"
