"""The application: one widget, which turns input into commands and shows the views."""

import asyncio
import signal
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from textual import events
from textual.app import App, ComposeResult
from textual.filter import LineFilter
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from patience._play.controller import Controller, button_for
from patience._play.library import Library
from patience._play.view import Command, View
from patience._search.searcher import ProcessSearcher
from patience._tui.drawing.celebration import FRAMES
from patience._tui.frame import QUIT, Frame, Scene, fits
from patience._tui.terminal import filters_for, look_for

_FRAME_SECONDS = 0.05
_FRAMES_PER_MOVE = 2
_TICK_SECONDS = 0.9  # The beat of a replay that runs. It also keeps the clock up to date.
_NOTICE_SECONDS = 8
_DRAG_DISTANCE = 2  # A hand that slips by one cell is still clicking.
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_SCROLLS = {"up": -1, "down": 1, "pageup": -15, "pagedown": 15, "home": -(10**6), "end": 10**6}


class _Press(NamedTuple):
    """The mouse button going down, perhaps on a card."""

    at: Offset
    time: float
    showing: object
    pile: str | None
    card: str


class Table(Widget):
    """Each event is dealt with in full before the next, so keys typed ahead keep their order."""

    ALLOW_SELECT = False
    DEFAULT_CSS = "Table { width: 100%; height: 100%; }"

    def __init__(self, app: App[None], library: Library) -> None:
        super().__init__()
        searcher = partial(ProcessSearcher, app.call_later)
        self.controller = Controller(library, "terminal", searcher, self._redraw)
        view = self.controller.handle("look")
        self.scene = Scene(view, look_for(view.options))
        self._frame: Frame | None = None
        self._painted: Frame | None = None
        self._press: _Press | None = None
        self._last_press: _Press | None = None
        self._hovered: str | None = None
        self._animation: Timer | None = None

    def on_mount(self) -> None:
        self.set_interval(_TICK_SECONDS, self._tick)

    # Showing.

    @property
    def frame(self) -> Frame:
        """The scene, painted. That is put off until it is needed, as keys may come faster."""
        if self._frame is None or self._frame.canvas.size != self.size:
            self._frame = Frame(self.scene, self.size)
        return self._frame

    def render_line(self, y: int) -> Strip:
        return self.frame.canvas.strip(y)

    def send(self, *command: str) -> None:
        if command == QUIT.command:
            self.app.exit()
        elif command:
            self._stop_animation()
            self._show(self.controller.handle(*command))

    def _redraw(self) -> None:
        self._show(self.controller.view())

    def _show(self, view: View) -> None:
        self.scene.take(view, look_for(view.options))
        if view.notices:
            self.set_timer(_NOTICE_SECONDS, partial(self._drop_notices, len(view.notices)))
        if view.export:
            self.app.copy_to_clipboard(view.export)
        if view.frames and view.board:
            lead_up = [board for board in view.frames[:-1] for _ in range(_FRAMES_PER_MOVE)]
            self.scene.animation = [*lead_up, *range(FRAMES * view.board.won)]
            self._animation = self.set_interval(_FRAME_SECONDS, self._animate_on)
        self._repaint()

    def _repaint(self) -> None:
        self._frame = None
        self.call_later(self._refresh_changed_rows)

    def _refresh_changed_rows(self) -> None:
        before, after = self._painted, self.frame
        self._painted = after
        if before is None or before.canvas.size != after.canvas.size:
            self.refresh()
        elif before is not after:
            for y, (old, new) in enumerate(zip(before.canvas.rows, after.canvas.rows, strict=True)):
                if old != new:
                    self.refresh(Region(0, y, self.size.width, 1))

    def _tick(self) -> None:
        timeline = self.scene.view.timeline
        is_running = timeline and timeline.running and not self.scene.view.dialog
        self._show(self.controller.handle("tick" if is_running else "look"))

    def _animate_on(self) -> None:
        del self.scene.animation[:1]
        if not self.scene.animation:
            self._stop_animation()
        self._repaint()

    def _stop_animation(self) -> None:
        self.scene.animation = []
        if self._animation:
            self._animation.stop()

    def _drop_notices(self, count: int) -> None:
        del self.scene.notices[:count]
        self._repaint()

    # Keys.

    def press(self, key: str) -> None:
        view = self.scene.view
        if key in ("q", "ctrl+q"):
            self.send(*QUIT.command)
        elif not fits(self.size):  # No move is made blind.
            pass
        elif (view.board or view.screen == "calendar") and not view.dialog:
            if key in _ARROWS and view.board and view.board.movable:
                self.send("aim", self.frame.next_pile(*_ARROWS[key]))
            else:
                self.send("key", key)
        elif key in _SCROLLS:
            self._scroll(_SCROLLS[key])
        elif chosen := self.frame.chosen_buttons():
            button = chosen[0] if key == "enter" else button_for(chosen, key)
            self.send(*button.command if button else ("key", key))
        else:
            self.send("key", key)

    def _scroll(self, lines: int) -> None:
        self.scene.cursor = self.frame.scrolled(lines)
        self._repaint()

    # The mouse.

    def on_mouse_scroll_down(self) -> None:
        self._scroll(1)

    def on_mouse_scroll_up(self) -> None:
        self._scroll(-1)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button != 1 or not fits(self.size):
            return
        press = _Press(
            event.offset, event.time, self.scene.showing, *self.frame.card_at(event.offset)
        )
        last, self._last_press = self._last_press, press
        # The first half of a double click may have brought another screen under the pointer.
        is_stray = (
            last is not None
            and (last.at == press.at and last.showing != press.showing)
            and press.time - last.time <= self.app.CLICK_CHAIN_TIME_THRESHOLD
        )
        self._press = None if is_stray else press

    def on_mouse_move(self, event: events.MouseMove) -> None:
        press, scene, board = self._press, self.scene, self.scene.view.board
        if press and scene.drag is not None:
            scene.drag = event.offset - press.at
            self._repaint()
        elif press and press.card and press.at.get_distance_to(event.offset) >= _DRAG_DISTANCE:
            scene.drag = event.offset - press.at
            self.send("hold", press.pile or "", press.card)
        pile, _ = self.frame.card_at(event.offset)
        if pile and pile != self._hovered and board and board.layout.dealt not in (None, pile):
            self.send("aim", pile)
        self._hovered = pile

    def on_mouse_up(self, event: events.MouseUp) -> None:
        press, drag, frame = self._press, self.scene.drag, self.frame
        self._press = self.scene.drag = None
        if press and press.pile and drag is not None:
            target = frame.card_at(event.offset)[0] or frame.pile_under(press.pile, drag)
            self.send("drop", press.pile, press.card, target or press.pile)
        elif press and press.pile:
            self.send("tap", press.pile, press.card, str(round(press.time * 1000)))
        elif press:
            self.send(*self._command_at(press.at))

    def _command_at(self, point: Offset) -> Command:
        command, line = self.frame.command_at(point)
        if line is not None:
            self.scene.cursor = line
        return command


