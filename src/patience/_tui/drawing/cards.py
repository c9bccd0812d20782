"""Cards, and the empty places that wait for them.

A card's region includes a margin, a column wide and half a row high, in which its mark shows.
"""

from enum import Enum

from textual.geometry import Region

from patience._tui.drawing.canvas import DASHED, DOUBLE, HEAVY, ROUNDED, Canvas
from patience._tui.drawing.look import SUITS, Look, Palette, card_label, rank_label
from patience._tui.drawing.sprites import COURT, LARGE_SUITS, SMALL_SUITS
from patience.cards import Card

# How far down the card each pip stands, in sixths: in both side columns, then in the middle one.
_PIPS = {
    1: ("", "3"),
    2: ("", "06"),
    3: ("", "036"),
    4: ("06", ""),
    5: ("06", "3"),
    6: ("036", ""),
    7: ("036", "1"),
    8: ("036", "15"),
    9: ("0246", "3"),
    10: ("0246", "15"),
}
_SHORT_PIPS = {
    1: ("", "o", ""),
    2: ("o", "", "o"),
    3: ("o", "o", "o"),
    4: ("o   o", "", "o   o"),
    5: ("o   o", "o", "o   o"),
    6: ("o   o", "o   o", "o   o"),
    7: ("o   o", "o o o", "o   o"),
    8: ("o o o", "o   o", "o o o"),
    9: ("o o o", "o o o", "o o o"),
    10: ("o o o", "o o o o", "o o o"),
}


class Mark(Enum):
    """Why a place stands out. Each has its own sign and outline, so none rests on colour."""

    HELD = "▲", DOUBLE, "accent"
    TARGET = "+", DASHED, "target"
    HINTED_CARD = "↑", HEAVY, "hint"
    HINT = "*", HEAVY, "hint"

    def __init__(self, sign: str, lines: str, role: str) -> None:
        self.sign = sign
        self.lines = lines
        self._role = role

    def colour(self, palette: Palette) -> str:
        return str(getattr(palette, self._role))


def paint_card(
    canvas: Canvas,
    look: Look,
    region: Region,
    card: Card,
    mark: Mark | None = None,
    *,
    moved_last: bool = False,
) -> None:
    palette = look.palette
    face = _blank(canvas, look, region, palette.moved_face if moved_last else palette.face, mark)
    ink, suit, label = look.ink(card.suit), SUITS[card.suit], card_label(card)
    if face.height >= 5:
        _paint_picture(canvas, look, face, card)
    elif face.height == 4 and not look.ascii:
        canvas.sprite(face, face.y + 1, SMALL_SUITS[card.suit], ink)
    elif face.height > 1:
        canvas.centre(face, face.y + face.height // 2, suit, ink)
    canvas.write(face.x + 1, face.y, label, ink, bold=True)
    if face.height == 3 or face.height >= 5:
        canvas.write(face.right - 1 - len(label), face.bottom - 1, label, ink, bold=True)
    if mark or moved_last:
        x = face.right - (2 if face.width > 5 else 1)
        canvas.write(x, face.y, mark.sign if mark else "•", palette.black)


def paint_back(canvas: Canvas, look: Look, region: Region, mark: Mark | None = None) -> None:
    face = _blank(canvas, look, region, look.palette.back, mark)
    for y in face.line_range:
        weave = ("◊·" * face.width)[(y - face.y) % 2 :][: face.width - 2]
        canvas.write(face.x + 1, y, weave, look.palette.back_pattern)
    if mark:
        canvas.write(face.right - 2, face.y, mark.sign, mark.colour(look.palette), bold=True)


def paint_slot(
    canvas: Canvas, look: Look, region: Region, text: str = "", mark: Mark | None = None
) -> None:
    palette = look.palette
    colour = mark.colour(palette) if mark else palette.line
    middle = region.y + (region.height - 1) // 2
    if mark:
        canvas.box(region, mark.lines, colour, bold=True)
        canvas.write(region.right - 2, region.y + 1, mark.sign, colour, bold=True)
    elif look.outlined:
        # Corners alone, or it would pass for an outlined card.
        corners = "..''" if look.ascii else ROUNDED[:4]
        canvas.box(region.shrink((0, 1, 0, 1)), corners + "  ", colour)
    else:
        canvas.box(region, ROUNDED, colour)
    canvas.centre(region, middle, text, colour if mark else palette.muted, bold=bool(mark))


def paint_cursor(canvas: Canvas, look: Look, region: Region) -> None:
    palette = look.palette
    for x, arrow in ((region.x, "►"), (region.right - 1, "◄")):
        y = region.y + (region.height - 1) // 2
        canvas.write(x, y, arrow, palette.ink, palette.felt, bold=True)


def _blank(canvas: Canvas, look: Look, region: Region, colour: str, mark: Mark | None) -> Region:
    """Paint a card with nothing on it, and return the part that can be written on."""
    face = region.shrink((1, 1, 1, 1))
    palette = look.palette
    if look.outlined:
        edge = mark.colour(palette) if mark else palette.ink
        canvas.box(region, mark.lines if mark else ROUNDED, edge, bold=bool(mark))
    else:
        if mark:
            canvas.fill(region, mark.colour(palette))
        canvas.write(face.x, region.y, "▄" * face.width, colour)
        canvas.write(face.x, face.bottom, "▀" * face.width, colour)
    canvas.fill(face, colour)
    return face


def _paint_picture(canvas: Canvas, look: Look, face: Region, card: Card) -> None:
    ink, suit = look.ink(card.suit), SUITS[card.suit]
    middle = face.y + face.height // 2
    sprites_fit = face.height >= 7 and not look.ascii
    if card.rank == 1 and sprites_fit:
        canvas.sprite(face, middle - 2, ("." * 7, *LARGE_SUITS[card.suit]), ink)
    elif card.rank > 10 and sprites_fit:
        canvas.sprite(face, middle - 2, ("." * 7, *COURT[rank_label(card)]), look.palette.gold)
        canvas.centre(face, middle + 1, f"{suit} {rank_label(card)} {suit}", ink, bold=True)
    elif card.rank > 10:
        canvas.box(Region(face.x + face.width // 2 - 2, middle - 1, 5, 3), ROUNDED, ink)
        canvas.centre(face, middle, rank_label(card), ink, bold=True)
    elif face.height >= 7:
        sides, centre = _PIPS[card.rank]
        x, span = face.x + face.width // 2, face.height - 3
        for column, sixths in ((x - 2, sides), (x, centre), (x + 2, sides)):
            for sixth in sixths:
                canvas.write(column, face.y + 1 + round(int(sixth) * span / 6), suit, ink)
    else:
        for y, pips in enumerate(_SHORT_PIPS[card.rank], middle - 1):
            canvas.centre(face, y, pips.replace("o", suit), ink)
