"""A widget that paints itself on a canvas, and sends the terminal only what has changed."""

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from patience._tui.drawing.canvas import Canvas
from patience._tui.drawing.look import Look


class Surface(Widget):
    ALLOW_SELECT = False

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self._canvas: Canvas | None = None

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def restyle(self, look: Look) -> None:
        self.look = look
        self.repaint()

    def repaint(self) -> None:
        before, self._canvas = self._canvas, None
        if before is None or before.size != self.size:
            self.refresh()
            return
        after = self._painted()
        for y, (old, new) in enumerate(zip(before.rows, after.rows, strict=True)):
            if old != new:
                self.refresh(Region(0, y, after.size.width, 1))

    def render_line(self, y: int) -> Strip:
        return self._painted().strip(y)

    def _painted(self) -> Canvas:
        if self._canvas is None or self._canvas.size != self.size:
            self._canvas = Canvas(self.size, self.look.palette.felt)
            self.paint(self._canvas)
        return self._canvas
