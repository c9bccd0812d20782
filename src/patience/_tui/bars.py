"""The rows at the top and the bottom of the screen."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from textual import events

from patience._contract.layout import Tone
from patience._tui.drawing.canvas import Canvas
from patience._tui.drawing.look import Look
from patience._tui.drawing.surface import Surface

_GAP = 2


class Badge(NamedTuple):
    text: str
    tone: Tone = "muted"


class TitleBar(Surface):
    """The game's name and details on the left, and badges on the right."""

    def __init__(self, look: Look, title: str) -> None:
        super().__init__(look)
        self._title = title
        self._details: Sequence[str] = ()
        self.badges: Sequence[Badge] = ()

    def show(self, details: Sequence[str], badges: Sequence[Badge]) -> None:
        self._details, self.badges = details, badges
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        palette = self.look.palette
        canvas.fill(canvas.size.region, palette.bar)
        canvas.write(1, 0, self._title, palette.ink, bold=True)
        left, right = 1 + len(self._title), canvas.size.width + 1
        for text, tone in reversed(self.badges):
            right -= len(text) + _GAP
            canvas.write(right, 0, text, palette.tone(tone), bold=True)
        for detail in self._details:
            text = f" · {detail}"
            if left + len(text) < right:
                canvas.write(left, 0, text, palette.muted)
                left += len(text)


class Key(NamedTuple):
    name: str
    label: str
    action: str = ""
    """What a click on it does."""
    spare: bool = False
    """Left out when the window is narrow."""

    @property
    def width(self) -> int:
        return len(self.name) + 1 + len(self.label)


class KeyBar(Surface):
    def __init__(self, look: Look, keys: Sequence[Key]) -> None:
        super().__init__(look)
        self._keys = keys
        self._clicked: Key | None = None

    def show(self, keys: Sequence[Key]) -> None:
        self._keys = keys
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        palette = self.look.palette
        canvas.fill(canvas.size.region, palette.bar)
        for x, key in self._placed():
            canvas.write(x, 0, key.name, palette.accent, bold=True)
            canvas.write(x + len(key.name) + 1, 0, key.label, palette.ink)

    def on_click(self, event: events.Click) -> None:
        for x, key in self._placed():
            # The first click of two may have brought another key under the pointer.
            is_meant = event.chain == 1 or key == self._clicked
            if key.action and is_meant and x <= event.x < x + key.width:
                self._clicked = key
                self.app.call_later(self.app.run_action, key.action, self.screen)

    def _placed(self) -> Iterator[tuple[int, Key]]:
        keys = list(self._keys)
        spares = [key for key in keys if key.spare]
        while (width := sum(key.width + _GAP for key in keys)) > self.size.width and spares:
            keys.remove(spares.pop())
        x = (self.size.width - width + _GAP) // 2
        for key in keys:
            yield x, key
            x += key.width + _GAP