class PatienceApp(App[None], inherit_bindings=False):
    TITLE = "Patience"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.table = Table(self, library)

    def compose(self) -> ComposeResult:
        yield self.table

    def get_line_filters(self) -> Sequence[LineFilter]:
        return filters_for(self.table.scene.look)

    def on_mount(self) -> None:
        if not self.is_headless:
            with suppress(NotImplementedError):  # Windows.
                for number in (signal.SIGINT, signal.SIGTERM):
                    leave = partial(self.exit, return_code=128 + number)
                    asyncio.get_running_loop().add_signal_handler(number, leave)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and event.key == "ctrl+c":
            self.exit(return_code=128 + signal.SIGINT)
        elif isinstance(event, events.Key):
            sign = event.character if event.is_printable and event.key != "space" else None
            self.table.call_later(self.table.press, sign.lower() if sign else event.key)
        elif isinstance(event, events.Paste):
            dialog = self.table.scene.view.dialog
            for sign in event.text.strip()[:100] if dialog and dialog.entry is not None else ():
                self.table.call_later(self.table.send, "key", sign)
        else:
            await super().on_event(event)

    def on_app_blur(self) -> None:
        self.table.call_later(self.table.send, "away")

    def on_app_focus(self) -> None:
        self.table.call_later(self.table.send, "return")
