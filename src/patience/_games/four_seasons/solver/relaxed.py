"""The relaxed game, in which cards of equal rank in the cross may change places at any time.

A position is then three numbers: the stock (the waste and the turn), the cards that are up, and
the family of the cross. Each real position is one of these, and each real move is a move here or,
for a shuffle, no move at all. So if the relaxed game is lost, so is the real one. A win here is
only a plan.
"""

from patience._games.four_seasons.engine import bits
from patience._games.four_seasons.engine.rows import Rows, zeros
from patience._games.four_seasons.engine.table import Table
from patience._games.four_seasons.engine.unloading import Unloading
from patience._games.four_seasons.solver import families, shapes
from patience._games.four_seasons.solver.families import Families

STOCK, UP, FAMILY, WIDTH = range(4)
_MOST_CHILDREN = 1 << 14


class Relaxed:
    """Lists the children of one position at a time. It never changes the table."""

    def __init__(self, table: Table, shape_capacity: int) -> None:
        self.table = table
        self.unloading = Unloading(table)
        self.families = Families(self.table.ace, shape_capacity)
        self.children = zeros(_MOST_CHILDREN * WIDTH, "q")
        self.count = self.listed = 0

    def work(self) -> int:
        return self.listed + self.families.work

    def is_complete(self) -> bool:
        """Whether there was room to list every child."""
        return self.count < _MOST_CHILDREN and not self.families.is_full

    def child(self, number: int, column: int) -> int:
        return self.children[number * WIDTH + column]

    def draft_child(self, number: int, rows: Rows) -> None:
        for column in range(WIDTH):
            rows.draft[column] = self.child(number, column)

    def list_start(self) -> None:
        """List the table's own position as the only child."""
        table = self.table
        self.count = 0
        self._keep(table.stock(), table.up, self.families.classify(shapes.shape_of(table)))

    def list_children(self, rows: Rows, row: int) -> None:
        table = self.table
        stock, up, family = rows.get(row, STOCK), rows.get(row, UP), rows.get(row, FAMILY)
        waste, dealt = stock & bits.DECK, stock >> 52
        hand_card, waste_card = table.order[dealt], table.top_of(waste, dealt)
        hand, top = bits.CARD[hand_card] & bits.DECK, bits.CARD[waste_card] & bits.DECK
        cross = bits.DECK & ~(up | waste | table.undealt[dealt])
        next_turn = stock + bits.CARD[52]
        self.count = 0

        ready = (hand | top | cross) & bits.wanted(up)
        # A safe card stands alone only if the real game could surely play it now.
        sure = ready & (hand | top | self.families.reachable(family))
        if sure and (safe := sure & table.safe_cards(up)):
            ready = safe & -safe
        else:
            if hand and self._can_unload(next_turn | hand, up):
                self._keep(next_turn | hand, up, family)
            if hand:
                self._change(next_turn, up, family, families.ADD + (hand_card >> 2))
            if top:
                self._change(stock & ~top, up, family, families.ADD + (waste_card >> 2))
        while ready:
            card = ready & -ready
            ready &= ~card
            if card & cross:
                self._change(stock, up | card, family, families.TAKE + (bits.lowest(card) >> 2))
            else:
                self._keep(next_turn if card == hand else stock & ~top, up | card, family)

    def _change(self, stock: int, up: int, family: int, action: int) -> None:
        known = self.families
        known.list_exits(family, action)
        if known.end_exit > known.first_exit and self._can_unload(stock, up):
            for way in range(known.first_exit, known.end_exit):
                self._keep(stock, up, known.exits[way])

    def _can_unload(self, stock: int, up: int) -> bool:
        return self.unloading.is_possible(up, stock & bits.DECK, stock >> 52)

    def _keep(self, stock: int, up: int, family: int) -> None:
        if self.count < _MOST_CHILDREN:
            self.children[self.count * WIDTH + STOCK] = stock
            self.children[self.count * WIDTH + UP] = up
            self.children[self.count * WIDTH + FAMILY] = family
            self.count += 1
            self.listed += 1
