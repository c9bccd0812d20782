"""The course of a game as a bar chart."""

import textwrap
from itertools import pairwise

from patience._play.view import View
from patience._tui.drawing.canvas import Canvas
from patience._tui.drawing.look import Look

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_LEFT = 29


def paint_chart(canvas: Canvas, look: Look, view: View) -> dict[int, int]:
    """Returns the move that each column stands for."""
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
    title = textwrap.wrap(review.measure, _LEFT - 6)
    for y, line in enumerate(title):
        canvas.write(1, y, line, palette.ink, bold=True)
    canvas.write(1, len(title), f"{course[here]:.1f}", palette.accent, bold=True)
    for y, limit in ((0, high), (rows - 1, low)):
        canvas.write(_LEFT - 5, y, f"{limit:4}", palette.muted)
    remarked = {remark.number for remark in review.remarks}
    columns = dict(enumerate(_columns(len(course), canvas.size.width - _LEFT - 1), _LEFT))
    for x, numbers in columns.items():
        value = course[here if here in numbers else numbers[-1]]
        eighths = 1 + round((value - low) / (high - low) * (8 * rows - 1))
        colour = palette.line if remarked.isdisjoint(numbers) else palette.bad
        colour = palette.accent if here in numbers else colour
        for row in range(rows):
            canvas.write(x, rows - 1 - row, _EIGHTHS[max(0, min(eighths - 8 * row, 8))], colour)
        canvas.write(x, rows, "─", colour)
    for number in (*remarked, here):
        span = [x for x, numbers in columns.items() if number in numbers]
        sign, colour = ("▲", palette.accent) if number == here else ("!", palette.bad)
        canvas.write(span[len(span) // 2], rows, sign, colour, bold=True)
    return {x: numbers[0] for x, numbers in columns.items()}


def _columns(count: int, width: int) -> list[range]:
    """The moves in each column: several in a long game, part of one in a short."""
    if count <= width // 3:  # Wide bars look wrong unless they are all alike.
        width -= width % count
    starts = [x * count // width for x in range(width + 1)]
    return [range(start, max(end, start + 1)) for start, end in pairwise(starts)]
