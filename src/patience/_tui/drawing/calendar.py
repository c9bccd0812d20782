"""A month of daily deals, in a box in the middle of the window."""

from collections.abc import Mapping
from typing import Any

from textual.geometry import Region, Size

from patience._play.view import Command
from patience._tui.drawing.canvas import ROUNDED, Canvas
from patience._tui.drawing.look import Look

_BOX = Size(76, 21)
_CELL = Size(9, 2)
_COLOURS = {"won": "good", "finished": "accent"}


def paint_calendar(canvas: Canvas, look: Look, content: Mapping[str, Any]) -> dict[Region, Command]:
    """Returns what a click on each day does."""
    palette, (width, height) = look.palette, canvas.size
    box = Region((width - _BOX.width) // 2, (height - _BOX.height) // 2, *_BOX)
    canvas.fill(box, palette.bar)
    canvas.box(box, ROUNDED, palette.line)
    canvas.write(box.x + 2, box.y, f" {content['month']} ", palette.accent, bold=True)
    left, clicks = box.x + (box.width - 7 * _CELL.width) // 2, {}
    for column, name in enumerate(content["weekdays"]):
        canvas.write(left + column * _CELL.width + 3, box.y + 1, name, palette.muted)
    for row, week in enumerate(content["weeks"]):
        for column, day in enumerate(week):
            if not day:
                continue
            cell = Region(left + column * _CELL.width, box.y + 2 + row * _CELL.height, *_CELL)
            clicks[cell] = day.command
            colour = palette.muted if day.is_future else palette.ink
            colour = getattr(palette, _COLOURS[day.mark]) if day.mark in _COLOURS else colour
            label = f"{day.number:2} {day.sign:1}"
            label = f"[{label}]" if day.is_today else f" {label} "
            if day.is_aimed:
                canvas.write(
                    cell.x + 1, cell.y, f"►{label}◄", palette.bar, palette.accent, bold=True
                )
                canvas.centre(box, box.bottom - 7, day.detail[: box.width - 4], palette.accent)
            else:
                canvas.write(cell.x + 2, cell.y, label, colour, bold=day.mark == "won")
    legend = "   ".join(f"{sign} {meaning}" for sign, meaning in content["keys"])
    for y, line in enumerate([f"{legend}   [ ] today", *content["paragraphs"]], box.bottom - 5):
        canvas.centre(box, y, line, palette.muted)
    return clicks
