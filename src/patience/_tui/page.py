"""The base of every screen: a row of keys, and a notice when the window is too small."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.geometry import Size
from textual.screen import Screen
from textual.widgets import Static

from patience._errors import PatienceError
from patience._play.room import Room
from patience._tui.bars import Key, KeyBar
from patience._tui.drawing.note import sentence
from patience._tui.terminal import look_for

SMALLEST = Size(80, 24)
QUIT = Key("q", "Quit", "app.quit")


def fits(size: Size) -> bool:
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height


class Page(Screen[None], inherit_bindings=False):
    ALLOW_SELECT = False
    KEYS: ClassVar[Sequence[Key]] = ()

    def __init__(self, room: Room) -> None:
        super().__init__()
        self.room = room
        self.look = look_for(room.preferences)
        self.key_bar = KeyBar(self.look, self.KEYS)
        self._too_small = Static(id="too-small")

    def compose_page(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield from self.compose_page()
        yield self.key_bar
        yield self._too_small

    def preference_changed(self, name: str) -> None:
        """Called on every open screen, after its widgets have been given the new look."""

    def search_failed(self, reason: str) -> None:
        self.notify(reason, severity="error", markup=False)

    @contextmanager
    def refusals(self) -> Iterator[None]:
        """Whatever the core refuses within this is told to the player."""
        try:
            yield
        except PatienceError as error:
            self.notify(sentence(str(error)), severity="warning", markup=False)

    def action_close(self) -> None:
        if self.app.screen is self:  # A double click asks twice.
            self.app.pop_screen()

    def on_resize(self, event: events.Resize) -> None:
        self._too_small.display = not fits(event.size)
        if self._too_small.display:
            self._too_small.update(
                f"[b]Needs {SMALLEST.width}x{SMALLEST.height}[/]\n"
                f"This window is {event.size.width}x{event.size.height}.\n"
                "Enlarge it, or press q to quit."
            )


class Dialog(Page):
    """A box over another screen. It is not modal, so that the app's keys still quit."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close")]
    KEYS: ClassVar[Sequence[Key]] = (Key("Esc", "Close", "close"), QUIT)
    HEADING: ClassVar[str] = ""

    def __init__(self, room: Room, heading: str = "") -> None:
        super().__init__(room)
        self._heading = heading or self.HEADING

    def compose_dialog(self) -> ComposeResult:
        raise NotImplementedError

    def compose_page(self) -> ComposeResult:
        with Vertical(id="dialog") as box:
            box.border_title = self._heading
            yield from self.compose_dialog()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.action_close()


class Sheet(Dialog):
    """A dialog to read, which scrolls if it must."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "close")]
    KEYS = (Key("↑↓", "Scroll"), *Dialog.KEYS)

    def compose_sheet(self) -> ComposeResult:
        raise NotImplementedError

    def compose_dialog(self) -> ComposeResult:
        with VerticalScroll():
            yield from self.compose_sheet()
