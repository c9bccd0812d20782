"""Golf's turns: the chains of cards that can be cleared before the next deal, and their worth."""

from patience._engine.memory import Allowance
from patience._engine.network import UNIT, Features, Network
from patience._engine.storage import HashTable
from patience._games.piles.position import Position
from patience._games.piles.rules import Rules
from patience._games.piles.solver.search import PLACES

_UP, _DEAL = PLACES["up"], PLACES["deal"]
_WON, _LOST, _EACH_LEFT = 12 * UNIT, -2 * UNIT, UNIT // 4  # A near miss beats a bad one.
_HEIGHTS, _TOP, _PARENT, _CLEARED, _VALUE = range(5)
_NO_RANK = 13

FEATURES = Features()
_kind = FEATURES.kind
# A card's depth is the number of cards on it. The ranks mirror each other, and under wrap they are
# all alike, so a rank's face is its distance from the Ace or the King, or 7 under wrap.

# Once for a position:
_LEFT = _kind(2, 36, 16)  # Whether ranks wrap; the cards in the tableau; those in the stock.
_STARTERS = _kind(16, 17)  # The cards in the stock; those of them that a top card fits.
# For each rank:
_SUPPLY = _kind(8, 5, 9)  # Its face; its cards in the tableau; its neighbours still to be played.
_STOCK = _kind(8, 4, 25)  # Its face; its cards in the stock; each neighbour's in the tableau.
_TOPS = _kind(8, 3, 16)  # Its face; its top cards; its neighbours' top cards, and stock cards.
# For each card of the tableau:
_CARD = _kind(8, 25, 4)  # Its face; its depth and the cards under it; its neighbours in the stock.
_LINK = _kind(8, 5, 16)  # Its face; its depth; how far in rank it is from the two cards under it.
_REACH = _kind(5, 6, 16)  # Its depth; the least of a neighbour's; the cards in the stock.


