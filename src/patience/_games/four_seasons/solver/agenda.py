"""Which position a search looks at next.

Each turn of the hand has a queue, and the queues are served in rotation. A search thus reaches the
end of the game early and then widens at every turn alike, and in the end it misses nothing.
"""

from patience._engine.memory import Allowance
from patience._games.four_seasons.engine.storage import Array

_PRIORITY, _FIRST_CHILD, _SIBLING = range(3)
_ENDGAME_SHARE = 20  # The last queue holds the whole ending, not one turn.


class Agenda:
    """The queues are pairing heaps, from which the highest priority leaves first."""

    def __init__(self, last_turn: int, serving: int, memory: Allowance) -> None:
        """Each queue gives up `serving` nodes at a time."""
        self.nodes = Array(3, memory)
        self.roots = [-1] * 48
        self.last_turn = last_turn
        self.serving = serving
        self.waiting = self.turn = self.served = 0

    def priority(self, node: int) -> int:
        return self.nodes.cells[node * 3 + _PRIORITY]

    def push(self, turn: int, node: int, priority: int) -> None:
        while self.nodes.size <= node:
            self.nodes.append()
        self.nodes.cells[node * 3 + _PRIORITY] = priority
        self.nodes.cells[node * 3 + _FIRST_CHILD] = -1
        self.roots[turn] = self._meld(self.roots[turn], node)
        self.waiting += 1

    def pop(self) -> int:
        share = _ENDGAME_SHARE if self.turn == self.last_turn else 1
        while self.served >= self.serving * share or self.roots[self.turn] < 0:
            self.turn = (self.turn + 1) % (self.last_turn + 1)
            self.served = 0
        self.served += 1
        self.waiting -= 1
        node = self.roots[self.turn]
        self.roots[self.turn] = self._meld_children(node)
        return node

    def _meld_children(self, node: int) -> int:
        """Meld them in pairs, stacking the results, and then meld the stack into one."""
        stack = root = -1
        first = self.nodes.cells[node * 3 + _FIRST_CHILD]
        while first >= 0:
            second = self.nodes.cells[first * 3 + _SIBLING]
            rest = self.nodes.cells[second * 3 + _SIBLING] if second >= 0 else -1
            pair = self._meld(second, first)
            self.nodes.cells[pair * 3 + _SIBLING] = stack
            stack, first = pair, rest
        while stack >= 0:
            rest = self.nodes.cells[stack * 3 + _SIBLING]
            root = self._meld(root, stack)
            stack = rest
        return root

    def _meld(self, root: int, other: int) -> int:
        if root < 0:
            return other
        if self.priority(other) > self.priority(root):
            root, other = other, root
        self.nodes.cells[other * 3 + _SIBLING] = self.nodes.cells[root * 3 + _FIRST_CHILD]
        self.nodes.cells[root * 3 + _FIRST_CHILD] = other
        return root
