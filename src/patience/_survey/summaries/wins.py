"""How often a game can be won, or is won by the coach."""

from __future__ import annotations

from typing import TYPE_CHECKING

from patience._survey.summaries import BLUE, INK, ORANGE, UNKNOWN, SurveySummary, one_of
from patience._survey.summaries.figures import Rate
from patience._wording import columns, share

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from patience._contract.advice import Playout, Solution
    from patience._contract.game import Grouping, State
    from patience._contract.goal import Json

_VERDICTS = {"winnable": 1, "lost": 0, "unknown": UNKNOWN}  # In the order of a Rate.


class WinSummary(SurveySummary):
    def __init__(self, player: str, grouping: Grouping | None) -> None:
        super().__init__(player)
        self._grouping = grouping
        self._success = "winnable" if self.by_solver else "won"

    def dealt(self, start: State) -> Json:
        return {by.key: by.group(start.layout())} if (by := self._grouping) else {}

    def solved(self, solution: Solution, time_limit: float) -> Json:
        limit = time_limit if solution.verdict == "unknown" else None
        return {"verdict": solution.verdict, "time_limit": limit}

    def played(self, playout: Playout) -> Json:
        return {"won": playout.won, "score": playout.score}

    def unanswered(self) -> Json:
        return {"verdict": "unknown", "time_limit": 0, "seconds": 0} if self.by_solver else {}

    def read(self, line: Json) -> tuple[int, int | None]:
        group = one_of(by.names, line[by.key]) if (by := self._grouping) else None
        if self.by_solver:
            return _VERDICTS[str(line["verdict"])], group
        return one_of((0, 1), line["won"]), group

    def rate(self, *groups: int | None) -> Rate:
        """In these groups, or in all."""
        chosen = groups or {group for group, _value in self.counts}
        return Rate(*(sum(self.counts[g, value] for g in chosen) for value in _VERDICTS.values()))

    def estimate(self) -> str:
        rate = self.rate()
        return f"{share(rate.bounds[0])} {self._success} ({'-'.join(map(share, rate.interval))})"

    def as_text(self) -> str:
        overall, success = self.rate(), self._success.capitalize()
        headline = f"{success}: {overall}"
        if overall.unknown:
            headline += (
                f"\nUnknown: {overall.unknown:,}, counted as lost at the interval's low end "
                "and as winnable at its high end"
            )
        title = self._grouping.title if self._grouping else ""
        headings = title, "Deals", success, "Lost", "Unknown", "Rate", "95% interval"
        rows = [
            (name, *(f"{n:,}" for n in (rate.deals, *rate)), share(rate.bounds[0]), rate.span)
            for name, rate in (*self._by_group().items(), ("All", overall))
        ]
        return f"{headline}\n\n{columns([headings, *rows], '<>>>>>>')}"

    def as_json(self) -> Json:
        def fields(rate: Rate) -> Json:
            counts = dict(zip((self._success, "lost", "unknown"), rate, strict=True))
            return {
                "deals": rate.deals,
                **counts,
                "rate": rate.bounds[0],
                "interval": rate.interval,
            }

        groups = {name: fields(rate) for name, rate in self._by_group().items()}
        return fields(self.rate()) | ({f"{self._grouping.key}s": groups} if self._grouping else {})

    def plot(self, axes: Axes) -> tuple[str, str]:
        overall = self.rate()
        rates = self._by_group() or {"All": overall}
        bars = [f"{name}\n{share(rate.bounds[0], 0)}" for name, rate in rates.items()]
        won, at_most = zip(*(rate.bounds for rate in rates.values()), strict=True)
        lows, highs = zip(*(rate.interval for rate in rates.values()), strict=True)
        label = "Proved winnable" if self.by_solver else "Won by the coach"
        axes.bar(bars, won, 0.72, color=BLUE, label=label)
        if overall.unknown:
            unknown = [high - low for low, high in zip(won, at_most, strict=True)]
            axes.bar(bars, unknown, 0.72, won, color=ORANGE, label="Unknown")
        axes.vlines(bars, lows, highs, color=INK, linewidth=1.4, label="95% interval")
        if self._grouping:
            axes.set_xlabel(f"{self._grouping.title}, and its share {label.lower()}")
        axes.set_ylim(0, 1.02)
        axes.margins(x=0.015)
        axes.yaxis.set_major_formatter("{x:.0%}")

        unknowns = f", counting {overall.unknown:,} unknown both ways" if overall.unknown else ""
        return (
            f"{share(overall.bounds[0])} of deals {label.lower()}",
            f"{overall.deals:,} deals; 95% interval {overall.span}{unknowns}",
        )

    def _by_group(self) -> dict[str, Rate]:
        names = self._grouping.names if self._grouping else {}
        return {name: rate for group, name in names.items() if (rate := self.rate(group)).deals}
