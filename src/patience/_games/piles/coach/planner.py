"""Klondike's turns: the ways to turn up the next face-down card, once the stock is known."""

from patience._engine import bits
from patience._engine.memory import Allowance
from patience._engine.network import UNIT, Network
from patience._engine.storage import Array
from patience._games.piles.coach.evaluator import Evaluator
from patience._games.piles.rules import Rules
from patience._games.piles.solver.search import PLACES

_SURE = 12 * UNIT  # The value of a win. That of a loss is its negative.
_UP = PLACES["up"]
_CARD = [1 << card for card in range(53)]
_NODE, _MOVE, _VALUE = range(3)
_PATIENCE = 20  # How many times its effort a search goes on for, while it has found no option.


class Planner(Evaluator):
    """Searches breadth first. An option is a position in it, and a play that turns a card."""

    def __init__(self, rules: Rules, network: Network, memory: Allowance) -> None:
        Evaluator.__init__(self, rules, network, memory)
        self.options = Array(3, memory)
        self.at_once = Array(2, memory)
        """For each position, the covering cards that can go to the tableau, and up, unaided."""
        self.goal = [0] * 3

    def plan(self, effort: int) -> int:
        """Rate the options, and return the best value. With no card to turn, look for the win."""
        self._forget_options()
        if not self.base & self.covering:
            self.value = _SURE if self.run(_PATIENCE * effort) == "winnable" else -_SURE
            return self.value
        for node in range(_PATIENCE * effort):
            if node == self.states.size or (node >= effort and self.options.size):
                break
            self._visit()
            if node == 0 and self._turns_safely():
                break
            self.expand()
        return self.value

    def plan_only(self, play: int) -> int:
        """Rate just this play, which turns a card."""
        self._forget_options()
        self._visit()
        self._supply_for(play >> 6, play & 63)
        if self.chosen < 0:  # Its holder was safe, and so counts as up. Then it can go up too.
            self._supply_for(play >> 6, _UP)
        return self.value

    def _forget_options(self) -> None:
        self.options.size = self.at_once.size = 0
        self.chosen, self.value = -1, -_SURE

    def _visit(self) -> int:
        """Go to the next position."""
        self.node = self.at_once.append()
        self.at_once.put(self.node, 0, 0)
        self.at_once.put(self.node, 1, 0)
        self._load(self.node)
        self._keep()
        return 0

    def _turns_safely(self) -> bool:
        """Offer only a card that can go up at no risk, if there is one."""
        cards = self.base & self.covering & self._wanted()
        while cards and not self.options.size:
            card = bits.lowest(cards)
            cards &= cards - 1
            if self._is_safe(card) and self._can_leave(card):
                self._try(card, _UP, 0)
        return self.options.size > 0

    def _try(self, card: int, place: int, supplied: int) -> int:
        """A play that could wait until the card has been seen is not made before it."""
        bit, way = _CARD[card], place == _UP
        if not self.base & self.covering & bit:
            return Evaluator._try(self, card, place, supplied)
        if not supplied:
            self.at_once.put(self.node, way, self.at_once.get(self.node, way) | bit)
        if self.node and self.at_once.get(self._parent(self.node), way) & bit:
            return 0
        move, option = self._move(card, place, supplied), self.options.append()
        self._uncover(move)
        value = self._value()
        self._restore()
        self.options.put(option, _NODE, self.node)
        self.options.put(option, _MOVE, move)
        self.options.put(option, _VALUE, value)
        if self.chosen < 0 or value > self.value:
            self.chosen, self.value = option, value
        return 0

    def _uncover(self, move: int) -> int:
        self.turning = self.depth[move >> 53]
        self._make(move)
        return self._play_up()

    def _take(self, option: int) -> int:
        self._load(self.options.get(option, _NODE))
        return self._uncover(self.options.get(option, _MOVE))

    def values(self) -> list[int]:
        return [self.options.get(option, _VALUE) for option in range(self.options.size)]

    def features(self, option: int) -> list[int]:
        self._take(option)
        self._value()
        return self.network.features()

    def go_on(self, planner: "Planner", option: int, card: int) -> None:
        """Start from where a planner's option leads, if it turns this card. It may be this one."""
        planner._take(option)
        planner._keep()
        for n in range(7):
            self.saved[n] = planner.saved[n]
        self._restore()
        for n in range(52):
            self.depth[n] = planner.depth[n]
        self.depth[card] = planner.turning - 1
        self.covering = planner.covering & self.base
        if self.depth[card]:
            self.covering |= _CARD[card]
            self.base |= _CARD[card]
        else:
            self._expose(card)
        self._begin()

    def line_to(self, option: int) -> list[int]:
        """An option of a search from `start`, without the cards that need not go up yet."""
        self._take(option)
        self.goal[0], self.goal[1] = self.locked | self.talon, self.up
        self.goal[2] = self.offered
        self.node, move = self.options.get(option, _NODE), self.options.get(option, _MOVE)
        self.push(move, 0, True)
        self.line()
        for n in range(self.length - 1, -1, -1):
            play, self.plays[n] = self.plays[n], -1
            if self._cost(self.length) < 0 or not self.is_won():
                self.plays[n] = play
        return [self.plays[n] for n in range(self.length) if self.plays[n] >= 0]

    def is_won(self) -> bool:
        """For tidying a line: whether it ends where the option does."""
        self._play_up()
        is_there = self.locked | self.talon == self.goal[0] and self.up == self.goal[1]
        if self.talon:
            self._offer()
        return is_there and (not self.talon or self.offered & self.goal[2] == self.goal[2])
