"""The coach's search of one turn: the moves up to and including that of the hand's card."""

import math
from itertools import groupby
from operator import itemgetter

from patience._engine.memory import Allowance
from patience._engine.network import UNIT
from patience._games.four_seasons.engine import bitboard
from patience._games.four_seasons.engine.bitboard import Bitboard, Tree
from patience._games.four_seasons.engine.evaluator import Evaluator

MOVE_COST = 20
"""In the evaluator's units: a cross move has to gain more than a rounding error."""
TurnEnd = tuple[int, int, int]
"""The evaluator's value, a node of the planner's tree, and the hand card's move from there."""

_ARRANGEMENTS = 4000
_SEQUELS = 300
CERTAIN = 1 << 20
"""A chance of 1. Chances are whole numbers, so that every machine gives the same advice."""
_CHANCES = [round(CERTAIN / (1 + math.exp(8 - step / 64))) for step in range(1025)]
_OPTIONS = 8
_CLOSE = UNIT // 2
_ANY_MARGIN = UNIT * 100
_IN_THE_BALANCE = UNIT * 3
_DECIDED = UNIT * 9 // 2
QUICK_EFFORT = 60


class Planner:
    """Searches a turn breadth first, and has the evaluator rate each way to end it.

    It looks at every position within some number of moves, the most that its effort allows. One
    move along the best plan, the rest of that plan is in sight again and worth more, as it costs a
    move less. So the advice can only improve from move to move, and following it never loops.
    """

    def __init__(self, evaluator: Evaluator, effort: int) -> None:
        """`effort` is the most positions to look at in a turn; at least 52, for the safe moves."""
        self.evaluator = evaluator
        self.effort = effort
        self.tree = Tree(Allowance())
        self.value = 0

    def plan(
        self, board: Bitboard, turn_ends: list[tuple[int, int, int]] | None = None
    ) -> list[int]:
        """The best moves for this turn. It sets `value` to the rating of where they lead.

        The evaluator must be watching the board, which is left as it was. Every way to end the turn
        is added to `turn_ends`, as its value, its node in `tree` and the hand card's move.
        """
        tree = self.tree
        tree.reset(board)
        best = -(1 << 30)
        best_node = best_move = 0
        node = cost = 0
        while node < tree.nodes.size <= self.effort:
            level_end = tree.nodes.size
            while node < level_end:
                tree.visit(node)
                for i in range(board.list_moves()):
                    tree.visit(node)
                    move = board.moves[i]
                    if move >> 6 != board.order[board.dealt]:
                        if tree.nodes.size <= self.effort:
                            board.play(move)
                            tree.add(node, move)
                        continue
                    board.play_if_seen(move)
                    value = self.evaluator.value()
                    if turn_ends is not None:
                        turn_ends.append((value, node, move))
                    if value - cost > best:
                        best, best_node, best_move = value - cost, node, move
                        self.value = value
                node += 1
            cost += MOVE_COST
        tree.visit(0)
        return [*tree.line_to(best_node), best_move]

    def saw_everything(self) -> bool:
        return self.tree.nodes.size <= self.effort


class TurnOptions:
    """A turn's distinct choices: ends that cross moves turn into one another count as one.

    A choice is worth what its best arrangement is worth, and is played by the shortest line to any
    of them. An end that can still be had next turn, from a better one, is dropped.
    """

    def __init__(self) -> None:
        self.later = Tree(Allowance())

    def start(self, turn: Tree, turn_ends: list[TurnEnd]) -> None:
        """The ends are in the planner's order: nearest first."""
        self.turn = turn
        self.board = turn.board
        self.turn_ends = turn_ends

    def best(self, margin: int, most: int) -> list[TurnEnd]:
        """Those within a margin of the very best, best first."""
        least = max(self.turn_ends)[0] - margin
        close = sorted([end for end in self.turn_ends if end[0] >= least], reverse=True)
        options: list[TurnEnd] = []
        for _, ties in groupby(close, itemgetter(0)):
            for turn_end in sorted(ties, key=self._position, reverse=True):
                self.visit(turn_end)
                root = 0
                if not options:
                    self.later.reset(self.board)
                elif not (root := self.later.add(0, 0)):
                    continue  # It can be had from a better one.
                options.append(turn_end)
                if len(options) == most:
                    return options
                self.later.explore(root, _ARRANGEMENTS, cross_only=True)
                self.later.explore(root, _SEQUELS, cross_only=False)
        return options

    def nearest(self, option: TurnEnd) -> TurnEnd:
        """The quickest way to play an option."""
        self.visit(option)
        self.later.reset(self.board)
        self.later.explore(0, _ARRANGEMENTS, cross_only=True)
        return next(filter(self._was_reached, self.turn_ends))

    def visit(self, turn_end: TurnEnd) -> None:
        """Set the board to the position after the turn, as far as it can be foreseen."""
        self.turn.visit(turn_end[1])
        self.board.play_if_seen(turn_end[2])

    def _position(self, turn_end: TurnEnd) -> tuple[int, ...]:
        """A sort key that does not depend on where the search began."""
        self.visit(turn_end)
        board = self.board
        return board.up, board.waste, board.bases, board.on_odd_suit, board.on_high_suit

    def _was_reached(self, turn_end: TurnEnd) -> bool:
        self.visit(turn_end)
        self.board.draft_position(self.later.nodes)
        return self.later.nodes.find() >= 0


