"""The positions that a search has reached, each with the move that first led to it."""

from patience._games.four_seasons.engine.rows import Rows
from patience._games.four_seasons.engine.table import Table

WIDTH = 7
_ORIGIN = 6  # The column after those that a table drafts.


class Tree:
    """Nodes are numbered in the order that they were reached, from the root, 0."""

    def __init__(self, capacity: int) -> None:
        self.rows = Rows(5, WIDTH, capacity)

    def plant(self, table: Table) -> None:
        """Forget everything, and start again from the table's position."""
        self.table = table
        self.rows.clear()
        self.rows.draft[_ORIGIN] = 0
        table.draft_position(self.rows)
        self.rows.add()

    def has_room(self) -> bool:
        """Whether all the children of one more node would fit."""
        return self.rows.size + 48 < self.rows.capacity

    def visit(self, node: int) -> None:
        """Set the table to a node's position."""
        self.table.load(self.rows, node)

    def grow(self, node: int, move: int) -> int:
        """Note that the move from a node gave the table's position. The new node, or 0 if known."""
        origin = node
        self.rows.draft[_ORIGIN] = origin << 12 | move
        self.table.draft_position(self.rows)
        child = self.rows.add()
        return child if self.rows.fresh else 0

    def line_to(self, node: int) -> list[int]:
        line = []
        while node:
            origin = self.rows.get(node, _ORIGIN)
            line.append(origin & 4095)
            node = origin >> 12
        line.reverse()
        return line
