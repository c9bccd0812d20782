"""The course of a game as a bar chart."""

import textwrap
from itertools import pairwise

from patience._contract.layout import Tone
from patience._play.view import Command, View
from patience._tui.drawing.canvas import Canvas
from patience._tui.drawing.look import Look

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_LEFT = 29
_SIGNS: dict[str, tuple[str, Tone]] = {"turning": ("X", "hint"), "good": ("+", "good")}
_GRADED: tuple[str, Tone] = "!", "bad"


def paint_chart(canvas: Canvas, look: Look, view: View) -> dict[int, Command]:
    """Returns what a click on each column does."""
    timeline, progress = view.timeline, view.progress
    assert timeline
    palette, review, here = look.palette, timeline.review, timeline.number
    if review is None or timeline.scale is None or progress is not None:
        status = "Reviewing..." if progress is None else f"Reviewing... {progress:.0%}"
        canvas.centre(
            canvas.size.region, canvas.size.height // 2, status * view.searching, palette.muted
        )
        return {}
    course, rows, (low, high) = review.course, canvas.size.height - 1, timeline.scale
    marks = timeline.marks
    title = textwrap.wrap(review.measure, _LEFT - 6)
    for y, line in enumerate(title):
        canvas.write(1, y, line, palette.ink, bold=True)
    canvas.write(1, len(title), f"{course[here]:.1f}", palette.accent, bold=True)
    for y, limit in ((0, high), (rows - 1, low)):
        canvas.write(_LEFT - 5, y, f"{limit:4}", palette.muted)
    columns = dict(enumerate(_columns(len(course), canvas.size.width - _LEFT - 1), _LEFT))
    clicks: dict[int, Command] = {}
    for x, numbers in columns.items():
        # Of the remarks that share a column, the turning point comes first.
        marked = sorted(marks.keys() & numbers, key=lambda n: (marks[n] != "turning", n))
        sign, tone = _SIGNS.get(marks[marked[0]], _GRADED) if marked else ("─", None)
        colour = palette.tone(tone) if tone else palette.line
        sign, colour = ("▲", palette.accent) if here in numbers else (sign, colour)
        value = course[here if here in numbers else numbers[-1]]
        eighths = 1 + round((value - low) / (high - low) * (8 * rows - 1))
        for row in range(rows):
            canvas.write(x, rows - 1 - row, _EIGHTHS[max(0, min(eighths - 8 * row, 8))], colour)
        span = [each for each in columns if columns[each] == numbers]
        is_middle = x == span[len(span) // 2]
        canvas.write(x, rows, sign if is_middle else "─", colour, bold=is_middle and sign != "─")
        clicks[x] = (
            ("see", str(marked[0])) if marked else ("go", str(numbers[-1] if x > _LEFT else 0))
        )
    return clicks


def _columns(count: int, width: int) -> list[range]:
    """The moves in each column: several in a long game, part of one in a short."""
    if count <= width // 3:  # Wide bars look wrong unless they are all alike.
        width -= width % count
    starts = [x * count // width for x in range(width + 1)]
    return [range(start, max(end, start + 1)) for start, end in pairwise(starts)]
