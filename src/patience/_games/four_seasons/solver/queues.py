"""A priority queue of nodes for each turn of the hand, all in one block of memory."""

from patience._games.four_seasons.engine.rows import zeros


class Queues:
    """Pairing heaps. A node is in at most one of them, and the highest priority leaves first."""

    def __init__(self, capacity: int) -> None:
        self.cells = zeros(capacity * 3, "i")  # For each node: priority, first child, sibling.
        self.roots = [-1] * 48

    def is_empty(self, turn: int) -> bool:
        return self.roots[turn] < 0

    def priority(self, node: int) -> int:
        return self.cells[node * 3]

    def push(self, turn: int, node: int, priority: int) -> None:
        self.cells[node * 3] = priority
        self.cells[node * 3 + 1] = -1
        self.roots[turn] = self._meld(self.roots[turn], node)

    def pop(self, turn: int) -> int:
        node = self.roots[turn]
        # Meld the children in pairs, stacking the results, and then meld the stack into one.
        stack = -1
        first = self.cells[node * 3 + 1]
        while first >= 0:
            second = self.cells[first * 3 + 2]
            rest = self.cells[second * 3 + 2] if second >= 0 else -1
            pair = self._meld(second, first)
            self.cells[pair * 3 + 2] = stack
            stack = pair
            first = rest
        root = -1
        while stack >= 0:
            rest = self.cells[stack * 3 + 2]
            root = self._meld(root, stack)
            stack = rest
        self.roots[turn] = root
        return node

    def _meld(self, root: int, other: int) -> int:
        if root < 0:
            return other
        if self.priority(other) > self.priority(root):
            root, other = other, root
        self.cells[other * 3 + 2] = self.cells[root * 3 + 1]
        self.cells[root * 3 + 1] = other
        return root
