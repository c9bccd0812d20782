"""Stepping through a game: a replay, a review, or a winning line that plays itself."""

from patience._contract.advice import Remark, Review
from patience._contract.layout import Note, Step
from patience._errors import IllegalMoveError
from patience._play import messages
from patience._play.exercise import fetch_review, retry_mistakes
from patience._play.history import History, step_between
from patience._play.library import PastGame
from patience._play.session import Session
from patience._play.view import Board, Button, Dialog, Row, Suggestion, Timeline, View
from patience._play.window import Screen, Window, whole_number
from patience._wording import chart_scale

_STRIDES = {"left": -1, "pageup": -10, "pagedown": 10, "home": -(10**9), "end": 10**9}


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


class Replay(Screen):
    has_board = True

    def __init__(
        self,
        window: Window,
        game: PastGame,
        kind: str,
        which: str,
        number: int,
        playing: Session | None = None,
    ) -> None:
        """`kind` is "replay", "review" or "solution"."""
        super().__init__(window)
        self._game, self._kind, self._which, self._playing = game, kind, which, playing
        self._states = History.of(game.record).states()
        self._length = len(game.record.moves)
        self._number = min(number, self._length)
        self._is_running = kind == "solution"
        self._review: Review | None = None
        self._activity = ""

    @property
    def address(self) -> str:
        move = "" if self._kind == "solution" else f"?move={self._number}"
        return f"/{self._kind}/{self._which}{move}"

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

    def press(self, key: str) -> bool:
        if key in _STRIDES:
            self.do_step(str(_STRIDES[key]))
        return key in _STRIDES

    def do_go(self, number: str) -> None:
        self._number = max(0, min(whole_number(number), self._length))
        self._is_running = False

    def do_step(self, moves: str) -> None:
        self.do_go(str(self._number + whole_number(moves)))

    def do_run(self) -> None:
        self._is_running = not self._is_running
        if self._is_running and self._number == self._length:
            self._number = 0

    def do_tick(self) -> None:
        if self._is_running:
            self.do_step("1")
            self._is_running = self._number < self._length

    def do_remark(self, direction: str) -> None:
        """Go to the next remark in that direction, or round to the first."""
        sign = -1 if whole_number(direction) < 0 else 1
        if numbers := [remark.number for remark in self._remarks][::sign]:
            self.do_go(str(next((n for n in numbers if (n - self._number) * sign > 0), numbers[0])))

    def do_review(self) -> None:
        open_replay(self.window, self._game, "review", self._which, playing=self._playing)

    def do_deepen(self) -> None:
        if self._kind == "review":
            self.ask_review(deep=True)

    def do_summary(self) -> None:
        """It names the graded moves but not the better ones, so that they can still be retried."""
        if not self._review:
            return

        def row(remark: Remark) -> Row:
            n, grade, cost = str(remark.number), remark.grade, f"cost {remark.cost:.1f}"
            played = messages.move(self._step(remark.number), self.window.interface)
            buttons = [
                Button("See", ("go", n), detail=f"See move {n}"),
                Button("Retry", ("retry", n), detail=f"Retry move {n}"),
            ]
            return Row(f"Move {n}: {grade}", cost, (n, played, grade, cost), buttons, str(grade))

        rows = [row(remark) for remark in self._remarks if remark.grade]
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
        graded = [remark for remark in self._remarks if remark.grade and remark.better]
        if not graded:
            raise IllegalMoveError("the review has graded no move, so there is none to retry")
        move = whole_number(number) if number else self._number
        first = next((n for n, remark in enumerate(graded) if remark.number == move), 0)
        address = f"/retry/{self._which}?move={move}"
        retry_mistakes(self.window, self._game.record, graded[first:], address)

    def do_branch(self) -> None:
        """Begin another game from the position on show."""
        record = self._game.record.until(self._board().number)
        opening = Note("Your move", "This is another game on the same cards.")
        self.window.ask_if_losing(
            lambda: self.window.play(self.library.branch(record, self._game.setup), opening)
        )

    # The view.

    @property
    def _remarks(self) -> tuple[Remark, ...]:
        return self._review.remarks if self._review else ()

    @property
    def _remark(self) -> Remark | None:
        return next((remark for remark in self._remarks if remark.number == self._number), None)

    def _step(self, number: int) -> Step:
        move = self._game.record.moves[number - 1]
        return step_between(self._states[number - 1], move, self._states[number])

    def _board(self) -> Board:
        """Where a move had a better one: the position before it, with that as the hint."""
        remark, number, better = self._remark, self._number, None
        if remark and remark.better:
            number -= 1
            better = Suggestion.of(self._states[number], remark.better, remark.text)
        last = self._step(number) if number else None
        return Board.of(self._game.record, self._states[number], number, last)._replace(hint=better)

    def view(self) -> View:
        board, number, interface = self._board(), self._number, self.window.interface
        played = messages.move(self._step(number), interface) if number else ""
        caption = f"Move {number}: {played}" if number else "The deal"
        message = Note(caption)
        if self.window.searcher.busy:
            message = messages.note(caption, self._activity, self.window.searcher.why_slow)
        elif remark := self._remark:
            grade = f"{remark.grade.capitalize()}. " if remark.grade else ""
            better = messages.plan(board.hint, interface, "The board is a move back, to show: ")
            message = messages.note(caption, grade + remark.text, better, tone="bad")
        review = self._review
        scale = chart_scale(review.course) if review else None
        is_marked = board.hint and interface == "terminal"
        return View(
            self._kind,
            f"{self._kind.capitalize()} of {self._game.record.game.title}",
            details=[f"move {number} of {self._length}"],
            badges=[Note("before the move: * was better", tone="hint")] if is_marked else [],
            board=board,
            timeline=Timeline(number, self._length, caption, self._is_running, review, scale),
            message=message,
        )

    def buttons(self) -> list[Button]:
        is_ready, is_review = self._review is not None, self._kind == "review"
        run = Button("Pause" if self._is_running else "Run", ("run",), "space")
        own = [run, Button("Review", ("review",))] if self._kind == "replay" else [run]
        if is_review:
            own = [
                run._replace(place="hidden"),
                Button("Remark", ("remark", "1"), "down,tab", enabled=bool(self._remarks)),
                Button("Previous remark", ("remark", "-1"), "up", "hidden"),
                Button("Retry", ("retry",), "r", "keys", is_ready),
                Button("Summary", ("summary",), "s", enabled=is_ready),
                Button("Deeper", ("deepen",), "d", "spare"),
            ]
        return [
            Button("‹", ("step", "-1"), detail="Back one move"),  # noqa: RUF001
            Button("›", ("step", "1"), detail="Forward one move"),  # noqa: RUF001
            Button("Step", ("step", "1"), "←→,right", "keys"),
            *own,
            Button("Play on", ("branch",), "p", detail="Play on from here"),
            Button("Close", ("close",), "escape,v", "keys"),
        ]
