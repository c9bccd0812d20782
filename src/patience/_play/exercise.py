"""Exercises: positions in which a mistake was made, to try again with the answer hidden."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from patience._contract.advice import Remark, Review, Verdict
from patience._contract.game import GameType
from patience._contract.layout import Note
from patience._errors import IllegalMoveError, PatienceError
from patience._formats.records import Record
from patience._games import GAMES
from patience._play import messages, searches
from patience._play.history import History
from patience._play.library import PastGame
from patience._play.links import strategy_address
from patience._play.playback import watch_win
from patience._play.strategy import example_record, find_principle, split_moves, strategy_of
from patience._play.table import Table
from patience._play.view import Button, Suggestion, View
from patience._play.window import Action, Screen, Window
from patience._store import reviews

_GAMES_TO_REVIEW = 3
"""For one puzzle. A strong player's games may have no mistake in them."""
_LOOKING = "Exercise", "Looking for one"
_SOLVING = Note("Checking", "The solver is looking for a win...", "hint")


class Exercise(Table):
    """Any attempt that a review would not grade is accepted. Only the first is remembered.

    A turning point may have no grade. There an attempt must keep the win, and as that takes
    hindsight, it never becomes a puzzle.
    """

    def __init__(
        self, window: Window, record: Record, mistake: Remark, address: str, go_on: Action
    ) -> None:
        """`record` ends just before the mistake. `go_on` shows the next exercise."""
        super().__init__(window, record)
        self._address, self._mistake, self._go_on = address, mistake, go_on
        self._history = self._start = History.of(record)
        self._is_settled = False
        self._is_first_attempt = True
        self._answer: Suggestion | None = None
        step = self.state.step(mistake.played)
        played = messages.move(step, "page") if window.interface == "page" else step.in_words()
        action = f"To {played}" if step.words else f"Playing the {played}"
        if mistake.grade:
            self._note = Note("Find a better move", f"{action} is {_graded(mistake)}.", "hint")
        else:
            text = f"{action} looks sound, but the solver finds no win after it."
            self._note = Note("Keep the win", f"{text} Another move has one.", "hint")

    @property
    def history(self) -> History:
        return self._history

    @property
    def is_movable(self) -> bool:
        return not self._is_settled

    def make(self, moves: Sequence[str]) -> None:
        self._check_open()
        self._go_to(self._history.play(moves, as_one=True))
        attempt = list(map(str, self._history.moves(self._start.number)))
        start = self._start.state
        if self._mistake.grade:
            self.window.search(partial(searches.judgement, start, attempt), self._judged)
        else:
            self.window.search(
                partial(searches.keeps_win, start, attempt, self._mistake), self._solved
            )

    def do_undo(self) -> None:
        self._check_open()
        if self._history.number == self._start.number:
            raise IllegalMoveError("the exercise starts here")
        self._go_to(self._history.undo(practice=True))

    def do_answer(self) -> None:
        """Show the answer. Unless it has been solved, that counts as a miss."""
        self._remember(solved=False)
        self._go_to(self._start)
        self._is_settled = True
        self._answer = Suggestion.of(self.state, self._mistake.better, self._mistake.text)
        self._note = Note("The answer", self._mistake.text, "hint")

    def do_follow(self) -> None:
        """Make the next step of the answer."""
        if answer := self._answer:
            first, *_ = self.state.gather(answer.moves)
            rest = answer.moves[len(first) :]
            self._go_to(self._history.play(first, as_one=True))
            self._answer = Suggestion.of(self.state, rest, answer.reason) if rest else None

    def do_watch(self) -> None:
        """Watch the solver go on from the answer, or from the player's own solution."""
        if not self._is_settled:
            raise IllegalMoveError("that would give the answer away; try it first, or ask for it")
        made = tuple(map(str, self._history.moves(self._start.number)))
        watch_win(
            self.window, PastGame(self.deal), made + (self._answer.moves if self._answer else ())
        )

    def do_next(self) -> None:
        self._go_on()

    def _go_to(self, history: History) -> None:
        self.window.searcher.cancel()
        self.do_release()
        self._history = history

    def _judged(self, verdict: Remark | None) -> None:
        if verdict is None:
            self._note = Note("Go on", "Nothing is decided yet.", "hint")
        elif verdict.grade:
            self._remember(solved=False)
            self._go_to(self._start)
            self._note = Note("Not that", f"It is {_graded(verdict)}. Try again.", "bad")
        else:
            self._remember(solved=True)
            self._is_settled = True
            self._note = Note("Solved", "That is as good as the coach's move, or nearly.", "good")

    def _solved(self, verdict: Verdict | None) -> None:
        if verdict is None:
            self._judged(None)
        elif verdict == "winnable":
            self._is_settled = True
            self._note = Note("Solved", "That keeps the win: the solver has found one.", "good")
        elif verdict == "lost":
            self._go_to(self._start)
            self._note = Note("Not that", "No play can win after it. Try again.", "bad")
        else:
            self._go_to(self._start)
            text = "The solver found no win after it, nor a proof that there is none. Try another."
            self._note = Note("Not proved", text, "accent")

    def _remember(self, *, solved: bool) -> None:
        if self._is_first_attempt and self._mistake.grade:
            self._is_first_attempt = False
            reviews.note_attempt(self.library.store, self.deal, self._mistake, solved=solved)

    def _check_open(self) -> None:
        if self._is_settled:
            raise IllegalMoveError("this exercise is over")

    def view(self) -> View:
        view = self.table_view("exercise", f"Exercise in {self.deal.game.title}")
        board = view.board and view.board._replace(hint=self._answer)
        is_solving = self.window.searcher.busy and not (self._mistake.grade or self._is_settled)
        title, text, tone = _SOLVING if is_solving else self._note
        plan = messages.plan(self._answer, self.window.interface, "Try this: ")
        is_choosing = board and (board.typed or board.held)
        gesture = self.gesture_message(board) if board and is_choosing else None
        return view._replace(
            board=board, message=gesture or messages.note(title, text, plan, tone=tone)
        )

    def buttons(self) -> list[Button]:
        can_undo = self._history.number > self._start.number
        answer = ("Play it", ("follow",)) if self._answer else ("Answer", ("answer",))
        moving = [Button("Undo", ("undo",), "u,ctrl+z", enabled=can_undo), *self.move_buttons()]
        return [
            *([Button(self.deal.goal.watch, ("watch",), "w")] if self._is_settled else moving),
            Button(*answer, "i"),
            Button("Next", ("next",), "n", primary=self._is_settled),
            Button("See cards", ("cards",), "s", "spare"),
            Button("Close", ("close",), "escape,m", "keys"),
            Button("Help", ("open", f"/rules/{self.deal.game.name}"), "?,f1", "spare"),
        ]


