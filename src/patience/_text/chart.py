"""How a game went, as a small bar chart in text or as a sentence."""

import math
import sys
from collections.abc import Mapping, Sequence

from patience._wording import chart_scale, shows_unicode

_BLOCKS = " ▁▂▃▄▅▆▇█"
_ASCII = " .:#"
_SIGNS = {"turning": "X", "good": "+"}
_HEIGHT = 8
_WIDTH = 70
_WIDEST_BAR = 3


def can_draw_blocks() -> bool:
    is_utf = (sys.stdout.encoding or "").lower().startswith("utf")  # PYTHONIOENCODING may differ.
    return sys.stdout.isatty() and is_utf and shows_unicode()


def chart(
    title: str,
    values: Sequence[float],
    marks: Mapping[int, str] | None = None,
    *,
    blocks: bool = False,
) -> str:
    """A bar for the start and each move after it, with a sign under each of a timeline's marks."""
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
    axis = ["-"] * width
    for number, mark in sorted((marks or {}).items(), key=lambda each: each[1] == "turning"):
        axis[next(column for column, m in enumerate(moves) if m >= number)] = _SIGNS.get(mark, "^")
    lines.append("     +" + "".join(axis))
    last = f" move {len(values) - 1}" if len(values) > 1 else ""
    lines.append(f"      start{last:>{max(width - len('start'), 0)}}")
    return "\n".join(line.rstrip() for line in lines)


def describe_course(title: str, values: Sequence[float]) -> str:
    """The chart as a sentence, for screen readers."""
    peak = max(range(len(values)), key=values.__getitem__)
    highest = f", highest {values[peak]:.0f} after move {peak}" if peak else ""
    return f"{title}: {values[0]:.0f} at the start{highest}, {values[-1]:.0f} at the end."
