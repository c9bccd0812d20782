"""A game in progress: all that is the same in both games."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar, Generic, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from patience._errors import MoveError
from patience._kit.advice import Hint
from patience._kit.game import P, replay
from patience._session import Session
from patience._tui import captions
from patience._tui.animation import Animation
from patience._tui.bars import Key, TitleBar
from patience._tui.board import Board, Scene
from patience._tui.consultant import NoAnswerError
from patience._tui.context import Context, ShowStart
from patience._tui.dealing import deal
from patience._tui.drawing.celebration import FRAMES
from patience._tui.drawing.note import Note, sentence
from patience._tui.help import Help
from patience._tui.light import LiveLight
from patience._tui.options import Options
from patience._tui.page import Page
from patience._tui.review import ReviewScreen

_FRAMES_PER_MOVE = 2


class PlayScreen(Page, Generic[P]):
    """A game's own screen turns its keys and gestures into calls of `play`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1, 0)"),
        Binding("right", "step(1, 0)"),
        Binding("up", "step(0, -1)"),
        Binding("down", "step(0, 1)"),
        Binding("escape", "cancel"),
        Binding("u,U,ctrl+z", "undo"),
        Binding("r,R,ctrl+y", "redo"),
        Binding("i,I", "hint"),
        Binding("l,L", "light"),
        Binding("v,V", "review"),
        Binding("n,N", "new"),
        Binding("m,M", "menu"),
        Binding("o,O", "options"),
        Binding("question_mark,f1", "help"),
    ]
    BOARD: type[Board[P]]
    MOVE_KEYS: ClassVar[Sequence[Key]]
    CONTROLS: ClassVar[Sequence[tuple[str, str]]]
    """The game's own lines in the help."""
    FIRST_PLACE: ClassVar[str]
    EMBLEM: ClassVar[Sequence[str]]
    """The cards that stand for the game on the start screen."""
    WELCOME: ClassVar[Note]

    def __init__(self, context: Context, session: Session, *, winnable: bool = False) -> None:
        super().__init__(context)
        self.session = session
        self.held: str | None = None
        self.cursor: str | None = None
        self.note: Note | None = captions.LIGHT_IS_ON if self._light_is_on else self.WELCOME
        self.board = self.BOARD(self.look, Scene(self.position))
        self.title_bar = TitleBar(self.look, session.game.title)
        self._winnable = winnable
        self._hint: Hint | None = None
        self._light = LiveLight(self, session.game, context.lookout, self.redraw)
        self._animation = Animation(self, self.redraw)
        self._lead_up: list[Scene[P]] = []
        self.finished = False

    @property
    def position(self) -> P:
        return cast("P", self.session.position)

    @property
    def hint_note(self) -> Note | None:
        return self.explain(self._hint) if self._hint else None

    def outcome(self) -> Note | None:
        """What the position itself calls for, when there is nothing else to say."""
        raise NotImplementedError

    def explain(self, hint: Hint) -> Note:
        raise NotImplementedError

    def compose_page(self) -> ComposeResult:
        yield self.title_bar
        yield self.board

    def on_mount(self) -> None:
        self.position_changed(None if self.position.finished else self.note)

    def on_screen_resume(self) -> None:
        self.redraw()  # A review may have made the game assisted.

    def preferences_changed(self) -> None:
        self._follow_with_light()
        self.redraw()

    def play(self, *moves: str) -> None:
        """Every move comes through here. Several are shown in turn, but saved and undone as one."""
        before, number, hint = self.position, self.session.cursor, self._hint
        if self.finished and not before.legal_moves():
            self.say(None)  # A stray key should not replace the result with a refusal.
        elif self._attempt(partial(self.session.play, *moves, as_one=True)):
            made = tuple(self.session.line[number:])
            self.position_changed()
            if hint and hint.moves[:-1][: len(made)] == made:
                self._hint = replace(hint, moves=hint.moves[len(made) :], reason=captions.PLAN)
                self.say(self.hint_note)
            if self.context.preferences.is_on("animation"):
                self._show_in_turn(before, made[:-1])

    def position_changed(self, note: Note | None = None) -> None:
        self.abandon("hint")
        self.held = self._hint = None
        self.finished = self.position.finished
        self._follow_with_light()
        self.say(note)

    def say(self, note: Note | None) -> None:
        """The answer to any key or click, which also ends an animation."""
        self._animation.stop()
        self.note = note
        self.redraw()

    def refuse(self, reason: str) -> None:
        self.held = None
        self.say(Note("Not allowed", sentence(reason), "bad"))

    def redraw(self) -> None:
        session, frame = self.session, self._animation.frame
        catching_up = frame is not None and frame < len(self._lead_up)
        if frame is not None and catching_up:
            scene = self._lead_up[frame]
        else:
            scene = Scene(
                self.position,
                last_move=session.line[session.cursor - 1] if session.cursor else None,
                held=self.held,
                cursor=None if self.finished else self.cursor,
                hint=self._hint.moves[0] if self._hint else None,
                note=self.note or self.outcome(),
                frame=None if frame is None else frame - len(self._lead_up),
            )
        self.board.show(scene)
        badges = captions.badges(session)
        if self._light_is_on and not (self.finished or catching_up):
            badges.append(self._light.badge(self.position))
        self.title_bar.show(captions.details(session), badges)
        self.key_bar.show(captions.keys(session, self.MOVE_KEYS, finished=self.finished))

    def action_step(self, across: int, down: int) -> None:
        cursor = self.cursor
        self.cursor = self.board.neighbour(cursor, across, down) if cursor else self.FIRST_PLACE
        self.say(self.hint_note)

    def action_cancel(self) -> None:
        self.abandon("hint")
        self.held = self._hint = None
        self.say(None)

    def action_undo(self) -> None:
        assisted = self.session.assisted
        if self._attempt(self.session.undo):
            peeked = self.session.assisted and not assisted
            self.position_changed(captions.UNDO_PEEKED if peeked else None)

    def action_redo(self) -> None:
        if self._attempt(self.session.redo):
            self.position_changed()

    def action_hint(self) -> None:
        if self._hint:
            self.play(*self._hint.moves)
        elif self.note is not captions.THINKING:
            self.held = None
            self.say(captions.THINKING)
            self.begin("hint", self._fetch_hint)

    def action_light(self) -> None:
        self.context.preferences.cycle("light")
        self._follow_with_light()
        self.say(captions.LIGHT_IS_ON if self._light_is_on else Note("Live light off"))

    def action_review(self) -> None:
        if not self.session.cursor:
            self.refuse("there is no move to review yet")
        elif self.finished or self.session.assisted or self.note is captions.CONFIRM_REVIEW:
            self.action_cancel()
            self.app.push_screen(ReviewScreen(self.context, self.session, self.BOARD))
        else:
            self.say(captions.CONFIRM_REVIEW)

    def action_new(self) -> None:
        session = self.session
        if self.finished or not session.cursor or self.note is captions.CONFIRM_NEW:
            self.action_cancel()
            rules, practice = session.record.rules, session.practice
            deal(self, session.game, rules, practice=practice, winnable=self._winnable)
        else:
            self.say(captions.CONFIRM_NEW)

    def action_menu(self) -> None:
        self.post_message(ShowStart())

    def action_options(self) -> None:
        self.app.push_screen(Options(self.context))

    def action_help(self) -> None:
        self.app.push_screen(Help(self.context, self.session.game, self.CONTROLS))

    @property
    def _light_is_on(self) -> bool:
        return self.context.preferences.is_on("light")

    def _follow_with_light(self) -> None:
        watching = self._light_is_on and not self.finished
        if watching:
            self.session.mark_assisted()
        self._light.watch(self.position if watching else None)

    def _show_in_turn(self, before: P, moves: Sequence[str]) -> None:
        steps = zip(replay(before, moves)[1:], moves, strict=True)
        self._lead_up = [Scene(*step) for step in steps for _ in range(_FRAMES_PER_MOVE)]
        if length := len(self._lead_up) + (FRAMES if self.position.won else 0):
            self._animation.start(length)
            self.redraw()

    def _attempt(self, change: Callable[[], object]) -> bool:
        try:
            change()
        except MoveError as error:
            self.refuse(str(error))
            return False
        return True

    async def _fetch_hint(self) -> None:
        """A change of position cancels this, so the hint is never stale."""
        try:
            hint = await self.context.consultant.ask(self.session.game, "hint", self.position)
        except NoAnswerError as error:
            self.say(Note("No hint", sentence(str(error)), "bad"))
            return
        self.session.mark_assisted()
        self._hint = hint if hint.moves else None
        self.say(self.explain(hint) if hint.moves else Note("Hint", hint.reason, "hint"))
