"""Cribbage hands as the solver and the coach's network see them. Ranks count from 0, for an ace."""

from math import comb

from patience._engine import bits
from patience._engine.network import UNIT, Network
from patience._games.grids.square_evaluator import HandEvaluator

_UNIT = UNIT
_JACK = 10
# Sorted ranks are numbered by adding up one entry for each, after the hands with fewer cards.
_NUMBERING = [comb(rank + nth, nth + 1) for nth in range(4) for rank in range(13)]
_SMALLER_HANDS = [0, 1, 14, 105]
# Where each kind of feature starts.
_SUIT_FEATURES = 560
_GAIN_FEATURES = _SUIT_FEATURES + 4 * 14


class CribbageHandEvaluator(HandEvaluator):
    def __init__(self) -> None:
        HandEvaluator.__init__(self, 4, False)
        self.sums = [0] * 16
        """In how many ways the cards make each total."""
        self.counts = [0] * 15
        """Of each rank, with an empty place at either end."""
        self.number = 0

    def points(self, hand: int, starter: int) -> int:
        points = self._count(hand | starter)
        suit = bits.sole_suit(hand)
        if suit:
            points += 5 if suit & starter else 4
        return points + (hand & bits.RANK[_JACK] & bits.sole_suit(starter) != 0)

    def describe(self, hand: int, unseen: int) -> None:
        size, points, suit = bits.count(hand), self._count(hand), bits.sole_suit(hand)
        runs = self._runs()
        gains = self.outs = 0
        for rank in range(13):
            gain = 2 * self.sums[15 - min(rank + 1, 10)] + 2 * self.counts[rank + 1]
            if self.counts[rank] or self.counts[rank + 2]:
                self.counts[rank + 1] += 1
                gain += self._runs() - runs
                self.counts[rank + 1] -= 1
            gains += gain * bits.of_rank(unseen, rank)
            if gain >= max(2, 2 * size - 2):
                self.outs |= bits.RANK[rank]
        for each in range(4):
            if hand & bits.CARD[4 * _JACK + each]:
                gains += bits.of_suit(unseen, each)
        in_suit, left = bits.count(suit & unseen), bits.count(unseen)
        if suit and size == 4:
            points, gains = points + 4, gains + in_suit

        # The starter is as likely to be one unseen card as another.
        self.worth = points * _UNIT + gains * _UNIT // left
        if size < 4:
            is_flushing = suit != 0 and size > 1
            self.kind = size * 4 + (3 if is_flushing else min((points + 1) // 3, 2))
            self.features[0] = _SMALLER_HANDS[size] + self.number
            self.features[1] = _SUIT_FEATURES + size * 14 + (1 + in_suit if suit else 0)
            self.features[2] = _GAIN_FEATURES + size * 40 + min(6 * gains // left, 39)

    def describe_deck(self, unseen: int, network: Network) -> int:
        for rank in range(13):
            network.add(rank * 5 + bits.of_rank(unseen, rank))
        return 2 * _UNIT * bits.of_rank(unseen, _JACK) // bits.count(unseen)

    def _count(self, cards: int) -> int:
        """The points for fifteens, pairs and runs."""
        for total in range(16):
            self.sums[total] = total == 0
        pairs = size = self.number = 0
        for rank in range(13):
            self.counts[rank + 1] = bits.of_rank(cards, rank)
            value = min(rank + 1, 10)
            for before in range(self.counts[rank + 1]):
                pairs += before
                self.number += _NUMBERING[min(size, 3) * 13 + rank]
                size += 1
                for total in range(15, value - 1, -1):
                    self.sums[total] += self.sums[total - value]
        return 2 * self.sums[15] + 2 * pairs + self._runs()

    def _runs(self) -> int:
        length, ways = 0, 1
        for place in range(1, 15):
            if self.counts[place]:
                length, ways = length + 1, ways * self.counts[place]
            elif length >= 3:
                return length * ways
            else:
                length, ways = 0, 1
        return 0
