"""A review in text: a small bar chart of how the game went, and the remarks."""

import math
import re
import sys
from collections.abc import Sequence

from patience._contract.advice import Review
from patience._formats.records import Record
from patience._play.history import History, step_between
from patience._text.printer import Printer, wrap
from patience._wording import chart_scale, shows_unicode

_BLOCKS = " ▁▂▃▄▅▆▇█"
_ASCII = " .:#"
_HEIGHT = 8
_WIDTH = 70
_WIDEST_BAR = 3


def review_text(review: Review, record: Record, printer: Printer) -> str:
    """The findings, then the remarks on single moves."""
    states = History.of(record).states()
    paragraphs = ["\n".join(map(wrap, review.summary))]
    for remark in review.remarks:
        before, after = states[remark.number - 1 : remark.number + 1]
        played = printer.move(step_between(before, remark.played, after))
        grade = f", {remark.grade}" if remark.grade else ""
        lines = [wrap(f"Move {remark.number} ({played}){grade}: {remark.text}", "  ")]
        better = before.steps(remark.better)
        if better and not re.search(rf"\b{', '.join(map(printer.move, better))}\b", remark.text):
            lines.append(printer.moves(better, "  Better: "))
        paragraphs.append("\n".join(lines))
    return "\n\n".join(paragraphs)


def can_draw_blocks() -> bool:
    is_utf = (sys.stdout.encoding or "").lower().startswith("utf")  # PYTHONIOENCODING may differ.
    return sys.stdout.isatty() and is_utf and shows_unicode()


def chart(
    title: str, values: Sequence[float], marks: Sequence[int] = (), *, blocks: bool = False
) -> str:
    """A bar for the start and each move after it, with a `^` under the moves in `marks`."""
    shades = _BLOCKS if blocks else _ASCII
    steps = len(shades) - 1
    width = min(_WIDTH, len(values) * _WIDEST_BAR)
    if len(values) <= width:
        width -= width % len(values)
    # A long game shares columns. Each shows its last move, so that the ending is never dropped.
    moves = [math.ceil((column + 1) * len(values) / width) - 1 for column in range(width)]
    low, high = chart_scale(values)
    # Even the lowest value keeps a sliver, so that the game's length shows.
    levels = [max(1, round((values[m] - low) / (high - low) * _HEIGHT * steps)) for m in moves]

    lines = [title]
    for row in reversed(range(_HEIGHT)):
        label = {_HEIGHT - 1: high, 0: low}.get(row, "")
        bars = "".join(shades[min(max(level - row * steps, 0), steps)] for level in levels)
        lines.append(f"{label:>4} |{bars}")
    marked = {next(column for column, m in enumerate(moves) if m >= mark) for mark in marks}
    lines.append("     +" + "".join("^" if column in marked else "-" for column in range(width)))
    last = f" move {len(values) - 1}" if len(values) > 1 else ""
    lines.append(f"      start{last:>{max(width - len('start'), 0)}}")
    return "\n".join(line.rstrip() for line in lines)


def describe_course(title: str, values: Sequence[float]) -> str:
    """The chart as a sentence, for screen readers."""
    peak = max(range(len(values)), key=values.__getitem__)
    highest = f", highest {values[peak]:.0f} after move {peak}" if peak else ""
    return f"{title}: {values[0]:.0f} at the start{highest}, {values[-1]:.0f} at the end."
