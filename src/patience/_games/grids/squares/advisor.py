"""The solver, coach and words of every square game."""

import time

from patience._contract.advice import Solution
from patience._contract.game import Difficulty
from patience._engine.grading import Scale
from patience._engine.memory import needs_memory
from patience._games.grids.advisor import GridAdvisor
from patience._games.grids.rules import Position
from patience._games.grids.squares import reasons, solver
from patience._games.grids.squares.coach import Coach, quick_score
from patience._games.grids.squares.rules import square_of

_REVIEW_WORK = 500_000_000
_DEEPER = 30


class SquareAdvisor(GridAdvisor):
    reason = staticmethod(reasons.reason)
    nudge = staticmethod(reasons.nudge)
    contrast = staticmethod(reasons.contrast)

    def coach_at(self, position: Position) -> Coach:
        return Coach(position)

    @needs_memory("the solver")
    def solve(
        self, position: Position, time_limit: float, memory_mb: int = 0, jobs: int = 1
    ) -> Solution:
        """It needs one core, and less memory than the least limit."""
        deadline = time.monotonic() + time_limit
        return solver.solve(position, lambda _work: time.monotonic() >= deadline)

    def best(self, start: Position, deep: bool) -> Solution:
        return solver.solve(start, lambda work: work >= _REVIEW_WORK * (_DEEPER if deep else 1))

    def difficulty(self, start: Position) -> Difficulty:
        score, (medium, easy) = quick_score(start), square_of(start).thirds
        return "easy" if score >= easy else "medium" if score >= medium else "hard"

    def scale(self, position: Position) -> Scale:
        return Scale(*square_of(position).grades)


ADVISOR = SquareAdvisor()
