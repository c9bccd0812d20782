"""A Poker or Cribbage Squares grid as the coach's network sees it.

Hands are sets of cards, as in `patience._engine.bits`, and a card's number is its bit.
"""

from patience._engine import bits
from patience._engine.network import UNIT, Network
from patience._games.grids.evaluator import GridEvaluator
from patience._games.grids.rules import Grid
from patience.cards import Card

SCALE = _SCALE = 5  # Compiled code keeps the second as a C integer.
"""The network counts in steps of so many points, which keeps its values small."""
_DECK_FEATURES, _HAND_FEATURES, _KINDS = 80, 1600, 16  # The most that a game may use.

# Where each kind of feature starts.
_STAGE = _DECK_FEATURES
_HAND = _STAGE + 26
_CROSSING = _HAND + 2 * _HAND_FEATURES
FEATURES = _CROSSING + _KINDS * _KINDS * 6
_FEW_OR_MANY = [min(n, 3) + (n > 4) + (n > 8) for n in range(53)]


def card_number(card: Card) -> int:
    return 4 * (card.rank - 1) + "CDHS".index(card.suit)


class HandEvaluator:
    """A game's part of the engine: it scores a full hand, and describes any hand to the network."""

    def __init__(self, side: int, has_suited_side: bool) -> None:
        self.side = side
        self.has_suited_side = has_suited_side
        """Whether good play collects suits one way, and ranks the other."""

        # What `describe` found.
        self.worth = 0
        """The points that the hand can count on, in the network's units."""
        self.features = [0] * 3
        self.kind = 0
        """A coarse class. A free spot is described by the kinds of its two hands."""
        self.outs = 0
        """The cards that would help it."""
        self.suitedness = 0
        """Positive if it is played for its suit, and negative if for its ranks."""

    def points(self, hand: int, starter: int) -> int:
        raise NotImplementedError

    def describe(self, hand: int, unseen: int) -> None:
        raise NotImplementedError

    def describe_deck(self, unseen: int, network: Network) -> int:
        """Add the unseen cards' features. Returns the points to expect apart from the hands."""
        return 0


class SquareEvaluator(GridEvaluator):
    def __init__(self, grid: Grid, network: Network, game: HandEvaluator) -> None:
        # Looking at a second card costs up to thirty times as much, for a tenth of a point.
        GridEvaluator.__init__(self, grid, network, [1] * 52, UNIT, [1] * 26)
        self.game = game
        self.side = game.side
        self.hands = [0] * 10
        self.unseen_set = bits.DECK

        # Trying a card changes only two hands, so each hand has two slots that cache its
        # description: one without the card, and one with it.
        self.slots = [0] * 10
        self.cached_hand = [-1] * 20
        self.cached_unseen = [0] * 20
        self.worth = [0] * 20
        self.features = [0] * 60
        self.kind = [0] * 20
        self.outs = [0] * 20
        self.suitedness = [0] * 20

    def number(self, card: Card) -> int:
        return card_number(card)

    def _update_hands(self, row: int, column: int, card: int, step: int) -> None:
        self.unseen_set ^= bits.CARD[card]
        self.hands[row] ^= bits.CARD[card]
        self.hands[column] ^= bits.CARD[card]

    def _has_twin(self, hand: int) -> bool:
        if not self.hands[hand]:
            for other in range(0 if hand < self.side else self.side, hand):
                if not self.hands[other]:
                    return True
        return False

    def estimate(self) -> int:
        self.network.clear()
        self.banked = self.game.describe_deck(self.unseen_set, self.network)
        tilt = 0  # How much more the rows are played for suit than the columns.
        for hand in range(2 * self.side):
            slot = self.slots[hand] = self._describe(hand)
            self.banked += self.worth[slot]
            tilt += self.suitedness[slot] if hand < self.side else -self.suitedness[slot]
        if not self.open_spots:
            return self.banked

        # A grid is worth the same when turned, so the hands that are played for suit come first.
        self.network.add(_STAGE + self.open_spots)
        for hand in range(2 * self.side):
            if self.gaps[hand]:
                is_second = self.game.has_suited_side and (hand < self.side) == (tilt < 0)
                for each in range(self.slots[hand] * 3, self.slots[hand] * 3 + 3):
                    self.network.add(_HAND + is_second * _HAND_FEATURES + self.features[each])
        for spot in range(self.cells):
            if self.room[spot]:
                row, column = self.slots[self.row_of[spot]], self.slots[self.column_of[spot]]
                self._add_crossing(row, column, tilt)
        return self.banked + _SCALE * self.network.value()

    def _add_crossing(self, row: int, column: int, tilt: int) -> None:
        first, second = self.kind[row], self.kind[column]
        if tilt < 0 or (tilt == 0 and first > second):
            first, second = second, first
        outs = bits.count(self.outs[row] & self.outs[column] & self.unseen_set)
        self.network.add(_CROSSING + (first * _KINDS + second) * 6 + _FEW_OR_MANY[outs])

    def _describe(self, hand: int) -> int:
        """Returns the slot that holds the hand's description."""
        slot, cards = 2 * hand + self.gaps[hand] % 2, self.hands[hand]
        if self.cached_hand[slot] != cards or self.cached_unseen[slot] != self.unseen_set:
            self.cached_hand[slot], self.cached_unseen[slot] = cards, self.unseen_set
            self.game.describe(cards, self.unseen_set)
            self.worth[slot], self.kind[slot] = self.game.worth, self.game.kind
            self.outs[slot], self.suitedness[slot] = self.game.outs, self.game.suitedness
            for each in range(3):
                self.features[slot * 3 + each] = self.game.features[each]
        return slot
