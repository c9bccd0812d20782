"""A proof of loss for the middle of a game, in a looser game still than the solver's relaxed one.

It is the wastes that multiply. But until a card is on top, the waste matters in only two ways: its
lowest card of each suit blocks that suit, and its ranks are missing from the cross. So wastes that
agree in those are one *heap* here, and a heap may give up any card that was ever dealt to make it.
Every real game is a game of heaps, so if that cannot be won, neither can the real one.
"""

from patience._games.four_seasons.engine import bits, unloading
from patience._games.four_seasons.engine.storage import Array, HashTable
from patience._games.four_seasons.engine.table import Table
from patience._games.four_seasons.solver import families, shapes
from patience._games.four_seasons.solver.families import Families
from patience._kit.memory import Allowance

# A position. Its turn is that of the table that holds it.
_HEAP_AND_FAMILY, _UP = range(2)
# A heap: its two keys; one of its wastes; the last turn at which any of them can begin to unload;
# its newest top; and the card that was last dealt onto it, with the heap that this made.
_BLOCKERS, _RANKS, _WASTE, _DEADLINE, _NEWEST, _DEALT, _RESULT = range(7)
# A top: the card, the heap that it was dealt onto, and the top that was found before it.
_CARD, _BENEATH, _OLDER = range(3)
_NONE = -1


class Refuter:
    """It goes turn by turn, so every top that a heap can have is known before it is needed."""

    def __init__(self, table: Table, memory: Allowance) -> None:
        self.table = table
        self.families = Families(self.table.ace, memory)
        self.heaps = HashTable(keys=2, values=5, memory=memory)
        self.tops = Array(3, memory)
        self.this_turn = HashTable(keys=2, values=0, memory=memory)
        self.next_turn = HashTable(keys=2, values=0, memory=memory)
        self.turn = self.table.dealt
        self.visited = self.effort = 0
        self.has_won = False

        heap = self._heap_of(0)
        self.heaps.put(heap, _DEADLINE, self.table.end)
        for turn in range(self.turn):
            heap = self._dealt_onto(heap, turn)
        if self.heaps.get(heap, _DEADLINE) >= self.turn:
            family = self.families.classify(shapes.shape_of(table))
            self._keep(self.this_turn, heap, self.table.up, family)

    def proved_lost(self) -> bool:
        return self.visited == self.this_turn.size and not (self.next_turn.size or self.has_won)

    def can_go_on(self) -> bool:
        return not (self.has_won or self.proved_lost())

    def work(self) -> int:
        return self.effort + self.families.work

    def run(self, work: int) -> None:
        """Go on until about this much more work is done, or the search is over."""
        until = self.work() + work
        while self.work() < until and self.can_go_on():
            if self.visited == self.this_turn.size:
                self.this_turn, self.next_turn = self.next_turn, self.this_turn
                self.next_turn.clear()
                self.turn += 1
                self.visited = 0
            both = self.this_turn.get(self.visited, _HEAP_AND_FAMILY)
            self._visit(both >> 32, self.this_turn.get(self.visited, _UP), both & 0x7FFFFFFF)
            self.visited += 1

    def _visit(self, heap: int, up: int, family: int) -> None:
        table = self.table
        self.has_won = up == bits.DECK
        hand_card = table.order[self.turn]
        hand = bits.CARD[hand_card] & bits.DECK
        # The waste stands for its whole heap: a wanted card is in one only as a blocker.
        cross = bits.DECK & ~(up | self.heaps.get(heap, _WASTE) | table.undealt[self.turn])
        ready = bits.wanted(up)
        safe = ready & (hand | cross & self.families.reachable(family))
        if safe:
            safe &= table.safe_cards(up)
        if safe:
            ready = safe & -safe
        else:
            self._play_from_waste(heap, up, family)

        if hand and self.heaps.get(heap, _DEADLINE) > self.turn:
            if ready & hand:
                self._keep(self.next_turn, heap, up | hand, family)
            if not safe:
                self._change(self.next_turn, heap, up, family, families.ADD + (hand_card >> 2))
                larger = self._dealt_onto(heap, self.turn)
                if self.heaps.get(larger, _DEADLINE) > self.turn:
                    self._keep(self.next_turn, larger, up, family)
        ready &= cross
        while ready:
            card = bits.lowest(ready)
            ready &= ready - 1
            action = families.TAKE + (card >> 2)
            self._change(self.this_turn, heap, up | bits.CARD[card], family, action)

    def _play_from_waste(self, heap: int, up: int, family: int) -> None:
        top = self.heaps.get(heap, _NEWEST)
        while top != _NONE:
            card, beneath = self.tops.get(top, _CARD), self.tops.get(top, _BENEATH)
            top = self.tops.get(top, _OLDER)
            is_in_hand = card == self.table.order[self.turn]  # It is a top from the next turn on.
            if is_in_hand or self.heaps.get(beneath, _DEADLINE) < self.turn:
                continue
            if bits.CARD[card] & bits.wanted(up):
                self._keep(self.this_turn, beneath, up | bits.CARD[card], family)
            self._change(self.this_turn, beneath, up, family, families.ADD + (card >> 2))

    def _dealt_onto(self, beneath: int, turn: int) -> int:
        """The heap that the card of a turn makes. Its deadline is that of the unloading rule."""
        table, heaps = self.table, self.heaps
        card = table.order[turn]
        if heaps.get(beneath, _DEALT) == card:
            return heaps.get(beneath, _RESULT)
        waste = heaps.get(beneath, _WASTE)
        heap = self._heap_of(waste | bits.CARD[card])
        heaps.put(beneath, _DEALT, card)
        heaps.put(beneath, _RESULT, heap)

        last = heaps.get(beneath, _DEADLINE)
        while last > turn:
            self.effort += 1
            stuck = waste | table.undealt[last]
            if unloading.piles_to_leave(table.ace, table.up, stuck, card) <= 5:
                heaps.put(heap, _DEADLINE, max(last, heaps.get(heap, _DEADLINE)))
                top = self.tops.append()
                self.tops.put(top, _CARD, card)
                self.tops.put(top, _BENEATH, beneath)
                self.tops.put(top, _OLDER, heaps.get(heap, _NEWEST))
                heaps.put(heap, _NEWEST, top)
                break
            last -= 1
        return heap

    def _heap_of(self, waste: int) -> int:
        heaps = self.heaps
        heaps.draft[_BLOCKERS] = waste & ~bits.held_back_by(waste)
        heaps.draft[_RANKS] = bits.rank_counts(waste)
        heaps.draft[_WASTE] = waste
        heaps.draft[_DEADLINE] = heaps.draft[_NEWEST] = heaps.draft[_DEALT] = _NONE
        return heaps.add()

    def _change(self, rows: HashTable, heap: int, up: int, family: int, action: int) -> None:
        known = self.families
        known.list_exits(family, action)
        self.effort += 1
        for way in range(known.first_exit, known.end_exit):
            self._keep(rows, heap, up, known.exits.cells[way])

    def _keep(self, rows: HashTable, heap: int, up: int, family: int) -> None:
        rows.draft[_HEAP_AND_FAMILY] = heap << 32 | family
        rows.draft[_UP] = up
        rows.add()
        self.effort += 1
