"""How promising a Klondike position is, just before a card is turned up: the logit of winning it.

The evaluator describes the position to a network. It knows the stock's order, and which cards are
face down, but not where those lie. No feature names a suit, so what it learns of one holds for all.
"""

from patience._engine import bits
from patience._engine.memory import Allowance
from patience._engine.network import Features, Network
from patience._games.piles.position import Position
from patience._games.piles.rules import Rules
from patience._games.piles.solver.stacks import Stacks

_CARD = [1 << card for card in range(53)]
# Where a card is. From `_OFFERED` on it is in the talon: at the top of its draw, to be had only in
# this pass, or under one card or more of its draw.
_IS_UP, _HIDDEN, _LOOSE, _AT_FOOT, _COVERING, _OFFERED, _PASSING, _SECOND, _THIRD = range(9)
_ROUGHLY = [0, 1, 2, 3, 3, 4, 4, 4, 4]
# A family is the two cards of one rank and colour. Its seat is how near it is to a place in the
# tableau: two are free, or one; a play or more away; behind other talon cards; face down; none.
_TWO_FREE, _FREE, _NEAR, _FAR, _BLOCKED, _UNKNOWN, _NO_SEAT = range(7)
_SEAT_EASE = [0, 0, 1, 2, 2, 3, 3]
_CLIMB_EASE = [0, 1, 2, 3, 3]

FEATURES = Features()
_kind = FEATURES.kind
# A card's climb is what must go up before it: nothing, one known card or more, one face-down card
# or more. Its ease is the better of its seat and its climb, and its use is whether it would hold a
# base, or a talon card that leads to one.

# Once for a position:
_DRAW = _kind(5, 8)  # The cards drawn; the face-down cards, in threes.
_LEFT = _kind(21, 13)  # The face-down cards; the talon's, in twos.
_TURNING = _kind(6, 4, 3)  # The cards under the one to be turned; the spaces; the Kings seated.
# For each family:
_FAMILY = _kind(13, 45)  # Its rank; where its cards are.
_HOLDERS = _kind(15, 15, 3)  # Roughly where its cards are; where its holders are; its rank.
# For each card that is face down, and each in a run:
_FACE_DOWN = _kind(13, 7, 5)  # Its rank; its seat; its climb.
_IN_RUN = _kind(13, 5)  # Its rank; its climb.
# For each base, whose depth is the number of cards under it:
_BASE = _kind(13, 7)  # Its rank; its depth.
_BASE_WAY = _kind(13, 7, 5)  # Its rank; its seat; its climb.
_BASE_DEPTH = _kind(7, 7, 5)  # Its depth; its seat; its climb.
# For each card of the talon, whose reach is where it is, from `_OFFERED`:
_SEAT = _kind(13, 4, 7)  # Its rank; its reach; its seat.
_CLIMB = _kind(13, 12, 5)  # Its rank; its reach and its use; its climb.
# And if more than one is drawn:
_PLACE = _kind(24, 4, 3)  # The cards before it; its ease; its use.
_SHIFT = _kind(12, 16, 4)  # Its reach and use; its ease and its cover's; the easy cards before it.
_FRONT = _kind(6, 13, 4)  # The cards before it, if they are few; its rank; its ease.
_EASY = _kind(24, 3)  # The cards before one that can be played now; how many of those can be too.
_COVER = _kind(13, 13, 2)  # Its rank; that of its cover; whether they are of one colour.


