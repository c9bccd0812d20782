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
from patience._tui.games import TABLES
from patience.cards import Card

_TITLE_HEIGHT = 5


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
            canvas.centre(whole, 2, "P A T I E N C E", palette.accent, bold=True)
        else:
            canvas.sprite(whole, 1, lettering("PATIENCE"), palette.accent)
        for name, tile in self.tiles().items():
            self._paint_spread(canvas, name, tile)
            if name == self.chosen:
                label = f"► {GAMES[name].title} ◄"
                canvas.centre(tile, tile.bottom - 1, label, palette.accent, bold=True)
            else:
                canvas.centre(tile, tile.bottom - 1, GAMES[name].title, palette.muted)

    def tiles(self) -> dict[str, Region]:
        card = self._card_size
        width = min(4 * card.width + 2, self.size.width // len(TABLES))
        left = (self.size.width - width * len(TABLES)) // 2
        return {
            name: Region(left + number * width, _TITLE_HEIGHT, width, card.height + 1)
            for number, name in enumerate(TABLES)
        }

    def on_click(self, event: events.Click) -> None:
        for name, tile in self.tiles().items():
            if tile.contains_point(event.offset):
                self.post_message(self.Chosen(name))

    @property
    def _card_size(self) -> Size:
        return Size(13, 9) if self.size.height >= 15 and self.size.width >= 108 else Size(9, 6)

    def _paint_spread(self, canvas: Canvas, name: str, tile: Region) -> None:
        size = self._card_size
        cards = [Card.parse(code) for code in TABLES[name].EMBLEM]
        step = size.width if self.look.outlined else size.width - 1
        left = tile.x + (tile.width - step * len(cards)) // 2
        for number, card in enumerate(cards):
            region = Region(left + number * step, tile.y, *size)
            if name == self.chosen:
                paint_card(canvas, self.look, region, card)
            else:
                paint_back(canvas, self.look, region)
