"""One game in progress. Every interface plays through it, and it never prints."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from patience._errors import IllegalMoveError
from patience._game import Position, replay
from patience._record import Record

if TYPE_CHECKING:
    from patience._advice import Hint


class Session:
    """A line of play and a cursor into it. The moves past the cursor are what redo restores."""

    def __init__(
        self,
        record: Record,
        *,
        cursor: int | None = None,
        practice: bool = False,
        assisted: bool = False,
    ) -> None:
        self.game = record.game
        self.practice = practice
        self.assisted = assisted
        self.line = list(record.moves)
        self.cursor = len(self.line) if cursor is None else cursor
        self.on_change: Callable[[Session], None] | None = None
        """Called before a change can be shown, so that saving comes first."""
        self._record = record
        self._positions = replay(record.start(), record.moves)

    @property
    def position(self) -> Position:
        return self._positions[self.cursor]

    @property
    def record(self) -> Record:
        """The game as far as the cursor."""
        return self._record._replace(moves=tuple(self.line[: self.cursor]))

    def copy(self) -> Session:
        """An independent session at the same point, which is not saved."""
        twin = Session(self._record._replace(moves=()), practice=self.practice)
        twin.assisted, twin.cursor = self.assisted, self.cursor
        twin.line, twin._positions = self.line.copy(), self._positions.copy()
        return twin

    def play(self, *moves: str) -> None:
        """Make all of the moves or, if one is refused, none."""
        position = self.position
        names, positions = [], []
        for text in moves:
            move = position.parse_move(text)
            position = position.play(move)
            names.append(str(move))
            positions.append(position)
        if names:
            self.line[self.cursor :] = names
            self._positions[self.cursor + 1 :] = positions
            self.cursor = len(self.line)
            self._changed()

    def undo(self) -> str:
        """Take back the last move, and return it."""
        self._check_undo_allowed()
        if self.cursor == 0:
            raise IllegalMoveError("there is no move to undo")
        undone = self.position
        self.cursor -= 1
        if undone.unseen < self.position.unseen:  # The player now knows a face-down card.
            self.assisted = True
        self._changed()
        return self.line[self.cursor]

    def redo(self) -> str:
        """Make the last undone move again, and return it."""
        self._check_undo_allowed()
        if self.cursor == len(self.line):
            raise IllegalMoveError("there is no move to redo")
        self.cursor += 1
        self._changed()
        return self.line[self.cursor - 1]

    def hint(self) -> Hint:
        hint = self.game.advisor().hint(self.position)
        self.mark_assisted()
        return hint

    def mark_assisted(self) -> None:
        """Note that the player had help. Help with a game that is over changes nothing."""
        if not self.assisted and not self.position.finished:
            self.assisted = True
            self._changed()

    def _check_undo_allowed(self) -> None:
        if not (self.game.allows_undo or self.practice):
            raise IllegalMoveError("undo would reveal the next card, so it needs --practice")

    def _changed(self) -> None:
        if self.on_change:
            self.on_change(self)
