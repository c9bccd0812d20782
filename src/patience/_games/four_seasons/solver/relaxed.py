"""The relaxed game, in which cards of equal rank in the cross may change places at any time.

A position is then three numbers: the waste and turn, the cards that are up, and the family of the
cross. Each real position is one of these, and each real move is a move here or, for a shuffle, no
move at all. So if the relaxed game is lost, so is the real one. A win here is only a guide.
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

    def __init__(self, table: Table, known: Families, memory: Allowance) -> None:
        self.table = table
        self.families = known
        self.unloading = Unloading(table, memory)
        self.children = Array(WIDTH, memory)
        self.first_family = self.families.classify(shapes.shape_of(table))
        self.offers = 0

    def work(self) -> int:
        return self.offers + self.families.work

    def draft_start(self, rows: HashTable) -> None:
        self.table.draft_stage(rows)
        rows.draft[FAMILY] = self.first_family

    def is_goal(self, rows: HashTable, row: int) -> bool:
        return rows.get(row, UP) == bits.DECK

    def draft_child(self, number: int, rows: HashTable) -> None:
        for column in range(WIDTH):
            rows.draft[column] = self.children.cells[number * WIDTH + column]

    def visit(self, rows: HashTable, row: int) -> None:
        """Make a row the position whose children are to be listed."""
        self.waste = bits.waste_of(rows.get(row, WASTE_AND_TURN))
        self.dealt = bits.turn_of(rows.get(row, WASTE_AND_TURN))
        self.up, self.family = rows.get(row, UP), rows.get(row, FAMILY)
        self.children.size = 0

    def list_children(self, rows: HashTable, row: int) -> None:
        self.visit(rows, row)
        table, waste, dealt, up = self.table, self.waste, self.dealt, self.up
        hand_card, waste_card = table.order[dealt], table.top_of(waste, dealt)
        hand, top = bits.CARD[hand_card] & bits.DECK, bits.CARD[waste_card] & bits.DECK
        cross = bits.DECK & ~(up | waste | table.undealt[dealt])

        ready = self.forced(waste, dealt, up, self.family)
        if not ready:
            ready = (hand | top | cross) & bits.wanted(up)
            if hand:
                self.offer(waste | hand, dealt + 1, up, families.KEEP)
                self.offer(waste, dealt + 1, up, families.ADD + (hand_card >> 2))
            if top:
                self.offer(waste & ~top, dealt, up, families.ADD + (waste_card >> 2))
        while ready:
            card = ready & -ready
            ready &= ~card
            action = families.TAKE + (bits.lowest(card) >> 2) if card & cross else families.KEEP
            self.offer(waste & ~card, dealt + (card == hand), up | card, action)

    def forced(self, waste: int, dealt: int, up: int, family: int) -> int:
        """A safe card that the real game could surely play now, as a set of one or none."""
        table = self.table
        free = bits.CARD[table.order[dealt]] | bits.CARD[table.top_of(waste, dealt)]
        free |= self.families.reachable(family) & ~(waste | table.undealt[dealt])
        safe = free & bits.wanted(up)
        if safe:
            safe &= table.safe_cards(up)
        return safe & -safe

    def offer(self, waste: int, dealt: int, up: int, action: int) -> None:
        """List a stage with each family that an action on the cross can lead to."""
        self.offers += 1
        known = self.families
        if action == families.KEEP:
            if self.can_unload(waste, dealt, up):
                self.keep(waste, dealt, up, self.family)
        else:
            known.list_exits(self.family, action)
            if known.end_exit > known.first_exit and self.can_unload(waste, dealt, up):
                for way in range(known.first_exit, known.end_exit):
                    self.keep(waste, dealt, up, known.exits.cells[way])

    def can_unload(self, waste: int, dealt: int, up: int) -> bool:
        return self.unloading.is_possible(up, waste, dealt)

    def keep(self, waste: int, dealt: int, up: int, family: int) -> None:
        first = self.children.append() * WIDTH
        self.children.cells[first + WASTE_AND_TURN] = bits.with_turn(waste, dealt)
        self.children.cells[first + UP] = up
        self.children.cells[first + FAMILY] = family
