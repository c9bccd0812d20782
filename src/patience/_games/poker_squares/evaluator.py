"""Poker hands as the solver and the coach's network see them. Ranks count from 0, for an ace."""

from collections.abc import Sequence

from patience._engine import bits
from patience._engine.network import UNIT
from patience._games.grids.square_evaluator import HandEvaluator

_UNIT = UNIT
# In the order of `hands.Category`.
_ROYAL, _STRAIGHT_FLUSH, _FOUR, _FULL_HOUSE, _FLUSH, _STRAIGHT = range(6)
_THREE, _TWO_PAIRS, _PAIR, _NOTHING = range(6, 10)
# By how many ways there are to pick two cards of one rank.
_BY_PAIRS = [_NOTHING, _PAIR, _TWO_PAIRS, _THREE, _FULL_HOUSE, _NOTHING, _FOUR]
_STRAIGHTS = [sum(15 << 4 * (rank % 13) for rank in range(low, low + 5)) for low in range(10)]

# An open hand's shape is its size, with 0-3 for its pairs or 4 if it is all of one suit.
_SUITED = 4
_KIND = [
    *(0, 0, 0, 0, 0),
    *(1, 1, 1, 1, 1),
    *(2, 3, 0, 0, 4),
    *(5, 6, 0, 7, 8),
    *(9, 10, 11, 12, 13),
]
_STRAIGHT_DRAW = 11  # Added to the size, for the kind of a hand of three or four.
_FOUR_OF_FOUR = 15
# Where each kind of feature starts.
_SUIT_FEATURES = 16 * 5 * 13
_STRAIGHT_FEATURES = _SUIT_FEATURES + 5 * 14 * 4


class PokerHandEvaluator(HandEvaluator):
    def __init__(self, payouts: Sequence[int]) -> None:
        HandEvaluator.__init__(self, 5, True)
        self.payouts = list(payouts)

    def points(self, hand: int, starter: int) -> int:
        pairs = _pairs(hand)
        if pairs:
            return self.payouts[_BY_PAIRS[pairs]]
        is_flush = bits.sole_suit(hand) != 0
        for low in range(10):
            if not hand & ~_STRAIGHTS[low]:
                if not is_flush:
                    return self.payouts[_STRAIGHT]
                return self.payouts[_ROYAL if low == 9 else _STRAIGHT_FLUSH]
        return self.payouts[_FLUSH if is_flush else _NOTHING]

    def describe(self, hand: int, unseen: int) -> None:
        size, pairs = bits.count(hand), _pairs(hand)
        suit = bits.sole_suit(hand)
        self.suitedness = size - 1 if suit else -min(pairs, 3)
        if size == 5:
            self.worth = self.points(hand, 0) * _UNIT
            return
        self.worth = self.payouts[_BY_PAIRS[pairs]] * _UNIT
        self.kind = _KIND[size * 5 + (_SUITED if suit else min(pairs, 3))]

        singles = sets = 0
        for rank in range(13):
            if bits.of_rank(hand, rank) == 1:
                singles |= bits.RANK[rank]
            elif bits.of_rank(hand, rank):
                sets |= bits.RANK[rank]
        self.outs = suit if suit and size > 1 else suit | singles | sets
        matches = bits.count(sets & unseen) * 13 + bits.count(singles & unseen)
        self.features[0] = (_FOUR_OF_FOUR if pairs == 6 else self.kind) * 65 + matches
        self._describe_draws(hand if not pairs else 0, size, suit, unseen)

    def _describe_draws(self, hand: int, size: int, suit: int, unseen: int) -> None:
        """Add the hand's chances of a straight, a flush or both. With a pair, pass no cards."""
        ways = straight_flushes = fillers = 0
        for low in range(10):
            if hand and not hand & ~_STRAIGHTS[low]:
                product, lacking = 1, 0
                for rank in range(low, low + 5):
                    if not hand & bits.RANK[rank % 13]:
                        product *= bits.of_rank(unseen, rank % 13)
                        lacking |= bits.RANK[rank % 13]
                ways += product
                fillers |= lacking if product else 0
                if suit and not lacking & suit & ~unseen:
                    straight_flushes = 3 if low == 9 else min(straight_flushes + 1, 2)
        if ways and size > 2 and not suit:
            self.kind = _STRAIGHT_DRAW + size
            self.outs = fillers if size == 4 else fillers | self.outs

        in_suit = 1 + bits.count(suit & unseen) if suit else 0
        self.features[1] = _SUIT_FEATURES + (size * 14 + in_suit) * 4 + straight_flushes
        self.features[2] = _STRAIGHT_FEATURES + (size * 2 + (suit != 0)) * 24 + _magnitude(ways)


def _pairs(hand: int) -> int:
    """How many ways there are to pick two cards of one rank."""
    next_door = hand & hand >> 1 & bits.SUIT[0] * 7
    two_apart = hand & hand >> 2 & bits.SUIT[0] * 3
    return bits.count(next_door) + bits.count(two_apart | (hand & hand >> 3 & bits.SUIT[0]) << 2)


def _magnitude(number: int) -> int:
    """A rough logarithm: exact up to 8, then one more each time the number grows by half."""
    steps = 0
    while number > 8:
        number, steps = number * 2 // 3, steps + 1
    return min(8 + steps if steps else number, 23)