def retry_mistakes(window: Window, record: Record, remarks: Iterable[Remark], address: str) -> None:
    """Show the graded moves and the turning point of one review as exercises, in turn."""
    waiting = iter(remarks)

    def go_on() -> None:
        if remark := next(waiting, None):
            _show(window, record.until(remark.number - 1), remark, address, go_on)
        else:
            window.close_screen()
            window.notify("That was the last one.")

    go_on()


def try_example(window: Window, game: GameType, rules: str | None, name: str) -> None:
    """Show a principle's position as an exercise, and then those of the later principles."""
    principles, principle = strategy_of(game, rules).principles, find_principle(game, rules, name)
    record, attempt = example_record(game, principle), split_moves(principle.example.mistake)

    def go_on() -> None:
        if later := principles[principles.index(principle) + 1 :]:
            try_example(window, game, rules, later[0].name)
        else:
            window.close_screen()
            window.notify("That was the last one.")

    def show(mistake: Remark | None) -> None:
        if not (mistake and mistake.grade):
            raise PatienceError("the coach finds nothing to teach in that position")
        window.library.store.note_exposure(record)
        address = strategy_address(game, rules, principle.name, "example")
        _show(window, record, replace(mistake, played=attempt[0]), address, go_on)

    search = partial(searches.judgement, record.end(), attempt)
    begin = partial(window.search, search, show, long=True, wait=("Exercise", "Setting it up"))
    window.ask_if_assisting(
        "A position from an unfinished game?", window.cost_of_advice(record), begin
    )


