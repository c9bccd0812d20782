"""The distinct ways to finish a turn, for those who write a player. Nothing here rates them."""

from bisect import bisect_right

from patience._engine.memory import Allowance
from patience._games.four_seasons.engine.bitboard import Bitboard, Tree

_POSITIONS = 1000  # In a turn, the nearest first.
_ARRANGEMENTS = 4000  # Of the cross, after each way to end it.


class Turns:
    """A turn ends with the move of the hand's card or, once the hand is empty, with any move that
    cannot be taken back. As for the coach, ends that cross moves turn into one another are one.
    """

    def __init__(self, board: Bitboard) -> None:
        self.board = board
        self.turn = Tree(Allowance())
        self.later = Tree(Allowance())

    def lines(self) -> list[list[int]]:
        """For each distinct end, the line that leaves the most spaces, and then the shortest."""
        board, later = self.board, self.later
        roots: list[int] = []  # In `later`, each end's arrangements follow its root.
        chosen: list[tuple[int, int, int]] = []
        for node, move in self._ends():
            self.turn.visit(node)
            if board.hand_size():
                board.play_if_seen(move)
            else:
                board.play(move)
            spaces = board.spaces()
            if not roots:
                later.reset(board)
            board.draft_position(later.nodes)
            found = later.nodes.find()
            if found < 0 or not roots:
                roots.append(later.add(0, 0))
                chosen.append((spaces, node, move))
                later.explore(later.nodes.size - 1, _ARRANGEMENTS, cross_only=True)
                continue
            number = bisect_right(roots, found) - 1
            if spaces > chosen[number][0]:
                chosen[number] = spaces, node, move
        return [[*self.turn.line_to(node), move] for _, node, move in chosen]

    def _ends(self) -> list[tuple[int, int]]:
        """Each move that ends the turn, with the node that it is made from."""
        board, turn = self.board, self.turn
        turn.reset(board)
        has_hand = board.hand_size() > 0
        hand_card = board.order[board.dealt]
        ends = []
        node = 0
        while node < turn.nodes.size:
            turn.visit(node)
            for i in range(board.list_moves()):
                turn.visit(node)
                move = board.moves[i]
                if move >> 6 == hand_card or not (has_hand or board.is_cross_move(move)):
                    ends.append((node, move))
                elif turn.nodes.size < _POSITIONS:
                    board.play(move)
                    turn.add(node, move)
            node += 1
        return ends