class Chains:
    """It has the methods of `Planner`. An option is the columns' heights, three bits for each."""

    def __init__(self, rules: Rules, network: Network, memory: Allowance) -> None:
        self.network, self.wrap = network, rules.wrap
        self.options = HashTable(keys=2, values=3, memory=memory)
        self.face = [7 if rules.wrap else min(rank, 12 - rank) for rank in range(13)]
        self.lower = [12 if rules.wrap else _NO_RANK, *range(12)]
        self.higher = [*range(1, 13), 0 if rules.wrap else _NO_RANK]
        self.cards, self.value = [0] * 35, 0
        self.in_stock, self.in_tableau = [0] * 14, [0] * 14
        self.on_top, self.nearest = [0] * 14, [0] * 14

    def start(self, position: Position) -> None:
        self.heights = 0
        for column in range(7):
            self.heights |= len(position.piles[column]) << 3 * column
            for n, card in enumerate(position.piles[column]):
                self.cards[5 * column + n] = card
        for rank in range(13):
            self.in_stock[rank] = sum([card // 4 == rank for card in position.stock])
        self.stock, self.top = len(position.stock), position.run(7)[0] // 4

    def plan(self, effort: int) -> int:
        """Rate every chain, however little the effort."""
        self.plan_only(64 * 52 + _DEAL)
        option = 0
        while option < self.options.size:
            heights, top = self.options.get(option, _HEIGHTS), self.options.get(option, _TOP)
            for column in range(7):
                if height := heights >> 3 * column & 7:
                    card = self.cards[5 * column + height - 1]
                    if self._distance(card // 4, top) == 1:
                        self._add(heights - (1 << 3 * column), card // 4, option, card)
            option += 1
        return self.value

    def plan_only(self, play: int) -> int:
        """Rate dealing at once, which is the only play that turns a card."""
        self.options.clear()
        self.chosen = -1
        self._add(self.heights, self.top, -1, -1)
        return self.value

    def _add(self, heights: int, top: int, parent: int, card: int) -> int:
        self.options.draft[_HEIGHTS], self.options.draft[_TOP] = heights, top
        self.options.draft[_PARENT], self.options.draft[_CLEARED] = parent, card
        option = self.options.add()
        if self.options.was_added:
            value = self._value(heights)
            self.options.put(option, _VALUE, value)
            if self.chosen < 0 or value > self.value:
                self.chosen, self.value = option, value
        return 0

    def values(self) -> list[int]:
        return [self.options.get(option, _VALUE) for option in range(self.options.size)]

    def features(self, option: int) -> list[int]:
        self.network.clear()
        self._value(self.options.get(option, _HEIGHTS))
        return self.network.features()

    def go_on(self, planner: "Chains", option: int, card: int) -> None:
        self.heights, self.top = planner.options.get(option, _HEIGHTS), card // 4
        self.stock = planner.stock - 1
        for rank in range(13):
            self.in_stock[rank] = planner.in_stock[rank] - (rank == self.top)

    def line_to(self, option: int) -> list[int]:
        plays = [64 * 52 + _DEAL] if self.stock and self.options.get(option, _HEIGHTS) else []
        while option:
            plays.insert(0, 64 * self.options.get(option, _CLEARED) + _UP)
            option = self.options.get(option, _PARENT)
        return plays

    def _distance(self, rank: int, other: int) -> int:
        distance = abs(rank - other)
        return min(distance, 13 - distance) if self.wrap else distance

    def _value(self, heights: int) -> int:
        left = self._count(heights)
        if not left or not self.stock:
            return _LOST - left * _EACH_LEFT if left else _WON
        network, starters = self.network, 0
        network.clear()
        for rank in range(13):
            face, lower, higher = self.face[rank], self.lower[rank], self.higher[rank]
            dealt = self.in_stock[lower] + self.in_stock[higher]
            tops = self.on_top[lower] + self.on_top[higher]
            outer, inner = self.in_tableau[lower], self.in_tableau[higher]
            if rank > 6:
                outer, inner = inner, outer
            starters += self.in_stock[rank] if tops else 0
            network.note(_SUPPLY, face, self.in_tableau[rank], dealt + outer + inner)
            network.note(_STOCK, face, self.in_stock[rank], 5 * outer + inner)
            network.note(_TOPS, face, self.on_top[rank], 4 * min(tops, 3) + min(dealt, 3))
        network.note(_LEFT, self.wrap, left, self.stock - 1)
        network.note(_STARTERS, self.stock - 1, starters, 0)
        for column in range(7):
            self._describe_column(5 * column, heights >> 3 * column & 7)
        return network.value()

    def _count(self, heights: int) -> int:
        """Count the tableau's cards by rank, and in all."""
        left = 0
        for rank in range(14):
            self.in_tableau[rank], self.on_top[rank], self.nearest[rank] = 0, 0, 5
        for column in range(7):
            height = heights >> 3 * column & 7
            left += height
            for depth in range(height):
                rank = self.cards[5 * column + height - 1 - depth] // 4
                self.in_tableau[rank] += 1
                self.on_top[rank] += depth == 0
                self.nearest[rank] = min(self.nearest[rank], depth)
        return left

    def _describe_column(self, foot: int, height: int) -> None:
        for n in range(height):
            rank, depth = self.cards[foot + n] // 4, height - 1 - n
            face, lower, higher = self.face[rank], self.lower[rank], self.higher[rank]
            first = min(self._distance(rank, self.cards[foot + n - 1] // 4), 3) if n else 3
            second = min(self._distance(rank, self.cards[foot + n - 2] // 4), 3) if n > 1 else 3
            dealt = self.in_stock[lower] + self.in_stock[higher]
            nearest = min(self.nearest[lower], self.nearest[higher])
            self.network.note(_CARD, face, 5 * depth + n, dealt)
            self.network.note(_LINK, face, depth, 4 * first + second)
            self.network.note(_REACH, depth, nearest, self.stock - 1)
