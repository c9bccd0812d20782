"""The top of the start screen: the title, and a spread of cards for each game."""

from collections.abc import Mapping
from typing import Any

from textual.geometry import Region, Size

from patience._tui.drawing.canvas import Canvas
from patience._tui.drawing.cards import paint_back, paint_card
from patience._tui.drawing.look import Look
from patience._tui.drawing.sprites import lettering
from patience.cards import Card

_TITLE_HEIGHT = 4
_NARROWEST_TILE = 20


def paint_chooser(canvas: Canvas, look: Look, content: Mapping[str, Any]) -> dict[str, Region]:
    """Paint as many games as fit, with the chosen one's cards face up, and return their places."""
    palette, whole, games = look.palette, canvas.size.region, content["games"]
    top = _TITLE_HEIGHT + (whole.height > 11)
    if look.ascii:
        canvas.centre(whole, 1, "P A T I E N C E", palette.accent, bold=True)
    else:
        word = lettering("PATIENCE")
        canvas.sprite(whole, top - _TITLE_HEIGHT, ("." * len(word[0]), *word), palette.accent)

    card = Size(13, 9) if whole.height >= 15 and whole.width >= 108 else Size(9, 6)
    chosen = [name for name, _, _ in games].index(content["chosen"])
    count = min(len(games), whole.width // _NARROWEST_TILE)
    first = max(min(chosen - count // 2, len(games) - count), 0)
    width, step = min(4 * card.width + 2, whole.width // count), card.width - (not look.outlined)
    tiles = {}
    for number, (name, title, emblem) in enumerate(games[first : first + count]):
        x = (whole.width - width * count) // 2 + number * width
        tile = tiles[name] = Region(x, top, width, card.height + 1)
        codes, is_chosen = emblem[: (width - 2) // step], first + number == chosen
        for n, code in enumerate(codes):
            region = Region(x + (width - step * len(codes)) // 2 + n * step, top, *card)
            if is_chosen:
                paint_card(canvas, look, region, Card.parse(code))
            else:
                paint_back(canvas, look, region)
        label, colour = (f"► {title} ◄", palette.accent) if is_chosen else (title, palette.muted)
        canvas.centre(tile, tile.bottom - 1, label, colour, bold=is_chosen)
    if first:
        canvas.write(1, top - 1, text := f"◄ {first} more", palette.accent)
        tiles[games[first - 1][0]] = Region(1, top - 1, len(text), 1)
    if later := games[first + count :]:
        text = f"{', '.join(title for _, title, _ in later[:3])} ►"
        canvas.write(x := whole.right - 1 - len(text), top - 1, text, palette.accent)
        tiles[later[0][0]] = Region(x, top - 1, len(text), 1)
    return tiles
