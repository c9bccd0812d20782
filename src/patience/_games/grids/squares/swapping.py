"""A good arrangement, quickly: swap two cards at random, and put up with less and less loss."""

from collections.abc import Sequence

from patience._games.grids.squares.reader import Reader


class Swapper:
    def __init__(
        self, reader: Reader, cards: Sequence[int], free: Sequence[int], starter: int
    ) -> None:
        """With a card, as a set of one, on every spot. Those on the `free` spots may move."""
        self.reader, self.side, self.starter = reader, reader.side, starter
        self.cards = [*cards, *[0] * (25 - len(cards))]
        self.free = [*free, *[0] * (25 - len(free))]
        self.choices = len(free)
        self.hands = [0] * 10
        for spot, card in enumerate(cards):
            self.hands[spot // self.side] |= card
            self.hands[self.side + spot % self.side] |= card
        self.points = [reader.points(self.hands[hand], starter) for hand in range(10)]
        self.total = sum([self.points[hand] for hand in range(2 * self.side)])
        self.best = -1
        self.solution = [0] * 25
        self.seed = 1

    def anneal(self, steps: int, heat: int) -> None:
        """At first a swap may lose up to `heat` points."""
        for left in range(steps, 0, -1):
            one, other = self.free[self._draw(self.choices)], self.free[self._draw(self.choices)]
            before = self.total
            self._swap(one, other)
            # The product of two draws makes small losses far likelier than large ones.
            if (before - self.total) * 4096 * steps > heat * left * self._draw(64) * self._draw(64):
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
        points = self.reader.points(self.hands[hand], self.starter)
        self.total += points - self.points[hand]
        self.points[hand] = points

    def _draw(self, bound: int) -> int:
        self.seed = self.seed * 48271 % 2147483647
        return (self.seed * bound) >> 31
