"""Which position a search looks at next.

Each turn of the hand has a queue, and the queues are served in rotation. A search thus reaches the
end of the game early and then widens at every turn alike, and in the end it misses nothing.
"""

from patience._games.four_seasons.solver.queues import Queues

_ENDGAME_SHARE = 20  # The last queue holds the whole ending, not one turn.


class Agenda:
    def __init__(self, last_turn: int, capacity: int, serving: int) -> None:
        """Each queue gives up `serving` nodes at a time."""
        self.queues = Queues(capacity)
        self.last_turn = last_turn
        self.serving = serving
        self.waiting = self.turn = self.served = 0

    def push(self, turn: int, node: int, priority: int) -> None:
        self.queues.push(turn, node, priority)
        self.waiting += 1

    def pop(self) -> int:
        share = _ENDGAME_SHARE if self.turn == self.last_turn else 1
        while self.served >= self.serving * share or self.queues.is_empty(self.turn):
            self.turn = (self.turn + 1) % (self.last_turn + 1)
            self.served = 0
        self.served += 1
        self.waiting -= 1
        return self.queues.pop(self.turn)
