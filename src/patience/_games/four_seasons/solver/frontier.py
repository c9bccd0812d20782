"""The order in which a best-first search looks at positions."""

from patience._engine import bits
from patience._engine.memory import Allowance
from patience._engine.storage import Array, HashTable
from patience._games.four_seasons.engine.bitboard import Bitboard
from patience._games.four_seasons.engine.evaluator import Evaluator

_PRIORITY, _FIRST_CHILD, _SIBLING = range(3)
_ENDGAME_SHARE = 20  # The last queue holds the whole ending, not one turn.
_WASTE_AND_TURN, _UP, _COUNT = range(3)
_CARD_UP, _CARD_IN_WASTE, _TURN_TO_WAIT = 18, -40, 1
_SAME_STAGE, _SAME_WASTE = 1200, 700
_ENDGAME_STEP = 500
_EVALUATION_WORK = 12
_ROOTS = [int(n**0.5) for n in range(4096)]


class Frontier:
    """The positions that wait to be searched: a pairing heap for each turn of the hand.

    The heaps are taken in rotation, highest priority first. A search thus reaches the end of the
    game early and then widens at every turn alike, and in the end it misses nothing.
    """

    def __init__(self, last_turn: int, nodes_per_visit: int, memory: Allowance) -> None:
        """`pop` visits the queues in turn, and takes `nodes_per_visit` from each."""
        self.nodes = Array(3, memory)
        self.roots = [-1] * 48
        self.last_turn = last_turn
        self.nodes_per_visit = nodes_per_visit
        self.waiting = self.turn = self.taken = 0

    def priority(self, node: int) -> int:
        return self.nodes.cells[node * 3 + _PRIORITY]

    def push(self, turn: int, node: int, priority: int) -> None:
        while self.nodes.size <= node:
            self.nodes.append()
        self.nodes.cells[node * 3 + _PRIORITY] = priority
        self.nodes.cells[node * 3 + _FIRST_CHILD] = -1
        self.roots[turn] = self._meld(self.roots[turn], node)
        self.waiting += 1

    def pop(self) -> int:
        share = _ENDGAME_SHARE if self.turn == self.last_turn else 1
        while self.taken >= self.nodes_per_visit * share or self.roots[self.turn] < 0:
            self.turn = (self.turn + 1) % (self.last_turn + 1)
            self.taken = 0
        self.taken += 1
        self.waiting -= 1
        node = self.roots[self.turn]
        self.roots[self.turn] = self._meld_children(node)
        return node

    def _meld_children(self, node: int) -> int:
        """Meld them in pairs, stacking the results, and then meld the stack into one."""
        stack = root = -1
        first = self.nodes.cells[node * 3 + _FIRST_CHILD]
        while first >= 0:
            second = self.nodes.cells[first * 3 + _SIBLING]
            rest = self.nodes.cells[second * 3 + _SIBLING] if second >= 0 else -1
            pair = self._meld(second, first)
            self.nodes.cells[pair * 3 + _SIBLING] = stack
            stack, first = pair, rest
        while stack >= 0:
            rest = self.nodes.cells[stack * 3 + _SIBLING]
            root = self._meld(root, stack)
            stack = rest
        return root

    def _meld(self, root: int, other: int) -> int:
        if root < 0:
            return other
        if self.priority(other) > self.priority(root):
            root, other = other, root
        self.nodes.cells[other * 3 + _SIBLING] = self.nodes.cells[root * 3 + _FIRST_CHILD]
        self.nodes.cells[root * 3 + _FIRST_CHILD] = other
        return root


def scaled_sqrt(count: int) -> int:
    """The penalty for being like `count` earlier positions grows with its square root."""
    return _ROOTS[min(count, 4095)]


class Priorities:
    """Rates positions for a search, in the evaluator's units.

    The evaluator speaks for a player who cannot see ahead, and so prizes room in the cross. What
    stops a search is the waste. So this adds a bias towards a small waste, which counts least
    those cards that could not go up for a long time anyway.
    """

    def __init__(self, board: Bitboard, evaluator: Evaluator, bias: int, memory: Allowance) -> None:
        """`bias` is the weight of the bias towards a small waste, in percent."""
        self.bias = bias
        self.board = board
        self.evaluator = evaluator
        self.tallies = HashTable(keys=2, values=1, memory=memory)
        self.work = 0
        evaluator.watch(board)
        # For each card, how many must be dealt to have seen all that go up before it.
        self.release = [0] * 52
        for turn in range(self.board.end):
            for card in range(self.board.order[turn] + 4, 52, 4):
                self.release[card] = turn + 1

    def of_board(self, parent: int) -> int:
        """For the board's position, given the priority of the one before it."""
        board = self.board
        if board.hand_size() == 0:
            return parent + _ENDGAME_STEP  # The evaluator knows no endings: just keep going.
        self.work += _EVALUATION_WORK
        crowding = _SAME_STAGE * self._tally(board.up) + _SAME_WASTE * self._tally(0)
        return self.evaluator.value() + self._waste_bias() * self.bias - crowding

    def _waste_bias(self) -> int:
        board = self.board
        total = _CARD_UP * bits.count(board.up)
        waste = board.waste
        while waste:
            wait = max(self.release[bits.lowest(waste)] - board.dealt, 0)
            total += _CARD_IN_WASTE + _TURN_TO_WAIT * wait
            waste &= waste - 1
        return total

    def _tally(self, up: int) -> int:
        """Count one more position with this waste and turn, so that a search varies its ideas."""
        self.tallies.draft[_WASTE_AND_TURN] = self.board.waste_and_turn()
        self.tallies.draft[_UP] = up
        self.tallies.draft[_COUNT] = 0
        row = self.tallies.add()
        count = self.tallies.get(row, _COUNT)
        self.tallies.put(row, _COUNT, count + 1)
        return scaled_sqrt(count)
