"""A view painted on the whole window, with what each part of it does when clicked."""

import textwrap
from dataclasses import dataclass, field

from textual.geometry import Offset, Region, Size

from patience._contract.layout import Note
from patience._play.view import Board, Button, Command, View
from patience._tui.board import BoardPainter
from patience._tui.drawing.calendar import paint_calendar
from patience._tui.drawing.canvas import ROUNDED, Canvas
from patience._tui.drawing.chart import paint_chart
from patience._tui.drawing.chooser import paint_chooser
from patience._tui.drawing.look import Look
from patience._tui.panels import Panel, panel_for, start_menu
from patience._wording import duration

SMALLEST = Size(80, 24)
QUIT = Button("Quit", ("quit",), "q", "keys")

_GAP = 2
_LIGHTS = {"good": "● ", "bad": "× ", "accent": "? ", "muted": "○ "}  # noqa: RUF001
_KEY_NAMES = {"escape": "Esc", "enter": "Enter", "space": "Space", "down": "↑↓"}


def fits(size: Size) -> bool:
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height


@dataclass
class Scene:
    """A view, with the little that only the terminal knows."""

    view: View
    look: Look
    notices: list[str] = field(default_factory=list)
    drag: Offset | None = None
    """How far the held cards have been dragged."""
    animation: list[Board | int] = field(default_factory=list)
    """The frames to come: boards on the way to this one, then the steps of a celebration."""
    _cursors: dict[object, int] = field(default_factory=dict)

    @property
    def showing(self) -> tuple[str, str | None]:
        return self.view.screen, self.view.dialog and self.view.dialog.title

    @property
    def cursor(self) -> int:
        """The chosen line of a list, or the first on show of a text."""
        return self._cursors.get((self.view.address, self.showing), 0)

    @cursor.setter
    def cursor(self, line: int) -> None:
        self._cursors[self.view.address, self.showing] = line

    def take(self, view: View, look: Look) -> None:
        self.view, self.look = view, look
        self.notices += view.notices
        if view.screen == "game" and not view.dialog:  # Lists keep their places until then.
            self._cursors.clear()


