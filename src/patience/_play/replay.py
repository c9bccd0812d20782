"""Looking back on a game: its replay, and its review."""

from patience._contract.advice import Remark, Review
from patience._contract.layout import Note
from patience._errors import IllegalMoveError
from patience._play import messages
from patience._play.exercise import retry_mistakes
from patience._play.library import PastGame
from patience._play.playback import Playback
from patience._play.reviews import fetch_review
from patience._play.session import Session
from patience._play.view import Board, Button, Dialog, Row, Suggestion, View
from patience._play.window import Window, whole_number
from patience._wording import chart_scale


def open_replay(
    window: Window,
    game: PastGame,
    kind: str,
    which: str,
    number: int | None = None,
    *,
    playing: Session | None = None,
    deep: bool = False,
) -> None:
    """Open a "replay", a "review", or a review to "retry" its mistakes.

    `which` names the game in an address. `playing` is for a game that is still on the table.
    """

    def show() -> None:
        usual = len(game.record.moves) if kind == "review" else 0
        name = "replay" if kind == "replay" else "review"
        replay = Replay(window, game, name, which, usual if number is None else number, playing)
        window.show(replay)
        if kind != "replay":
            replay.ask_review(deep=deep, then_retry=kind == "retry")

    cost = None if kind == "replay" else window.cost_of_advice(game.record, playing)
    window.ask_if_assisting("Review now?", cost, show)


class Replay(Playback):
    def __init__(
        self,
        window: Window,
        game: PastGame,
        kind: str,
        which: str,
        number: int,
        playing: Session | None = None,
    ) -> None:
        """`kind` is "replay" or "review"."""
        super().__init__(window, game, number)
        self.kind, self._which, self._playing = kind, which, playing
        self._review: Review | None = None
        self._activity = ""

    @property
    def address(self) -> str:
        return f"/{self.kind}/{self._which}?move={self._number}"

    def ask_review(self, *, deep: bool, then_retry: bool = False) -> None:
        def answered(review: Review) -> None:
            self._review = review
            if self._playing:
                self._playing.note_advice()
            else:
                self.library.store.note_exposure(self._game.record)
            if then_retry:
                self.do_retry()
            else:
                self.do_summary()

        self._activity = "Thinking longer..." if deep else "Reviewing..."
        fetch_review(self.window, self._game, answered, deep=deep)

    # Commands.

    def do_remark(self, direction: str) -> None:
        """Go to the next remark in that direction, or round to the first."""
        sign = -1 if whole_number(direction) < 0 else 1
        if numbers := [remark.number for remark in self._remarks][::sign]:
            self.do_go(str(next((n for n in numbers if (n - self._number) * sign > 0), numbers[0])))

    def do_review(self) -> None:
        open_replay(self.window, self._game, "review", self._which, playing=self._playing)

    def do_deepen(self) -> None:
        if self.kind == "review":
            self.ask_review(deep=True)

    def do_summary(self) -> None:
        """It names the graded moves but not the better ones, so that they can still be retried."""
        if not self._review:
            return

        def row(remark: Remark) -> Row:
            n, grade, cost = (
                str(remark.number),
                remark.grade or "turning point",
                f"cost {remark.cost:.1f}",
            )
            played = messages.move(self._step(remark.number), self.window.interface)
            buttons = [
                Button("See", ("go", n), detail=f"See move {n}"),
                Button("Retry", ("retry", n), detail=f"Retry move {n}"),
            ]
            return Row(f"Move {n}: {grade}", cost, (n, played, grade, cost), buttons, str(grade))

        rows = [row(remark) for remark in self._remarks]
        buttons = [
            Button(
                "Step through the game", ("dismiss",), "enter,escape,space,s,left,right", "keys"
            ),
            Button("Retry mistakes", ("retry", "0"), "r", enabled=bool(rows)),
            Button("Think longer", ("deepen",), "d"),
        ]
        self.window.open_dialog(Dialog("summary", "Summary", self._review.summary, buttons, rows))

    def do_retry(self, number: str = "") -> None:
        """Try the graded moves again: from this one, if it is one, or else from the first."""
        if self._review is None:
            raise IllegalMoveError("the review is not ready yet")
        graded = [remark for remark in self._remarks if remark.better]
        if not graded:
            raise IllegalMoveError("the review has graded no move, so there is none to retry")
        move = whole_number(number) if number else self._number
        first = next((n for n, remark in enumerate(graded) if remark.number == move), 0)
        address = f"/retry/{self._which}?move={move}"
        retry_mistakes(self.window, self._game.record, graded[first:], address)

    # The view.

    @property
    def _remarks(self) -> tuple[Remark, ...]:
        return self._review.remarks if self._review else ()

    @property
    def _remark(self) -> Remark | None:
        return next((remark for remark in self._remarks if remark.number == self._number), None)

    def _board(self) -> Board:
        """Where a move had a better one: the position before it, with that as the hint."""
        remark, number, better = self._remark, self._number, None
        if remark and remark.better:
            number -= 1
            better = Suggestion.of(self._states[number], remark.better, remark.text)
        return self._board_after(number)._replace(hint=better)

    def _message(self) -> Note:
        if self.window.searcher.busy:
            return messages.note(self._caption, self._activity, self.window.searcher.why_slow)
        if remark := self._remark:
            grade = f"{remark.grade.capitalize()}. " if remark.grade else ""
            lead = "The board is a move back, to show: "
            better = messages.plan(self._board().hint, self.window.interface, lead)
            return messages.note(self._caption, grade + remark.text, better, tone="bad")
        return Note(self._caption)

    def view(self) -> View:
        view, review = super().view(), self._review
        scale = chart_scale(review.course) if review else None
        is_marked = view.board and view.board.hint and self.window.interface == "terminal"
        return view._replace(
            badges=[Note("before the move: * was better", tone="hint")] if is_marked else [],
            timeline=view.timeline and view.timeline._replace(review=review, scale=scale),
        )

    def _own_buttons(self) -> list[Button]:
        (run,), is_ready = super()._own_buttons(), self._review is not None
        if self.kind == "replay":
            return [run, Button("Review", ("review",))]
        return [
            run._replace(place="hidden"),
            Button("Remark", ("remark", "1"), "down,tab", enabled=bool(self._remarks)),
            Button("Previous remark", ("remark", "-1"), "up", "hidden"),
            Button("Retry", ("retry",), "r", "keys", is_ready),
            Button("Summary", ("summary",), "s", enabled=is_ready),
            Button("Deeper", ("deepen",), "d", "spare"),
        ]
