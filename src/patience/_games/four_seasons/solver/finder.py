"""The search for a win: best first over real positions, and exhaustive if it runs to the end.

Each turn of the hand has its own queue, and the queues are served in rotation. So the search dives
to the end of the hand at once, yet keeps trying other choices at every stage of the game.
"""

import os
from patience._games.four_seasons.engine import bits, unloading
from patience._games.four_seasons.engine.judge import Judge
from patience._games.four_seasons.engine.rows import Rows
from patience._games.four_seasons.engine.table import Table
from patience._games.four_seasons.engine.tree import Tree
from patience._games.four_seasons.solver.queues import Queues


class Finder:
    def __init__(self, table: Table, judge: Judge, capacity: int) -> None:
        global _STALENESS, _SHUFFLE, _BURST, _MODE, _WASTES
        _STALENESS = int(os.environ.get("ST", 100))
        _SHUFFLE = int(os.environ.get("SH", 100))
        _BURST = int(os.environ.get("BU", 4))
        _MODE = int(os.environ.get("MO", 0))
        _WASTES = int(os.environ.get("WA", 0))
        self.table = table
        self.judge = judge
        self.tree = Tree(capacity)
        self.queues = Queues(capacity)
        self.stocks = Rows(2, 3, capacity*2)
        self.goal = -1
        self.waiting = self.turn = self.served = self.work = 0
        judge.watch(table)
        self.tree.plant(table)
        self._consider(0, 0, 0)

    def run(self, work: int) -> None:
        """Go on until about this much more work is done, or the search is over."""
        until = self.work + work
        while self.work < until and self.can_go_on():
            if self.served == _BURST or self.queues.is_empty(self.turn):
                self.turn = (self.turn + 1) % (self.table.end + 1)
                self.served = 0
            else:
                self.served += 1
                self._expand(self.queues.pop(self.turn))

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
                self._consider(child, sh, self.queues.priority(node))

    def _consider(self, node: int, sh: int, parent: int) -> None:
        table = self.table
        if table.won():
            self.goal = node
            return
        table.draft_stage(self.stocks)
        self.stocks.draft[2] = 0
        stock = self.stocks.add()
        if self.stocks.fresh:
            self.work += 3
            if not unloading.can_unload(table, table.up, table.waste, table.dealt):
                self.stocks.put(stock, 2, -1)
        siblings = self.stocks.get(stock, 2)
        if siblings < 0:
            return
        self.stocks.put(stock, 2, siblings + 1)
        self.waiting += 1
        if sh and _MODE == 1:
            self.queues.push(table.dealt, node, parent - _SHUFFLE)
            return
        if table.hand_size() == 0:
            value = 0
            for suit in range(4):
                value += (bits.of_suit(table.up, suit) - bits.of_suit(table.waste, suit)) * 1000
        else:
            self.work += 5 if sh else 12
            value = self.judge.value()
        root = 0
        while root * root < siblings:
            root += 1
        value -= _STALENESS * root
        if _WASTES:
            self.stocks.draft[1] = -1
            stock = self.stocks.add()
            siblings = self.stocks.get(stock, 2)
            self.stocks.put(stock, 2, siblings + 1)
            root = 0
            while root * root < siblings:
                root += 1
            value -= _WASTES * root
        self.queues.push(table.dealt, node, value)
