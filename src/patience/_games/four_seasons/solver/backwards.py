"""The relaxed game played backwards, from every card up to the table's position.

Forwards, a card that goes to the waste shows its cost much later. Backwards it shows at once, so a
deal that fails near its end fails near this game's start. The moves are exactly those of the
relaxed game, taken back, and two rules drop positions that play from the table cannot reach:

- When a waste card was dealt, the cards held back by the waste and the hand fitted in five runs.
- The bottom of the waste is one that a complete search forwards found at some earlier turn.
"""

from patience._games.four_seasons.engine import bits, unloading
from patience._games.four_seasons.engine.storage import HashTable
from patience._games.four_seasons.engine.table import Table
from patience._games.four_seasons.solver import families, relaxed
from patience._games.four_seasons.solver.families import Families
from patience._games.four_seasons.solver.relaxed import Relaxed
from patience._kit.memory import Allowance

_WASTE = 0


class Backwards(Relaxed):
    """Its children are the positions one move earlier."""

    def __init__(self, table: Table, known: Families, memory: Allowance) -> None:
        Relaxed.__init__(self, table, known, memory)
        self.turn_of = [0] * 53  # For each card, how many have been dealt once it has.
        for turn in range(self.table.end):
            self.turn_of[self.table.order[turn]] = turn + 1
        self.bottoms = HashTable(keys=1, values=0, memory=memory)
        self.known_turn = self.table.dealt
        self._admit(self.table.waste)

    def narrow(self, reached: HashTable, turn: int) -> None:
        """Keep to wastes that grow from these positions, among which is every start of the turn."""
        self.bottoms.clear()
        self.known_turn = turn
        for row in range(reached.size):
            self._admit(bits.waste_of(reached.get(row, relaxed.WASTE_AND_TURN)))

    def _admit(self, waste: int) -> None:
        self.bottoms.fresh = True
        while self.bottoms.fresh:
            self.bottoms.draft[_WASTE] = waste
            self.bottoms.add()
            waste &= ~bits.CARD[self.table.top_of(waste, self.known_turn)]

    def draft_start(self, rows: HashTable) -> None:
        rows.draft[relaxed.WASTE_AND_TURN] = bits.with_turn(0, self.table.end)
        rows.draft[relaxed.UP] = bits.DECK
        rows.draft[relaxed.FAMILY] = self.families.classify(0)

    def is_goal(self, rows: HashTable, row: int) -> bool:
        return (
            rows.get(row, relaxed.UP) == self.table.up
            and rows.get(row, relaxed.WASTE_AND_TURN) == self.table.waste_and_turn()
            and rows.get(row, relaxed.FAMILY) == self.first_family
        )

    def list_children(self, rows: HashTable, row: int) -> None:
        self.visit(rows, row)
        table, waste, dealt, up = self.table, self.waste, self.dealt, self.up
        cross = bits.DECK & ~(up | waste | table.undealt[dealt])
        # The card that can go back to the hand, and those that can go back to the waste.
        last = bits.CARD[table.order[dealt - 1]] if dealt > table.dealt else 0
        later = table.undealt[self.turn_of[table.top_of(waste, dealt)]]

        movable = up & ~(up >> 4) & ~table.up | cross & later | waste & last
        cards = movable if self._has_known_bottom(waste) else 0  # It may predate a narrowing.
        while cards:
            card = cards & -cards
            cards &= ~card
            rank = bits.lowest(card) >> 2
            action = families.TAKE + rank if card & cross else families.KEEP
            if card & up:
                self.offer(waste, dealt, up & ~card, families.ADD + rank)
            if card & later and self._could_deal(waste | card, bits.lowest(card)):
                self.offer(waste | card, dealt, up & ~card, action)
            if card == last:
                self.offer(waste & ~card, dealt - 1, up & ~card, action)

    def _could_deal(self, waste: int, top: int) -> bool:
        table = self.table
        if self.turn_of[top] <= self.known_turn:
            return self._has_known_bottom(waste)
        stuck = waste | table.undealt[self.turn_of[top]]
        forced = bits.held_back_by(stuck) & ~stuck
        return unloading.fewest_runs(table.ace, forced, bits.DECK & ~(stuck | table.up), -1) <= 5

    def _has_known_bottom(self, waste: int) -> bool:
        self.bottoms.draft[_WASTE] = waste & ~self.table.undealt[self.known_turn]
        return self.dealt < self.known_turn or self.bottoms.find() >= 0

    def can_unload(self, waste: int, dealt: int, up: int) -> bool:
        """Every position here leads to a win."""
        return True

    def keep(self, waste: int, dealt: int, up: int, family: int) -> None:
        """Unless a safe card would have gone up instead."""
        forced = self.forced(waste, dealt, up, family)
        if not forced or forced == self.up & ~up:
            Relaxed.keep(self, waste, dealt, up, family)
