"""What the table has to say, in its bottom left corner."""

import textwrap
from typing import Literal, NamedTuple

from textual.geometry import Region

from patience._tui.drawing.canvas import Canvas
from patience._tui.drawing.look import Look

Tone = Literal["muted", "accent", "hint", "good", "bad"]
"""The name of a colour in the palette."""


class Note(NamedTuple):
    title: str
    text: str = ""
    tone: Tone = "muted"


def sentence(text: str) -> str:
    """The rules word a refusal as a clause."""
    return text[:1].upper() + text[1:] + ("" if text.endswith(".") else ".")


def paint_note(canvas: Canvas, look: Look, region: Region, note: Note) -> None:
    """The rare note that is too long for its region grows upwards, rather than lose its end."""
    palette = look.palette
    colour, width = getattr(palette, note.tone), region.width - 3
    body = [line for part in note.text.splitlines() for line in textwrap.wrap(part, width)]
    lines = [note.title[:width], *body][: region.bottom]
    top = region.bottom - len(lines)
    canvas.fill(Region(region.x, top, region.width, len(lines)), palette.bar)
    for y, line in enumerate(lines, top):
        canvas.write(region.x, y, "▌", colour)
        canvas.write(region.x + 2, y, line, colour if y == top else palette.ink, bold=y == top)
