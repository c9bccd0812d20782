"""What the terminal can show, and the palettes and filters that keep within it."""

import os
from collections.abc import Mapping
from functools import cache

from rich.console import Console
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter, NoColor

from patience._tui.drawing.look import (
    BASIC_DARK,
    BASIC_LIGHT,
    COLOURLESS,
    DARK,
    LIGHT,
    Look,
    Palette,
)
from patience._wording import shows_unicode

_ASCII_FOR = {
    "C": "♣",
    "D": "♦",
    "H": "♥",
    "S": "♠",
    "+": "╭╮╰╯┌┐└┘✓",
    "-": "─·",
    "|": "│▌▏▎",
    "*": "┏┓┗┛━┃●★",
    "#": "╔╗╚╝║█▇▆▅",
    "=": "═",
    ".": "╌▁▂…",
    ":": "╎▃▄▀",
    "^": "▲↑",
    "v": "▼↓",
    ">": "►→",
    "<": "◄←",
    "o": "•○",
    "x": "◊×",  # noqa: RUF001
}
_TO_ASCII = {ord(fancy): plain for plain, group in _ASCII_FOR.items() for fancy in group}


class _AsciiFilter(LineFilter):
    """The last step before the screen, so that no widget can let another character through."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(text.translate(_TO_ASCII).encode("ascii", "replace").decode(), style, control)
            for text, style, control in segments
        ]


def look_for(options: Mapping[str, str]) -> Look:
    theme, symbols = options["theme"], options["symbols"]
    return Look(
        palette=palette_for(light=has_light_background() if theme == "auto" else theme == "light"),
        four_colour=options["deck"] == "four-colour",
        ascii=not shows_unicode() if symbols == "auto" else symbols == "ascii",
        spread=options["piles"] == "spread",
    )


@cache
def filters_for(look: Look) -> list[LineFilter]:
    """In place of Textual's, whose answer to NO_COLOR is to paint in shades of grey."""
    filters = [NoColor(enabled=look.palette is COLOURLESS), _AsciiFilter(enabled=look.ascii)]
    return [each for each in filters if each.enabled]


def has_light_background() -> bool:
    """Many terminals set COLORFGBG to the numbers of their two colours, such as "0;15"."""
    return os.environ.get("COLORFGBG", "").rpartition(";")[2] in {"7", "15"}


def palette_for(*, light: bool) -> Palette:
    if os.environ.get("NO_COLOR"):
        return COLOURLESS
    if _has_many_colours(os.environ.get("TERM"), os.environ.get("COLORTERM")):
        return LIGHT if light else DARK
    return BASIC_LIGHT if light else BASIC_DARK


@cache  # By what the answer depends on.
def _has_many_colours(_term: str | None, _colour_term: str | None) -> bool:
    return Console(force_terminal=True).color_system in {"256", "truecolor"}
