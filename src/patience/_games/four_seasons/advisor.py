"""Four Seasons' solver, coach and review, as `patience._kit.game.Advisor` describes them."""

from patience._games.four_seasons.coach.player import Player
from patience._games.four_seasons.coach.reasons import explain, nudge
from patience._games.four_seasons.difficulty import difficulty
from patience._games.four_seasons.notation import first_commitment
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.review import judge, review
from patience._games.four_seasons.solver.search import solve
from patience._kit.advice import Hint, Playout
from patience._kit.memory import needs_memory

__all__ = ["coach", "difficulty", "hint", "judge", "review", "solve"]


@needs_memory("a hint")
def hint(position: Position) -> Hint:
    if position.won:
        return Hint(moves=(), reason="The game is won.", chance=1.0)
    plan = Player().plan(position)
    moves = plan.moves
    if plan.exact and plan.chance:
        moves = first_commitment(moves)
        reason = f"{explain(position, moves)} The game can be won in {len(plan.moves)} moves."
    elif moves and plan.exact:
        reason = f"The game cannot be won. {explain(position, moves)}"
    elif moves and plan.chance is None:
        reason = f"I found no win. {explain(position, moves)}"
    elif moves:
        reason = explain(position, moves)
    elif position.game_over:
        reason = "No sequence of moves puts another card up: the game is over."
    else:
        reason = "No hint: there are legal moves, but I found none that puts another card up."
    chance = None if plan.chance is None else round(plan.chance, 4)
    idea = nudge(position, moves) if moves else ""
    return Hint(moves=tuple(map(str, moves)), reason=reason, chance=chance, nudge=idea)


@needs_memory("the coach")
def coach(position: Position) -> Playout:
    moves, end = Player().play_out(position)
    return Playout(moves=tuple(map(str, moves)), won=end.won, score=end.score)
