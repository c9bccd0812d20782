"""What both games' boards share: places, the cursor, and the mouse."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple

from textual import events
from textual.geometry import Offset, Region, Size
from textual.message import Message

from patience._kit.game import P
from patience._tui.drawing.canvas import Canvas
from patience._tui.drawing.cards import Mark, paint_card, paint_cursor
from patience._tui.drawing.celebration import paint_confetti
from patience._tui.drawing.look import Look
from patience._tui.drawing.note import Note, paint_note
from patience._tui.drawing.surface import Surface
from patience.cards import Card

_DRAG_DISTANCE = 2  # A hand that slips by one cell is still clicking.


@dataclass(frozen=True)
class Scene(Generic[P]):
    """All that a board shows."""

    position: P
    last_move: str | None = None
    held: str | None = None
    cursor: str | None = None
    hint: str | None = None
    """A move to point out."""
    note: Note | None = None
    frame: int | None = None
    """How far the celebration of a win has got."""


class Layout(NamedTuple):
    places: Mapping[str, Region]
    panel: Region
    """For the score."""
    note: Region
    margin: int = 0
    """Columns to keep free on the right."""


class Board(Surface, Generic[P]):
    """Shows a scene and reports gestures. It never makes a move."""

    CARD_SIZES: ClassVar[tuple[Size, ...]]
    """From the largest down."""

    @dataclass
    class Tapped(Message):
        place: str | None
        twice: bool = False

    @dataclass
    class Lifted(Message):
        place: str

    @dataclass
    class Dropped(Message):
        source: str
        target: str | None

    @dataclass
    class Hovered(Message):
        place: str

    def __init__(self, look: Look, scene: Scene[P], *, interactive: bool = True) -> None:
        super().__init__(look)
        self.scene = scene
        self._interactive = interactive
        self._grip: _Grip | None = None
        self._dropped = False
        self._hovered: str | None = None

    def arrange_cards(self, card: Size) -> Layout:
        """Where everything goes with cards of this size, counted from the top left corner."""
        raise NotImplementedError

    def movable_card(self, place: str) -> Card | None:
        raise NotImplementedError

    def describe(self, move: str, after: P) -> str:
        raise NotImplementedError

    def spell_out(self, moves: Sequence[str]) -> str:
        """A plan of several moves, of which the board can point out only the first."""
        return ""

    def paint_table(self, canvas: Canvas, plan: Layout) -> None:
        raise NotImplementedError

    def paint_victory(self, canvas: Canvas, plan: Layout, frame: int) -> None:
        paint_confetti(canvas, self.look, frame)

    @property
    def plan(self) -> Layout:
        """The layout with the largest cards that fit, in the middle of the window."""
        for card in self.CARD_SIZES:
            places, panel, note, margin = self.arrange_cards(card)
            extent = Region.from_union([*places.values(), panel, note]).grow((0, margin, 0, 0))
            if extent.right <= self.size.width and extent.bottom <= self.size.height:
                break
        spare = self.size - (extent.right, extent.bottom)
        shift = Offset(spare.width // 2, spare.height // 2)
        moved = {place: region + shift for place, region in places.items()}
        return Layout(moved, panel + shift, note + shift)

    @property
    def dragged(self) -> str | None:
        return self._grip.place if self._grip and self._grip.pointer else None

    def show(self, scene: Scene[P]) -> None:
        if scene.position is not self.scene.position:
            self._grip = None
        self.scene = scene
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        plan, scene, grip = self.plan, self.scene, self._grip
        self.paint_table(canvas, plan)
        if scene.cursor:
            paint_cursor(canvas, self.look, plan.places[scene.cursor])
        if scene.frame is not None:
            self.paint_victory(canvas, plan, scene.frame)
        if scene.note:
            paint_note(canvas, self.look, plan.note, scene.note)
        if grip and grip.pointer and (card := self.movable_card(grip.place)):
            region = plan.places[grip.place] + (grip.pointer - grip.start)
            paint_card(canvas, self.look, region, card, Mark.HELD)

    def place_at(self, point: Offset) -> str | None:
        places = self.plan.places.items()
        return next((place for place, region in places if region.contains_point(point)), None)

    def neighbour(self, place: str, across: int, down: int) -> str:
        """The nearest place in a direction, or the same one at the table's edge."""
        places = self.plan.places
        here = places[place]

        def ahead_and_aside(other: str) -> tuple[float, float]:
            (x, y), (from_x, from_y) = places[other].center, here.center
            dx, dy = (x - from_x) / here.width, (y - from_y) / here.height
            return dx * across + dy * down, abs(dx * down + dy * across)

        steps = {other: ahead_and_aside(other) for other in places}
        costs = {other: ahead + 4 * aside for other, (ahead, aside) in steps.items() if ahead > 0.5}
        return min(costs, key=costs.__getitem__, default=place)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        place = self.place_at(event.offset)
        self._grip, self._dropped = None, False
        if self._interactive and event.button == 1 and place and self.movable_card(place):
            self._grip = _Grip(place, event.offset)
            self.capture_mouse()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        grip = self._grip
        if grip and (grip.pointer or grip.start.get_distance_to(event.offset) >= _DRAG_DISTANCE):
            if grip.pointer is None:
                self.post_message(self.Lifted(grip.place))
            grip.pointer = event.offset
            self.repaint()
        if (place := self.place_at(event.offset)) != self._hovered:
            self._hovered = place
            if place:
                self.post_message(self.Hovered(place))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self.release_mouse()
        grip, self._grip = self._grip, None
        if grip and grip.pointer:
            self._dropped = True
            x, y = (self.plan.places[grip.place] + (event.offset - grip.start)).center
            target = self.place_at(event.offset) or self.place_at(Offset(int(x), int(y)))
            self.post_message(self.Dropped(grip.place, target))

    def on_click(self, event: events.Click) -> None:
        if event.button == 1 and not self._dropped:  # Textual ends a drag with a click too.
            self.post_message(self.Tapped(self.place_at(event.offset), twice=event.chain > 1))


@dataclass
class _Grip:
    """A press of the mouse button on a card. It is a drag once it has a pointer."""

    place: str
    start: Offset
    pointer: Offset | None = None
