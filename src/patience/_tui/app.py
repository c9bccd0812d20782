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

from patience._session import Session
from patience._store import Store
from patience._tui.context import Context, Play
from patience._tui.drawing.surface import Surface
from patience._tui.games import TABLES
from patience._tui.page import Page, fits
from patience._tui.start import StartScreen
from patience._tui.terminal import filters_for, theme_for

_QUIT_KEYS = ("q", "Q", "ctrl+q")


class PatienceApp(App[None], inherit_bindings=False):
    TITLE = "Patience"
    CSS_PATH = "table.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        # Without priority, q waits for the moves that were typed ahead of it.
        Binding(",".join(_QUIT_KEYS), "quit"),
        Binding("ctrl+c", f"leave({128 + signal.SIGINT})", priority=True),
    ]

    def __init__(
        self, session: Session | None = None, *, save: bool = True, winnable: bool = False
    ) -> None:
        self._line_filters: Sequence[LineFilter] = ()
        super().__init__()
        self.warnings: list[str] = []
        self.context = Context(Store(self._warn, save=save))
        self._opening = Play(session, winnable) if session else None
        self._apply_look()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return self._line_filters

    async def on_mount(self) -> None:
        if not self.is_headless:
            with suppress(NotImplementedError):  # Windows.
                for number in (signal.SIGINT, signal.SIGTERM):
                    loop = asyncio.get_running_loop()
                    loop.add_signal_handler(number, self.action_leave, 128 + number)
        opening = self._opening
        await self.push_screen(self._table(opening) if opening else StartScreen(self.context))

    async def on_event(self, event: events.Event) -> None:
        # No move is made blind, behind the notice that the window is too small.
        needs_table = isinstance(event, events.Key) and event.key not in (*_QUIT_KEYS, "ctrl+c")
        if not needs_table or fits(self.size):
            await super().on_event(event)

    async def on_play(self, play: Play) -> None:
        await self._open(self._table(play))

    async def on_show_start(self) -> None:
        await self._open(StartScreen(self.context))

    def on_preferences_changed(self) -> None:
        self._apply_look()
        for screen in self.screen_stack:
            if isinstance(screen, Page):
                for surface in screen.query(Surface):
                    surface.restyle(self.context.preferences.look)
                screen.preferences_changed()
        self.refresh_css(animate=False)

    def action_leave(self, code: int) -> None:
        self.exit(return_code=code)

    def _table(self, play: Play) -> Page:
        self.context.session = play.session
        self.context.store.track(play.session, winnable=play.winnable)
        return TABLES[play.session.game.name](self.context, play.session, winnable=play.winnable)

    async def _open(self, page: Page) -> None:
        while len(self.screen_stack) > 2:  # Textual's own screen lies under the first page.
            self.pop_screen()
        await self.switch_screen(page)

    def _apply_look(self) -> None:
        look = self.context.preferences.look
        theme = theme_for(look.palette)
        self.register_theme(theme)
        self.theme = theme.name
        self._line_filters = filters_for(look)

    def _warn(self, warning: str) -> None:
        self.warnings.append(warning)
        self.notify(warning, severity="warning", timeout=10, markup=False)
