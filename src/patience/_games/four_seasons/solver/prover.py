"""The search for a proof of loss: every position of the relaxed game, layer by layer.

Progress counts two for each card dealt, less one for each in the waste, and one for each card up.
Every move adds one to three, so a layer is complete before its turn comes, and four are enough.
"""

from patience._games.four_seasons.engine import bits
from patience._games.four_seasons.engine.storage import HashTable
from patience._games.four_seasons.solver import relaxed
from patience._games.four_seasons.solver.relaxed import Relaxed
from patience._kit.memory import Allowance


class Prover:
    def __init__(self, game: Relaxed, memory: Allowance) -> None:
        self.game = game
        self.layers = [HashTable(keys=relaxed.WIDTH, values=0, memory=memory) for _ in range(4)]
        self.layer = self.layers[0]
        self.progress = self.node = self.waiting = self.positions = 0
        self.has_won = False
        self.game.list_start()
        self._keep_children()

    def can_go_on(self) -> bool:
        return self.waiting > 0 and not self.has_won

    def proved_lost(self) -> bool:
        return self.waiting == 0 and not self.has_won

    def run(self, work: int) -> None:
        """Go on until about this much more work is done, or the search is over."""
        until = self.game.work() + work
        while self.game.work() < until and self.can_go_on():
            if self.node == self.layer.size:
                self.layer.clear()
                self.progress += 1
                self.layer = self.layers[self.progress & 3]
                self.node = 0
            else:
                self.game.list_children(self.layer, self.node)
                self.node += 1
                self.waiting -= 1
                self._keep_children()

    def _keep_children(self) -> None:
        game = self.game
        for child in range(game.children.size):
            waste_and_turn = game.children.get(child, relaxed.WASTE_AND_TURN)
            waste, dealt = bits.waste_of(waste_and_turn), bits.turn_of(waste_and_turn)
            up = game.children.get(child, relaxed.UP)
            progress = 2 * dealt - bits.count(waste) + bits.count(up)
            layer = self.layers[progress & 3]
            self.has_won |= up == bits.DECK
            game.draft_child(child, layer)
            layer.add()
            if layer.fresh:
                self.waiting += 1
                self.positions += 1
