"""The positions that a search has reached, each with the move that first led to it."""

from patience._engine.memory import Allowance
from patience._games.four_seasons.engine.storage import HashTable
from patience._games.four_seasons.engine.table import Table

_ORIGIN = 6  # The column after those that a table drafts: the parent, above 12 bits for the move.


class Tree:
    """Nodes are numbered in the order that they were reached, from the root, 0."""

    def __init__(self, memory: Allowance) -> None:
        self.nodes = HashTable(keys=5, values=2, memory=memory)

    def plant(self, table: Table) -> None:
        """Forget everything, and start again from the table's position."""
        self.table = table
        self.nodes.clear()
        self.nodes.draft[_ORIGIN] = 0
        table.draft_position(self.nodes)
        self.nodes.add()

    def visit(self, node: int) -> None:
        """Set the table to a node's position."""
        self.table.load(self.nodes, node)

    def grow(self, node: int, move: int) -> int:
        """Note that the move from a node gave the table's position. The new node, or 0 if known."""
        origin = node
        self.nodes.draft[_ORIGIN] = origin << 12 | move
        self.table.draft_position(self.nodes)
        child = self.nodes.add()
        return child if self.nodes.fresh else 0

    def line_to(self, node: int) -> list[int]:
        line = []
        while node:
            origin = self.nodes.get(node, _ORIGIN)
            line.append(origin & 4095)
            node = origin >> 12
        line.reverse()
        return line