class Frame:
    def __init__(self, scene: Scene, size: Size) -> None:
        self._scene, self._view, self._look = scene, scene.view, scene.look
        self._palette = scene.look.palette
        self.canvas = Canvas(size, self._palette.felt)
        self.board: BoardPainter | None = None
        self._board_top = 0
        self._clicks: list[tuple[Region, Command, int | None]] = []
        self._panel: Panel | None = None
        self._cursor = self._last_cursor = 0
        if not fits(size):
            self._paint_too_small()
            return
        top = self._paint_header()
        if self._view.board:
            self._paint_table(self._view.board, top)
        elif self._view.screen == "start":
            self._paint_start(top)
        elif self._view.screen == "calendar":
            days = paint_calendar(self.canvas, self._look, self._view.content)
            self._clicks += [(region, command, None) for region, command in days.items()]
        if panel := panel_for(self._view, self._look):
            self._clicks = [(size.region, ("key", "escape"), None)]
            self.canvas.dim()
            self._paint_panel(panel, Region(0, top, size.width, size.height - top - 1))
        self._paint_keys()
        self._paint_notices()

    # What is where.

    def card_at(self, point: Offset) -> tuple[str | None, str]:
        """The pile, and the code of any card there that can be picked up."""
        board = self._view.board
        if not (self.board and board and board.movable) or self._view.dialog:
            return None, ""
        return self.board.card_at(point - Offset(0, self._board_top))

    def region_of(self, pile: str) -> Region:
        assert self.board
        return self.board.top_of(self.board.board.layout.by_name()[pile]) + Offset(
            0, self._board_top
        )

    def pile_under(self, source: str, drag: Offset) -> str | None:
        """The pile under the middle of a card that has been dragged."""
        return self.card_at(Offset(*map(int, (self.region_of(source) + drag).center)))[0]

    def next_pile(self, across: int, down: int) -> str:
        board = self._view.board
        assert self.board
        assert board
        if board.aim:
            return self.board.geometry.neighbour(board.aim, across, down)
        return next(pile.name for pile in board.layout.piles if pile.name != board.layout.dealt)

    def command_at(self, point: Offset) -> tuple[Command, int | None]:
        """What a click does, and the line of a list that it chooses."""
        for region, command, line in reversed(self._clicks):
            if region.contains_point(point):
                return command, line
        return (), None

    def chosen_buttons(self) -> tuple[Button, ...]:
        return self._panel.lines[self._cursor].buttons if self._panel and self._choices() else ()

    def scrolled(self, lines: int) -> int:
        """Where the cursor goes. In a list it stops only at choices, and a step goes round."""
        if not (choices := self._choices()):
            return max(0, min(self._cursor + lines, self._last_cursor))
        index = choices.index(self._cursor) + lines
        return choices[
            index % len(choices) if abs(lines) == 1 else min(max(index, 0), len(choices) - 1)
        ]

    def _choices(self) -> list[int]:
        lines = self._panel.lines if self._panel else ()
        return [number for number, line in enumerate(lines) if line.buttons]

    # Painting.

    def _paint_too_small(self) -> None:
        width, height = self.canvas.size
        lines = (
            f"Needs {SMALLEST.width}x{SMALLEST.height}",
            f"This window is {width}x{height}.",
            "Enlarge it, or press q to quit.",
        )
        for y, line in enumerate(lines, max((height - len(lines)) // 2, 0)):
            self.canvas.centre(self.canvas.size.region, y, line, self._palette.ink)

    def _paint_header(self) -> int:
        """The title row of a board, and any warning. Returns how many rows they take."""
        canvas, view, palette = self.canvas, self._view, self._palette
        width, top = canvas.size.width, int(view.board is not None)
        warning = textwrap.wrap(view.warning or "", width - 2)
        canvas.fill(Region(0, 0, width, top + len(warning)), palette.bar)
        for y, line in enumerate(warning, top):
            canvas.write(1, y, line, palette.bad, bold=True)
        if view.board:
            canvas.write(1, 0, view.title, palette.ink, bold=True)
            left, right = 1 + len(view.title), width + 1
            seconds = view.game.seconds if view.game else None
            clock = [] if seconds is None else [Note(duration(seconds))]
            for title, meaning, tone in reversed([*view.badges, *clock]):
                text = _LIGHTS[tone] + title if meaning else title  # Only the light has a meaning.
                right -= len(text) + _GAP
                canvas.write(right, 0, text, palette.tone(tone), bold=True)
            for text in (f" · {detail}" for detail in view.details):
                if left + len(text) < right:
                    canvas.write(left, 0, text, palette.muted)
                    left += len(text)
        return top + len(warning)

    def _paint_table(self, board: Board, top: int) -> None:
        scene, view, (width, height) = self._scene, self._view, self.canvas.size
        bottom = height - 1
        if view.screen == "review":
            chart = Canvas(Size(width, min(max(height // 5, 4), 10)), self._palette.bar)
            bottom -= chart.size.height
            for x, command in paint_chart(chart, self._look, view).items():
                self._clicks.append((Region(x, bottom, 1, chart.size.height), command, None))
            self.canvas.paste(chart, bottom)
        frame = scene.animation[0] if scene.animation else None
        canvas = Canvas(Size(width, bottom - top), self._palette.felt)
        if isinstance(frame, Board):
            self.board = BoardPainter(canvas, self._look, frame)
        else:
            self.board = BoardPainter(canvas, self._look, board, view.message, frame, scene.drag)
        self.board.paint()
        self.canvas.paste(canvas, top)
        self._board_top = top
        if board.held:
            self._clicks.append((Region(0, top, width, bottom - top), ("release",), None))

    def _paint_start(self, top: int) -> None:
        (width, height), menu = self.canvas.size, start_menu(self._view, self._look)
        rows = len(menu.lines) + 2
        chooser = Canvas(Size(width, min(max(height * 45 // 100, 11), 17)), self._palette.felt)
        y = max((height - 1 - chooser.size.height - rows) // 2, top)
        for name, tile in paint_chooser(chooser, self._look, self._view.content).items():
            self._clicks.append((tile + Offset(0, y), ("option", "game", name), None))
        self.canvas.paste(chooser, y)
        y = min(y + chooser.size.height, height - rows)  # At worst the keys cover its last edge.
        self._paint_panel(menu, Region(0, y, width, rows))

    def _paint_panel(self, panel: Panel, area: Region) -> None:
        """A box in the middle of an area. Its lines scroll; those above and below them do not."""
        canvas, palette, self._panel = self.canvas, self._palette, panel
        choices, cursor = self._choices(), self._scene.cursor
        rows = min(len(panel.lines), area.height - 2 - len(panel.above) - len(panel.below))
        self._last_cursor = len(panel.lines) - rows
        if choices:
            self._cursor = cursor if cursor in choices else choices[0]
            first = min(max(self._cursor - rows // 2, 0), self._last_cursor)
        else:
            first = self._cursor = min(cursor, self._last_cursor)
        shown = [*panel.above, *panel.lines[first : first + rows], *panel.below]
        if detail := panel.lines[self._cursor].detail if choices else ():
            shown[-len(detail) :] = detail
        size = Size(panel.width, len(shown) + 2)
        box = Region(*(Offset(*area.size - size) * 0.5 + area.offset), *size)
        canvas.fill(box, palette.bar if panel.title else palette.felt)
        canvas.box(box, ROUNDED, palette.line)
        canvas.write(
            box.x + 2, box.y, f" {panel.title} " * bool(panel.title), palette.accent, bold=True
        )
        self._clicks.append((box, (), None))
        for x, y, arrow, is_more in (
            (3, box.y, "▲", first),
            (3, box.bottom - 1, "▼", first < self._last_cursor),
        ):
            canvas.write(box.right - x, y, arrow * bool(is_more), palette.accent)
        for y, line in enumerate(shown, box.y + 1):
            number, x = first + y - box.y - 1 - len(panel.above), box.x + 2
            is_chosen = bool(line.buttons) and number == self._cursor
            if line.buttons:
                self._clicks.append(
                    (Region(x, y, panel.width - 4, 1), line.buttons[0].command, number)
                )
            if is_chosen:
                canvas.fill(Region(x, y, panel.width - 4, 1), palette.accent)
            for text, colour, behind, bold in line.spans:
                text = text[: box.right - 1 - x]
                canvas.write(x, y, text, palette.bar if is_chosen else colour, behind, bold=bold)
                x += len(text)
            if is_chosen:  # The arrow shows the choice where there is no colour.
                canvas.write(box.x + 2, y, "►", palette.bar, bold=True)

    def _paint_keys(self) -> None:
        """The bottom row. Keys that do nothing just now keep their places, if there is room."""
        view, palette, (width, height) = self._view, self._palette, self.canvas.size
        chosen, keys = self.chosen_buttons(), []
        if chosen:
            own = chosen if len(chosen) > 1 else [Button("Go", chosen[0].command, "enter")]
            keys = [Button("Choose", (), "down"), *own]
        elif self._last_cursor:
            keys = [Button("Scroll", (), "down")]
        buttons = view.dialog.buttons if view.dialog else view.buttons
        keys += [*(b for b in buttons if b.keys and b.place not in ("menu", "hidden")), QUIT]
        spares = [key for key in keys if not key.enabled] + [k for k in keys if k.place == "spare"]
        names = {key: _KEY_NAMES.get(name := key.keys.split(",")[0], name) for key in keys}
        while (
            used := sum(len(names[k]) + 1 + len(k.label) + _GAP for k in keys)
        ) > width + 1 and spares:
            keys = [key for key in keys if key is not spares[-1]]
            spares.pop()
        gap = _GAP if used <= width + 1 else 1
        x, y = (width - used + (_GAP - gap) * len(keys) + gap) // 2, height - 1
        self.canvas.fill(Region(0, y, width, 1), palette.bar)
        self._clicks.append((Region(0, y, width, 1), (), None))
        for key in keys:
            name, length = names[key], len(names[key]) + 1 + len(key.label)
            self.canvas.write(
                x, y, name, palette.accent if key.enabled else palette.line, bold=key.enabled
            )
            self.canvas.write(
                x + len(name) + 1, y, key.label, palette.ink if key.enabled else palette.line
            )
            self._clicks.append((Region(x, y, length, 1), key.command * key.enabled, None))
            x += length + gap

    def _paint_notices(self) -> None:
        width, height = self.canvas.size
        lines = [line for notice in self._scene.notices for line in textwrap.wrap(notice, 44)]
        x = width - max(map(len, lines), default=0) - 4
        for y, line in enumerate(lines, height - 2 - len(lines)):
            self.canvas.write(
                x, y, f"  {line}".ljust(width - x - 1), self._palette.ink, self._palette.bar
            )
            self.canvas.write(x, y, "▌", self._palette.accent)
