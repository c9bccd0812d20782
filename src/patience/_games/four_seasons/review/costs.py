"""What a move gave up, on the cards seen. Chances are in percent.

Each answer depends on its positions alone, so a review and an exercise measure a move alike.
"""

from functools import cache, reduce

from patience._contract.advice import Solution
from patience._engine.grading import Scale
from patience._games.four_seasons.autoplay import finishing_moves, is_safe, safe_moves
from patience._games.four_seasons.coach.player import Coach
from patience._games.four_seasons.lines import (
    CardMove,
    card_moves,
    decisive_part,
    without_filler,
)
from patience._games.four_seasons.notation import FOUNDATIONS, HAND, Move, read_move
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.review.probes import QUICK, Query, SafetyClock

SCALE = Scale(inaccuracy=5, mistake=10, blunder=20)
_ENDING_WORK = 10 * QUICK


def is_ending(position: Position) -> bool:
    """Whether every card is known. A last face-down card is: it is the one not yet seen."""
    return position.unseen <= 1


class Assessor:
    """The coach's estimates and, once every card is known, the solver's verdicts."""

    def __init__(self, clock: SafetyClock, *, face_down: bool = False) -> None:
        coach = Coach(face_down=face_down)
        self._clock = clock
        self._plan = cache(coach.plan)
        self._outlook = cache(coach.outlook)
        self.endings: dict[Position, Solution] = {}

    def chance(self, position: Position) -> float | None:
        """None for an ending that the solver cannot decide."""
        if not is_ending(position):
            return round(100 * (self._plan(position).chance or 0.0), 2)
        if position not in self.endings:
            self.endings[position] = self._clock.run(Query(position, _ENDING_WORK))
        return {"winnable": 100.0, "lost": 0.0}.get(self.endings[position].verdict or "")

    def advice(self, position: Position) -> list[CardMove]:
        """The moves that others are measured against. There are none in an ending with no win."""
        if not is_ending(position):
            return card_moves(position, self._plan(position).moves)
        if not self.chance(position):
            return []
        line = card_moves(position, map(read_move, self.endings[position].moves))
        return decisive_part(position, without_filler(position, line))

    def cost(self, start: Position, end: Position) -> float:
        """The chance lost by some moves of one turn. Only the last may play the hand card."""
        before = self.chance(start)
        if not before:
            return 0.0
        is_midway = not is_ending(start) and len(end.hand) == len(start.hand)
        if is_midway and self._is_advised(start, end):
            return 0.0
        # Under classic the new card is placed midway, which therefore needs the finer measure.
        if is_ending(start) or (is_midway and not start.face_down):
            after = self.chance(end)
            return 0.0 if after is None else round(max(before - after, 0.0), 2)
        cost = self._gap(start, end, thorough=False)
        # The quick measure may miss that what was only put off can be done next turn.
        if SCALE.grade(cost) and self._clock.has_time():
            cost = min(cost, self._gap(start, end, thorough=True))
        return cost

    def stake(self, position: Position, move: Move) -> float:
        """What could have been lost by playing the new card otherwise, or in an ending."""
        if is_ending(position):
            return 0.0 if finishing_moves(position) else self.chance(position) or 0.0
        if position.face_down:
            position = reduce(Position.play, safe_moves(position), position)
            others = [m for m in position.legal_moves() if not m.is_cross_move]
        elif move.target in FOUNDATIONS and is_safe(position, position.hand[-1]):
            return 0.0
        else:
            others = [m for m in position.legal_moves() if m.source == HAND and m != move]
        gaps = (self._gap(position, position.play(other), thorough=False) for other in others)
        return max(gaps, default=0.0)

    def _is_advised(self, start: Position, end: Position) -> bool:
        """Whether the coach's own turn passes that way, whatever the order of the piles."""
        for move in self._plan(start).moves:
            start = start.play(move)
            if (start.waste, set(start.cross)) == (end.waste, set(end.cross)):
                return True
        return False

    def _gap(self, start: Position, end: Position, *, thorough: bool) -> float:
        """The chance after the coach's turn less that after another, averaged over the next card.

        The coach finishes a turn that is not over.
        """
        best = self._plan(start).end
        if len(end.hand) == len(start.hand):
            end = self._plan(end).end
        if end == best:
            return 0.0
        gap = self._outlook(best, thorough=thorough) - self._outlook(end, thorough=thorough)
        return min(round(100 * max(gap, 0.0), 2), self.chance(start) or 0.0)
