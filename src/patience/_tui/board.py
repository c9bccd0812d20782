"""The board of any game: it shows a scene and reports the mouse. It never makes a move."""

from __future__ import annotations

from dataclasses import dataclass

from textual import events
from textual.geometry import Offset
from textual.message import Message

from patience._tui.drawing.canvas import Canvas
from patience._tui.drawing.cards import Mark, paint_card
from patience._tui.drawing.fans import fan_regions, paint_fan
from patience._tui.drawing.look import Look
from patience._tui.drawing.surface import Surface
from patience._tui.painting import Painter, Scene
from patience._tui.seating import Seating, seat

_DRAG_DISTANCE = 2  # A hand that slips by one cell is still clicking.


class Board(Surface):
    @dataclass
    class Tapped(Message):
        place: str | None
        count: int
        """The card's depth in its pile: 1 for the top one."""
        twice: bool

    @dataclass
    class Lifted(Message):
        place: str
        count: int

    @dataclass
    class Dropped(Message):
        target: str | None

    @dataclass
    class Hovered(Message):
        place: str

    def __init__(self, look: Look, scene: Scene, *, interactive: bool = True) -> None:
        super().__init__(look)
        self.scene = scene
        self._interactive = interactive
        self._grip: _Grip | None = None
        self._dropped = False
        self._has_tapped = False
        self._hovered: str | None = None
        self._seated: tuple[object, Seating] | None = None

    @property
    def seating(self) -> Seating:
        if not self._seated or self._seated[0] != (self.size, self.look):
            seating = seat(self.scene.snapshot.layout, self.size, spread=self.look.spread)
            self._seated = (self.size, self.look), seating
        return self._seated[1]

    def show(self, scene: Scene) -> None:
        if scene.snapshot.layout != self.scene.snapshot.layout:
            self._grip = None
        self.scene = scene
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        scene, seating, grip = self.scene, self.seating, self._grip
        pointer = grip.pointer if grip and grip.place == scene.held else None
        Painter(canvas, self.look, seating, scene, dragged=pointer is not None).paint()
        if grip and pointer is not None:
            *buried, top = scene.snapshot.layout.by_name()[grip.place].cards[-scene.count :]
            region = seating.places[grip.place] + (pointer - grip.start)
            paint_card(canvas, self.look, region, top, Mark.HELD)
            paint_fan(canvas, self.look, region, buried, seating.fan, len(buried))

    def card_at(self, point: Offset) -> tuple[str | None, int]:
        """The pile, and how deep in it the card is."""
        seating = self.seating
        for pile in self.scene.snapshot.layout.piles:
            buried = len(pile.cards[1:]) if pile.spread and not pile.aside else 0
            regions = fan_regions(self.look, seating.places[pile.name], buried, seating.fan)
            for depth, region in enumerate(regions, 2):
                if region.contains_point(point):
                    return pile.name, depth
        return seating.place_at(point), 1

    def on_mouse_down(self, event: events.MouseDown) -> None:
        place, count = self.card_at(event.offset)
        layout = self.scene.snapshot.layout
        self._grip, self._dropped = None, False
        pile = layout.by_name().get(place or "")
        if self._interactive and event.button == 1 and pile and pile.cards and pile.gives:
            self._grip = _Grip(pile.name, count, event.offset)
            self.capture_mouse()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        grip = self._grip
        if grip and (grip.pointer or grip.start.get_distance_to(event.offset) >= _DRAG_DISTANCE):
            if grip.pointer is None:
                self.post_message(self.Lifted(grip.place, grip.count))
            grip.pointer = event.offset
            self.repaint()
        if (place := self.seating.place_at(event.offset)) != self._hovered:
            self._hovered = place
            if place:
                self.post_message(self.Hovered(place))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self.release_mouse()
        grip, self._grip = self._grip, None
        if grip and grip.pointer:
            self._dropped = True
            x, y = (self.seating.places[grip.place] + (event.offset - grip.start)).center
            target = self.card_at(event.offset)[0] or self.card_at(Offset(int(x), int(y)))[0]
            self.post_message(self.Dropped(target))

    def on_click(self, event: events.Click) -> None:
        # Textual ends a drag with a click too, and counts it towards a double click.
        twice = event.chain > 1 and self._has_tapped
        self._has_tapped = event.button == 1 and not self._dropped
        if self._has_tapped:
            self.post_message(self.Tapped(*self.card_at(event.offset), twice=twice))


@dataclass
class _Grip:
    """A press of the mouse button on a card. It is a drag once it has a pointer."""

    place: str
    count: int
    start: Offset
    pointer: Offset | None = None
