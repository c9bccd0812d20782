"""The pile games' solver, coach and review, as `patience._contract.game.Advisor` describes them."""

import time

from patience._contract.advice import Hint, Playout, Solution
from patience._contract.game import SOLVER_MEGABYTES, SOLVER_SECONDS, Difficulty
from patience._engine.memory import Allowance, needs_memory
from patience._games.piles.coach import reasons
from patience._games.piles.coach.learned import coach_for
from patience._games.piles.coach.steps import Line, samples
from patience._games.piles.coach.winning import next_step, outcome
from patience._games.piles.notation import write_line
from patience._games.piles.position import Position
from patience._games.piles.review import judge, review
from patience._games.piles.solver import solving

__all__ = ["coach", "difficulty", "hint", "judge", "review", "solve"]

_SETTLED = {"winnable": 1.0, "lost": 0.0, "unknown": None}
_CARELESS_GAMES = 50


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
    coach = coach_for(position)
    plan = coach.plan(position)
    line, verdict = plan.moves, plan.verdict
    if not line:
        return Hint(moves=(), reason=_why_none(position, verdict))
    chance = _SETTLED[verdict] if verdict else coach.chance(position)
    sequel = Line()
    if verdict == "winnable":
        known = next(samples(position))
        plan = plan._replace(moves=next_step(known))
        if outcome(after := known.after(plan.moves)).line:
            sequel = next_step(after)
    principle, reason = reasons.for_hint(position, plan, coach.scale.inaccuracy, sequel)
    if verdict == "winnable":
        reason += " It keeps the win."
    elif verdict:
        reason = f"{'The game cannot be won' if verdict == 'lost' else 'I found no win'}. {reason}"
    return Hint(
        moves=tuple(write_line(position, plan.moves)),
        reason=reason,
        chance=chance and round(chance, 4),
        nudge=reasons.nudge(position, plan.moves),
        principle=principle,
    )


def _why_none(position: Position, verdict: str | None) -> str:
    if position.won:
        return "The game is won."
    if position.finished:
        return "No sequence of moves turns a card or plays another one up: the game is over."
    return "The game cannot be won. " * (verdict == "lost") + "I found no useful move left."


@needs_memory("the coach")
def coach(position: Position) -> Playout:
    line = coach_for(position).play_out(position)
    end = position.after(line)
    return Playout(moves=tuple(write_line(position, line)), won=end.won, score=end.score)


def difficulty(start: Position, bars: tuple[float, float] = (70, 80)) -> Difficulty:
    """`bars` are the least `careless_progress` of a medium deal, and of an easy one."""
    progress, (medium, easy) = careless_progress(start), bars
    return "easy" if progress >= easy else "medium" if progress >= medium else "hard"


def careless_progress(start: Position) -> float:
    """How far a quick, careless player gets, from 0 to 100, as the mean of several games."""
    search, total = solving.new_search(start.rules, Allowance()), 0.0
    for game in range(_CARELESS_GAMES):
        search.start(start)
        total += search.stumble(game)
    return 100 * total / _CARELESS_GAMES
