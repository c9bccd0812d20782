"""The coach's search once every card has been seen.

It tries the nearest moves that cannot be taken back first, and follows each to the end before the
next. A line therefore starts with the fewest cross moves that keep the win, and each of them leaves
one fewer to make: following the advice never loops.
"""

from patience._engine.memory import Allowance
from patience._games.four_seasons.engine.bitboard import Bitboard, Tree
from patience._games.four_seasons.engine.pruning import WastePruning

_MOST_MOVES = 48


class Endgame:
    def __init__(self, effort: int) -> None:
        self.effort = effort
        self.tree = Tree(Allowance())
        self.gave_up = False

    def winning_line(self, board: Bitboard) -> list[int]:
        """Empty if there is none, or if the search `gave_up`. The board is left as it was."""
        self._start(board)
        return self._line_to(self._win_from(0))

    def line_to_next_card(self, board: Bitboard) -> list[int]:
        """The shortest way to put one more card up, for a game that cannot be won."""
        self._start(board)
        up = board.up
        node = 0
        while node < self.tree.nodes.size and self._has_effort_left():
            self.tree.visit(node)
            for i in range(board.list_moves()):
                self.tree.visit(node)
                board.play(board.moves[i])
                child = self.tree.add(node, board.moves[i])
                if board.up != up:
                    return self._line_to(child)
            node += 1
        return self._line_to(0)

    def _win_from(self, start: int) -> int:
        """A won node, or 0."""
        board = self.board
        if board.won():
            return start
        if not self.pruning.can_empty(board.up, board.waste, board.dealt):
            return 0
        arrangements = [start]
        for node in arrangements:
            self.tree.visit(node)
            for move in [board.moves[i] for i in range(board.list_moves())]:
                if not self._has_effort_left():
                    return 0
                self.tree.visit(node)
                is_cross_move = board.is_cross_move(move)
                board.play(move)
                if child := self.tree.add(node, move):
                    if is_cross_move:
                        arrangements.append(child)
                    elif won := self._win_from(child):
                        return won
        return 0

    def _start(self, board: Bitboard) -> None:
        self.board = board
        self.pruning = WastePruning(board, Allowance())
        self.tree.reset(board)
        self.gave_up = False

    def _has_effort_left(self) -> bool:
        self.gave_up = self.tree.nodes.size + _MOST_MOVES >= self.effort
        return not self.gave_up

    def _line_to(self, node: int) -> list[int]:
        self.tree.visit(0)
        return self.tree.line_to(node)
