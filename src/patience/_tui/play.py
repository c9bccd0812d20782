"""The screen on which any game is played."""

from collections.abc import Callable
from functools import partial
from string import ascii_lowercase, digits
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from patience._errors import MoveError
from patience._kit.layout import Note
from patience._play.session import Session
from patience._play.snapshot import Suggestion, snapshot_of
from patience._tui import captions
from patience._tui.animation import Animation
from patience._tui.bars import TitleBar
from patience._tui.board import Board
from patience._tui.cards_seen import CardsSeen
from patience._tui.dealing import deal
from patience._tui.drawing.celebration import FRAMES
from patience._tui.drawing.note import sentence
from patience._tui.gestures import gestures_for
from patience._tui.help import Help
from patience._tui.messages import ShowStart
from patience._tui.options import Options
from patience._tui.page import Page
from patience._tui.painting import Scene
from patience._tui.replay import ReplayScreen
from patience._tui.try_again import TryAgain

_FRAMES_PER_MOVE = 2
_COMMANDS = {
    "u": "undo",
    "r": "redo",
    "i": "hint",
    "l": "light",
    "v": "review",
    "n": "new",
    "t": "try_again",
    "s": "see_cards",
    "c": "share",
    "m": "menu",
    "o": "options",
    "q": "app.quit",
}


class PlayScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1, 0)"),
        Binding("right", "step(1, 0)"),
        Binding("up", "step(0, -1)"),
        Binding("down", "step(0, 1)"),
        Binding("escape,backspace", "cancel"),
        Binding("ctrl+z", "undo"),
        Binding("ctrl+y", "redo"),
        Binding("question_mark,f1", "help"),
        # Every other key is the game's. As bindings, all keep the order in which they were typed.
        *(Binding(f"{k},{k.upper()}", _COMMANDS.get(k, f"press('{k}')")) for k in ascii_lowercase),
        *(
            Binding(k, f"press('{k}')")
            for k in (*digits, "enter", "space", "plus", "equals_sign", "minus")
        ),
    ]

    def __init__(self, session: Session, remark: str = "") -> None:
        super().__init__(session.room)
        self.session = session
        self.gestures = gestures_for(session)
        self.board = Board(self.look, Scene(session.snapshot()))
        self.title_bar = TitleBar(self.look, session.game.title)
        self.note: Note | None = None
        self._remark = remark or (
            captions.HAD_HELP if session.assisted and not session.line.moves else ""
        )
        self._animation = Animation(self, self.redraw)
        self._lead_up = range(0)
        """The positions on the way to this one, while they are shown in turn."""

    def compose_page(self) -> ComposeResult:
        yield self.title_bar
        yield self.board

    def on_mount(self) -> None:
        note = Note("Your move", self._remark, "accent") if self._remark else self.gestures.welcome
        if self.session.advice.restore_light(self.redraw):
            note = captions.LIGHT_IS_OFFERED
        self.session.ending.look_back(self.redraw)
        self.say(None if self.session.state.finished else note)
        self.set_interval(1, self._tick)

    def on_screen_resume(self) -> None:
        self.session.attend()
        self.redraw()  # A review may have made the game assisted.

    def on_screen_suspend(self) -> None:
        self.session.clock.stop()

    def preference_changed(self, name: str) -> None:
        if name == "light":
            self.session.advice.switch_light(
                self.redraw if self.room.preferences.is_on(name) else None
            )
        self.redraw()

    def search_failed(self, reason: str) -> None:
        self.say(Note("No answer", reason, "bad"))

    def act(self, command: Callable[[], object]) -> None:
        """Every key and click that may change the game comes through here."""
        session, before, start = self.session, self.session.state, self.session.line.cursor
        was_assisted = session.assisted
        try:
            command()
        except MoveError as error:
            self.gestures.let_go()
            # A stray key should not replace the result with a refusal.
            is_stray = before.finished and not before.legal_moves() and command != session.undo
            self.say(None if is_stray else Note("Not allowed", sentence(str(error)), "bad"))
            return
        if session.state is before:
            self.say(None if self.note is not captions.THINKING else self.note)
            return
        self.gestures.let_go()
        session.ending.look_back(self.redraw)
        end = session.line.cursor
        self.say(
            captions.UNDO_PEEKED if end < start and session.assisted and not was_assisted else None
        )
        self._lead_up = range(start + 1, end)
        length = len(self._lead_up) * _FRAMES_PER_MOVE + FRAMES * session.state.won
        if length and command != session.redo and self.room.preferences.is_on("animation"):
            self._animation.start(length)
            self.redraw()

    def say(self, note: Note | None) -> None:
        """The answer to any key or click, which also ends an animation."""
        self._animation.stop()
        self.note = note
        if self.is_current:
            self.session.attend()
        self.redraw()

    def redraw(self) -> None:
        held, count, cursor = self.gestures.held, self.gestures.count, self.gestures.cursor
        now, frame = (
            self.session.snapshot(held=held, count=count, aim=cursor),
            self._animation.frame,
        )
        if frame is not None and frame // _FRAMES_PER_MOVE < len(self._lead_up):
            scene = Scene(snapshot_of(self.session.line, self._lead_up[frame // _FRAMES_PER_MOVE]))
            now = now._replace(light=None)
        else:
            note = self.note or (captions.hint(now.hint) if now.hint else captions.outcome(now))
            frame = None if frame is None else frame - len(self._lead_up) * _FRAMES_PER_MOVE
            scene = Scene(now, note, held, count or 1, None if now.finished else cursor, frame)
        self.board.show(scene)
        self.title_bar.show(captions.details(now), captions.badges(now))
        self.key_bar.show(captions.keys(now, self.gestures.keys()))

    def _tick(self) -> None:
        if self.is_current and self._animation.frame is None:
            now = self.session.snapshot()
            self.title_bar.show(captions.details(now), captions.badges(now))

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
        self.session.advice.drop_hint()
        self.gestures.let_go()
        self.say(None)

    def action_undo(self) -> None:
        self.act(self.session.undo)

    def action_redo(self) -> None:
        self.act(self.session.redo)

    def action_hint(self) -> None:
        def answered(hint: Suggestion) -> None:
            self.say(None if hint.steps else captions.hint(hint))

        if hint := self.session.advice.hint:
            self.act(partial(self.session.play, *hint.moves))
        elif self.note is not captions.THINKING:
            self.gestures.let_go()
            self.say(captions.THINKING)
            self.session.advice.ask_hint(answered)

    def action_light(self) -> None:
        advice = self.session.advice
        advice.switch_light(None if advice.light_is_on else self.redraw)
        self.say(captions.LIGHT_IS_ON if advice.light_is_on else Note("Live light off"))

    def action_review(self) -> None:
        session = self.session
        if not session.line.cursor:
            self.say(Note("Not allowed", "There is no move to review yet.", "bad"))
        elif session.is_over or session.assisted or self.note is captions.CONFIRM_REVIEW:
            self.action_cancel()
            self.app.push_screen(ReplayScreen(session.replay(), opening="review"))
        else:
            self.say(captions.CONFIRM_REVIEW)

    def action_new(self) -> None:
        session = self.session
        if session.is_over or not session.line.cursor or self.note is captions.CONFIRM_NEW:
            self.action_cancel()
            deal(self, partial(self.room.deal_again, session), session.terms.pick)
        else:
            self.say(captions.CONFIRM_NEW)

    def action_share(self) -> None:
        if line := self.session.snapshot().to_share:
            self.app.copy_to_clipboard(line)
            self.notify("Copied, if this terminal allows it. It is also printed when you quit.")

    def action_try_again(self) -> None:
        self.action_cancel()
        self.app.push_screen(TryAgain(self.session))

    def action_see_cards(self) -> None:
        self.app.push_screen(CardsSeen(self.session))

    def action_menu(self) -> None:
        self.session.leave()
        self.post_message(ShowStart())

    def action_options(self) -> None:
        self.app.push_screen(Options(self.room))

    def action_help(self) -> None:
        self.app.push_screen(Help(self.room, self.session.game))
