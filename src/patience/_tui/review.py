"""Stepping through a game, with the coach's chart and remarks."""

from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from patience._kit.advice import Review
from patience._kit.game import replay
from patience._session import Session
from patience._tui.bars import Badge, Key, TitleBar
from patience._tui.board import Board, Scene
from patience._tui.chart import Chart
from patience._tui.consultant import NoAnswerError
from patience._tui.context import Context
from patience._tui.drawing.note import Note, sentence
from patience._tui.page import QUIT, Page, Sheet


class ReviewScreen(Page):
    """The moves can be stepped through while the review is still being worked out."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)"),
        Binding("right,space", "step(1)"),
        Binding("pageup", "step(-10)"),
        Binding("pagedown", "step(10)"),
        Binding("home", "first"),
        Binding("end", "last"),
        Binding("up", "remark(-1)"),
        Binding("down,tab", "remark(1)"),
        Binding("s,S", "summary"),
        Binding("escape,v,V", "close"),
    ]
    KEYS = (
        Key("←", "Back", "step(-1)"),
        Key("→", "Forward", "step(1)"),
        Key("↑↓", "Remarks", "remark(1)"),
        Key("Home End", "Ends", spare=True),
        Key("s", "Summary", "summary"),
        Key("Esc", "Close", "close"),
        QUIT,
    )

    def __init__(self, context: Context, session: Session, board: type[Board[Any]]) -> None:
        super().__init__(context)
        self._session = session
        self._record = session.record
        self._positions = replay(self._record.start(), self._record.moves)
        self.number = len(self._record.moves)
        """How many moves have been made in the position on show."""
        self.review: Review | None = None
        self._title_bar = TitleBar(self.look, f"Review of {session.game.title}")
        self._board = board(self.look, Scene(session.position), interactive=False)
        self._chart = Chart(self.look)

    def compose_page(self) -> ComposeResult:
        yield self._title_bar
        yield self._board
        yield self._chart

    def on_mount(self) -> None:
        self._chart.wait("Reviewing...")
        self._go_to(self.number)
        self.begin("review", self._fetch_review)

    def on_chart_picked(self, pick: Chart.Picked) -> None:
        self._go_to(pick.number)

    def action_step(self, moves: int) -> None:
        self._go_to(self.number + moves)

    def action_first(self) -> None:
        self._go_to(0)

    def action_last(self) -> None:
        self._go_to(len(self._record.moves))

    def action_remark(self, direction: int) -> None:
        """Go to the next remark in that direction, or round to the first."""
        if self.review and self.review.remarks:
            numbers = [remark.number for remark in self.review.remarks][::direction]
            ahead = (number for number in numbers if (number - self.number) * direction > 0)
            self._go_to(next(ahead, numbers[0]))

    def action_summary(self) -> None:
        if self.review and self.app.screen is self:
            self.app.push_screen(Summary(self.context, self.review))

    def _go_to(self, number: int) -> None:
        total = len(self._record.moves)
        self.number = max(0, min(number, total))
        scene = self._scene(self.number)
        self._board.show(scene)
        badges = [Badge("before the move: * was better", "hint")] if scene.hint else []
        self._title_bar.show([f"move {self.number} of {total}"], badges)
        if self.review:
            self._chart.show(self.review, self.number)

    def _scene(self, number: int) -> Scene[Any]:
        position = self._positions[number]
        if number == 0:
            return Scene(position, note=Note("The deal"))
        played = self._record.moves[number - 1]
        title = f"Move {number}: {self._board.describe(played, position)}"
        remarks = [r for r in self.review.remarks if r.number == number] if self.review else []
        better = next((remark.better for remark in remarks if remark.better), ())
        text = "\n".join([*(remark.text for remark in remarks), self._board.spell_out(better)])
        note = Note(title, text, "bad" if remarks else "muted")
        if better:  # It makes sense only in the position that the player faced.
            return Scene(self._positions[number - 1], hint=better[0], note=note)
        return Scene(position, played, note=note)

    async def _fetch_review(self) -> None:
        record = self._record
        try:
            review: Review = await self.context.consultant.ask(
                record.game, "review", self._positions[0], record.moves, progress=self._progress
            )
        except NoAnswerError as error:
            self._chart.wait(sentence(str(error)))
            return
        self.review = review
        self._session.mark_assisted()
        self.context.store.note_review(record, review.facts.get("verdict"))
        self._go_to(self.number)
        self.action_summary()

    def _progress(self, done: int, total: int) -> None:
        self._chart.wait(f"Reviewing... {done / max(total, 1):.0%}")


class Summary(Sheet):
    HEADING = "Summary"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("s,S,left,right", "close")]
    KEYS = (Key("↑↓", "Scroll"), Key("Enter", "Step through the game", "close"), QUIT)

    def __init__(self, context: Context, review: Review) -> None:
        super().__init__(context)
        self._review = review

    def compose_sheet(self) -> ComposeResult:
        yield Static("\n".join(self._review.summary), markup=False)
        for remark in self._review.remarks:
            yield Static(f"Move {remark.number}", classes="heading")
            yield Static(remark.text, markup=False)
