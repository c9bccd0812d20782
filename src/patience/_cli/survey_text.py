"""A survey's summary in words and tables."""

from patience._kit.figures import share
from patience._kit.tables import columns, histogram
from patience._survey.report import PERCENTILES
from patience._survey.summary import Rate, Summary


def estimate(summary: Summary) -> str:
    """The figure so far, short enough to stand beside a progress bar."""
    if not summary.deals:
        return ""
    if summary.game.played_for_score:
        scores = summary.scores()
        margin = f" +/- {scores.interval[1] - scores.mean:.2f}" if scores.interval else ""
        return f"mean {scores.mean:.2f}{margin}"
    rate = summary.rate()
    low, high = rate.interval
    return f"{share(rate.bounds[0])} {summary.success} ({share(low)}-{share(high)})"


def summary_text(summary: Summary) -> str:
    deals = f"{summary.deals:,} deal{'s' * (summary.deals != 1)}"
    heading = f"{summary.subject}: {deals}, {summary.seconds / summary.deals:.3f} s each"
    body = _scores(summary) if summary.game.played_for_score else _rates(summary)
    return f"{heading}\n{body}"


def _rates(summary: Summary) -> str:
    overall, success = summary.rate(), summary.success.capitalize()
    headline = f"{success}: {_with_interval(overall)}"
    if overall.unknown:
        headline += (
            f"\nUnknown: {overall.unknown:,}, counted as lost at the interval's low end "
            "and as winnable at its high end"
        )
    rows = [
        ("Start rank", "Deals", success, "Lost", "Unknown", "Rate", "95% interval"),
        *(_row(rank, rate) for rank, rate in summary.by_start_rank().items()),
        _row("All", overall),
    ]
    return f"{headline}\n\n{columns(rows, '<>>>>>>')}"


def _row(name: str, rate: Rate) -> tuple[str, ...]:
    counts = (f"{count:,}" for count in (rate.deals, *rate))
    return name, *counts, share(rate.bounds[0]), _span(rate.interval)


def _scores(summary: Summary) -> str:
    scores, par = summary.scores(), summary.game.par or 0
    mean = f"Mean score: {scores.mean:.2f}"
    if scores.interval:
        low, high = scores.interval
        mean += (
            f" (95% interval {low:.2f} to {high:.2f}), standard deviation {scores.deviation:.2f}"
        )
    lines = (
        mean,
        f"Lowest {min(scores.counts)}, highest {max(scores.counts)}",
        "Percentiles: " + ", ".join(f"{p}th {scores.percentile(p)}" for p in PERCENTILES),
        f"At par ({par}) or above: {_with_interval(scores.reaching(par))}",
        "",
        histogram(scores.counts),
    )
    return "\n".join(lines)


def _with_interval(rate: Rate) -> str:
    return f"{share(rate.bounds[0])} (95% interval {_span(rate.interval)})"


def _span(interval: tuple[float, float]) -> str:
    return f"{share(interval[0])} to {share(interval[1])}"
