"""The ways on from a game that has gone wrong."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from patience._play.replay import Replay
from patience._play.session import Session
from patience._tui.menu import Choice, Item
from patience._tui.messages import Play
from patience._tui.replay import ReplayScreen
from patience._tui.searching import Searching


class TryAgain(Choice):
    HEADING = "Try again"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("t,T", "close"),
        Binding("r,R", "restart"),
        Binding("b,B", "back"),
        Binding("s,S", "show"),
        Binding("p,P", "replay"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session.room)
        self._session = session

    def items(self) -> list[Item]:
        session, success = self._session, self._session.game.goal.success
        return [
            Item("r", "Restart", "restart", "the same cards again"),
            Item("b", "Go back", "back", f"to where you could {success}", not session.state.won),
            Item("s", "Show me", "show", f"watch the solver {success}"),
            Item("p", "Replay", "replay", "and play on from any move", bool(session.line.cursor)),
        ]

    def compose_dialog(self) -> ComposeResult:
        yield from super().compose_dialog()
        yield Static(
            "This game is kept. Another on the same cards is not counted with your fair games.",
            id="advice",
        )

    def action_restart(self) -> None:
        self.post_message(Play(self.room.restart(self._session)))

    def action_back(self) -> None:
        def answered(session: Session) -> None:
            success, kept = session.game.goal.success, session.line.cursor
            where = f"Back to move {kept}" if kept else "Back to the deal"
            if session is self._session:
                where = "No need to go back"
            self.app.post_message(Play(session, f"{where}: you can still {success} from here."))

        if not self._session.state.won:
            go_back = partial(self.room.go_back, self._session, answered)
            self.app.switch_screen(Searching(self.room, "Go back", "Asking the solver", go_back))

    def action_show(self) -> None:
        def answered(replay: Replay) -> None:
            self.app.switch_screen(ReplayScreen(replay, opening="demonstration"))

        show_win = partial(self.room.show_win, self._session, answered)
        self.app.switch_screen(Searching(self.room, "Show me", "Asking the solver", show_win))

    def action_replay(self) -> None:
        if self._session.line.cursor:
            self.app.switch_screen(ReplayScreen(self._session.replay()))
