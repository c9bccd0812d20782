"""What a player can do with the cards, in a game and in an exercise alike."""

from __future__ import annotations

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import TYPE_CHECKING

from patience._contract.layout import Hand, Layout, Step
from patience._contract.state import State
from patience._errors import MoveError
from patience._play.line import Line
from patience._play.snapshot import Snapshot, snapshot_of

if TYPE_CHECKING:
    from patience._play.room import Room


class Playable(ABC):
    """Each command returns the moves that it made, or raises a MoveError and changes nothing."""

    def __init__(self, room: Room, line: Line) -> None:
        self.room = room
        self.game = line.deal.game
        self.line = line

    @property
    def state(self) -> State:
        return self.line.state

    @abstractmethod
    def play(self, *moves: str) -> list[str]: ...

    @abstractmethod
    def undo(self) -> list[str]: ...

    def obey(self, text: str) -> list[str]:
        """Make the moves that a line at the prompt stands for."""
        return self.play(*self.state.read(text))

    def carry(self, source: str, target: str, count: int | None = None) -> list[str]:
        return self.play(*self.state.carry(source, target, count))

    def send(self, source: str) -> list[str]:
        """Send a pile's card to its obvious place."""
        return self.play(*self.state.obvious_moves(source))

    def tap(self, source: str) -> list[str]:
        """Send a pile's card off if one tap is enough for that, and otherwise do nothing."""
        layout, mode = self.state.layout(), self.room.preferences["tap"]
        targets = self._targets(layout, source, None)
        # Piles that share a key, such as empty foundations, are one choice.
        choices = {pile.key or pile.name for pile in layout.piles if pile.name in targets}
        can_be_held = bool(layout.by_name()[source].cards)
        if not (choices and can_be_held) or mode == "always":
            return self.send(source)
        return self.carry(source, targets[0]) if len(choices) == 1 and mode != "never" else []

    def previews(self) -> dict[str, tuple[Hand, ...]]:
        """For every spot at once, for an interface that cannot ask as the player aims."""
        layout = self.state.layout()
        return {
            pile.name: hands for pile in layout.piles if (hands := self._preview(layout, pile.name))
        }

    def snapshot(
        self, *, held: str | None = None, count: int | None = None, aim: str | None = None
    ) -> Snapshot:
        """With the targets for `count` cards `held` from a pile, and a preview at `aim`."""
        shown = snapshot_of(self.line, self.line.cursor)
        return self._complete(shown)._replace(
            legal=tuple(self.state.legal_moves()),
            targets=self._targets(shown.layout, held, count) if held else (),
            preview=self._preview(shown.layout, aim) if aim else (),
        )

    def steps(self) -> list[Step]:
        """The moves so far."""
        return [self.line.step(number) for number in range(1, self.line.cursor + 1)]

    @abstractmethod
    def _complete(self, shown: Snapshot) -> Snapshot:
        """Add what the position alone does not tell."""

    def _after_carrying(self, source: str, target: str, count: int | None) -> State | None:
        with suppress(MoveError):
            return self.state.after(*self.state.carry(source, target, count))
        return None

    def _targets(self, layout: Layout, held: str, count: int | None) -> tuple[str, ...]:
        others = (pile.name for pile in layout.piles if pile.name != held)
        return tuple(name for name in others if self._after_carrying(held, name, count))

    def _preview(self, layout: Layout, aim: str) -> tuple[Hand, ...]:
        with suppress(MoveError):
            if layout.dealt:
                return self.state.preview(*self.state.carry(layout.dealt, aim))
        return ()