class Evaluator(Stacks):
    """The search knows only how many cards lie under each base: its `depth`."""

    def __init__(self, rules: Rules, network: Network, memory: Allowance) -> None:
        Stacks.__init__(self, rules, memory)
        self.network = network
        self.depth, self.where, self.climb = [0] * 52, [0] * 52, [0] * 52
        self.seat, self.use = [0] * 26, [0] * 26
        self.talon_cards = [0] * 24
        self.turning = 0
        """The depth of the column whose top card is about to be turned up."""

    def _lay_out(self, position: Position) -> None:
        Stacks._lay_out(self, position)
        self.covering = 0
        for card in range(52):
            self.beneath[card], self.depth[card] = -1, 0
        for pile, down in zip(position.piles, position.down, strict=False):
            if down:
                card = pile[down]
                self.depth[card] = down
                self.covering |= _CARD[card]

    def _value(self) -> int:
        self.network.clear()
        self._locate()
        self._find_seats()
        self._describe_tableau()
        self._describe_talon()
        return self.network.value()

    def _locate(self) -> None:
        for card in range(52):
            bit = _CARD[card]
            if self.base & bit:
                self.where[card] = _COVERING if self.covering & bit else _AT_FOOT
            elif self.locked & bit:
                self.where[card] = _HIDDEN
            else:
                self.where[card] = _IS_UP if self.up & bit else _LOOSE
        self.talon_size = 0
        for n in range(self.dealt):
            if self.talon & _CARD[self.order[n]]:
                self.talon_cards[self.talon_size] = self.order[n]
                self.talon_size += 1
        for n in range(self.talon_size):
            card = self.talon_cards[n]
            above = min(self.draw - 1 - n % self.draw, self.talon_size - 1 - n, 2)
            is_passing = above and self.offered & _CARD[card]
            self.where[card] = _PASSING if is_passing else _PASSING + above if above else _OFFERED
        for suit in range(4):
            known = hidden = 0
            for card in range(suit, 52, 4):
                self.climb[card] = 2 + min(hidden, 2) if hidden else min(known, 2)
                hidden += self.where[card] == _HIDDEN
                known += self.where[card] != _IS_UP

    def _find_seats(self) -> None:
        """A family is 2 x its rank + its colour."""
        loose = self._loose()
        self.spaces = self.columns - 1 - bits.count(self.base) - bits.of_rank(loose, 12)
        self.seat[24] = self.seat[25] = _FREE - (self.spaces > 1) if self.spaces else _UNKNOWN
        for family in range(23, -1, -1):
            card, holder = _first(family), _first(family + 2 ^ 1)
            free = _in(loose | self.base, holder) - _in(loose, card)
            way = min(self._way_in(holder), self._way_in(holder + 2))
            self.seat[family] = _TWO_FREE if free > 1 else _FREE if free else way
        feet = 0 if self.spaces else self.base & ~self.covering
        while feet:  # A base at the foot of its column leaves a space.
            card = bits.lowest(feet)
            feet &= feet - 1
            self.seat[24] = self.seat[25] = min(self.seat[24], _NEAR + min(self._ease(card), 2))
        self.use[0] = self.use[1] = 0
        for family in range(2, 26):
            lower = family - 2 ^ 1
            if self.seat[lower] <= _FREE:
                self.use[family] = 0
            elif _in(self.base, _first(lower)):
                self.use[family] = 2
            else:
                self.use[family] = self.use[lower] > 0 and _in(self.talon, _first(lower)) > 0

    def _way_in(self, holder: int) -> int:
        """The seat that this card offers, by coming to the tableau."""
        where, seat = self.where[holder], self.seat[_family(holder)]
        if where == _HIDDEN:
            return _UNKNOWN
        if _LOOSE <= where <= _COVERING or seat >= _UNKNOWN:
            return _NO_SEAT
        if where >= _SECOND or (where == _IS_UP and self.up >> 4 & _CARD[holder]):
            return _BLOCKED
        return _NEAR if seat <= _FREE else max(seat, _FAR)

    def _ease(self, card: int) -> int:
        return min(_SEAT_EASE[self.seat[_family(card)]], _CLIMB_EASE[self.climb[card]])

    def _describe_tableau(self) -> None:
        network, hidden = self.network, bits.count(self.locked & ~self.base)
        network.note(_DRAW, self.draw - 1, hidden // 3, 0)
        network.note(_LEFT, hidden - 1, self.talon_size // 2, 0)
        network.note(_TURNING, self.turning - 1, self.spaces, bits.of_rank(self._loose(), 12))
        for family in range(26):
            card, holder = _first(family), _first(family + 2 ^ 1)
            network.note(_FAMILY, card // 4, _pair(self.where[card], self.where[card + 2]), 0)
            if 2 <= family < 24:
                network.note(_HOLDERS, self._roughly(card), self._roughly(holder), family // 8)
        for card in range(52):
            where, rank = self.where[card], card // 4
            seat, climb = self.seat[_family(card)], self.climb[card]
            if where == _HIDDEN:
                network.note(_FACE_DOWN, rank, seat, climb)
            elif where == _LOOSE:
                network.note(_IN_RUN, rank, climb, 0)
            elif _AT_FOOT <= where <= _COVERING:
                network.note(_BASE, rank, self.depth[card], 0)
                network.note(_BASE_WAY, rank, seat, climb)
                network.note(_BASE_DEPTH, self.depth[card], seat, climb)

    def _roughly(self, card: int) -> int:
        return _pair(_ROUGHLY[self.where[card]], _ROUGHLY[self.where[card + 2]])

    def _describe_talon(self) -> None:
        network, easy = self.network, 0
        for n in range(self.talon_size):
            card, cover = self.talon_cards[n], self.talon_cards[min(n + 1, self.talon_size - 1)]
            reach, use = self.where[card] - _OFFERED, self.use[_family(card)]
            network.note(_SEAT, card // 4, reach, self.seat[_family(card)])
            network.note(_CLIMB, card // 4, 3 * reach + use, self.climb[card])
            if self.draw > 1:
                ease = self._ease(card)
                network.note(_PLACE, n, ease, use)
                network.note(_SHIFT, 3 * reach + use, 4 * ease + self._ease(cover), easy)
                if reach:
                    network.note(_COVER, card // 4, cover // 4, card + cover + 1 & 1)
                if n < 6:
                    network.note(_FRONT, n, card // 4, ease)
                if ease == 0 and reach < 2:
                    network.note(_EASY, n, easy, 0)
                    easy += 1


def _family(card: int) -> int:
    return card // 4 * 2 + card % 2


def _first(family: int) -> int:
    """Its other card is 2 more."""
    return family // 2 * 4 + family % 2


def _in(cards: int, first: int) -> int:
    """How many of a family are among the cards."""
    return (cards >> first & 1) + (cards >> first + 2 & 1)


def _pair(one: int, other: int) -> int:
    """A number for two numbers, in either order."""
    larger = max(one, other)
    return larger * (larger + 1) // 2 + min(one, other)
