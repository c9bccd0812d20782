"""Blackjack Square's advisor."""

from collections.abc import Callable

from patience._engine.network import Network, load_weights
from patience._games.blackjack_square import solver
from patience._games.blackjack_square.evaluator import BlackjackEvaluator
from patience._games.blackjack_square.strategy import GUIDE
from patience._games.grids.advisor import BestGrid, GridAdvisor
from patience._games.grids.guide import Guide
from patience._games.grids.rules import Grid, Position


class BlackjackAdvisor(GridAdvisor):
    opening_depth = 2

    def evaluator(self, grid: Grid) -> BlackjackEvaluator:
        return BlackjackEvaluator(Network(load_weights(__package__, "coach.weights")))

    def search(self, position: Position, should_stop: Callable[[int], bool]) -> BestGrid:
        """The search is short, so it always runs to the end."""
        return solver.solve(position)

    def guide(self, grid: Grid) -> Guide:
        return GUIDE


ADVISOR = BlackjackAdvisor()
