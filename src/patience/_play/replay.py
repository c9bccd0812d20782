"""Looking back on a game: its replay, and its review."""

from collections.abc import Mapping

from patience._contract.advice import Principle, Remark, Review
from patience._contract.layout import Note
from patience._errors import IllegalMoveError
from patience._play import messages
from patience._play.exercise import retry_mistakes
from patience._play.library import PastGame
from patience._play.links import strategy_address
from patience._play.playback import Playback, watch_win
from patience._play.reviews import fetch_review
from patience._play.session import Session
from patience._play.strategy import cited
from patience._play.view import Board, Button, Dialog, Place, Row, Suggestion, View
from patience._play.window import Window, whole_number
from patience._wording import chart_scale

_MARK_NAMES = {"turning": "turning point", "good": "well found"}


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
        if kind == "replay":
            window.show(Replay(window, game, which, number or 0, playing))
            return
        usual = len(game.record.moves) if kind == "review" else 0
        screen = ReviewScreen(window, game, which, usual if number is None else number, playing)
        window.show(screen)
        screen.ask_review(deep=deep, then_retry=kind == "retry")

    cost = None if kind == "replay" else window.cost_of_advice(game.record, playing)
    window.ask_if_assisting("Review now?", cost, show)


class Replay(Playback):
    kind = "replay"

    def __init__(
        self, window: Window, game: PastGame, which: str, number: int, playing: Session | None
    ) -> None:
        super().__init__(window, game, number)
        self._which, self._playing = which, playing

    @property
    def address(self) -> str:
        return f"/{self.kind}/{self._which}?move={self._number}"

    def do_review(self) -> None:
        open_replay(self.window, self._game, "review", self._which, playing=self._playing)

    def _own_buttons(self) -> list[Button]:
        return [*super()._own_buttons(), Button("Review", ("review",))]


