"""A guided first game: the coach points out each move, beside one part of the rules at a time."""

from collections.abc import Sequence
from functools import partial

from patience._contract.advice import Hint
from patience._contract.game import GameType
from patience._formats.records import Record
from patience._play import messages, searches
from patience._play.history import History
from patience._play.table import Table
from patience._play.view import Button, Suggestion, View
from patience._play.window import Window

_DEAL = 10**19 + 7  # One that nobody would choose, since the lesson gives its cards away.
_LAST_WORD = "That is all there is to it. Play on, or begin a game of your own."


class Lesson(Table):
    """It is not saved, and any legal move will do."""

    def __init__(self, window: Window, game: GameType) -> None:
        deck = game.test_deck
        super().__init__(
            window, Record.from_deck(game, deck) if deck else Record.from_deal(game, _DEAL)
        )
        self._address = f"/lesson/{game.name}"
        self._history = History.of(self.deal)
        # An indented paragraph is a table, which the board shows better.
        paragraphs = (part for part in game.rules_text.split("\n\n") if not part.startswith(" "))
        self._parts = [*(" ".join(part.split()) for part in paragraphs), _LAST_WORD]
        self._hint: Suggestion | None = None
        self._is_asked = False

    @property
    def history(self) -> History:
        return self._history

    @property
    def shows_result(self) -> bool:
        return self.state.finished

    def refresh(self) -> None:
        def answered(hint: Hint) -> None:
            self._hint = Suggestion.of(self.state, hint.moves, hint.reason) if hint.moves else None

        if not self._is_asked:
            self._is_asked = True
            self.window.search(partial(searches.hint, self.state), answered)

    def make(self, moves: Sequence[str]) -> None:
        finish = self.state.after(*moves).finishing_moves()
        self._go_to(self._history.play([*moves, *finish], as_one=True))

    def do_undo(self) -> None:
        self._go_to(self._history.undo(practice=True))

    def do_follow(self) -> None:
        if self._hint:
            self.make(self._hint.moves)

    def _go_to(self, history: History) -> None:
        before, self._history = self._history, history
        self._hint, self._is_asked = None, False
        self.moved_from(before)

    def view(self) -> View:
        view, state = self.table_view("lesson", self.deal.game.title), self.state
        turns = self._history.line()[1][: self._history.number].count(False)
        part = min(turns, len(self._parts) - 1)
        plan = messages.plan(self._hint, self.window.interface, "Try this: ")
        title = f"Step {part + 1} of {len(self._parts)}"
        message = messages.note(title, self._parts[part], plan, tone="accent")
        return view._replace(
            details=["lesson", *view.details[-1:]],
            board=view.board and view.board._replace(hint=self._hint),
            message=self.deal.goal.ending(state.score, state.won) if state.finished else message,
        )

    def buttons(self) -> list[Button]:
        return [
            Button("Undo", ("undo",), "u,ctrl+z", enabled=self._history.number > 0),
            *self.move_buttons(),
            Button("Play it", ("follow",), "i", enabled=self._hint is not None, primary=True),
            Button("See cards", ("cards",), "s", "spare"),
            Button("Done", ("open", "/")),
        ]