class Puzzles:
    """The player's own mistakes, and then positions from the coach's games, without end.

    None comes twice in a sitting, so one that is missed comes back another time.
    """

    def __init__(self, window: Window, game: GameType | None = None) -> None:
        self._window, self._store, self._game = window, window.library.store, game
        self._served: set[Record] = set()
        self._declined: set[Record] = set()
        # The game that is still being played is left alone.
        playing = window.library.unfinished()
        self._reviewed = {playing.id} if playing else set()

    def show_next(self, games_to_review: int = _GAMES_TO_REVIEW) -> None:
        while due := self._due():
            self._served.add(due[0])
            if due[0].until(0) not in self._declined:
                return self._offer(*due)
        if games_to_review and (unreviewed := self._unreviewed_game()):
            go_on = partial(self.show_next, games_to_review - 1)
            return fetch_review(self._window, unreviewed, lambda _review: go_on(), wait=_LOOKING)
        game = self._game or list(GAMES.values())[len(self._served) % len(GAMES)]
        search = partial(searches.puzzle, game)
        return self._window.search(
            search, lambda found: self._offer(*found), long=True, wait=_LOOKING
        )

    def _offer(self, record: Record, mistake: Remark) -> None:
        """A puzzle is advice on its cards, so one from an unfinished game is asked about first."""

        def accept() -> None:
            self._store.note_exposure(record)
            _show(self._window, record, mistake, f"/puzzles/{record.game.name}", self.show_next)

        def decline() -> None:
            self._declined.add(record.until(0))
            self.show_next()

        self._served.add(record)
        cost = self._window.cost_of_advice(record)
        self._window.ask_if_assisting("A puzzle from an unfinished game?", cost, accept, no=decline)

    def _due(self) -> tuple[Record, Remark] | None:
        due = reviews.due_exercises(self._store, self._game, len(self._served) + 1)
        return next((each for each in due if each[0] not in self._served), None)

    def _unreviewed_game(self) -> PastGame | None:
        for game_id in reviews.unjudged_games(self._store, self._game, len(self._reviewed) + 1):
            if game_id not in self._reviewed:
                self._reviewed.add(game_id)
                with suppress(PatienceError):
                    return self._window.library.find(game_id)
        return None


def fetch_review(
    window: Window,
    game: PastGame,
    then: Callable[[Review], None],
    *,
    deep: bool = False,
    wait: tuple[str, str] | None = None,
) -> None:
    """Get a game's review from the store, or work it out and keep it there.

    A saved game's mistakes become puzzles. An inaccuracy is too fine a point for one.
    """
    record, store = game.record, window.library.store

    def found(review: Review) -> None:
        if game.game_id:
            mistakes = [r for r in review.remarks if r.grade in ("mistake", "blunder") and r.better]
            reviews.note_reviewed(store, game.game_id, record, review.accuracy, mistakes)
        if (verdict := review.facts.get("verdict")) != "unknown":
            window.library.note_verdict(record.until(0), verdict)
        then(review)

    def worked_out(review: Review) -> None:
        if not review.cut_short:  # Then it is worth trying again, on a quieter machine.
            reviews.keep_review(store, record, review, deep=deep)
        found(review)

    if stored := reviews.stored_review(store, record, deep=deep):
        found(stored)
    else:
        window.search(partial(searches.review, record, deep), worked_out, long=True, wait=wait)


def _show(window: Window, record: Record, mistake: Remark, address: str, go_on: Action) -> None:
    last: Screen | None = window.screen if isinstance(window.screen, Exercise) else None
    window.show(Exercise(window, record, mistake, address, go_on), instead_of=last)


def _graded(remark: Remark) -> str:
    return f"an {remark.grade}" if remark.grade == "inaccuracy" else f"a {remark.grade}"
