"""Keys and clicks, taken one at a time.

Textual passes each on without waiting for the one before. A key typed ahead of a change of screen
would then act on the old screen, and perhaps make a move in a game that has been left.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from textual import events
from textual.app import App
from textual.message_pump import MessagePump

_RELAYS = 3
"""The most messages between a key and a change of screen: key, menu choice, `Play`."""


class Typeahead:
    def __init__(self, app: App[None], handle: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app = app
        self._handle = handle
        self._waiting: deque[events.InputEvent] = deque()
        self._has_come = asyncio.Event()
        self._last_press: tuple[events.MouseDown, object] | None = None

    def add(self, event: events.InputEvent) -> None:
        self._waiting.append(event)
        self._has_come.set()

    async def run(self) -> None:
        waiting = self._waiting
        while await self._has_come.wait():
            self._has_come.clear()
            while waiting:
                # Keys that come faster than frames share one. A click needs the frame before it.
                with self._app.batch_update():
                    while len(waiting) > 1 and all(
                        isinstance(waiting[n], events.Key) for n in (0, 1)
                    ):
                        await self._take(waiting.popleft())
                await self._take(waiting.popleft())

    async def _take(self, event: events.InputEvent) -> None:
        if not (isinstance(event, events.MouseDown) and self._is_stray(event)):
            await self._handle(event)
        if isinstance(event, events.Key | events.MouseUp):
            await self._settle()

    def _is_stray(self, press: events.MouseDown) -> bool:
        """Whether it is the second half of a double click whose first half changed the screen."""
        last, self._last_press = self._last_press, (press, self._app.screen)
        return (
            last is not None
            and last[1] is not self._app.screen
            and last[0].screen_offset == press.screen_offset
            and press.time - last[0].time <= self._app.CLICK_CHAIN_TIME_THRESHOLD
        )

    async def _settle(self) -> None:
        app, quiet = self._app, 0
        while quiet < _RELAYS:
            screen = app.screen
            for node in (app.focused or screen).ancestors_with_self:
                await _caught_up(node)
            quiet = quiet + 1 if app.screen is screen else 0


async def _caught_up(node: MessagePump) -> None:
    """Wait until it has handled the messages that it holds now, or a widget has closed."""
    reached = asyncio.get_running_loop().create_future()
    if node.call_later(reached.set_result, None):
        closed = [] if isinstance(node, App) else [node.task]
        await asyncio.wait([reached, *closed], return_when=asyncio.FIRST_COMPLETED)
