"""A run of frames that any key or click can cut short."""

from collections.abc import Callable

from textual.message_pump import MessagePump
from textual.timer import Timer

_FRAMES_PER_SECOND = 20


class Animation:
    def __init__(self, owner: MessagePump, on_frame: Callable[[], None]) -> None:
        self._owner = owner
        self._on_frame = on_frame
        self._timer: Timer | None = None
        self._length = 0
        self.frame: int | None = None
        """None when nothing is moving."""

    def start(self, length: int) -> None:
        self.stop()
        self.frame, self._length = 0, length
        self._timer = self._owner.set_interval(1 / _FRAMES_PER_SECOND, self._advance)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self.frame = self._timer = None

    def _advance(self) -> None:
        if self.frame is None:
            return
        self.frame += 1
        if self.frame == self._length:
            self.stop()
        self._on_frame()
