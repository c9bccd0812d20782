import os
from patience._games.four_seasons.engine import bits, unloading
from patience._games.four_seasons.engine.judge import Judge
from patience._games.four_seasons.engine.rows import Rows, zeros
from patience._games.four_seasons.engine.table import Table
from patience._games.four_seasons.engine.tree import Tree
from patience._games.four_seasons.solver import families
from patience._games.four_seasons.solver.families import Families
from patience._games.four_seasons.solver.queues import Queues


def root(n):
    r = 0
    while r * r < n:
        r += 1
    return r


class Finder:
    def __init__(self, table: Table, judge: Judge, capacity: int) -> None:
        global _STALENESS, _SHUFFLE, _BURST, _MODE, _WASTES, _END, _GAIN, _PRESS, _LOOSE, _LAG
        _LAG = int(os.environ.get('LA', 8))
        _END = int(os.environ.get('EN', 8))
        _GAIN = int(os.environ.get('GA', 500))
        _STALENESS = int(os.environ.get("ST", 300))
        _SHUFFLE = int(os.environ.get("SH", 1000))
        _BURST = int(os.environ.get("BU", 8))
        _MODE = int(os.environ.get("MO", 2))
        _WASTES = int(os.environ.get("WA", 300))
        _PRESS = int(os.environ.get("PR", 0))
        _LOOSE = int(os.environ.get("LO", 0))
        self.table = table
        self.judge = judge
        self.tree = Tree(capacity)
        self.queues = Queues(capacity)
        self.stocks = Rows(2, 4, capacity*3)
        self.classes = Rows(3, 8, capacity)
        self.class_of = zeros(capacity, "i")
        self.families = Families(self.table.ace, capacity)
        self.goal = -1
        self.waiting = self.turn = self.served = self.work = 0
        judge.watch(table)
        self.tree.plant(table)
        self._consider(0, 0)

    def run(self, work: int) -> None:
        """Go on until about this much more work is done, or the search is over."""
        until = self.work + work
        while self.work + self.families.work < until and self.can_go_on():
            if self.served >= _BURST * (_END if self.turn == self.table.end else 1) or self.queues.is_empty(self.turn):
                self.turn = (self.turn + 1) % (self.table.end + 1)
                self.served = 0
            else:
                node = self.queues.pop(self.turn)
                kin = self.class_of[node]
                if self.classes.get(kin, 7) == 0 and self.turn != self.table.end:
                    now = self._priority(kin)
                    if now < self.classes.get(kin, 3) - 300:
                        self.work += 1
                        self.queues.push(self.turn, node, self.queues.priority(node) + now - self.classes.get(kin, 3))
                        self.classes.put(kin, 3, now)
                        continue
                    self.classes.put(kin, 7, 1)
                    self._bump(self.classes.get(kin, 0))
                    self._bump(self.classes.get(kin, 6) >> 30)
                    self._bump(self.classes.get(kin, 6) & 1073741823)
                self.served += 1
                self._expand(node)
        self.work += self.families.work

    def can_go_on(self) -> bool:
        return self.goal < 0 and self.waiting > 0 and self.tree.has_room()

    def line(self) -> list[int] | None:
        return self.tree.line_to(self.goal) if self.goal >= 0 else None

    def _expand(self, node: int) -> None:
        table = self.table
        self.waiting -= 1
        self.tree.visit(node)
        for i in range(table.list_moves()):
            self.tree.visit(node)
            sh = table.is_shuffle(table.moves[i])
            table.play(table.moves[i])
            self.work += 1
            if child := self.tree.grow(node, table.moves[i]):
                if sh:
                    self._push(child, self.class_of[node])
                else:
                    self._consider(child, self.classes.get(self.class_of[node], 3))

    def _push(self, node, kin):
        n = self.classes.get(kin, 4)
        self.classes.put(kin, 4, n + 1)
        self.class_of[node] = kin
        self.waiting += 1
        self.queues.push(self.table.dealt, node, self.classes.get(kin, 3) - _SHUFFLE * root(n))

    def _bump(self, row):
        self.stocks.put(row, 2, self.stocks.get(row, 2) + 1)

    def _priority(self, kin):
        c = self.classes
        return c.get(kin, 5) - _STALENESS * root(self.stocks.get(c.get(kin, 0), 2)) - _WASTES * root(self.stocks.get(c.get(kin, 6) >> 30, 2)) - _LOOSE * root(self.stocks.get(c.get(kin, 6) & 1073741823, 2))

    def _pressure(self):
        table = self.table
        beneath = 0
        last = table.end
        total = 0
        for turn in range(table.dealt):
            card = table.order[turn]
            if table.waste & bits.CARD[card]:
                if unloading.deadline(table, table.up, beneath, card, table.dealt, last, 4) < table.dealt:
                    total += 1
                last = unloading.deadline(table, table.up, beneath, card, table.dealt, last, 5)
                beneath |= bits.CARD[card]
        return total

    def _consider(self, node: int, parent: int) -> None:
        table = self.table
        if table.won():
            self.goal = node
            return
        table.draft_stage(self.stocks)
        self.stocks.draft[2] = 0
        self.stocks.draft[3] = 0
        stock = self.stocks.add()
        if self.stocks.fresh:
            self.work += 3
            if not unloading.can_unload(table, table.up, table.waste, table.dealt):
                self.stocks.put(stock, 2, -1)
            elif _PRESS:
                self.work += 4
                self.stocks.put(stock, 3, self._pressure() * _PRESS)
        siblings = self.stocks.get(stock, 2)
        if siblings < 0:
            return
        self.work += 1
        family = self.families.classify_table(table)
        fixed = 0
        if family >= 0:
            shape = max(self.families.fixed(family), 0)
            for i in range(5):
                slot = self.families.slots >> 3 * i & 7
                fixed |= self.families.piles[i] & families.ranks_of(families.run_in(shape, slot))
        self.classes.draft[0] = stock
        self.classes.draft[1] = family
        self.classes.draft[2] = fixed ^ (fixed & table.on_odd_suit) * 6 ^ (fixed & table.on_high_suit) * 40
        if _MODE == 2:
            self.classes.draft[2] = 0
        self.classes.draft[4] = 0
        kin = self.classes.add()
        if self.classes.fresh:
            self.classes.put(kin, 7, 0)
            if table.hand_size() == 0:
                value = parent + _GAIN
            else:
                self.work += 12
                self.classes.put(kin, 5, self.judge.value() - self.stocks.get(stock, 3))
                self.stocks.draft[1] = -1
                fixed = self.stocks.add()
                self.stocks.draft[0] = (table.waste & ~table.undealt[max(table.dealt - _LAG, 0)]) + bits.CARD[52] * table.dealt
                self.stocks.draft[1] = -2
                self.classes.put(kin, 6, fixed << 30 | self.stocks.add())
                value = self._priority(kin)
            self.classes.put(kin, 3, value)
        self._push(node, kin)
