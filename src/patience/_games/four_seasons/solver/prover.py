"""The search for a proof of loss: every position of the relaxed game, layer by layer.

A card goes from the hand to the waste, the cross and a foundation, and may skip steps. A layer has
the positions in which as many steps are left, so it is complete before it is visited, and only four
are kept at a time. Positions that differ only in their seatings become one, with the seats of both.
"""

from patience._engine import bits
from patience._engine.memory import Allowance
from patience._games.four_seasons.engine import packed
from patience._games.four_seasons.engine.storage import HashTable
from patience._games.four_seasons.solver import relaxed
from patience._games.four_seasons.solver.relaxed import Relaxed


class Prover:
    def __init__(self, game: Relaxed, memory: Allowance) -> None:
        self.game = game
        self.layers = [HashTable(keys=relaxed.SEATING, values=4, memory=memory) for _ in range(4)]
        self.visited = self.positions = self.waiting = 0
        self.has_won = False
        self.game.list_start()
        self.steps_left = self._steps_left_in(0)
        self._keep_children()

    def can_go_on(self) -> bool:
        return self.waiting > 0 and not self.has_won

    def proved_lost(self) -> bool:
        return self.waiting == 0 and not self.has_won

    def run(self, work: int) -> None:
        """Go on until about this much more work is done, or the search is over."""
        until = self.work() + work
        while self.work() < until and self.can_go_on():
            layer = self.layers[self.steps_left & 3]
            if self.visited < layer.size:
                self.has_won = self.steps_left == 0
                self.game.list_children(layer, self.visited)
                self._keep_children()
                self.visited += 1
                self.positions += 1
                self.waiting -= 1
            else:
                layer.clear()
                self.steps_left -= 1
                self.visited = 0

    def work(self) -> int:
        return self.game.work() + self.positions

    def _steps_left_in(self, child: int) -> int:
        waste_and_turn = self.game.children.get(child, relaxed.WASTE_AND_TURN)
        down = 52 - bits.count(self.game.children.get(child, relaxed.UP))
        in_hand = self.game.table.end - packed.turn_of(waste_and_turn)
        return down + bits.count(packed.waste_of(waste_and_turn)) + 2 * in_hand

    def _keep_children(self) -> None:
        for child in range(self.game.children.size):
            layer = self.layers[self._steps_left_in(child) & 3]
            self.game.draft_child(child, layer)
            row = layer.add()
            self.waiting += layer.fresh
            for column in range(relaxed.SEATING, relaxed.WIDTH):
                layer.cells[row * relaxed.WIDTH + column] |= layer.draft[column]
