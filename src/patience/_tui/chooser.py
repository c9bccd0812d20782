"""The top of the start screen: the title, and a spread of cards for each game."""

from dataclasses import dataclass

from textual import events
from textual.geometry import Region, Size
from textual.message import Message

from patience._games import GAMES
from patience._tui.drawing.canvas import Canvas
from patience._tui.drawing.cards import paint_back, paint_card
from patience._tui.drawing.look import Look
from patience._tui.drawing.sprites import lettering
from patience._tui.drawing.surface import Surface
from patience.cards import Card

_TITLE_HEIGHT = 4
_NARROWEST_TILE = 20


class GameChooser(Surface):
    """The chosen game's cards lie face up."""

    @dataclass
    class Chosen(Message):
        game: str

    def __init__(self, look: Look, chosen: str) -> None:
        super().__init__(look)
        self.chosen = chosen

    def paint(self, canvas: Canvas) -> None:
        palette, whole = self.look.palette, canvas.size.region
        if self.look.ascii:
            canvas.centre(whole, 1, "P A T I E N C E", palette.accent, bold=True)
        else:
            title = lettering("PATIENCE")
            canvas.sprite(
                whole, self._top - _TITLE_HEIGHT, ("." * len(title[0]), *title), palette.accent
            )
        for name, tile in self.tiles().items():
            self._paint_spread(canvas, name, tile)
            if name == self.chosen:
                label = f"► {GAMES[name].title} ◄"
                canvas.centre(tile, tile.bottom - 1, label, palette.accent, bold=True)
            else:
                canvas.centre(tile, tile.bottom - 1, GAMES[name].title, palette.muted)
        names, tiles = list(GAMES), self.tiles()
        for end, x, arrow in ((names[0], 0, "◄"), (names[-1], whole.right - 1, "►")):
            if end not in tiles:  # There are more games that way.
                canvas.write(x, self._top + 2, arrow, palette.muted)

    def tiles(self) -> dict[str, Region]:
        """As many games as fit, around the chosen one."""
        card, names = self._card_size, list(GAMES)
        count = max(min(len(names), self.size.width // _NARROWEST_TILE), 1)
        first = max(min(names.index(self.chosen) - count // 2, len(names) - count), 0)
        width = min(4 * card.width + 2, self.size.width // count)
        left = (self.size.width - width * count) // 2
        return {
            name: Region(left + number * width, self._top, width, card.height + 1)
            for number, name in enumerate(names[first : first + count])
        }

    def on_click(self, event: events.Click) -> None:
        for name, tile in self.tiles().items():
            if tile.contains_point(event.offset):
                self.post_message(self.Chosen(name))

    @property
    def _top(self) -> int:
        return _TITLE_HEIGHT + (self.size.height > 11)

    @property
    def _card_size(self) -> Size:
        return Size(13, 9) if self.size.height >= 15 and self.size.width >= 108 else Size(9, 6)

    def _paint_spread(self, canvas: Canvas, name: str, tile: Region) -> None:
        size = self._card_size
        step = size.width if self.look.outlined else size.width - 1
        codes = GAMES[name].emblem.split()[: (tile.width - 2) // step]
        cards = [Card.parse(code) for code in codes]
        left = tile.x + (tile.width - step * len(cards)) // 2
        for number, card in enumerate(cards):
            region = Region(left + number * step, tile.y, *size)
            if name == self.chosen:
                paint_card(canvas, self.look, region, card)
            else:
                paint_back(canvas, self.look, region)
