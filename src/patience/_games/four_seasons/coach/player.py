"""The coach's choice in any position, and its chance of winning."""

import math
from functools import reduce
from typing import NamedTuple

from patience._engine.network import UNIT
from patience._games.four_seasons.coach.endgame import Endgame
from patience._games.four_seasons.coach.planner import QUICK_EFFORT, Lookahead, logit
from patience._games.four_seasons.engine.bitboard import Bitboard
from patience._games.four_seasons.engine.evaluator import trained_evaluator
from patience._games.four_seasons.engine.packing import pack, play_line
from patience._games.four_seasons.gestures import delay_cross_moves
from patience._games.four_seasons.notation import DEAL, Move, read_move
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.solver.search import solve

_TURN_EFFORT = 2000
_NEXT_TURN_EFFORT = 400
_ENDGAME_EFFORT = 25_000
_SOLVER_WORK = 200_000  # For an ending that the plain search cannot settle.

# The evaluator learns from quick games, and the coach, which searches further, wins more of them.
# These map its logit to the coach's: slope, more slope below 0, shift for each hand card, base.
_CALIBRATION = {
    "strict": (1.0587, 0.0, -0.0011, 0.5285),
    "wrap": (0.9853, 0.0, 0.0035, 0.4592),
    "classic": (1.2617, -0.4274, -0.006, 0.6487),
}


class Plan(NamedTuple):
    moves: list[Move]
    end: Position
    chance: float | None
    """None if every card is known, but the search could not tell whether they can be won."""
    exact: bool
    """Whether the chance is certain, 0 or 1, because every card is known."""


class Rival(NamedTuple):
    moves: list[Move]
    """Empty if every other way to play the turn can still be had after the coach's."""
    behind: float
    """In points of chance."""


class Coach:
    def __init__(self, *, face_down: bool = False) -> None:
        """Make a coach for games whose hand is, or is not, face down."""
        next_effort = QUICK_EFFORT if face_down else _NEXT_TURN_EFFORT
        self._lookahead = Lookahead(trained_evaluator(face_down), _TURN_EFFORT, next_effort)
        self._endgame = Endgame(_ENDGAME_EFFORT)

    def plan(self, position: Position, *, may_rearrange_first: bool = True) -> Plan:
        """The moves of this turn or, once every card is known, of the whole ending."""
        board = _as_seen(position)
        if position.unseen > 1:  # A last face-down card is known: it is the one not yet seen.
            moves, end = _played(position, self._lookahead.plan(board, may_rearrange_first))
            return Plan(moves, end, _chance_of(self.logit, end), exact=False)
        if (line := self._endgame.winning_line(board)) or position.won:
            return Plan(*_played(position, line), chance=1.0, exact=True)
        settled = not self._endgame.gave_up
        if not settled:
            solution = solve(position, math.inf, work=_SOLVER_WORK)
            if moves := delay_cross_moves(map(read_move, solution.moves)):
                return Plan(moves, reduce(Position.play, moves, position), chance=1.0, exact=True)
            settled = solution.verdict == "lost"
        moves, end = _played(position, self._endgame.line_to_next_card(board))
        if position.hand and not moves:
            moves, end = [DEAL], position.play(DEAL)
        return Plan(moves, end, chance=0.0 if settled else None, exact=settled)

    def next_best(self, position: Position) -> Rival:
        """The second choice for the turn that has just been planned."""
        if position.unseen <= 1:
            return Rival([], 0.0)
        line, gap = self._lookahead.next_best()
        lead = _chance_of(self.logit, position) - _chance_of(self.logit - gap, position)
        return Rival(_played(position, line)[0], 100 * lead)

    @property
    def logit(self) -> float:
        """The evaluator's own opinion of the last turn that was planned."""
        return self._lookahead.value / UNIT

    def outlook(self, position: Position, *, thorough: bool) -> float:
        """The chance at the end of a turn, before the card that it has turned was seen."""
        before = position
        if position.face_down:
            *waste, turned = position.waste
            before = position._replace(hand=(*position.hand, turned), waste=tuple(waste))
        chance = self._lookahead.outlook(_as_seen(before), thorough)  # It tries each next card.
        return _chance_of(logit(chance), position)

    def play_out(self, position: Position) -> tuple[list[Move], Position]:
        moves = []
        while (plan := self.plan(position)).moves:
            moves += plan.moves
            position = plan.end
        return moves, position


def _played(position: Position, line: list[int]) -> tuple[list[Move], Position]:
    moves, end = play_line(position, line)
    needed = delay_cross_moves(moves)
    return needed, end if needed == moves else reduce(Position.play, needed, position)


def _as_seen(position: Position) -> Bitboard:
    """The position with its face-down cards in a fixed order, which tells the coach nothing."""
    hand, unseen = position.hand, position.unseen
    hidden = sorted(hand[:unseen], key=lambda card: (card.rank, card.suit))
    board = pack(position._replace(hand=(*hidden, *hand[unseen:])))
    board.face_down = position.face_down
    return board


def _chance_of(estimate: float, position: Position) -> float:
    slope, bend, shift, base = _CALIBRATION[position.rules]
    logit = slope * estimate + bend * min(estimate, 0) + shift * len(position.hand) + base
    return 1 / (1 + math.exp(-logit))