class ReviewScreen(Replay):
    """A move that is remarked on has two stops: the position that the player faced, and the next.

    At the first, the better move and the reason are hidden until they are asked for.
    """

    kind = "review"
    _review: Review | None = None
    _is_before = False
    """Whether the board is at the first of a remark's two stops."""
    _is_answered = False

    def ask_review(self, *, deep: bool, then_retry: bool = False) -> None:
        def answered(review: Review) -> None:
            self._review = review
            self.do_go(str(self._number))
            if self._playing:
                self._playing.note_advice()
            else:
                self.library.store.note_exposure(self._game.record)
            if then_retry:
                self.do_retry()
            else:
                self.do_summary()

        fetch_review(self.window, self._game, answered, deep=deep)

    # Moving through the game.

    def do_go(self, number: str) -> None:
        """Arrive at a move's remark, if it has one. The end of the game is its final board."""
        super().do_go(number)
        self._is_before = self._number in self._marks and self._number < self._length
        self._is_answered = False

    def do_see(self, number: str) -> None:
        """Arrive at a move's remark, even if it is the last move."""
        self.do_go(number)
        self._is_before = self._number in self._marks

    def do_step(self, moves: str) -> None:
        stride, number, was_before = whole_number(moves), self._number, self._is_before
        if stride == 1:
            is_before = not was_before and number < self._length
            number += is_before
        elif stride == -1:
            is_before = not was_before and number in self._marks
            number -= not is_before
        else:
            super().do_step(moves)
            return
        self.do_see(str(number))
        self._is_before &= is_before

    def do_tick(self) -> None:
        super().do_tick()
        self._is_running &= not self._is_before

    def do_remark(self, direction: str) -> None:
        """Go to the next remark in that direction, or round to the first."""
        sign = -1 if whole_number(direction) < 0 else 1
        here = self._number + (0 if self._is_before else 0.5)
        if numbers := sorted(self._marks)[::sign]:
            self.do_see(str(next((n for n in numbers if (n - here) * sign > 0), numbers[0])))

    # Other commands.

    def do_answer(self) -> None:
        if self._number not in self._marks:
            raise IllegalMoveError("there is no remark on this move")
        self.do_see(str(self._number))
        self._is_answered = True

    def do_deepen(self) -> None:
        self._finished_review()
        self._is_answered = False
        self.ask_review(deep=True)

    def do_cancel(self) -> None:
        """Stop thinking longer, and keep the review as it was."""
        if self._is_deepening:
            self.window.searcher.cancel()

    def do_summary(self) -> None:
        """It names the moves remarked on but not the better ones, so that they can be retried."""
        review = self._finished_review()
        buttons = [
            Button("Step through", ("dismiss",), "enter,escape,space,s,left,right", "keys"),
            Button("Retry mistakes", ("retry", "0"), "r", enabled=bool(review.remarks)),
            self._watch_button()._replace(place="bar"),
            Button("Think longer", ("deepen",), "d"),
        ]
        rows = list(map(self._row, sorted(self._marks)))
        self.window.open_dialog(Dialog("summary", "Summary", review.summary, buttons, rows))

    def do_retry(self, number: str = "") -> None:
        """Try the faulty moves again: from this one, if it is one, or else from the first."""
        faults = [remark for remark in self._finished_review().remarks if remark.better]
        if not faults:
            raise IllegalMoveError("the review has graded no move, so there is none to retry")
        move = whole_number(number) if number else self._number
        first = next((n for n, remark in enumerate(faults) if remark.number == move), 0)
        retry_mistakes(self.window, self._game.record, faults[first:], self._which)

    def do_watch(self) -> None:
        """The solver plays on from the position on show or, if that is too late, the last win."""
        review, last_win = self._finished_review(), self._last_winnable
        if last_win is None:
            raise IllegalMoveError("the review found no win in this deal")
        number, rescue = min(self._board().number, last_win), review.facts.get("rescue")
        first_moves = self._fault.better if self._fault and self._is_before else ()
        if number == last_win:
            first_moves = tuple(rescue) if isinstance(rescue, list) else ()
        if self._states[number].finished:
            number = 0
        game = PastGame(self._game.record.until(number), self._game.setup)
        watch_win(self.window, game, first_moves)

    # What the review has found.

    def _finished_review(self) -> Review:
        if self._review is None:
            raise IllegalMoveError("the review is not ready yet")
        return self._review

    @property
    def _is_thinking(self) -> bool:
        dialog = self.window.dialog
        return self.window.searcher.busy and not (dialog and dialog.name == "waiting")

    @property
    def _is_deepening(self) -> bool:
        return self._is_thinking and self._review is not None

    @property
    def _last_winnable(self) -> int | None:
        """A game of points has a line to watch from anywhere."""
        number = self._review and self._review.facts.get("last_winnable", self._length)
        return number if isinstance(number, int) else None

    @property
    def _marks(self) -> Mapping[int, str]:
        if not (review := self._review):
            return {}
        turning_point = review.facts.get("turning_point")
        return {each.number: "good" for each in review.praise} | {
            each.number: "turning" if each.number == turning_point else str(each.grade)
            for each in review.remarks
        }

    @property
    def _fault(self) -> Remark | None:
        remarks = self._review.remarks if self._review else ()
        return next((each for each in remarks if each.number == self._number), None)

    @property
    def _praise(self) -> Remark | None:
        praise = self._review.praise if self._review else ()
        return next((each for each in praise if each.number == self._number), None)

    @property
    def _remark_on_show(self) -> Remark | None:
        return (self._fault or self._praise) if self._is_answered else None

    # The view.

    def _board(self) -> Board:
        board = self._board_after(self._number - self._is_before)
        remark = self._remark_on_show or self._praise  # The move that was made is no secret.
        if not (remark and self._is_before):
            return board
        better = Suggestion.of(self._states[board.number], remark.better, remark.text)
        return board._replace(hint=better._replace(principle=remark.principle))

    def _message(self) -> Note:
        caption, interface, fault = self._caption, self.window.interface, self._fault
        if self._is_thinking and not self._is_answered:
            activity = "Thinking longer..." if self._review else "Reviewing..."
            return messages.note(caption, activity, self.window.searcher.why_slow)
        if praise := self._praise:
            finding, reason = messages.praise(self._states[self._number - 1], praise, interface)
            text = reason if self._is_answered else finding
            return messages.note(caption, self._with_principle(text), tone="good")
        if not fault:
            return Note(caption)
        if self._remark_on_show:
            grade = f"{fault.grade.capitalize()}. " if fault.grade else ""
            better = messages.plan(self._board().hint, interface, "Better: ")
            return messages.note(
                caption, self._with_principle(grade + fault.text), better, tone="bad"
            )
        question = "This is the board before it. What was better?"
        where = question if self._is_before else "This is the board after it."
        return messages.note(caption, f"{self._finding(fault)} {where}", tone="bad")

    def _finding(self, fault: Remark) -> str:
        """What is wrong with a move, without giving the better one away."""
        grade = f"{fault.grade.capitalize()}. " if fault.grade else ""
        if self._marks[fault.number] != "turning":
            return grade.strip()
        is_proved = self._finished_review().facts.get("turning_point_proved")
        outcome = "it lost the game" if is_proved else "no win was found after it"
        return f"{grade}The turning point: {outcome}."

    @property
    def _principle(self) -> Principle | None:
        remark, record = self._remark_on_show, self._game.record
        return cited(record.game, record.rules, remark.principle if remark else "")

    def _with_principle(self, text: str) -> str:
        """A reason may have named it already."""
        if (principle := self._principle) and principle.title.lower() not in text.lower():
            return f"{text}\nPrinciple: {principle.title}."
        return text

    def _row(self, number: int) -> Row:
        n, mark, review = str(number), self._marks[number], self._finished_review()
        name, grade = _MARK_NAMES.get(mark, mark), review.grades[number - 1]
        cost = f"cost {review.costs[number - 1]:.1f}" if grade else ""
        detail = f"{grade}, {cost}" if grade and grade != mark else cost
        played = messages.move(self._step(number), self.window.interface)
        buttons = [Button("See", ("see", n), detail=f"See move {n}")]
        if mark != "good":
            buttons.append(Button("Retry", ("retry", n), detail=f"Retry move {n}"))
        return Row(f"Move {n}: {name}", detail, (n, played, name, detail), buttons, mark)

    def view(self) -> View:
        view, review = super().view(), self._review
        if not (review and view.timeline):
            return view
        scale = chart_scale(review.course)
        timeline = view.timeline._replace(review=review, scale=scale, marks=self._marks)
        is_marked = self._is_answered and self._fault and self.window.interface == "terminal"
        badges = [Note("before the move: * was better", tone="hint")] if is_marked else []
        return view._replace(timeline=timeline, badges=badges)

    def _own_buttons(self) -> list[Button]:
        run, is_ready = Button("Run", ("run",), "space", "hidden"), self._review is not None
        is_page = self.window.interface == "page"
        can_answer = self._number in self._marks and not self._is_answered
        can_retry = bool(self._review and self._review.remarks)
        answer: Place = "result" if is_page or can_answer else "hidden"
        summary = Button("Summary", ("summary",), "s", enabled=is_ready)
        return [
            run,
            Button("Remark", ("remark", "1"), "down,tab", enabled=bool(self._marks)),
            Button("Previous remark", ("remark", "-1"), "up", "hidden"),
            Button("Reason" if self._praise else "Answer", ("answer",), "i", answer, can_answer),
            *self._why_button(),
            Button("Retry", ("retry",), "r", "result", can_retry),
            self._watch_button(),
            Button("Cancel", ("cancel",), "escape") if self._is_deepening else summary,
            Button("Deeper", ("deepen",), "d", "spare"),
        ]

    def buttons(self) -> list[Button]:
        *others, close = super().buttons()
        return [*others, close._replace(place="hidden") if self._is_deepening else close]

    def _why_button(self) -> list[Button]:
        if not (principle := self._principle):
            return []
        address = strategy_address(self._game.record.game, self._game.record.rules, principle.name)
        return [Button("Why", ("open", address), "y", "note")]

    def _watch_button(self) -> Button:
        label = self._game.record.goal.watch if self.window.interface == "page" else "Watch"
        return Button(label, ("watch",), "w", "result", self._last_winnable is not None)
