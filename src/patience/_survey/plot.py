"""A survey's summary as a picture."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from patience._errors import InputError, PatienceError
from patience._kit.figures import share
from patience._kit.files import failure, file_name
from patience._survey.summary import Summary

if TYPE_CHECKING:
    from matplotlib.axes import Axes

FORMATS = ("png", "svg", "pdf")

# From Okabe and Ito's palette, whose colours stay apart for colour-blind readers.
_BLUE, _ORANGE = "#0072B2", "#E69F00"
_INK, _GREY, _GRID = "#222222", "#666666", "#E3E3E3"


def check_plot(path: str, results: str) -> None:
    """Refuse now what would otherwise fail after hours of work."""
    from importlib.util import find_spec

    if os.path.splitext(path)[1][1:].lower() not in FORMATS:
        raise InputError(
            f"the plot's name must end in .png, .svg or .pdf, unlike {file_name(path)}"
        )
    if not os.path.isdir(os.path.dirname(path) or "."):
        raise InputError(f"cannot write {file_name(path)}: its folder does not exist")
    if os.path.realpath(path) == os.path.realpath(results):
        raise InputError(f"the plot would overwrite the results in {file_name(path)}")
    if find_spec("matplotlib") is None:
        raise PatienceError("--plot needs Matplotlib: install patience with its plot extra")


def draw(summary: Summary, path: str) -> None:
    from matplotlib.figure import Figure
    from matplotlib.layout_engine import ConstrainedLayoutEngine

    figure = Figure(
        figsize=(8, 4.6), dpi=150, layout=ConstrainedLayoutEngine(h_pad=0.1, w_pad=0.15)
    )
    axes = figure.subplots()
    title, subtitle = (_scores if summary.game.played_for_score else _rates)(axes, summary)
    axes.set_title(title, loc="left", fontsize=13, fontweight="bold", color=_INK, pad=26)
    axes.annotate(
        subtitle, (0, 1), (0, 9), xycoords="axes fraction", textcoords="offset points", color=_GREY
    )
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.tick_params(length=0, pad=5)
    axes.grid(axis="y", color=_GRID)
    axes.set_axisbelow(True)
    figure.legend(loc="outside lower center", ncols=4, frameon=False)
    try:
        figure.savefig(path)
    except OSError as error:
        raise InputError(f"cannot write {file_name(path)}: {failure(error)}") from None


def _rates(axes: Axes, summary: Summary) -> tuple[str, str]:
    by_rank, overall = summary.by_start_rank(), summary.rate()
    rates = by_rank.values()
    ranks = [f"{rank}\n{share(rate.bounds[0], 0)}" for rank, rate in by_rank.items()]
    won, at_most = zip(*(rate.bounds for rate in rates), strict=True)
    lows, highs = zip(*(rate.interval for rate in rates), strict=True)
    label = "Proved winnable" if summary.subject.player == "solver" else "Won by the coach"
    axes.bar(ranks, won, 0.72, color=_BLUE, label=label)
    if overall.unknown:
        unknown = [high - low for low, high in zip(won, at_most, strict=True)]
        axes.bar(ranks, unknown, 0.72, won, color=_ORANGE, label="Unknown")
    axes.vlines(ranks, lows, highs, color=_INK, linewidth=1.4, label="95% interval")
    axes.set(
        xlabel=f"Start rank, and its share {label.lower()}", ylabel="Share of deals", ylim=(0, 1.02)
    )
    axes.margins(x=0.015)
    axes.yaxis.set_major_formatter("{x:.0%}")

    low, high = overall.interval
    unknowns = f", counting {overall.unknown:,} unknown both ways" if overall.unknown else ""
    return (
        f"{summary.subject.title}: {share(overall.bounds[0])} of deals {label.lower()}",
        f"{overall.deals:,} deals; 95% interval {share(low)} to {share(high)}{unknowns}",
    )


def _scores(axes: Axes, summary: Summary) -> tuple[str, str]:
    from matplotlib.ticker import MaxNLocator, PercentFormatter

    scores, par = summary.scores(), summary.game.par or 0
    shares = [count / scores.deals for count in scores.counts.values()]
    axes.bar(list(scores.counts), shares, 0.85, color=_BLUE)
    axes.axvline(par, color=_GREY, linestyle=":", label=f"Par ({par})")
    axes.axvline(
        scores.mean, color=_ORANGE, linewidth=2, zorder=0.8, label=f"Mean ({scores.mean:.1f})"
    )
    axes.set(xlabel="Score", ylabel="Share of deals")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))

    whose = "the best possible score" if summary.subject.player == "solver" else "the coach's score"
    subtitle = f"{scores.deals:,} deals; scores from {min(scores.counts)} to {max(scores.counts)}"
    if interval := scores.interval:
        subtitle += f"; 95% interval of the mean {interval[0]:.2f} to {interval[1]:.2f}"
    return f"{summary.subject.title}: {whose} averages {scores.mean:.1f}", subtitle
