"""The moves of a game, with undo and redo."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from patience._contract.game import State
from patience._contract.layout import Move, Step
from patience._errors import IllegalMoveError
from patience._formats.records import Record


class _Link(NamedTuple):
    move: Move
    joined: bool
    """Whether one command made it together with the move before."""
    state: State
    """Before the move if it has been made, and after it if it has been undone."""
    rest: _Link | None


class History(NamedTuple):
    """It never changes, and shares its past with those made from it, so a copy costs nothing."""

    state: State
    number: int = 0
    """How many moves have been made."""
    made: _Link | None = None
    undone: _Link | None = None

    @classmethod
    def of(cls, record: Record, joined: Sequence[bool] = (), number: int | None = None) -> History:
        """Replay a record, and undo any moves after `number`."""
        history = cls(record.start())
        for index, text in enumerate(record.moves):
            history = history._then(text, bool(joined) and joined[index])
        while number is not None and history.made and history.number > number:
            history = history._back(history.made)
        return history

    def play(self, moves: Iterable[str], *, as_one: bool = False) -> History:
        """After these moves, with nothing to redo. `as_one` has them undone together."""
        history = self
        for text in moves:
            history = history._then(text, as_one and history is not self)
        return history

    def undo(self, *, practice: bool) -> History:
        link = self._first(self.made, "undo", practice)
        history = self._back(link)
        while link.joined and history.made:
            history = history._back(link := history.made)
        return history

    def redo(self, *, practice: bool) -> History:
        history = self._forward(self._first(self.undone, "redo", practice))
        while history.undone and history.undone.joined:
            history = history._forward(history.undone)
        return history

    def ahead(self) -> Iterator[History]:
        """The history after each of the undone moves."""
        history = self
        while history.undone:
            yield (history := history._forward(history.undone))

    def moves(self, since: int = 0) -> list[Move]:
        """The moves that have been made, but for the first `since`."""
        return [link.move for link in self._made_since(since)]

    def states(self, since: int = 0) -> list[State]:
        """The position after move `since`, and each one from there to the present."""
        return [*(link.state for link in self._made_since(since)), self.state]

    def line(self, since: int = 0) -> tuple[list[str], list[bool]]:
        """As `moves`, followed by the undone ones; and whether each is joined to the one before."""
        links = [*self._made_since(since), *_along(self.undone)]
        return [link.move for link in links], [link.joined for link in links]

    def steps(self, since: int = 0) -> list[Step]:
        states = self.states(since)
        return list(map(step_between, states, self.moves(since), states[1:]))

    def _then(self, text: str, joined: bool) -> History:
        move, state = self.state.make(text)
        return History(state, self.number + 1, _Link(move, joined, self.state, self.made))

    def _back(self, link: _Link) -> History:
        undone = _Link(link.move, link.joined, self.state, self.undone)
        return History(link.state, self.number - 1, link.rest, undone)

    def _forward(self, link: _Link) -> History:
        made = _Link(link.move, link.joined, self.state, self.made)
        return History(link.state, self.number + 1, made, link.rest)

    def _first(self, link: _Link | None, command: str, practice: bool) -> _Link:
        if not (self.state.game.allows_undo or practice):
            raise IllegalMoveError(
                "undo would reveal the next card, so only a practice game has it"
            )
        if link is None:
            raise IllegalMoveError(f"there is no move to {command}")
        return link

    def _made_since(self, number: int) -> list[_Link]:
        return list(islice(_along(self.made), max(self.number - number, 0)))[::-1]


def step_between(before: State, move: str, after: State) -> Step:
    """What a move did. If its card was face down, that is named too."""
    step = before.step(move)
    if step.card:
        return step
    return step._replace(card=after.layout().by_name()[step.target.name].top)


def _along(link: _Link | None) -> Iterator[_Link]:
    while link:
        yield link
        link = link.rest
