"""The screen on which any game is played."""

from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from patience._contract.layout import Note
from patience._play.session import Session
from patience._play.snapshot import Snapshot, Suggestion
from patience._tui import captions
from patience._tui.board_screen import BoardScreen, letters
from patience._tui.cards_seen import CardsSeen
from patience._tui.dealing import deal
from patience._tui.messages import ShowStart
from patience._tui.options import Options
from patience._tui.replay import ReplayScreen
from patience._tui.try_again import TryAgain

_COMMANDS = {
    "r": "redo",
    "i": "hint",
    "l": "light",
    "v": "review",
    "n": "new",
    "t": "try_again",
    "c": "share",
    "m": "menu",
    "o": "options",
}


class PlayScreen(BoardScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+y", "redo"), *letters(_COMMANDS)]

    def __init__(self, session: Session, remark: str = "") -> None:
        super().__init__(session, session.game.title)
        self.session = session
        self._remark = remark

    def on_mount(self) -> None:
        words = " ".join(filter(None, (self._remark, self.session.caveat)))
        note = Note("Your move", words, "accent") if words else self.gestures.welcome
        if self.session.advice.restore_light(self.redraw) and not words:
            note = captions.LIGHT_IS_OFFERED
        self.session.ending.look_back(self.redraw)
        self.say(None if self.session.state.finished else note)
        self.set_interval(1, self._tick)

    def on_screen_resume(self) -> None:
        self.session.attend()
        self.redraw()  # A review may have made the game assisted.

    def on_screen_suspend(self) -> None:
        if not isinstance(self.app.screen, CardsSeen):  # To study the cards is to play.
            self.session.clock.stop()

    def preference_changed(self, name: str) -> None:
        if name == "light":
            self.session.advice.switch_light(
                self.redraw if self.room.preferences.is_on(name) else None
            )
        self.redraw()

    def note_for(self, now: Snapshot) -> Note | None:
        return captions.hint(now.hint) if now.hint else captions.outcome(now)

    def show_bars(self, now: Snapshot) -> None:
        self.title_bar.show(captions.details(now), captions.badges(now))
        self.key_bar.show(captions.keys(now, self.gestures.keys()))

    def moved(self) -> None:
        self.session.ending.look_back(self.redraw)

    def on_key(self) -> None:
        self.session.attend()

    def _tick(self) -> None:
        if self.is_current:
            self.show_bars(self.session.snapshot())

    def action_cancel(self) -> None:
        self.session.advice.drop_hint()
        super().action_cancel()

    def action_undo(self) -> None:
        was_assisted = self.session.assisted
        super().action_undo()
        if self.session.assisted and not was_assisted:
            self.say(captions.UNDO_PEEKED)

    def action_redo(self) -> None:
        self.act(self.session.redo, is_move=False)

    def action_hint(self) -> None:
        def answered(hint: Suggestion) -> None:
            self.say(None if self.session.advice.hint else captions.hint(hint))

        if (hint := self.session.advice.hint) and hint.moves:
            self.act(partial(self.session.play, *hint.moves))
        elif self.note != captions.thinking():
            self.gestures.let_go()
            self.say(captions.thinking())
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
            deal(self, partial(self.room.deal_again, session), session.setup.pick)
        else:
            self.say(captions.CONFIRM_NEW)

    def action_share(self) -> None:
        if line := self.session.snapshot().to_share:
            self.app.copy_to_clipboard(line)
            self.notify("Copied, if this terminal allows it. Quit here, and it is printed too.")

    def action_try_again(self) -> None:
        self.action_cancel()
        self.app.push_screen(TryAgain(self.session))

    def action_menu(self) -> None:
        self.session.leave()
        self.post_message(ShowStart())

    def action_options(self) -> None:
        self.app.push_screen(Options(self.room))
