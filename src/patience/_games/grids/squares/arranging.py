"""Branch and bound over the ways to fill every hand of a square.

An option is a set of cards that completes a hand, with the hand's points in the bits above them.
Each hand has a list of options, best first. Choosing one strikes from the other lists whatever
clashes: a hand must share exactly one card with a hand that it crosses at a free spot, and none
with any other. Empty hands that lie the same way are twins, and share a list.
"""

from array import array
from collections.abc import Callable, Sequence

from patience._engine import bits

_BETWEEN_CHECKS = 1 << 18


class Arranger:
    """Fills the leading hands, which all lie one way, and then the others."""

    def __init__(
        self,
        options: Sequence[Sequence[int]],
        is_twin: Sequence[bool],
        shared: Sequence[int],
        leading: int,
        is_time_up: Callable[[int], bool],
        work: int,
    ) -> None:
        self.hands, self.leading, self.is_time_up = len(options), leading, is_time_up
        self.is_twin = [*is_twin, *[False] * (11 - len(is_twin))]
        """Whether a hand is the twin of the one before."""
        self.shared = list(shared)
        """How many cards each two hands share, in ten rows of ten."""
        self.first = [0] * 110  # Where each hand's list lies in the pool, at each depth.
        self.last = [0] * 110
        pool = array("q")
        for hand in range(self.hands):
            if not is_twin[hand]:
                self.first[hand] = len(pool)
                pool.extend(options[hand])
            else:
                self.first[hand] = self.first[hand - 1]
            self.last[hand] = len(pool)
        self.filled = len(pool)
        self.pool = memoryview(pool * (self.hands + 1))
        self.chosen = [0] * 10
        self.solution = [0] * 10
        self.best = -1
        self.lead = 0
        self.work = work
        """How many options have been looked at."""
        self.next_check = self.positions = 0

    def search(self, best: int, lead: int) -> bool:
        """Beat `best` with the leading hands at least `lead` ahead. Returns whether it finished."""
        self.best, self.lead = best, lead
        return self._fill(0, 0, self.filled)

    def _fill(self, hand: int, points: int, free: int) -> bool:
        if hand == self.hands:
            self.best = points
            for each in range(self.hands):
                self.solution[each] = self.chosen[each]
            return True
        self.positions += 1
        if self.work >= self.next_check:
            self.next_check = self.work + _BETWEEN_CHECKS
            if self.best >= 0 and self.is_time_up(self.work):
                return False

        # Twins take their options in order, so none does better than this hand.
        alike = 1
        while self.is_twin[hand + alike]:
            alike += 1
        end = self.leading if hand < self.leading else self.hands
        same_way = points + self._bound(hand, hand + alike, end)
        across = self._bound(hand, end, self.hands)
        for place in range(self.first[hand * 11], self.last[hand * 11]):
            option = self.chosen[hand] = self.pool[place]
            if self._is_hopeless(hand, same_way + alike * (option >> 52), across):
                break
            made = points + (option >> 52)
            top = self._strike(hand, hand + 1, end, place, free)
            if top < 0 or self._is_hopeless(
                hand, made + self._bound(hand + 1, hand + 1, end), across
            ):
                continue
            top = self._strike(hand, end, self.hands, place, top)
            if top >= 0 and not self._fill(hand + 1, made, top):
                return False
        return True

    def _is_hopeless(self, hand: int, same_way: int, across: int) -> bool:
        if hand < self.leading and 2 * same_way <= self.best + self.lead:
            return True
        return same_way + across <= self.best

    def _bound(self, depth: int, start: int, end: int) -> int:
        """The most that these hands can score."""
        points = 0
        for hand in range(start, end):
            now = depth * 10 + hand
            if self.is_twin[hand + 1]:
                return points + self._bound_twins(self.first[now], self.last[now], end - hand)
            points += self.pool[self.first[now]] >> 52
        return points

    def _bound_twins(self, first: int, last: int, twins: int) -> int:
        """Each card earns at most its share of the best option that holds it."""
        size = bits.count(self.pool[first] & bits.DECK)
        shares = covered = 0
        room = twins * size
        for place in range(first, last):
            fresh = self.pool[place] & bits.DECK & ~covered
            if fresh:
                cards = min(bits.count(fresh), room)
                shares += cards * (self.pool[place] >> 52)
                covered, room = covered | fresh, room - cards
                if not room:
                    break
        return shares // size

    def _strike(self, depth: int, start: int, end: int, place: int, free: int) -> int:
        """Make these hands' lists for the next depth. Returns their end, or -1 if one is empty."""
        cards = self.pool[place] & bits.DECK
        for hand in range(start, end):
            now = depth * 10 + hand
            if self.is_twin[hand] and hand > depth + 1:
                self.first[now + 10], self.last[now + 10] = self.first[now + 9], self.last[now + 9]
                continue
            first = place + 1 if self.is_twin[hand] else self.first[now]
            self.first[now + 10] = free
            self.work += self.last[now] - first + 8
            if self.shared[now]:
                for each in range(first, self.last[now]):
                    option = self.pool[free] = self.pool[each]
                    common = option & cards
                    free += (common != 0) & (common & common - 1 == 0)
            else:
                for each in range(first, self.last[now]):
                    option = self.pool[free] = self.pool[each]
                    free += option & cards == 0
            self.last[now + 10] = free
            if free == self.first[now + 10]:
                return -1
        return free
