"""What the table has to say, in its bottom left corner."""

import textwrap
from collections.abc import Sequence

from textual.geometry import Region

from patience._contract.layout import Note
from patience._tui.drawing.canvas import Canvas
from patience._tui.drawing.look import Look


def sentence(text: str) -> str:
    """The rules word a refusal as a clause. A pile's name, such as w3, keeps its case."""
    initial = text[:1] if text[1:2].isdigit() else text[:1].upper()
    return initial + text[1:] + ("" if text.endswith(".") else ".")


def paint_note(canvas: Canvas, look: Look, regions: Sequence[Region], note: Note) -> None:
    """In the first region that holds it. In the last it grows upwards, rather than lose its end."""
    for region in regions:
        title, *parts = (
            textwrap.wrap(part, region.width - 3) for part in (note.title, *note.text.splitlines())
        )
        lines = [*title, *(line for part in parts for line in part)][: region.bottom]
        if len(lines) <= region.height:
            break
    palette, top = look.palette, region.bottom - len(lines)
    canvas.fill(Region(region.x, top, region.width, len(lines)), palette.bar)
    for y, line in enumerate(lines, top):
        is_title = y - top < len(title)
        canvas.write(region.x, y, "▌", palette.tone(note.tone))
        canvas.write(
            region.x + 2, y, line, palette.tone(note.tone if is_title else "ink"), bold=is_title
        )
