"""Blackjack Square's solver, coach and words."""

from patience._contract.advice import Solution
from patience._engine.grading import Scale
from patience._engine.memory import needs_memory
from patience._games.blackjack_square import contrast, difficulty, reasons, solver
from patience._games.blackjack_square.coach import Coach
from patience._games.blackjack_square.scoring import GRID
from patience._games.grids.advisor import GridAdvisor
from patience._games.grids.rules import Position


class BlackjackAdvisor(GridAdvisor):
    difficulty = staticmethod(difficulty.difficulty)
    nudge = staticmethod(reasons.nudge)
    contrast = staticmethod(contrast.contrast)

    def coach_at(self, position: Position) -> Coach:
        return Coach(position)

    @needs_memory("the solver")
    def solve(
        self, position: Position, time_limit: float = 0.0, memory_mb: int = 0, jobs: int = 1
    ) -> Solution:
        """Always exact. The search is short and small, so the limits are not used."""
        return solver.solve(position)

    def best(self, start: Position, deep: bool) -> Solution:
        return solver.solve(start)

    def scale(self, position: Position) -> Scale:
        return Scale(inaccuracy=0.5, mistake=1.5, blunder=3)

    def reason(self, position: Position, spot: int) -> str:
        if spot not in GRID.discards:
            return f"{reasons.effects(position, spot)}."
        rival = Coach(position).best_on_grid()
        return (
            f"A discard beats any spot for the {position.deck[len(position.placed)].name}, "
            f"and leaves {reasons.discards_left(position.play(spot))}. "
            f"At best, on spot {rival}, {reasons.effects(position, rival)}."
        )


ADVISOR = BlackjackAdvisor()
