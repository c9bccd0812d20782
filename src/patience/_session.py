"""One game in progress. Every interface plays through it, and it never prints."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from patience._errors import IllegalMoveError
from patience._kit.game import Position, replay
from patience._record import Record

if TYPE_CHECKING:
    from patience._kit.advice import Hint


class Session:
    """A line of play and a cursor into it. The moves past the cursor are what redo restores."""

    def __init__(
        self,
        record: Record,
        *,
        cursor: int | None = None,
        joined: Iterable[int] = (),
        practice: bool = False,
        assisted: bool = False,
    ) -> None:
        self.game = record.game
        self.practice = practice
        self.assisted = assisted
        self.line = list(record.moves)
        self.cursor = len(self.line) if cursor is None else cursor
        self.joined = set(joined)
        """The moves of the line, by index, that one command made along with the move before."""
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
        twin = Session(self._record._replace(moves=()), joined=self.joined, practice=self.practice)
        twin.assisted, twin.cursor = self.assisted, self.cursor
        twin.line, twin._positions = self.line.copy(), self._positions.copy()
        return twin

    def play(self, *moves: str, as_one: bool = False) -> None:
        """Make all of the moves or, if one is refused, none. `as_one` joins them for undo."""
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
            self.joined = {index for index in self.joined if index < self.cursor}
            if as_one:
                self.joined.update(range(self.cursor + 1, len(self.line)))
            self.cursor = len(self.line)
            self._changed()

    def undo(self) -> list[str]:
        """Take back the last move with any that are joined to it, and return them."""
        self._check_undo_allowed()
        if self.cursor == 0:
            raise IllegalMoveError("there is no move to undo")
        undone, end = self.position, self.cursor
        self._step(-1)
        # Knowing a face-down card is help, unless the game is for practice or already won.
        if undone.unseen < self.position.unseen and not (self.practice or undone.won):
            self.assisted = True
        self._changed()
        return self.line[self.cursor : end]

    def redo(self) -> list[str]:
        """Make the moves of the last undo again, and return them."""
        self._check_undo_allowed()
        if self.cursor == len(self.line):
            raise IllegalMoveError("there is no move to redo")
        start = self.cursor
        self._step(1)
        self._changed()
        return self.line[start : self.cursor]

    def hint(self) -> Hint:
        hint = self.game.advisor().hint(self.position)
        self.mark_assisted()
        return hint

    def mark_assisted(self) -> None:
        """Note that the player had help. Help with a game that is over changes nothing."""
        if not self.assisted and not self.position.finished:
            self.assisted = True
            self._changed()

    def _step(self, direction: int) -> None:
        self.cursor += direction
        while self.cursor in self.joined:
            self.cursor += direction

    def _check_undo_allowed(self) -> None:
        if not (self.game.allows_undo or self.practice):
            raise IllegalMoveError("undo would reveal the next card, so it needs --practice")

    def _changed(self) -> None:
        if self.on_change:
            self.on_change(self)
