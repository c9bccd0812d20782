"""A dialog for the time that a search takes. Closing it ends the search."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.widgets import Static

from patience._contract.game import Progress
from patience._play.room import Room
from patience._search import build
from patience._tui.bars import Key
from patience._tui.page import QUIT, Dialog


class Searching(Dialog):
    KEYS = (Key("Esc", "Cancel", "close"), QUIT)

    def __init__(
        self, room: Room, heading: str, activity: str, ask: Callable[[Progress], None]
    ) -> None:
        super().__init__(room, heading)
        self._activity = activity
        self._ask = ask
        self._status = Static(f"{activity}...", markup=False)

    def compose_dialog(self) -> ComposeResult:
        yield self._status
        if build.is_building():
            yield Static(build.why_slow() or "", markup=False, id="advice")

    def on_mount(self) -> None:
        self._ask(self._show_progress)

    def _show_progress(self, done: int, total: int) -> None:
        self._status.update(f"{self._activity}... {done / max(total, 1):.0%}")

    def search_failed(self, reason: str) -> None:
        self._status.update(reason)

    def action_close(self) -> None:
        self.room.searcher.cancel()
        super().action_close()
