"""A guided first game: the coach points out each move, beside one part of the rules at a time."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from patience._contract.game import GameType
from patience._contract.layout import Note
from patience._formats.records import Record
from patience._play import questions
from patience._play.line import Line
from patience._play.playable import Playable
from patience._play.snapshot import Snapshot, Suggestion

if TYPE_CHECKING:
    from patience._contract.advice import Hint
    from patience._play.room import Room

_DEAL = 10**19 + 7  # One that nobody would choose, since the lesson gives its cards away.
_LAST_WORD = "That is all there is to it. Play on, or begin a game of your own."


class Lesson(Playable):
    """It is not saved, and any legal move will do."""

    def __init__(self, room: Room, game: GameType, on_hint: Callable[[], None]) -> None:
        record = (
            Record.from_deck(game, game.test_deck)
            if game.test_deck
            else Record.from_deal(game, _DEAL)
        )
        super().__init__(room, Line(record, practice=True))
        # An indented paragraph is a table, which the board shows better.
        paragraphs = (part for part in game.rules_text.split("\n\n") if not part.startswith(" "))
        self._parts = [*(" ".join(part.split()) for part in paragraphs), _LAST_WORD]
        self._on_hint = on_hint
        self._hint: Suggestion | None = None
        self._ask()

    def play(self, *moves: str) -> list[str]:
        start = self.line.cursor
        self.line.extend([*moves, *self.state.after(*moves).finishing_moves()], as_one=True)
        self._ask()
        return self.line.moves[start:]

    def undo(self) -> list[str]:
        moves = self.line.undo()
        self._ask()
        return moves

    def _ask(self) -> None:
        def answered(answer: tuple[Hint, str | None]) -> None:
            if moves := answer[0].moves:
                self._hint = Suggestion.of(self.state, moves, answer[0].reason)
            self._on_hint()

        self._hint = None
        self.room.searcher.ask(partial(questions.hint, self.state), answered)

    def _complete(self, shown: Snapshot) -> Snapshot:
        part = min(self.line.joined[: self.line.cursor].count(False), len(self._parts) - 1)
        note = Note(f"Step {part + 1} of {len(self._parts)}", self._parts[part], "accent")
        return shown._replace(
            note=shown.note if shown.finished else note, hint=self._hint, can_undo=True
        )
