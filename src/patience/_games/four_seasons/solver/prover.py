"""The search for a proof of loss: every position of the relaxed game, layer by layer.

Progress counts two for each card dealt, less one for each in the waste, and one for each card up.
Every move adds one to three, so a layer is complete before its turn comes, and four are enough.
"""

from patience._games.four_seasons.engine import bits
from patience._games.four_seasons.engine.rows import Rows
from patience._games.four_seasons.solver import relaxed
from patience._games.four_seasons.solver.relaxed import Relaxed

BYTES_PER_POSITION = 40


class Prover:
    def __init__(self, game: Relaxed, capacity: int) -> None:
        self.game = game
        self.layers = [Rows(relaxed.WIDTH, relaxed.WIDTH, capacity // 4) for _ in range(4)]
        self.layer = self.layers[0]
        self.progress = self.node = self.waiting = self.positions = 0
        self.gave_up = False
        self.game.list_start()
        self._keep_children()

    def can_go_on(self) -> bool:
        return self.waiting > 0 and not self.gave_up

    def proved_lost(self) -> bool:
        return self.waiting == 0 and not self.gave_up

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
        self.gave_up = not game.is_complete()
        for child in range(game.count):
            stock = game.child(child, relaxed.STOCK)
            up = game.child(child, relaxed.UP)
            progress = 2 * (stock >> 52) - bits.count(stock & bits.DECK) + bits.count(up)
            layer = self.layers[progress & 3]
            if up == bits.DECK or layer.is_full():
                self.gave_up = True
                return
            game.draft_child(child, layer)
            layer.add()
            if layer.fresh:
                self.waiting += 1
                self.positions += 1
