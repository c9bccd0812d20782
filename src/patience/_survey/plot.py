"""A survey's summary as a picture."""

import os

from patience._errors import InputError, PatienceError
from patience._formats.files import failure, file_name
from patience._survey.summaries import GREY, INK, SurveySummary

FORMATS = ("png", "svg", "pdf")
_GRID = "#E3E3E3"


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


def draw(summary: SurveySummary, game: str, path: str) -> None:
    from matplotlib.figure import Figure
    from matplotlib.layout_engine import ConstrainedLayoutEngine

    figure = Figure(
        figsize=(8, 4.6), dpi=150, layout=ConstrainedLayoutEngine(h_pad=0.1, w_pad=0.15)
    )
    axes = figure.subplots()
    finding, subtitle = summary.plot(axes)
    axes.set_title(
        f"{game}: {finding}", loc="left", fontsize=13, fontweight="bold", color=INK, pad=26
    )
    axes.set_ylabel("Share of deals")
    axes.annotate(
        subtitle, (0, 1), (0, 9), xycoords="axes fraction", textcoords="offset points", color=GREY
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
