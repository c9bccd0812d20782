"""The search of the real game, best first, with or without a guide.

A position's *stage* is its waste, its turn and the cards that are up. Its *family* is the layouts
that moves within the cross can reach. Positions that share both form a group. Only the
first is evaluated, and each later one counts for a little less, so that cross moves do not swamp
the search. No move is left out except by the safe-move and waste rules, so a search that ends with
no win is a proof.
"""

from patience._engine import bits
from patience._engine.memory import Allowance
from patience._engine.storage import Array, HashTable
from patience._games.four_seasons.engine import bitboard
from patience._games.four_seasons.engine.bitboard import Bitboard, Tree
from patience._games.four_seasons.engine.evaluator import Evaluator
from patience._games.four_seasons.engine.pruning import WastePruning
from patience._games.four_seasons.solver import frontier, shapes
from patience._games.four_seasons.solver.families import Families
from patience._games.four_seasons.solver.frontier import Frontier, Priorities

_WASTE_AND_TURN, _UP, _FAMILY, _PRIORITY, _MEMBERS = range(5)  # The columns of a group.
_ON_COURSE = 4000
_STRAY_COST = 6000
_NODES_PER_VISIT = 4
_CROSS_MOVE_COST = 1500
_BIAS, _GUIDED_BIAS = 100, 40


class Guide:
    """A win in the relaxed game, which raises the priority of real positions along it."""

    def __init__(self, stages: list[tuple[int, int, int]], memory: Allowance) -> None:
        """Each stage is a waste and turn, the cards that are up, and a family."""
        self.stages = HashTable(keys=3, values=0, memory=memory)
        self.opening_waste = [0] * 48
        for waste_and_turn, up, family in reversed(stages):
            self.stages.draft[_WASTE_AND_TURN] = waste_and_turn
            self.stages.draft[_UP] = up
            self.stages.draft[_FAMILY] = family
            self.stages.add()
            self.opening_waste[bitboard.turn_of(waste_and_turn)] = bitboard.waste_of(waste_and_turn)

    def priority_bonus(self, board: Bitboard, family: int) -> int:
        """What a position with a hand gains for being on that win, or loses for straying."""
        board.draft_stage(self.stages)
        self.stages.draft[_FAMILY] = family
        if self.stages.find() >= 0:
            return _ON_COURSE
        # The waste only shrinks during a turn, so the guide's is between these two.
        most = self.opening_waste[board.dealt]
        least = self.opening_waste[board.dealt + 1] & ~board.undealt[board.dealt]
        return -_STRAY_COST * bits.count(board.waste & ~most | least & ~board.waste)


class WinSearch:
    def __init__(
        self,
        board: Bitboard,
        evaluator: Evaluator,
        families: Families,
        guide: Guide | None,
        memory: Allowance,
    ) -> None:
        self.board = board
        self.priorities = Priorities(board, evaluator, _GUIDED_BIAS if guide else _BIAS, memory)
        self.families = families
        self.pruning = WastePruning(board, memory)
        self.tree = Tree(memory)
        self.groups = HashTable(keys=3, values=2, memory=memory)
        self.group_of = Array(1, memory)
        self.frontier = Frontier(self.board.end, _NODES_PER_VISIT, memory)
        self.guide = guide
        self.goal = -1
        self.positions = self.effort = 0
        self.tree.reset(board)
        self._consider(0, 0)

    def can_go_on(self) -> bool:
        return self.goal < 0 and self.frontier.waiting > 0

    def proved_lost(self) -> bool:
        return self.goal < 0 and self.frontier.waiting == 0

    def run(self, work: int) -> None:
        """Go on until about this much more work is done, or the search is over."""
        until = self.work() + work
        while self.work() < until and self.can_go_on():
            self._expand(self.frontier.pop())
        self.positions = self.tree.nodes.size

    def work(self) -> int:
        return self.effort + self.priorities.work + self.families.work

    def line(self) -> list[int] | None:
        return self.tree.line_to(self.goal) if self.goal >= 0 else None

    def _expand(self, node: int) -> None:
        board = self.board
        group = self.group_of.cells[node]
        self.tree.visit(node)
        for i in range(board.list_moves()):
            self.tree.visit(node)
            move = board.moves[i]
            is_cross_move = board.is_cross_move(move)
            board.play(move)
            self.effort += 1
            if child := self.tree.add(node, move):
                if is_cross_move:
                    self._push(child, group)
                else:
                    self._consider(child, self.groups.get(group, _PRIORITY))

    def _consider(self, node: int, before: int) -> None:
        board = self.board
        if board.won():
            self.goal = node
        elif self.pruning.can_empty(board.up, board.waste, board.dealt):
            board.draft_stage(self.groups)
            self.groups.draft[_FAMILY] = self.families.classify(shapes.shape_of(board))
            self.groups.draft[_MEMBERS] = 0
            group = self.groups.add()
            if self.groups.was_added:
                self.groups.put(group, _PRIORITY, self._priority(before))
            self._push(node, group)

    def _priority(self, before: int) -> int:
        priority = self.priorities.of_board(before)
        if self.guide is not None and self.board.hand_size() > 0:
            priority += self.guide.priority_bonus(self.board, self.groups.draft[_FAMILY])
        return priority

    def _push(self, node: int, group: int) -> None:
        members = self.groups.get(group, _MEMBERS)
        self.groups.put(group, _MEMBERS, members + 1)
        while self.group_of.size <= node:
            self.group_of.append()
        self.group_of.cells[node] = group
        priority = self.groups.get(group, _PRIORITY) - _CROSS_MOVE_COST * frontier.scaled_sqrt(
            members
        )
        self.frontier.push(self.board.dealt, node, priority)
