"""The coach's estimate of a grid at a glance: what its hands hold, and a network for the rest."""

from patience._engine import bits
from patience._engine.network import Network
from patience._games.grids.squares.reader import DECK_TRAITS, KINDS, TRAITS, Reader

GRAIN = _GRAIN = 5
"""The network counts in so many points, which keeps its values small."""
_TRAITS, _KINDS = TRAITS, KINDS

# Where each kind of feature starts.
_STAGE = DECK_TRAITS
_HAND = _STAGE + 26
_CROSSING = _HAND + 2 * TRAITS
FEATURES = _CROSSING + KINDS * KINDS * 6
_FEW_OR_MANY = [min(n, 3) + (n > 4) + (n > 8) for n in range(53)]


class Glance:
    """A grid that knows only the cards on it. Spots count from 0, and rows come before columns."""

    def __init__(self, reader: Reader, network: Network) -> None:
        self.reader = reader
        self.network = network
        self.side = reader.side
        self.hands = [0] * 10
        self.unseen = bits.DECK
        self.open_spots = self.side * self.side
        self.banked = 0
        """The part of the last estimate that the network did not give."""

        # One card changes two hands, so each hand's readings without and with it are kept.
        self.slots = [2 * hand for hand in range(10)]
        self.read_hand = [-1] * 20
        self.read_unseen = [0] * 20
        self.worth = [0] * 20
        self.traits = [0] * 60
        self.kind = [0] * 20
        self.wants = [0] * 20
        self.lean = [0] * 20
        self.gaps = [self.side] * 10

    def change(self, spot: int, card: int, step: int) -> None:
        """Place a card with a step of 1, and take it back with -1."""
        row, column = spot // self.side, self.side + spot % self.side
        self.unseen ^= bits.CARD[card]
        self.hands[row] ^= bits.CARD[card]
        self.hands[column] ^= bits.CARD[card]
        self.gaps[row] -= step
        self.gaps[column] -= step
        self.open_spots -= step

    def is_choice(self, spot: int) -> bool:
        """Whether the spot is free, and not in an empty hand that comes after another."""
        row, column = spot // self.side, self.side + spot % self.side
        if self.hands[row] & self.hands[column]:
            return False
        return not (self._has_twin(row, 0) or self._has_twin(column, self.side))

    def _has_twin(self, hand: int, first: int) -> bool:
        if not self.hands[hand]:
            for other in range(first, hand):
                if not self.hands[other]:
                    return True
        return False

    def estimate(self) -> int:
        """The mean final score, in the network's units."""
        self.network.clear()
        self.banked = self.reader.read_deck(self.unseen, self.network)
        lean = 0
        for hand in range(2 * self.side):
            slot = self.slots[hand] = self._read(hand)
            self.banked += self.worth[slot]
            lean += self.lean[slot] if hand < self.side else -self.lean[slot]
        if not self.open_spots:
            return self.banked

        # A grid is worth the same when turned, so the hands that are played for suit come first.
        self.network.add(_STAGE + self.open_spots)
        for hand in range(2 * self.side):
            if self.gaps[hand]:
                is_second = self.reader.is_sided and (hand < self.side) == (lean < 0)
                for trait in range(self.slots[hand] * 3, self.slots[hand] * 3 + 3):
                    self.network.add(_HAND + is_second * _TRAITS + self.traits[trait])
        for row in range(self.side):
            for column in range(self.side, 2 * self.side):
                if not self.hands[row] & self.hands[column]:
                    self._add_crossing(self.slots[row], self.slots[column], lean)
        return self.banked + _GRAIN * self.network.value()

    def _add_crossing(self, row: int, column: int, lean: int) -> None:
        first, second = self.kind[row], self.kind[column]
        if lean < 0 or (lean == 0 and first > second):
            first, second = second, first
        helpers = bits.count(self.wants[row] & self.wants[column] & self.unseen)
        self.network.add(_CROSSING + (first * _KINDS + second) * 6 + _FEW_OR_MANY[helpers])

    def _read(self, hand: int) -> int:
        slot = 2 * hand + self.gaps[hand] % 2
        if self.read_hand[slot] != self.hands[hand] or self.read_unseen[slot] != self.unseen:
            self.read_hand[slot], self.read_unseen[slot] = self.hands[hand], self.unseen
            self.reader.read(self.hands[hand], self.unseen)
            self.worth[slot], self.kind[slot] = self.reader.worth, self.reader.kind
            self.wants[slot], self.lean[slot] = self.reader.wants, self.reader.lean
            for trait in range(3):
                self.traits[slot * 3 + trait] = self.reader.traits[trait]
        return slot
