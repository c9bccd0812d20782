"""A best-first search that misses nothing in the end, and the tidying of the line that it finds.

Here a card is 4 x its height in a foundation + its suit, and a set of cards is an integer. A play
is 64 x a card + where it goes: on another card, or to one of `PLACES`.
"""

from array import array

from patience._engine.memory import Allowance
from patience._engine.storage import Array

PLACES = {"space": 52, "cell": 53, "up": 54, "deal": 55, "tableau": 56}

_LINKS, _MOVE = range(2)
_LAST_QUEUE = 1023
_LOW_HALF = (1 << 32) - 1
_LONGEST_GAME, _SLIPS = 200, 5
_LONGEST_TIDIED = 3000  # Tidying takes time that grows with the square of the length.


class Search:
    """Positions wait in a stack for each estimate of the work that is left.

    The search takes `greed` of the best, and then one from each stack from the worst to the best.
    Such a sweep follows a fresh idea from the start of the game, so no early mistake traps it.
    """

    def __init__(self, memory: Allowance) -> None:
        self.links = Array(2, memory)
        self.heads = [0] * 1024
        self.greed = 300
        self.is_logging = self.skips_deals = False
        self.log: list[int] = []
        self.forget()

    def forget(self) -> None:
        for queue in range(_LAST_QUEUE + 1):
            self.heads[queue] = 0
        self.links.size = self.waiting = self.worst = self.greedy_left = 0
        self.best = self.lowest = _LAST_QUEUE
        self.sweep = self.node = self.winner = -1

    # What a form of position supplies.

    def expand(self) -> int:
        """Call `push` for each new position that is a move away from `node`."""
        raise NotImplementedError

    def retrace(self, node: int, move: int) -> int:
        """Make a move from a node again, so that its plays are logged. -1 is before the start."""
        raise NotImplementedError

    def rewind(self) -> None:
        """Set up the first position, for `attempt`."""

    def attempt(self, play: int) -> int:
        """Make a play, and return how many moves it takes. 0 if it is illegal."""
        return 0

    # Searching.

    def push(self, move: int, estimate: int, is_won: bool) -> int:
        node = self.links.append()
        queue = min(max(estimate, 0), _LAST_QUEUE)
        parent = self.node + 1
        self.links.put(node, _LINKS, parent << 32 | self.heads[queue])
        self.links.put(node, _MOVE, move)
        self.heads[queue] = node + 1
        self.waiting += 1
        self.lowest = min(self.lowest, queue)
        self.best = min(self.best, queue)
        self.worst = max(self.worst, queue)
        if is_won:
            self.winner = node
        return node

    def run(self, steps: int) -> str:
        """Expand up to so many positions, and give the verdict so far."""
        while steps > 0 and self.waiting and self.winner < 0:
            steps -= 1
            queue = self._next_queue()
            self.node = self.heads[queue] - 1
            self.heads[queue] = self.links.get(self.node, _LINKS) & _LOW_HALF
            self.waiting -= 1
            self.expand()
        return "winnable" if self.winner >= 0 else "unknown" if self.waiting else "lost"

    def stumble(self, luck: int) -> float:
        """Play on without ever going back, and give the share of the estimate that was worked off.

        The player takes the step that looks best, but one time in `_SLIPS` any step at all.
        """
        first = self.best
        for _ in range(_LONGEST_GAME):
            if not self.waiting or self.winner >= 0:
                break
            luck = (75 * luck + 74) % 65537
            self.node = self.heads[self.lowest] - 1
            if luck % _SLIPS == 0:
                self.node = self.links.size - 1 - luck // _SLIPS % self.waiting
            for queue in range(self.lowest, self.worst + 1):
                self.heads[queue] = 0
            self.waiting, self.lowest, self.worst = 0, _LAST_QUEUE, 0
            self.expand()
        return 1.0 if self.winner >= 0 else 1 - 1.0 * self.best / first

    def positions(self) -> int:
        return self.links.size

    def _parent(self, node: int) -> int:
        return (self.links.get(node, _LINKS) >> 32) - 1

    def _next_queue(self) -> int:
        while self.heads[self.lowest] == 0:
            self.lowest += 1
        if self.greedy_left == 0:
            self.greedy_left, self.sweep = self.greed, self.worst + 1
        while self.sweep > self.lowest:
            self.sweep -= 1
            if self.heads[self.sweep]:
                return self.sweep
        self.sweep = -1
        self.greedy_left -= 1
        return self.lowest

    def note(self, card: int, place: int) -> int:
        if self.is_logging:
            self.log.append(64 * card + place)
        return 0

    # The winning line.

    def line(self) -> list[int]:
        """The plays that win, tidied."""
        path = [self.winner]
        while path[len(path) - 1] >= 0:
            path.append(self._parent(path[len(path) - 1]))
        self.is_logging, self.log = True, []
        for n in range(len(path) - 1, 0, -1):
            self.retrace(path[n], self.links.get(path[n - 1], _MOVE))
        self.is_logging = False
        self.plays = memoryview(array("i", [*self.log, 0]))
        self.length = len(self.log)
        if self.length <= _LONGEST_TIDIED:
            while self._drop_detours():
                pass
            self._deal_less()
        return [self.plays[n] for n in range(self.length) if self.plays[n] >= 0]

    def _cost(self, end: int) -> int:
        """The moves that the first plays take, or -1 if one is illegal. A dropped play is -1."""
        self.rewind()
        total = 0
        for n in range(end):
            if self.plays[n] >= 0:
                moves = self.attempt(self.plays[n])
                if moves == 0:
                    return -1
                total += moves
        return total

    def _drop_detours(self) -> bool:
        """Where a card moves twice, try it with no move, or with only its second, early or late."""
        before = cost = self._cost(self.length)
        for n in range(self.length):
            first, later = self.plays[n], n + 1
            while later < self.length and self.plays[later] >> 6 != first >> 6:
                later += 1
            if first < 0 or later == self.length:
                continue
            second = self.plays[later]
            for way in range(3):
                self.plays[n] = second if way == 2 else -1
                self.plays[later] = second if way == 1 else -1
                new_cost = self._cost(self.length)
                if 0 <= new_cost < cost and self.is_won():
                    cost = new_cost
                    break
                self.plays[n], self.plays[later] = first, second
        return cost < before

    def is_won(self) -> bool:
        return False

    def _deal_less(self) -> None:
        """Before dealing far for a card, make any later play that is nearer and spoils nothing."""
        if not self.skips_deals:
            return
        untouched, cost = array("i", self.plays), self._cost(self.length)
        for n in range(self.length):
            done = self._cost(n)
            nearest = self._cost(n + 1) - done
            for later in range(n + 1, self.length):
                if nearest <= 1:
                    break
                if self.plays[later] >= 0:
                    self._shift(later, n)
                    moves = self._cost(n + 1) - done
                    if 0 < moves < nearest and self._cost(self.length) >= 0 and self.is_won():
                        nearest = moves
                    else:
                        self._shift(n, later)
        if self._cost(self.length) > cost:
            self.plays = memoryview(untouched)

    def _shift(self, old: int, to: int) -> None:
        play, step = self.plays[old], 1 if to > old else -1
        while old != to:
            self.plays[old] = self.plays[old + step]
            old += step
        self.plays[to] = play
