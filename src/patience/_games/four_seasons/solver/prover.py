"""The search for a proof of loss: every position of a relaxed game, turn by turn.

A move stays within its turn or goes on to the next, so only two turns are kept at a time.
"""

from patience._games.four_seasons.engine import bits
from patience._games.four_seasons.engine.storage import HashTable
from patience._games.four_seasons.solver import relaxed
from patience._games.four_seasons.solver.relaxed import Relaxed
from patience._kit.memory import Allowance


class Prover:
    def __init__(self, game: Relaxed, memory: Allowance) -> None:
        self.game = game
        self.this_turn = HashTable(keys=relaxed.WIDTH, values=0, memory=memory)
        self.next_turn = HashTable(keys=relaxed.WIDTH, values=0, memory=memory)
        self.game.draft_start(self.this_turn)
        self.this_turn.add()
        self.turn = self._turn_of_first()
        self.visited = self.positions = 0
        self.has_won = False

    def can_go_on(self) -> bool:
        return not (self.has_won or self.proved_lost())

    def proved_lost(self) -> bool:
        return self.visited == self.this_turn.size and not (self.next_turn.size or self.has_won)

    def run(self, work: int) -> None:
        """Go on until about this much more work is done, or the search is over."""
        until = self.work() + work
        while self.work() < until and self.can_go_on():
            if self.visited < self.this_turn.size:
                self._visit(self.visited)
                self.visited += 1
            else:
                self.this_turn, self.next_turn = self.next_turn, self.this_turn
                self.next_turn.clear()
                self.turn = self._turn_of_first()
                self.visited = 0

    def work(self) -> int:
        return self.game.work() + self.positions

    def _turn_of_first(self) -> int:
        return bits.turn_of(self.this_turn.get(0, relaxed.WASTE_AND_TURN))

    def _visit(self, row: int) -> None:
        game = self.game
        self.positions += 1
        self.has_won = game.is_goal(self.this_turn, row)
        game.list_children(self.this_turn, row)
        for child in range(game.children.size):
            turn = bits.turn_of(game.children.get(child, relaxed.WASTE_AND_TURN))
            rows = self.this_turn if turn == self.turn else self.next_turn
            game.draft_child(child, rows)
            rows.add()
