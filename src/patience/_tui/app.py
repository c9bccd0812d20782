"""The application: it changes screens, applies the look, and leaves."""

import asyncio
import signal
from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter

from patience._errors import PatienceError
from patience._play.room import Room
from patience._play.searcher import Loop
from patience._tui.drawing.note import sentence
from patience._tui.drawing.surface import Surface
from patience._tui.messages import Play, PreferenceChanged
from patience._tui.page import Page, fits
from patience._tui.play import PlayScreen
from patience._tui.start import StartScreen
from patience._tui.terminal import filters_for, look_for, theme_for
from patience._tui.typeahead import Typeahead

_QUIT_KEYS = ("q", "Q", "ctrl+q")


class PatienceApp(App[None], inherit_bindings=False):
    TITLE = "Patience"
    CSS_PATH = "table.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(",".join(_QUIT_KEYS), "quit"),
        Binding("ctrl+c", f"leave({128 + signal.SIGINT})", priority=True),
    ]

    def __init__(self, room: Room) -> None:
        """It opens on the room's game, or else on the start screen."""
        self._line_filters: Sequence[LineFilter] = ()
        super().__init__()
        self.room = room
        self.warnings: list[str] = []
        self._typeahead = Typeahead(self, super().on_event)
        room.serve(self._warn, Loop(self.call_later, self._search_failed))
        self._apply_look()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return self._line_filters

    async def on_mount(self) -> None:
        if not self.is_headless:
            with suppress(NotImplementedError):  # Windows.
                for number in (signal.SIGINT, signal.SIGTERM):
                    loop = asyncio.get_running_loop()
                    loop.add_signal_handler(number, self.action_leave, 128 + number)
        session = self.room.session
        await self.push_screen(self._table(Play(session)) if session else StartScreen(self.room))
        self.run_worker(self._typeahead.run())

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.InputEvent) or event.is_forwarded:
            await super().on_event(event)
        elif not isinstance(event, events.Key):
            self._typeahead.add(event)
        elif event.key == "ctrl+c":
            await super().on_event(event)
        # No move is made blind, behind the notice that the window is too small.
        elif fits(self.size) or event.key in _QUIT_KEYS:
            self._typeahead.add(event)

    async def on_play(self, play: Play) -> None:
        await self._open(self._table(play))

    async def on_show_start(self) -> None:
        await self._open(StartScreen(self.room))

    def on_app_blur(self) -> None:
        if self.room.session:
            self.room.session.clock.stop()

    def on_app_focus(self) -> None:
        if isinstance(self.screen, PlayScreen):
            self.screen.session.attend()

    def on_preference_changed(self, change: PreferenceChanged) -> None:
        self._apply_look()
        for screen in self.screen_stack:
            if isinstance(screen, Page):
                for surface in screen.query(Surface):
                    surface.restyle(look_for(self.room.preferences))
                screen.preference_changed(change.name)
        self.refresh_css(animate=False)

    def action_leave(self, code: int) -> None:
        self.exit(return_code=code)

    def _table(self, play: Play) -> Page:
        self.room.preferences.follow(play.session.line)
        return PlayScreen(play.session, play.remark)

    async def _open(self, page: Page) -> None:
        while len(self.screen_stack) > 2:  # Textual's own screen lies under the first page.
            self.pop_screen()
        await self.switch_screen(page)

    def _apply_look(self) -> None:
        look = look_for(self.room.preferences)
        theme = theme_for(look.palette)
        self.register_theme(theme)
        self.theme = theme.name
        self._line_filters = filters_for(look)

    def _search_failed(self, error: PatienceError) -> None:
        if isinstance(self.screen, Page):
            self.screen.search_failed(sentence(str(error)))

    def _warn(self, warning: str) -> None:
        self.warnings.append(warning)
        self.notify(warning, severity="warning", timeout=10, markup=False)
