"""Four Seasons' solver, coach and review, as `patience._contract.game.Advisor` describes them."""

from dataclasses import replace
from functools import reduce

from patience._contract.advice import Hint, Playout, Solution
from patience._contract.game import SOLVER_MEGABYTES, SOLVER_SECONDS
from patience._engine.memory import needs_memory
from patience._games.four_seasons.coach.hinting import advise
from patience._games.four_seasons.coach.player import Coach
from patience._games.four_seasons.difficulty import difficulty
from patience._games.four_seasons.gestures import delay_cross_moves
from patience._games.four_seasons.notation import read_move
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.review.report import judge, review
from patience._games.four_seasons.solver import search

__all__ = ["coach", "difficulty", "hint", "judge", "review", "solve"]


@needs_memory("the solver")
def solve(
    position: Position,
    time_limit: float = SOLVER_SECONDS,
    memory_mb: int = SOLVER_MEGABYTES,
    jobs: int = 1,
) -> Solution:
    solution = (search.solve_on_two_cores if jobs > 1 else search.solve)(
        position, time_limit, memory_mb
    )
    moves = delay_cross_moves(map(read_move, solution.moves))
    if moves and not reduce(Position.play, moves, position).won:
        raise AssertionError("the solver's line does not win")
    return replace(solution, moves=tuple(map(str, moves)))


@needs_memory("a hint")
def hint(position: Position) -> Hint:
    return advise(Coach(face_down=position.face_down), position)


@needs_memory("the coach")
def coach(position: Position) -> Playout:
    moves, end = Coach(face_down=position.face_down).play_out(position)
    return Playout(moves=tuple(map(str, moves)), won=end.won, score=end.score)
