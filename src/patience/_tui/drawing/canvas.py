"""A grid of cells to paint on. Whatever falls outside it is cut off."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from operator import itemgetter

from rich.segment import Segment
from rich.style import Style
from textual.color import BLACK, Color
from textual.geometry import Region, Size
from textual.strip import Strip

Cell = tuple[str, str, str, bool]
"""A character, its colour, the colour behind it, and whether it is bold."""

ROUNDED = "╭╮╰╯─│"
HEAVY = "┏┓┗┛━┃"
DOUBLE = "╔╗╚╝═║"
DASHED = "╭╮╰╯╌╎"

_HALF_BLOCKS = {("#", "#"): "█", ("#", "."): "▀", (".", "#"): "▄"}


class Canvas:
    def __init__(self, size: Size, background: str) -> None:
        self.size = size
        blank: Cell = (" ", background, background, False)
        self.rows = [[blank] * size.width for _ in range(size.height)]

    def write(
        self, x: int, y: int, text: str, colour: str, on: str | None = None, *, bold: bool = False
    ) -> None:
        """Without `on`, the text keeps the background that it finds."""
        if not 0 <= y < self.size.height:
            return
        row = self.rows[y]
        for column in range(max(x, 0), min(x + len(text), self.size.width)):
            row[column] = text[column - x], colour, on or row[column][2], bold

    def centre(
        self,
        over: Region,
        y: int,
        text: str,
        colour: str,
        on: str | None = None,
        *,
        bold: bool = False,
    ) -> None:
        self.write(over.x + (over.width - len(text)) // 2, y, text, colour, on, bold=bold)

    def fill(self, region: Region, colour: str) -> None:
        for y in region.line_range:
            self.write(region.x, y, " " * region.width, colour, colour)

    def box(self, region: Region, lines: str, colour: str, *, bold: bool = False) -> None:
        top_left, top_right, bottom_left, bottom_right, across, down = tuple(lines)
        x, y, width, height = region
        edge = across * (width - 2)
        self.write(x, y, top_left + edge + top_right, colour, bold=bold)
        self.write(x, y + height - 1, bottom_left + edge + bottom_right, colour, bold=bold)
        for row in range(y + 1, y + height - 1):
            self.write(x, row, down, colour, bold=bold)
            self.write(x + width - 1, row, down, colour, bold=bold)

    def sprite(self, over: Region, y: int, pixels: Sequence[str], colour: str) -> None:
        """Centre a picture of "#" and "." across a region. A cell holds two square pixels."""
        width = len(pixels[0])
        x = over.x + (over.width - width) // 2
        lines = [*pixels, "." * width]
        for row, (upper, lower) in enumerate(zip(lines[::2], lines[1::2], strict=False)):
            for column, pair in enumerate(zip(upper, lower, strict=True)):
                if block := _HALF_BLOCKS.get(pair):
                    self.write(x + column, y + row, block, colour)

    def paste(self, other: "Canvas", top: int) -> None:
        """Copy a canvas of the same width, with its first row at `top`."""
        self.rows[top : top + other.size.height] = other.rows

    def dim(self) -> None:
        self.rows = [list(map(_dimmed, row)) for row in self.rows]

    def strip(self, y: int) -> Strip:
        runs = groupby(self.rows[y], itemgetter(1, 2, 3))
        segments = [Segment("".join(cell[0] for cell in run), _style(*key)) for key, run in runs]
        return Strip(segments, self.size.width)


@cache
def _dimmed(cell: Cell) -> Cell:
    sign, *colours, bold = cell
    ink, behind = (c if c == "default" else Color.parse(c).blend(BLACK, 0.35).hex for c in colours)
    return sign, ink, behind, bold


@cache
def _style(colour: str, background: str, bold: bool) -> Style:
    return Style(color=colour, bgcolor=background, bold=bold or None)
