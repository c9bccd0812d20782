"""A line of play and a cursor into it."""

from __future__ import annotations

from collections.abc import Sequence

from patience._contract.game import GameType
from patience._contract.layout import Step
from patience._contract.state import State
from patience._errors import IllegalMoveError
from patience._formats.records import Record


def check_undo(game: GameType, *, practice: bool) -> None:
    if not (game.allows_undo or practice):
        raise IllegalMoveError("undo would reveal the next card, so only a practice game has it")


class Line:
    """The moves past the cursor are what redo restores."""

    def __init__(self, record: Record, *, practice: bool = False) -> None:
        self.deal = record.until(0)
        self.practice = practice
        self.moves: list[str] = []
        self.joined: list[bool] = []
        """For each move, whether one command made it along with the move before."""
        self.states = [record.start()]
        self.cursor = 0
        self.extend(record.moves)

    @property
    def state(self) -> State:
        return self.states[self.cursor]

    @property
    def record(self) -> Record:
        """The game as far as the cursor."""
        return self.deal._replace(moves=tuple(self.moves[: self.cursor]))

    @property
    def has_redo(self) -> bool:
        return self.cursor < len(self.moves)

    @property
    def allows_undo(self) -> bool:
        return self.deal.game.allows_undo or self.practice

    def step(self, number: int) -> Step:
        """The move that leads to position `number`, with any card that it turned face up."""
        step = self.states[number - 1].step(self.moves[number - 1])
        if step.card:
            return step
        return step._replace(card=self.states[number].layout().by_name()[step.target.name].top)

    def extend(self, moves: Sequence[str], *, as_one: bool = False) -> None:
        """Make all of the moves or, if one is refused, none. `as_one` joins them for undo."""
        state = self.state
        names, states = [], []
        for text in moves:
            name, state = state.play(text)
            names.append(name)
            states.append(state)
        if names:
            self.moves[self.cursor :] = names
            self.joined[self.cursor :] = [False] + [as_one] * (len(names) - 1)
            self.states[self.cursor + 1 :] = states
            self.cursor = len(self.moves)

    def undo(self) -> list[str]:
        """Take back the last move with any that are joined to it, and return them."""
        check_undo(self.deal.game, practice=self.practice)
        if not self.cursor:
            raise IllegalMoveError("there is no move to undo")
        end = self.cursor
        self._shift(-1)
        return self.moves[self.cursor : end]

    def redo(self) -> list[str]:
        """Make the moves of the last undo again, and return them."""
        check_undo(self.deal.game, practice=self.practice)
        if not self.has_redo:
            raise IllegalMoveError("there is no move to redo")
        start = self.cursor
        self._shift(1)
        return self.moves[start : self.cursor]

    def _shift(self, direction: int) -> None:
        self.cursor += direction
        while self.has_redo and self.joined[self.cursor]:
            self.cursor += direction
