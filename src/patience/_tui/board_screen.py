"""The base of the screens on which cards are moved: a game, and an exercise."""

from collections.abc import Callable, Mapping
from functools import partial
from string import ascii_lowercase, digits
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from patience._contract.layout import Note
from patience._errors import MoveError
from patience._play.playable import Playable
from patience._play.snapshot import Snapshot, snapshot_of
from patience._tui.animation import Animation
from patience._tui.bars import TitleBar
from patience._tui.board import Board
from patience._tui.cards_seen import CardsSeen
from patience._tui.drawing.celebration import FRAMES
from patience._tui.drawing.note import sentence
from patience._tui.gestures import gestures_for
from patience._tui.help import Help
from patience._tui.page import Page
from patience._tui.painting import Scene

_FRAMES_PER_MOVE = 2


def letters(commands: Mapping[str, str]) -> list[BindingType]:
    """A letter that is not a command is the game's."""
    actions = {"u": "undo", "s": "see_cards", "q": "app.quit", **commands}
    return [Binding(f"{k},{k.upper()}", actions.get(k, f"press('{k}')")) for k in ascii_lowercase]


class BoardScreen(Page):
    # The game's keys are bindings too, so that all keep the order in which they were typed.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1, 0)"),
        Binding("right", "step(1, 0)"),
        Binding("up", "step(0, -1)"),
        Binding("down", "step(0, 1)"),
        Binding("escape,backspace", "cancel"),
        Binding("ctrl+z", "undo"),
        Binding("question_mark,f1", "help"),
        *(
            Binding(key, f"press('{key}')")
            for key in (*digits, "enter", "space", "plus", "equals_sign", "minus")
        ),
    ]

    def __init__(self, playable: Playable, title: str) -> None:
        super().__init__(playable.room)
        self.playable = playable
        self.gestures = gestures_for(playable)
        self.board = Board(self.look, Scene(playable.snapshot()))
        self.title_bar = TitleBar(self.look, title)
        self.note: Note | None = None
        self._animation = Animation(self, self.redraw)
        self._lead_up = range(0)
        """The positions on the way to this one, while they are shown in turn."""

    def note_for(self, now: Snapshot) -> Note | None:
        """What to say when there is no answer to a key to give."""
        raise NotImplementedError

    def show_bars(self, now: Snapshot) -> None:
        raise NotImplementedError

    def moved(self) -> None:
        """Called when a command has changed the position."""

    def compose_page(self) -> ComposeResult:
        yield self.title_bar
        yield self.board

    def search_failed(self, reason: str) -> None:
        self.say(Note("No answer", reason, "bad"))

    def act(self, command: Callable[[], object], *, is_move: bool = True) -> None:
        """Every key and click that may change the position comes through here."""
        before, line, start = self.playable.state, self.playable.line, self.playable.line.cursor
        try:
            command()
        except MoveError as error:
            self.gestures.let_go()
            # A stray key should not replace the result with a refusal.
            is_stray = is_move and not before.legal_moves() and before.finished
            self.say(None if is_stray else Note("Not allowed", sentence(str(error)), "bad"))
            return
        has_moved = line.state is not before
        if has_moved:
            self.gestures.let_go()
            self.moved()
        self.say(None)
        if has_moved and is_move and self.room.preferences.is_on("animation"):
            self._show_lead_up(range(start + 1, line.cursor))

    def _show_lead_up(self, lead_up: range) -> None:
        self._lead_up = lead_up
        if length := len(lead_up) * _FRAMES_PER_MOVE + FRAMES * self.playable.state.won:
            self._animation.start(length)
            self.redraw()

    def say(self, note: Note | None) -> None:
        """The answer to any key or click, which also ends an animation."""
        self._animation.stop()
        self.note = note
        self.redraw()

    def redraw(self) -> None:
        held, count, cursor = self.gestures.held, self.gestures.count, self.gestures.cursor
        now = self.playable.snapshot(held=held, count=count, aim=cursor)
        frame = self._animation.frame
        if frame is not None and frame // _FRAMES_PER_MOVE < len(self._lead_up):
            scene = Scene(snapshot_of(self.playable.line, self._lead_up[frame // _FRAMES_PER_MOVE]))
            now = now._replace(light=None)
        else:
            frame = None if frame is None else frame - len(self._lead_up) * _FRAMES_PER_MOVE
            cursor = None if now.finished else cursor
            scene = Scene(now, self.note or self.note_for(now), held, count or 1, cursor, frame)
        self.board.show(scene)
        self.show_bars(now)

    def on_board_tapped(self, tap: Board.Tapped) -> None:
        self.act(partial(self.gestures.tap, tap.place, tap.count, twice=tap.twice))

    def on_board_lifted(self, lift: Board.Lifted) -> None:
        self.act(partial(self.gestures.lift, lift.place, lift.count))

    def on_board_dropped(self, drop: Board.Dropped) -> None:
        self.act(partial(self.gestures.drop, drop.target))

    def on_board_hovered(self, hover: Board.Hovered) -> None:
        if self.gestures.hover(hover.place):
            self.redraw()

    def action_press(self, key: str) -> None:
        self.act(partial(self.gestures.press, key))

    def action_step(self, across: int, down: int) -> None:
        gestures, seating = self.gestures, self.board.seating
        cursor = gestures.cursor
        gestures.cursor = (
            seating.neighbour(cursor, across, down) if cursor else gestures.first_place
        )
        self.say(None)

    def action_cancel(self) -> None:
        self.gestures.let_go()
        self.say(None)

    def action_undo(self) -> None:
        self.act(self.playable.undo, is_move=False)

    def action_see_cards(self) -> None:
        self.app.push_screen(CardsSeen(self.playable))

    def action_help(self) -> None:
        self.app.push_screen(Help(self.room, self.playable.game))
