"""Stepping through a game: a replay, a review, or a winning line that plays itself."""

from typing import ClassVar, Literal

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from patience._contract.advice import Review
from patience._contract.layout import Note
from patience._play.replay import Replay
from patience._search import build
from patience._tui import captions
from patience._tui.bars import Badge, Key, TitleBar
from patience._tui.board import Board
from patience._tui.chart import Chart
from patience._tui.exercise import begin_drill
from patience._tui.messages import Play
from patience._tui.page import QUIT, Page, Sheet
from patience._tui.painting import Scene
from patience._wording import columns

Opening = Literal["start", "review", "demonstration"]
_TITLES = {"start": "Replay", "review": "Review", "demonstration": "Solution"}
_SECONDS_A_MOVE = 0.9


class ReplayScreen(Page):
    """The moves can be stepped through while a review is still being worked out."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)"),
        Binding("right", "step(1)"),
        Binding("pageup", "step(-10)"),
        Binding("pagedown", "step(10)"),
        Binding("home", "step(-1000000)"),
        Binding("end", "step(1000000)"),
        Binding("space", "run"),
        Binding("up", "remark(-1)"),
        Binding("down,tab", "remark(1)"),
        Binding("s,S", "summary"),
        Binding("r,R", "retry"),
        Binding("d,D", "deepen"),
        Binding("p,P", "play_from_here"),
        Binding("escape,v,V", "close"),
    ]

    def __init__(self, replay: Replay, *, opening: Opening = "start") -> None:
        super().__init__(replay.room)
        self.replay = replay
        self._opening = opening
        self._running_on = opening == "demonstration"
        if opening == "review":
            replay.go_to(replay.last)
        self._title_bar = TitleBar(self.look, f"{_TITLES[opening]} of {replay.record.game.title}")
        self._board = Board(self.look, Scene(replay.snapshot()), interactive=False)
        self._chart = Chart(self.look)

    def compose_page(self) -> ComposeResult:
        yield self._title_bar
        yield self._board
        if self._opening == "review":
            yield self._chart

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_A_MOVE, self._run_on)
        self._redraw()
        if self._opening == "review":
            self._ask_review(deep=False)

    def on_screen_resume(self) -> None:
        self._redraw()  # An exercise may have cut a deeper review short.

    def search_failed(self, reason: str) -> None:
        self._chart.wait(reason)

    def on_chart_picked(self, pick: Chart.Picked) -> None:
        self.action_step(pick.number - self.replay.number)

    def action_step(self, moves: int) -> None:
        self._running_on = False
        self.replay.go_to(self.replay.number + moves)
        self._redraw()

    def action_run(self) -> None:
        self._running_on = not self._running_on
        self._redraw()

    def action_remark(self, direction: int) -> None:
        self.replay.go_to_remark(direction)
        self.action_step(0)

    def action_summary(self) -> None:
        if self.replay.review and self.app.screen is self:
            self.app.push_screen(Summary(self, self.replay.review))

    def action_retry(self) -> None:
        if self._opening == "review":
            with self.refusals():
                begin_drill(self, self.replay.exercises())

    def action_deepen(self) -> None:
        if self._opening == "review":
            self._ask_review(deep=True)

    def action_play_from_here(self) -> None:
        with self.refusals():
            session = self.replay.play_from_here()
            self.post_message(Play(session, "The first game is kept as it was."))

    def action_close(self) -> None:
        self.room.searcher.cancel()
        super().action_close()

    def _run_on(self) -> None:
        if self._running_on and self.is_current:
            self.replay.go_to(self.replay.number + 1)
            self._running_on = self.replay.number < self.replay.last
            self._redraw()

    def _redraw(self) -> None:
        replay, now = self.replay, self.replay.snapshot()
        note = Note("The deal")
        if replay.number:
            note = Note(f"Move {replay.number}: {captions.move(replay.line.step(replay.number))}")
        if remark := replay.remark:
            grade = f"{remark.grade.capitalize()}. " if remark.grade else ""
            better = captions.opening_of(now.hint.steps) if now.hint else ""
            note = note._replace(text=f"{grade}{remark.text}\n{better}", tone="bad")
        self._board.show(Scene(now, note))
        badges = [Badge("before the move: * was better", "hint")] if now.hint else []
        self._title_bar.show([f"move {replay.number} of {replay.last}"], badges)
        if replay.review and not self.room.searcher.busy:
            self._chart.show(replay.review, replay.number)
        self.key_bar.show(self._keys())

    def _keys(self) -> list[Key]:
        reviewing = self._opening == "review"
        offered = {
            Key("←→", "Step", "step(1)"): True,
            Key("Space", "Pause" if self._running_on else "Run", "run"): not reviewing,
            Key("↑↓", "Remarks", "remark(1)"): reviewing,
            Key("r", "Retry", "retry"): reviewing,
            Key("p", "Play on" if reviewing else "Play from here", "play_from_here"): True,
            Key("s", "Summary", "summary"): reviewing,
            Key("d", "Deeper", "deepen", spare=True): reviewing,
            Key("Esc", "Close", "close"): True,
            QUIT: True,
        }
        return [key for key, applies in offered.items() if applies]

    def _ask_review(self, *, deep: bool) -> None:
        activity = "Thinking longer..." if deep else "Reviewing..."
        if build.is_building():
            activity = "Compiling the solver, this once, and then reviewing..."

        def reviewed(_review: Review) -> None:
            self._redraw()
            self.call_later(self.action_summary)

        def report(done: int, total: int) -> None:
            self._chart.wait(f"{activity} {done / max(total, 1):.0%}")

        self._chart.wait(activity)
        self.replay.ask_review(reviewed, report, deep=deep)


class Summary(Sheet):
    """It names the graded moves but not the better ones, so that they can still be retried."""

    HEADING = "Summary"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s,S,left,right", "close"),
        Binding("r,R", "retry"),
        Binding("d,D", "deepen"),
    ]
    KEYS = (
        Key("Enter", "Step through the game", "close"),
        Key("r", "Retry mistakes", "retry"),
        Key("d", "Think longer", "deepen"),
        QUIT,
    )

    def __init__(self, under: ReplayScreen, review: Review) -> None:
        super().__init__(under.room)
        self._under = under
        self._review = review

    def compose_sheet(self) -> ComposeResult:
        yield Static("\n".join(self._review.summary), markup=False)
        line = self._under.replay.line
        graded = [
            (r.number, captions.move(line.step(r.number)), r.grade, f"cost {r.cost:.1f}")
            for r in self._review.remarks
            if r.grade
        ]
        if graded:
            yield Static("Graded moves", classes="heading")
            yield Static(columns(graded, "><<<"), markup=False)

    def action_retry(self) -> None:
        self.action_close()
        self._under.replay.go_to(0)  # All of them, and not only those from the move on show.
        self._under.action_retry()

    def action_deepen(self) -> None:
        self.action_close()
        self._under.action_deepen()
