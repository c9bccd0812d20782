"""The pile games' solver, coach and review, as `patience._contract.game.Advisor` describes them."""

import time

from patience._contract.advice import Hint, Playout, Solution
from patience._contract.game import SOLVER_MEGABYTES, SOLVER_SECONDS, Difficulty
from patience._engine.memory import needs_memory
from patience._games.piles import reasons
from patience._games.piles.coach import Coach, first_step
from patience._games.piles.notation import write_line
from patience._games.piles.position import Position
from patience._games.piles.review import judge, review
from patience._games.piles.solver import solving
from patience._wording import plural

__all__ = ["coach", "difficulty", "hint", "judge", "review", "solve"]


@needs_memory("the solver")
def solve(
    position: Position,
    time_limit: float = SOLVER_SECONDS,
    memory_mb: int = SOLVER_MEGABYTES,
    jobs: int = 1,
    *,
    plain: bool = False,
) -> Solution:
    """It uses one core, however many `jobs` allows."""
    began = time.perf_counter()
    verdict, line, positions = solving.solve(position, time_limit, memory_mb, plain=plain)
    moves = tuple(write_line(position, line))
    seconds = time.perf_counter() - began
    return Solution(verdict=verdict, moves=moves, seconds=seconds, positions=positions)


@needs_memory("a hint")
def hint(position: Position) -> Hint:
    line, verdict, had_choice = Coach(position).plan(position)
    if not line:
        return Hint(moves=(), reason=_why_none(position, verdict))
    step = first_step(position, line) if verdict == "winnable" else line
    reason = reasons.explain(position, step, had_choice=had_choice)
    if verdict == "winnable":
        reason += f" The game can be won in {plural(len(line), 'move')}."
    elif verdict:
        reason = f"{'The game cannot be won' if verdict == 'lost' else 'I found no win'}. {reason}"
    moves = tuple(write_line(position, step))
    return Hint(moves=moves, reason=reason, nudge=reasons.nudge(position, step))


def _why_none(position: Position, verdict: str | None) -> str:
    if position.won:
        return "The game is won."
    if position.finished:
        return "No sequence of moves turns a card or plays another one up: the game is over."
    return "The game cannot be won. " * (verdict == "lost") + "I found no useful move left."


@needs_memory("the coach")
def coach(position: Position) -> Playout:
    line = Coach(position).play_out(position)
    end = position.after(line)
    return Playout(moves=tuple(write_line(position, line)), won=end.won, score=end.score)


def difficulty(start: Position, bars: tuple[int, int] = (150, 1500)) -> Difficulty:
    """By how many positions the solver must expand to win. `bars` are those of medium and hard."""
    searcher = Coach(start)
    if searcher.verdict(start, bars[0]) == "winnable":
        return "easy"
    return "medium" if searcher.verdict(start, bars[1]) == "winnable" else "hard"
