"""A turn's real choices. Endings that shuffles can turn into one another are the same choice.

Shuffles can be made at any time, so a choice is worth what its best arrangement is worth, and is
played by the shortest line to any of its arrangements. Nor is an ending a choice of its own if it
can still be had, next turn, from a better one.
"""

from typing import NamedTuple

from patience._games.four_seasons.engine import bits
from patience._games.four_seasons.engine.tree import Tree
from patience._kit.memory import Allowance

Ending = tuple[int, int, int]
"""The judge's value, a node of the planner's tree, and the hand card's move from there."""

_ARRANGEMENTS = 4000
_SEQUELS = 300


class Option(NamedTuple):
    best: Ending
    nearest: Ending


class Options:
    """One turn's options, to be taken best first."""

    def __init__(self) -> None:
        self.later = Tree(Allowance())

    def start(self, turn: Tree, endings: list[Ending]) -> None:
        """The endings are in the planner's order: nearest first."""
        self.turn = turn
        self.table = turn.table
        self.endings = endings

    def take(self, least: int) -> Option | None:
        """The best that is left, if it has at least this value."""
        if not self.endings or (value := max(self.endings)[0]) < least:
            return None
        best = max([ending for ending in self.endings if ending[0] == value], key=self._position)
        self.visit(best)
        self.later.plant(self.table)
        self._explore(_ARRANGEMENTS, shuffles_only=True)
        nearest = next(filter(self._was_reached, self.endings))
        self._explore(_SEQUELS, shuffles_only=False)
        self.endings = [ending for ending in self.endings if not self._was_reached(ending)]
        return Option(best, nearest)

    def visit(self, ending: Ending) -> None:
        """Set the table to the position after the turn, as far as it can be foreseen."""
        self.turn.visit(ending[1])
        self.table.foresee(ending[2])

    def _position(self, ending: Ending) -> tuple[int, ...]:
        """To break a tie in a way that does not depend on where the search began."""
        self.visit(ending)
        table = self.table
        return table.up, table.waste, table.bases, table.on_odd_suit, table.on_high_suit

    def _was_reached(self, ending: Ending) -> bool:
        self.visit(ending)
        self.table.draft_position(self.later.nodes)
        return self.later.nodes.find() >= 0

    def _explore(self, effort: int, shuffles_only: bool) -> None:
        """Add to `later` what can be made of its positions without the hand's next card."""
        table, later = self.table, self.later
        node = 0
        while node < later.nodes.size < effort:
            later.visit(node)
            tops = sources = table.tops
            space = bits.CARD[bits.SPACE] if table.spaces() else 0
            wanted = 0
            if not shuffles_only:
                wanted = bits.wanted(table.up)
                if not table.face_down:  # Or the deal is about to cover the waste.
                    sources |= bits.CARD[table.top_of(table.waste, table.dealt)] & bits.DECK
            while sources:
                card = bits.lowest(sources)
                sources &= sources - 1
                if wanted & bits.CARD[card]:
                    self._try(node, card * 64 + bits.UP)
                targets = tops & table.holders(card >> 2) | space
                while targets:
                    self._try(node, card * 64 + bits.lowest(targets))
                    targets &= targets - 1
            node += 1

    def _try(self, node: int, move: int) -> None:
        self.later.visit(node)
        self.table.play(move)
        self.later.grow(node, move)
