"""The colours of the table, and how far the terminal can show them."""

from typing import NamedTuple

from patience._contract.layout import Tone
from patience.cards import Card

SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


class Palette(NamedTuple):
    """Chosen so that neighbours stay apart when a terminal rounds them to 256 colours."""

    felt: str
    bar: str
    ink: str
    muted: str
    line: str
    accent: str
    target: str
    hint: str
    good: str
    bad: str
    face: str = "#fffdf6"
    moved_face: str = "#ffefb8"
    back: str = "#a3202c"
    back_pattern: str = "#e8a0a0"
    black: str = "#16181d"
    red: str = "#cf1124"
    blue: str = "#0b57d0"
    green: str = "#0a7a2a"
    gold: str = "#c48a00"
    shade: str = "#d9d6cc"
    pale_shade: str = "#efece3"

    @property
    def shades(self) -> tuple[str, str]:
        """For buried cards in turn, so that each stands out from the next."""
        return self.shade, self.pale_shade

    def tone(self, name: Tone) -> str:
        return str(getattr(self, name))


DARK = Palette(
    felt="#0e4f2c",
    bar="#082a19",
    ink="#f2f7f0",
    muted="#a4cbb0",
    line="#468a62",
    accent="#ffd23f",
    target="#4fd8f0",
    hint="#ff9bf0",
    good="#8ff0a4",
    bad="#ffa394",
)
LIGHT = Palette(
    felt="#b4d8bc",
    bar="#e9f4ea",
    ink="#10281a",
    muted="#375c44",
    line="#699c79",
    accent="#9a4a00",
    target="#0561c9",
    hint="#9c1ab1",
    good="#08621f",
    bad="#b3141f",
)
# With sixteen colours the felt and its lines would round to the same grey.
BASIC_DARK = DARK._replace(felt="#000000", bar="#0000aa", line="#00aa00", red="#aa0000")
BASIC_LIGHT = LIGHT._replace(line="#555555", muted="#000000", accent="#aa0000")
COLOURLESS = Palette(*["default"] * len(Palette._fields))


class Look(NamedTuple):
    palette: Palette = DARK
    four_colour: bool = False
    ascii: bool = False
    spread: bool = True
    """Whether piles show the cards under their top ones."""

    @property
    def outlined(self) -> bool:
        """A solid card needs both colour and half blocks. Without either it gets an outline."""
        return self.ascii or self.palette is COLOURLESS

    def ink(self, suit: str) -> str:
        palette = self.palette
        if self.four_colour and suit in "CD":
            return palette.green if suit == "C" else palette.blue
        return palette.red if suit in "DH" else palette.black


def rank_label(card: Card) -> str:
    return str(card)[:-1]


def card_label(card: Card) -> str:
    return rank_label(card) + SUITS[card.suit]
