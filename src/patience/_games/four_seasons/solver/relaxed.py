"""The relaxed game, in which cards of equal rank in the cross may change places at any time.

A position is then three numbers: the waste and turn, the cards that are up, and
the family of the cross. Each real position is one of these, and each real move is a move here or,
for a shuffle, no move at all. So if the relaxed game is lost, so is the real one. A win here is
only a guide.
"""

from patience._games.four_seasons.engine import bits
from patience._games.four_seasons.engine.storage import Array, HashTable
from patience._games.four_seasons.engine.table import Table
from patience._games.four_seasons.engine.unloading import Unloading
from patience._games.four_seasons.solver import families, shapes
from patience._games.four_seasons.solver.families import Families
from patience._kit.memory import Allowance

WASTE_AND_TURN, UP, FAMILY, WIDTH = range(4)


class Relaxed:
    """Lists the children of one position at a time. It never changes the table."""

    def __init__(self, table: Table, memory: Allowance) -> None:
        self.table = table
        self.unloading = Unloading(table, memory)
        self.families = Families(self.table.ace, memory)
        self.children = Array(WIDTH, memory)
        self.listed = 0

    def work(self) -> int:
        return self.listed + self.families.work

    def draft_child(self, number: int, rows: HashTable) -> None:
        for column in range(WIDTH):
            rows.draft[column] = self.children.cells[number * WIDTH + column]

    def list_start(self) -> None:
        """List the table's own position as the only child."""
        table = self.table
        self.children.size = 0
        self._keep(table.waste_and_turn(), table.up, self.families.classify(shapes.shape_of(table)))

    def list_children(self, rows: HashTable, row: int) -> None:
        table = self.table
        waste_and_turn = rows.get(row, WASTE_AND_TURN)
        up, family = rows.get(row, UP), rows.get(row, FAMILY)
        waste, dealt = bits.waste_of(waste_and_turn), bits.turn_of(waste_and_turn)
        hand_card, waste_card = table.order[dealt], table.top_of(waste, dealt)
        hand, top = bits.CARD[hand_card] & bits.DECK, bits.CARD[waste_card] & bits.DECK
        cross = bits.DECK & ~(up | waste | table.undealt[dealt])
        next_turn = bits.with_turn(waste, dealt + 1)
        without_top = waste_and_turn & ~top
        self.children.size = 0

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
                self._change(without_top, up, family, families.ADD + (waste_card >> 2))
        while ready:
            card = ready & -ready
            ready &= ~card
            if card & cross:
                action = families.TAKE + (bits.lowest(card) >> 2)
                self._change(waste_and_turn, up | card, family, action)
            else:
                self._keep(next_turn if card == hand else without_top, up | card, family)

    def _change(self, waste_and_turn: int, up: int, family: int, action: int) -> None:
        known = self.families
        known.list_exits(family, action)
        if known.end_exit > known.first_exit and self._can_unload(waste_and_turn, up):
            for way in range(known.first_exit, known.end_exit):
                self._keep(waste_and_turn, up, known.exits.cells[way])

    def _can_unload(self, waste_and_turn: int, up: int) -> bool:
        waste, dealt = bits.waste_of(waste_and_turn), bits.turn_of(waste_and_turn)
        return self.unloading.is_possible(up, waste, dealt)

    def _keep(self, waste_and_turn: int, up: int, family: int) -> None:
        first = self.children.append() * WIDTH
        self.children.cells[first + WASTE_AND_TURN] = waste_and_turn
        self.children.cells[first + UP] = up
        self.children.cells[first + FAMILY] = family
        self.listed += 1
