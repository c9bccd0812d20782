"""The advisor of Poker Squares and Cribbage Squares."""

from collections.abc import Callable

from patience._engine.network import Network, load_weights
from patience._games.grids.advisor import BestGrid, GridAdvisor
from patience._games.grids.guide import Guide
from patience._games.grids.rules import Grid, Position
from patience._games.grids.square import as_square
from patience._games.grids.square_evaluator import SquareEvaluator
from patience._games.grids.square_solver import SquareSolver


class SquareAdvisor(GridAdvisor):
    def evaluator(self, grid: Grid) -> SquareEvaluator:
        square, package = as_square(grid), type(grid).__module__.rpartition(".")[0]
        network = Network(load_weights(package, square.weights))
        return SquareEvaluator(grid, network, square.hand_evaluator())

    def search(self, position: Position, should_stop: Callable[[int], bool]) -> BestGrid:
        return SquareSolver(position, should_stop).solve()

    def guide(self, grid: Grid) -> Guide:
        return as_square(grid).guide()


ADVISOR = SquareAdvisor()
