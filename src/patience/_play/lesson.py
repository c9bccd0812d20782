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
_LAST_WORD = "That is all there is to it. Finish this game, or begin one of your own."
_HANDS = "Each row and each column is a hand, and their points make the score."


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
        self._parts = [" ".join(part.split()) for part in paragraphs]
        self._read_on = 0
        """How many parts have been shown since the game ended."""
        self._hint: Suggestion | None = None
        self._is_asked = False

    @property
    def history(self) -> History:
        return self._history

    @property
    def shows_result(self) -> bool:
        return self.state.finished and self._part >= len(self._parts)

    @property
    def _part(self) -> int:
        """Each turn brings the next. Any that a short game leaves come before its result."""
        return self._history.line()[1][: self._history.number].count(False) + self._read_on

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
        if self.state.finished:
            self._read_on += 1
        elif self._hint:
            self.make(self._hint.moves)

    def _go_to(self, history: History) -> None:
        before, self._history = self._history, history
        self._hint, self._is_asked, self._read_on = None, False, 0
        self.moved_from(before)

    def view(self) -> View:
        view, state = self.table_view("lesson", self.deal.game.title), self.state
        part, parts = self._part, self._parts
        plan = messages.plan(self._hint, self.window.interface, "Try this: ")
        if self.shows_result:
            title, text, tone = self.deal.goal.ending(state.score, state.won)
            message = messages.note(title, text, _HANDS * bool(state.layout().hands), tone=tone)
        elif part < len(parts):
            title = f"Step {part + 1} of {len(parts)}"
            message = messages.note(title, parts[part], plan, tone="accent")
        else:
            message = messages.note("Play on", _LAST_WORD, plan, tone="accent")
        return view._replace(
            details=["lesson", *view.details[-1:]],
            board=view.board and view.board._replace(hint=self._hint),
            message=message,
        )

    def buttons(self) -> list[Button]:
        follow = Button("Play it", ("follow",), "i", enabled=self._hint is not None, primary=True)
        if self.state.finished:
            follow = follow._replace(label="Next", enabled=not self.shows_result)
        return [
            Button("Undo", ("undo",), "u,ctrl+z", enabled=self._history.number > 0),
            *self.move_buttons(),
            follow,
            Button("See cards", ("cards",), "s", "spare"),
            Button("Done", ("open", "/"), "m"),
        ]
