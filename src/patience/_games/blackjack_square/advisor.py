"""Blackjack Square's solver, coach and review, as `patience._kit.game.Advisor` describes them."""

from patience._games.blackjack_square import solver
from patience._games.blackjack_square.coach import Coach, play_out
from patience._games.blackjack_square.difficulty import difficulty
from patience._games.blackjack_square.position import DISCARDS, Position
from patience._games.blackjack_square.reasons import discards_left, effects, nudge
from patience._games.blackjack_square.review import judge, review
from patience._kit.advice import Hint, Playout, Solution
from patience._kit.memory import needs_memory

__all__ = ["coach", "difficulty", "hint", "judge", "review", "solve"]


@needs_memory("the solver")
def solve(
    position: Position, time_limit: float = 0.0, memory_mb: int = 0, jobs: int = 1
) -> Solution:
    """Always exact. The search is short and small, so the limits are not used."""
    return solver.solve(position)


@needs_memory("a hint")
def hint(position: Position) -> Hint:
    if position.finished:
        reason = "The grid is full and the game is over."
        return Hint(moves=(), reason=reason, expected_score=float(position.score))
    player = Coach(position)
    spot = player.choose()
    if spot in DISCARDS:
        rival = player.best_on_grid()
        reason = (
            f"A discard beats any spot for the {position.deck[len(position.placed)].name}, "
            f"and leaves {discards_left(position.play(spot))}. "
            f"At best, on spot {rival}, {effects(position, rival)}."
        )
    else:
        reason = f"{effects(position, spot)}."
    return Hint(
        moves=(str(spot),),
        reason=reason,
        expected_score=round(player.estimate(spot), 2),
        nudge=nudge(position, spot),
    )


@needs_memory("the coach")
def coach(position: Position) -> Playout:
    end = play_out(position)
    moves = tuple(str(spot) for spot in end.placed[len(position.placed) :])
    return Playout(moves=moves, won=end.won, score=end.score)
