"""The search for a proof of loss: every position of a slightly easier game.

In that game, loose cards of equal rank may change places (see `families`). So a position needs no
arrangement of the cross, only its family, the loose cards and the fixed ones. When a loose card
becomes fixed, its place keeps every suit that it might be, until one of them is asked for.

Each real position is covered by one of these, and each real move by a move here or by none at all,
for a shuffle. So if the easier game is lost, the real one is. If it is won, nothing is proved.
"""

from patience._games.four_seasons.engine import bits, unloading
from patience._games.four_seasons.engine.rows import Rows, zeros
from patience._games.four_seasons.engine.table import Table
from patience._games.four_seasons.solver import families
from patience._games.four_seasons.solver.families import Families

WIDTH = 9
"""A row is: waste and turn; cards up; family, loose cards; fixed cards of five slots."""


class Prover:
    def __init__(self, table: Table, capacity: int, shapes: int, merging: bool = True) -> None:
        self.table = table
        self.families = Families(self.table.ace, shapes)
        # A move adds one to three to a position's progress, so four layers are enough to keep.
        self.layers = [Rows(3 if merging else WIDTH, WIDTH, capacity // 4) for _ in range(4)]
        self.progress = self.node = self.count = 0
        self.positions = self.layers[0]
        self.draft = [0] * 5
        self.verdicts = Rows(2, 3, 1 << 16)
        self.waiting = 0
        self.gave_up = False
        self.piles = [0] * 5
        self.fixed = [0] * 5
        self._start()

    def _start(self) -> None:
        table = self.table
        self.waste, self.dealt, self.up = table.waste, table.dealt, table.up
        family = self.families.classify_table(table)
        for slot in range(5):
            self.piles[slot] = self.families.piles[slot]
        if family < 0:
            self.gave_up = True
        else:
            self._reach(table.waste, table.dealt, table.up, family, self.families.slots)

    def work(self) -> int:
        return self.families.work

    def can_go_on(self) -> bool:
        return self.waiting > 0 and not self.gave_up

    def proved(self) -> bool:
        return self.waiting == 0 and not self.gave_up

    def run(self, work: int) -> None:
        """Go on until about this much more work is done, or the search is over."""
        self.families.pause_at = self.families.work + work
        while self.families.work <= self.families.pause_at and self.can_go_on():
            if self.node == self.positions.size:
                self.positions.clear()
                self.progress += 1
                self.positions = self.layers[self.progress & 3]
                self.node = 0
                continue
            self.paused = False
            self._load(self.node)
            self._expand()
            if not self.paused:
                self.node += 1
                self.waiting -= 1

    def _load(self, node: int) -> None:
        self.waste = self.positions.get(node, 0) & bits.DECK
        self.dealt = self.positions.get(node, 0) >> 52
        self.up = self.positions.get(node, 1)
        self.family = self.positions.get(node, 2)
        self.loose = self.positions.get(node, 8)
        for slot in range(5):
            self.fixed[slot] = self.positions.get(node, 3 + slot)

    def _expand(self) -> None:
        table = self.table
        waste, dealt, up = self.waste, self.dealt, self.up
        hand_card = table.order[dealt]
        waste_card = table.top_of(waste, dealt)
        hand = bits.CARD[hand_card] & bits.DECK
        top = bits.CARD[waste_card] & bits.DECK
        possible = certain = self._exposed()
        certain &= ~self._buried()

        ready = (hand | top | possible) & bits.wanted(up)
        safe = (hand | top | certain) & table.safe_cards(up) if ready else 0
        if safe:
            ready = safe & -safe
        else:
            # The stack is last in, first out, so the least hopeful move goes on first.
            if hand and self._can_unload(up, waste | hand, dealt + 1):
                self._keep_cross(waste | hand, dealt + 1, up)
            if hand and self._can_unload(up, waste, dealt + 1):
                self._change_cross(families.ADD, hand_card, waste, dealt + 1, up)
            if top:
                self._change_cross(families.ADD, waste_card, waste & ~top, dealt, up)
        while ready:
            card = bits.lowest(ready)
            ready &= ready - 1
            if card == hand_card:
                self._keep_cross(waste, dealt + 1, up | hand)
            elif card == waste_card:
                self._keep_cross(waste & ~top, dealt, up | top)
            else:
                if self._can_unload(up | bits.CARD[card], waste, dealt):
                    self._change_cross(families.TAKE, card, waste, dealt, up | bits.CARD[card])

    def _exposed(self) -> int:
        """The cards that may be in a place that shuffling can uncover."""
        shape = max(self.families.fixed(self.family), 0)
        cards = self.loose
        for slot in range(5):
            cards |= self.fixed[slot] & bits.RANK[families.top_of(families.run_in(shape, slot))]
        return cards

    def _buried(self) -> int:
        """The cards that may be in a place that it cannot."""
        shape = self.families.fixed(self.family)
        if shape < 0:
            return bits.DECK
        cards = 0
        for slot in range(5):
            cards |= self.fixed[slot] & ~bits.RANK[families.top_of(families.run_in(shape, slot))]
        return cards

    def _keep_cross(self, waste: int, dealt: int, up: int) -> None:
        for slot in range(5):
            self.draft[slot] = self.fixed[slot]
        self._save(waste, dealt, up, self.family, self.loose)

    def _change_cross(self, action: int, card: int, waste: int, dealt: int, up: int) -> None:
        """Reach every position in which the card has joined the cross, or left it."""
        if self.paused:
            return
        rank = card >> 2
        row = self.families.list_exits(self.family, action + rank)
        if row < 0:
            self.paused = row == families.PAUSED
            self.gave_up = self.gave_up or not self.paused
            return
        exits = self.families.exits
        fixed_shape = max(self.families.fixed(self.family), 0)
        for way in range(self.families.lists.get(row, 1), self.families.lists.get(row, 2)):
            member = exits.get(way, 2)
            slot = exits.get(way, 3) & 7
            for i in range(5):
                ranks = families.ranks_of(families.run_in(member, i))
                ranks &= ~families.ranks_of(families.run_in(fixed_shape, i))
                self.piles[i] = self.fixed[i] | self.loose & ranks
            if action == families.ADD:
                self.piles[slot] |= bits.CARD[card]
            elif not self._take(card, slot, families.run_in(member, slot)):
                continue
            self._reach(waste, dealt, up, exits.get(way, 1) >> 18, exits.get(way, 3) >> 3)

    def _take(self, card: int, slot: int, run: int) -> bool:
        """Take the card from the top of a pile, if it can be there."""
        if not self.piles[slot] & bits.CARD[card]:
            return False
        self.piles[slot] &= families.ranks_of(families.without_top(run))
        for i in range(5):
            self.piles[i] &= ~bits.CARD[card]
        if self.families.fixed(self.family) >= 0:
            self._narrow(card >> 2)
        return True

    def _narrow(self, rank: int) -> None:
        """If some places of this rank need all of some suits, no other place has those suits."""
        for suits in range(1, 15):
            cards = bits.CARD[rank * 4] * suits
            others = bits.RANK[rank] & ~cards
            places = 0
            for slot in range(5):
                if self.piles[slot] & cards and not self.piles[slot] & others:
                    places += 1
            if places and places == bits.of_rank(cards, rank):
                for slot in range(5):
                    if self.piles[slot] & others:
                        self.piles[slot] &= ~cards

    def _reach(self, waste: int, dealt: int, up: int, family: int, slots: int) -> None:
        """Split `piles` into fixed and loose cards as their new family does, and save that."""
        shape = max(self.families.fixed(family), 0)
        loose = 0
        for i in range(5):
            slot = slots >> 3 * i & 7
            ranks = families.ranks_of(families.run_in(shape, slot))
            self.draft[slot] = self.piles[i] & ranks
            loose |= self.piles[i] & ~ranks
        self._save(waste, dealt, up, family, loose)

    def _can_unload(self, up: int, waste: int, dealt: int) -> bool:
        if self.verdicts.is_full():
            self.verdicts.clear()
        self.verdicts.draft[0] = waste + bits.CARD[52] * dealt
        self.verdicts.draft[1] = up
        row = self.verdicts.add()
        if self.verdicts.fresh:
            self.verdicts.put(row, 2, unloading.can_unload(self.table, up, waste, dealt))
        return self.verdicts.get(row, 2) != 0

    def _save(self, waste: int, dealt: int, up: int, family: int, loose: int) -> None:
        step = 2 * (dealt - self.dealt) + (up != self.up)
        step += 1 if waste < self.waste else -1 if waste > self.waste else 0
        layer = self.layers[self.progress + step & 3]
        if up == bits.DECK or layer.is_full():
            self.gave_up = True
            return
        self.families.work += 1
        layer.draft[0] = waste + bits.CARD[52] * dealt
        layer.draft[1] = up
        layer.draft[2] = family
        layer.draft[8] = loose
        for slot in range(5):
            layer.draft[3 + slot] = self.draft[slot]
        node = layer.add()
        if layer.fresh:
            self.waiting += 1
            self.count += 1
        else:
            for column in range(3, 9):
                layer.put(node, column, layer.get(node, column) | layer.draft[column])
