"""The course of a game as a bar chart, on which a move can be picked."""

from dataclasses import dataclass
from itertools import pairwise

from textual import events
from textual.message import Message

from patience._contract.advice import Review
from patience._tui.drawing.canvas import Canvas
from patience._tui.drawing.look import Look
from patience._tui.drawing.surface import Surface
from patience._wording import chart_scale

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_LEFT = 29


class Chart(Surface):
    @dataclass
    class Picked(Message):
        number: int

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self._review: Review | None = None
        self._number = 0
        self._status = ""

    def wait(self, status: str) -> None:
        self._review, self._status = None, status
        self.repaint()

    def show(self, review: Review, number: int) -> None:
        self._review, self._number = review, number
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        palette, review = self.look.palette, self._review
        canvas.fill(canvas.size.region, palette.bar)
        if review is None:
            canvas.centre(canvas.size.region, canvas.size.height // 2, self._status, palette.muted)
            return
        course, rows = review.course, canvas.size.height - 1
        low, high = chart_scale(course)
        canvas.write(1, 0, review.measure, palette.ink, bold=True)
        canvas.write(1, 1, f"{course[self._number]:.1f}", palette.accent, bold=True)
        for y, limit in ((0, high), (rows - 1, low)):
            canvas.write(_LEFT - 5, y, f"{limit:4}", palette.muted)
        remarked = {remark.number for remark in review.remarks}
        columns = self._columns()
        for x, numbers in enumerate(columns, _LEFT):
            here, notable = self._number in numbers, not remarked.isdisjoint(numbers)
            value = course[self._number if here else numbers[-1]]
            eighths = 1 + round((value - low) / (high - low) * (8 * rows - 1))
            colour = palette.accent if here else palette.bad if notable else palette.line
            for row in range(rows):
                canvas.write(x, rows - 1 - row, _EIGHTHS[max(0, min(eighths - 8 * row, 8))], colour)
            canvas.write(x, rows, "─", colour)
        for number in (*remarked, self._number):
            span = [x for x, numbers in enumerate(columns, _LEFT) if number in numbers]
            sign, colour = ("▲", palette.accent) if number == self._number else ("!", palette.bad)
            if span:
                canvas.write(span[len(span) // 2], rows, sign, colour, bold=True)

    def on_click(self, event: events.Click) -> None:
        columns = self._columns()
        if 0 <= event.x - _LEFT < len(columns):
            self.post_message(self.Picked(columns[event.x - _LEFT][0]))

    def _columns(self) -> list[range]:
        """The moves that each column stands for: several in a long game, part of one in a short."""
        count = len(self._review.course) if self._review else 0
        width = self.size.width - _LEFT - 1
        if 0 < count <= width // 3:  # Wide bars look wrong unless they are all alike.
            width -= width % count
        starts = [x * count // width for x in range(width + 1)] if count and width > 0 else []
        return [range(start, max(end, start + 1)) for start, end in pairwise(starts)]
