"""A turn's real choices. Endings that shuffles can turn into one another are the same choice.

Shuffles can be made at any time, so a choice is worth what its best arrangement is worth, and is
played by the shortest line to any of its arrangements. Nor is an ending a choice of its own if it
can still be had, next turn, from a better one.
"""

from itertools import groupby
from operator import itemgetter

from patience._engine import bits
from patience._engine.memory import Allowance
from patience._games.four_seasons.engine import packed
from patience._games.four_seasons.engine.tree import Tree

Ending = tuple[int, int, int]
"""The judge's value, a node of the planner's tree, and the hand card's move from there."""

_ARRANGEMENTS = 4000
_SEQUELS = 300


class Options:
    """One turn's options, each known by its best ending."""

    def __init__(self) -> None:
        self.later = Tree(Allowance())

    def start(self, turn: Tree, endings: list[Ending]) -> None:
        """The endings are in the planner's order: nearest first."""
        self.turn = turn
        self.table = turn.table
        self.endings = endings

    def best(self, margin: int, most: int) -> list[Ending]:
        """Those within a margin of the very best, best first."""
        least = max(self.endings)[0] - margin
        close = sorted([ending for ending in self.endings if ending[0] >= least], reverse=True)
        options: list[Ending] = []
        for _, ties in groupby(close, itemgetter(0)):
            for ending in sorted(ties, key=self._position, reverse=True):
                self.visit(ending)
                root = 0
                if not options:
                    self.later.plant(self.table)
                elif not (root := self.later.grow(0, 0)):
                    continue  # It can be had from a better one.
                options.append(ending)
                if len(options) == most:
                    return options
                self._explore(root, _ARRANGEMENTS, shuffles_only=True)
                self._explore(root, _SEQUELS, shuffles_only=False)
        return options

    def nearest(self, option: Ending) -> Ending:
        """The quickest way to play an option."""
        self.visit(option)
        self.later.plant(self.table)
        self._explore(0, _ARRANGEMENTS, shuffles_only=True)
        return next(filter(self._was_reached, self.endings))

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

    def _explore(self, root: int, effort: int, shuffles_only: bool) -> None:
        """Add to `later` what can be made of those from `root` on, without the hand's next card."""
        table, later = self.table, self.later
        node = root
        while node < later.nodes.size < root + effort:
            later.visit(node)
            tops = sources = table.tops
            space = bits.CARD[packed.SPACE] if table.spaces() else 0
            wanted = 0
            if not shuffles_only:
                wanted = packed.wanted(table.up)
                if not table.face_down:  # Or the deal is about to cover the waste.
                    sources |= bits.CARD[table.top_of(table.waste, table.dealt)] & bits.DECK
            while sources:
                card = bits.lowest(sources)
                sources &= sources - 1
                if wanted & bits.CARD[card]:
                    self._try(node, card * 64 + packed.UP)
                targets = tops & table.holders(card >> 2) | space
                while targets:
                    self._try(node, card * 64 + bits.lowest(targets))
                    targets &= targets - 1
            node += 1

    def _try(self, node: int, move: int) -> None:
        self.later.visit(node)
        self.table.play(move)
        self.later.grow(node, move)