class Lookahead:
    """Compares a turn's best options over every card that might come next."""

    def __init__(self, evaluator: Evaluator, effort: int, next_effort: int) -> None:
        """The efforts are for this turn, and for the turn of each card that might come next."""
        self.evaluator = evaluator
        self.quick = Planner(evaluator, QUICK_EFFORT)
        self.next_turn = Planner(evaluator, next_effort)
        self.planner = Planner(evaluator, effort)
        self.patient = Planner(evaluator, 2 * effort)
        self.options = TurnOptions()
        self.value = 0
        self.ranking: list[tuple[int, TurnEnd]] = []

    def plan(self, board: Bitboard, may_rearrange_first: bool) -> list[int]:
        """As `Planner.plan`, with at least two cards unseen."""
        self.evaluator.watch(board)
        turn_ends: list[TurnEnd] = []
        planner = self.planner
        planner.plan(board, turn_ends)
        if not planner.saw_everything() and abs(planner.value) < _IN_THE_BALANCE:
            planner, turn_ends = self.patient, []
            planner.plan(board, turn_ends)
        tree = planner.tree
        if not may_rearrange_first:
            turn_ends = [
                (value, node, move)
                for value, node, move in turn_ends
                if not (node and board.is_cross_move(tree.line_to(node)[0]))
            ]
        self.options.start(tree, turn_ends)
        choice = self._choose(board, max(turn_ends)[0])
        self.value = choice[0]
        _, node, move = self.options.nearest(choice)
        tree.visit(0)
        return [*tree.line_to(node), move]

    def next_best(self) -> tuple[list[int], float]:
        """After `plan`: the moves of the second option, if any, and how far its logit is behind."""
        if self.ranking:
            (first, _), (second, option) = self.ranking[:2]
            gap = logit(first) - logit(second)
        elif others := self.options.best(_ANY_MARGIN, 2)[1:]:
            option = others[0]
            gap = (self.value - option[0]) / UNIT
        else:
            return [], 0.0
        return [*self.options.turn.line_to(option[1]), option[2]], gap

    def outlook(self, board: Bitboard, thorough: bool) -> int:
        """The evaluator's chance one turn on, averaged over the cards that might be turned next."""
        return self._outlook(board, self.planner if thorough else self.quick)

    def _outlook(self, board: Bitboard, next_turn: Planner) -> int:
        total = 0
        for turn in range(board.dealt, board.end):
            board.swap_with_next(turn)
            total += _CHANCES[min(max((self._next_value(board, next_turn) >> 6) + 512, 0), 1024)]
            board.swap_with_next(turn)
        return total // board.hand_size()

    def _next_value(self, board: Bitboard, planner: Planner) -> int:
        """What the turn of the hand's next card is worth. The board is left as it was."""
        waste, dealt = board.waste, board.dealt
        if board.face_down:
            board.play(board.order[dealt] * 64 + bitboard.WASTE)
        self.evaluator.watch(board)
        planner.plan(board)
        board.waste, board.dealt = waste, dealt
        return planner.value

    def _choose(self, board: Bitboard, best: int) -> TurnEnd:
        close = self.options.best(_CLOSE, 1 if abs(best) > _DECIDED else _OPTIONS)
        self.ranking = []
        if len(close) == 1:
            return close[0]
        for option in close:
            self.options.visit(option)
            self.ranking.append((self._outlook(board, self.next_turn), option))
        self.ranking.sort(key=itemgetter(0), reverse=True)
        return self.ranking[0][1]


def logit(chance: int) -> float:
    return math.log(chance / (CERTAIN - chance))
