"""The base of every screen: a row of keys, and a notice when the window is too small."""

from collections.abc import Callable, Coroutine, Sequence
from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.geometry import Size
from textual.screen import Screen
from textual.widgets import Static
from textual.worker import Worker

from patience._tui.bars import Key, KeyBar
from patience._tui.context import Context

SMALLEST = Size(80, 24)
QUIT = Key("q", "Quit", "app.quit")


def fits(size: Size) -> bool:
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height


class Page(Screen[None], inherit_bindings=False):
    ALLOW_SELECT = False
    KEYS: ClassVar[Sequence[Key]] = ()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.look = context.preferences.look
        self.key_bar = KeyBar(self.look, self.KEYS)
        self._too_small = Static(id="too-small")

    def compose_page(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield from self.compose_page()
        yield self.key_bar
        yield self._too_small

    def begin(self, job: str, work: Callable[[], Coroutine[Any, Any, None]]) -> Worker[None]:
        """Work in the background until the job is abandoned or begun again, or the page closes."""
        return self.run_worker(work, group=job, exclusive=True)

    def abandon(self, job: str) -> None:
        self.workers.cancel_group(self, job)

    def preferences_changed(self) -> None:
        """Called on every open screen, after its widgets have been given the new look."""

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
    HEADING: ClassVar[str]

    def compose_dialog(self) -> ComposeResult:
        raise NotImplementedError

    def compose_page(self) -> ComposeResult:
        with Vertical(id="dialog") as box:
            box.border_title = self.HEADING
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
