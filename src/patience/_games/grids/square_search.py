"""The inner loops of the solver for Poker Squares and Cribbage Squares."""

from array import array
from collections.abc import Callable, Sequence

from patience._engine import bits
from patience._games.grids.square_evaluator import HandEvaluator

_BETWEEN_CHECKS = 1 << 18


class Annealer:
    """Finds a good grid quickly: it swaps two cards at random, and accepts less and less loss."""

    def __init__(
        self, game: HandEvaluator, cards: Sequence[int], free: Sequence[int], starter: int
    ) -> None:
        """`cards` has a card's bit for every spot. Those on the `free` spots may move."""
        self.game, self.side, self.starter = game, game.side, starter
        self.cards = [*cards, *[0] * (25 - len(cards))]
        self.free = [*free, *[0] * (25 - len(free))]
        self.choices = len(free)
        self.hands = [0] * 10
        for spot, card in enumerate(cards):
            self.hands[spot // self.side] |= card
            self.hands[self.side + spot % self.side] |= card
        self.points = [game.points(self.hands[hand], starter) for hand in range(10)]
        self.total = sum([self.points[hand] for hand in range(2 * self.side)])
        self.best = -1
        self.solution = [0] * 25
        self.seed = 1

    def anneal(self, steps: int, heat: int) -> None:
        """At first a swap may lose up to `heat` points."""
        for left in range(steps, 0, -1):
            one = self.free[self._random(self.choices)]
            other = self.free[self._random(self.choices)]
            before = self.total
            self._swap(one, other)
            # The product of two draws makes small losses far likelier than large ones.
            tolerance = heat * left * self._random(64) * self._random(64)
            if (before - self.total) * 4096 * steps > tolerance:
                self._swap(one, other)
            if self.total > self.best:
                self.best = self.total
                for spot in range(25):
                    self.solution[spot] = self.cards[spot]

    def _swap(self, one: int, other: int) -> None:
        both = self.cards[one] ^ self.cards[other]
        self.cards[one] ^= both
        self.cards[other] ^= both
        self._exchange(one // self.side, other // self.side, both)
        self._exchange(self.side + one % self.side, self.side + other % self.side, both)

    def _exchange(self, one: int, other: int, both: int) -> None:
        if one != other:
            self._change(one, both)
            self._change(other, both)

    def _change(self, hand: int, both: int) -> None:
        self.hands[hand] ^= both
        points = self.game.points(self.hands[hand], self.starter)
        self.total += points - self.points[hand]
        self.points[hand] = points

    def _random(self, bound: int) -> int:
        self.seed = self.seed * 48271 % 2147483647
        return (self.seed * bound) >> 31


class BranchAndBound:
    """Tries the ways to fill every hand: first the leading ones (rows, or columns), then the rest.

    An option is a set of cards that completes a hand, with the hand's points in the bits above
    them. Each hand has a list of options, best first. Choosing one removes from the other lists
    whatever clashes: a hand must share exactly one card with a hand that it crosses at a free
    spot, and none with any other. Empty rows are twins, and share a list; so do empty columns.
    """

    def __init__(
        self,
        options: Sequence[Sequence[int]],
        is_twin: Sequence[bool],
        shared: Sequence[int],
        leading: int,
        should_stop: Callable[[int], bool],
        work: int,
    ) -> None:
        self.hands, self.leading, self.should_stop = len(options), leading, should_stop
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

    def run(self, best: int, lead: int) -> bool:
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
            if self.best >= 0 and self.should_stop(self.work):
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
            top = self._filter(hand, hand + 1, end, place, free)
            if top < 0 or self._is_hopeless(
                hand, made + self._bound(hand + 1, hand + 1, end), across
            ):
                continue
            top = self._filter(hand, end, self.hands, place, top)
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
        """A bound for twins: no card earns more than its share of the best option that holds it."""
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

    def _filter(self, depth: int, start: int, end: int, place: int, free: int) -> int:
        """Copy the options that do not clash to the next depth. Returns the end, or -1 if stuck."""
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
