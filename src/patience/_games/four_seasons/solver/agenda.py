"""Which position a search looks at next.

Each turn of the hand has a queue, and the queues are served in rotation. A search thus reaches the
end of the game early and then widens at every turn alike, and in the end it misses nothing.
"""

from patience._games.four_seasons.engine.rows import Rows
from patience._games.four_seasons.engine.table import Table
from patience._games.four_seasons.solver.queues import Queues

ENDGAME_STEP = 500
"""With the hand gone the judge has no opinion, and each move just adds this to the priority."""
_ENDGAME_SHARE = 20  # The last queue holds the whole ending, not one turn.
_SAME_STAGE, _SAME_WASTE = 700, 300
_ROOTS = [int(n**0.5) for n in range(4096)]


def root_of(count: int) -> int:
    """Penalties grow with the square root of a count."""
    return _ROOTS[min(count, 4095)]


class Agenda:
    def __init__(self, table: Table, capacity: int, serving: int) -> None:
        """Each queue gives up `serving` nodes at its turn."""
        self.table = table
        self.queues = Queues(capacity)
        self.tallies = Rows(2, 3, capacity * 2)
        self.serving = serving
        self.waiting = self.turn = self.served = 0

    def push(self, node: int, priority: int) -> None:
        """The table must be at the node's turn."""
        self.queues.push(self.table.dealt, node, priority)
        self.waiting += 1

    def pop(self) -> int:
        share = _ENDGAME_SHARE if self.turn == self.table.end else 1
        while self.served >= self.serving * share or self.queues.is_empty(self.turn):
            self.turn = (self.turn + 1) % (self.table.end + 1)
            self.served = 0
        self.served += 1
        self.waiting -= 1
        return self.queues.pop(self.turn)

    def crowding(self) -> int:
        """Count the table's position, and say how much it loses for being like earlier ones."""
        stock = self.table.stock()
        return _SAME_STAGE * self._tally(stock, self.table.up) + _SAME_WASTE * self._tally(stock, 0)

    def _tally(self, stock: int, up: int) -> int:
        self.tallies.draft[0] = stock
        self.tallies.draft[1] = up
        self.tallies.draft[2] = 0
        row = self.tallies.add()
        count = self.tallies.get(row, 2)
        self.tallies.put(row, 2, count + 1)
        return root_of(count)
