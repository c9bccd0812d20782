"""What the terminal can show, and the themes and the filter that keep within it."""

import os

from rich.console import Console
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter, NoColor
from textual.theme import BUILTIN_THEMES, Theme

from patience._play.preferences import Preferences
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
    "+": "╭╮╰╯┌┐└┘",
    "-": "─·",
    "|": "│▌▏▎",
    "*": "┏┓┗┛━┃●",
    "#": "╔╗╚╝║█▇▆▅",
    "=": "═",
    ".": "╌▁▂",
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


def look_for(preferences: Preferences) -> Look:
    theme, symbols = preferences["theme"], preferences["symbols"]
    return Look(
        palette=palette_for(light=has_light_background() if theme == "auto" else theme == "light"),
        four_colour=preferences["deck"] == "four-colour",
        ascii=not shows_unicode() if symbols == "auto" else symbols == "ascii",
        spread=preferences["piles"] == "spread",
    )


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
    if Console(force_terminal=True).color_system in {"256", "truecolor"}:
        return LIGHT if light else DARK
    return BASIC_LIGHT if light else BASIC_DARK


def theme_for(palette: Palette) -> Theme:
    """The palette for the style sheet, where each of its colours is a variable."""
    if palette is COLOURLESS:
        native = BUILTIN_THEMES["ansi-dark"].variables
        variables = native | dict.fromkeys(Palette._fields, "ansi_default")
        return Theme("colourless", "ansi_default", ansi=True, variables=variables)
    dark = palette in (DARK, BASIC_DARK)
    return Theme(
        name="dark-felt" if dark else "light-felt",
        primary=palette.accent,
        foreground=palette.ink,
        background=palette.felt,
        surface=palette.bar,
        dark=dark,
        variables=palette._asdict(),
    )
