"""The relaxed game, which has no shuffles, and knows only which seats each cross card may be in.

A position is the waste and turn, the cards that are up, the family of the cross, and a seating.
Each real position is covered by one of these, and each real move is a move here or, for a shuffle,
no move at all. So if the relaxed game is lost, so is the real one. A win here is only a guide, as
it may need two cards to be in seats that they cannot have at once.
"""

from patience._engine import bits
from patience._engine.memory import Allowance
from patience._games.four_seasons.engine import packed
from patience._games.four_seasons.engine.storage import Array, HashTable
from patience._games.four_seasons.engine.table import Table
from patience._games.four_seasons.engine.unloading import Unloading
from patience._games.four_seasons.solver.exits import Exits
from patience._games.four_seasons.solver.families import Families
from patience._games.four_seasons.solver.layout import Layout
from patience._games.four_seasons.solver.seating import Seating

WASTE_AND_TURN, UP, FAMILY, SEATING = range(4)
WIDTH = SEATING + 4


class Relaxed:
    """Lists the children of one position at a time. It never changes the table."""

    def __init__(self, table: Table, families: Families, memory: Allowance) -> None:
        self.table = table
        self.families = families
        self.exits = Exits(families, memory)
        self.unloading = Unloading(table, memory)
        self.children = Array(WIDTH, memory)
        self.before, self.after = Seating(), Seating()
        self.family = self.offers = 0

    def work(self) -> int:
        return self.offers + self.families.work

    def list_start(self) -> None:
        """Make the table's position the only child."""
        table, layout = self.table, Layout()
        layout.read(table)
        member = self.families.member(layout.shape())
        family = self.families.family_of(member)
        self.after.clear()
        self.families.match(layout, member, self.after)
        self.families.shuffle(self.after, family)
        self.children.size = 0
        self._keep(table.waste, table.dealt, table.up, family, self.after)

    def draft_child(self, number: int, rows: HashTable) -> None:
        for column in range(WIDTH):
            rows.draft[column] = self.children.cells[number * WIDTH + column]

    def list_children(self, rows: HashTable, row: int) -> None:
        table = self.table
        waste = packed.waste_of(rows.get(row, WASTE_AND_TURN))
        dealt = packed.turn_of(rows.get(row, WASTE_AND_TURN))
        up, self.family = rows.get(row, UP), rows.get(row, FAMILY)
        self.before.load(rows, row, SEATING)
        self.children.size = 0
        hand_card, waste_card = table.order[dealt], table.top_of(waste, dealt)
        hand, top = bits.CARD[hand_card] & bits.DECK, bits.CARD[waste_card] & bits.DECK
        cross = bits.DECK & ~(up | waste | table.undealt[dealt])

        # A safe card goes up, but only if the real game could surely play it now.
        ready = (hand | top | cross & self.families.reachable(self.family)) & packed.wanted(up)
        if ready and (safe := ready & table.safe_cards(up)):
            ready = safe & -safe
        else:
            ready = (hand | top | cross) & packed.wanted(up)
            if hand:
                self._offer(waste | hand, dealt + 1, up)
                self._offer_ways(waste, dealt + 1, up, hand_card)
            if top:
                self._offer_ways(waste & ~top, dealt, up, waste_card)
        while ready:
            card = ready & -ready
            ready &= ~card
            if card & cross:
                self._offer_ways(waste, dealt, up | card, bits.lowest(card))
            else:
                self._offer(waste & ~card, dealt + (card == hand), up | card)

    def _offer(self, waste: int, dealt: int, up: int) -> None:
        """List a stage with the cross as it was."""
        self.offers += 1
        if self.unloading.is_possible(up, waste, dealt):
            self._keep(waste, dealt, up, self.family, self.before)

    def _offer_ways(self, waste: int, dealt: int, up: int, card: int) -> None:
        """List a stage once for each way in which a card can have joined or left the cross."""
        self.offers += 1
        exits, after = self.exits, self.after
        cross = bits.DECK & ~(up | waste | self.table.undealt[dealt])
        joins = cross & bits.CARD[card] != 0
        exits.list_ways(self.family, card >> 2, joins)
        if exits.first < exits.end and self.unloading.is_possible(up, waste, dealt):
            for way in range(exits.first, exits.end):
                after.copy(self.before)
                if exits.follow(way, card, joins, after) and after.seated() == cross:
                    self._keep(waste, dealt, up, exits.target(way), after)

    def _keep(self, waste: int, dealt: int, up: int, family: int, seating: Seating) -> None:
        child = self.children.append()
        self.children.cells[child * WIDTH + WASTE_AND_TURN] = packed.with_turn(waste, dealt)
        self.children.cells[child * WIDTH + UP] = up
        self.children.cells[child * WIDTH + FAMILY] = family
        seating.store(self.children, child, SEATING)
