"""From the coach's plan to a hint: a few steps, a nudge and a reason."""

from patience._contract.advice import Hint
from patience._games.four_seasons.coach.player import Coach, Plan
from patience._games.four_seasons.coach.reasons import explain, nudge
from patience._games.four_seasons.gestures import delay_cross_moves, gather, reshape
from patience._games.four_seasons.notation import DEAL, Move, to_first_irreversible
from patience._games.four_seasons.position import Position

_MOST_GESTURES = 5
_CROSS_MOVES_CHECKED = 2  # Each costs as much as the plan itself.


def advise(coach: Coach, position: Position) -> Hint:
    plan = coach.plan(position)
    if _may_circle(coach, position, plan):
        plan = coach.plan(position, may_rearrange_first=False)
    moves = _first_steps(position, plan) if plan.moves else []
    return Hint(
        moves=tuple(map(str, moves)),
        reason=_reason(position, plan, moves) if moves else _why_none(position),
        chance=None if plan.chance is None else round(plan.chance, 4),
        nudge=nudge(position, moves) if moves else "",
    )


def _first_steps(position: Position, plan: Plan) -> list[Move]:
    """The start of a plan: a few gestures, ending on a move that is not a cross move."""
    line = to_first_irreversible(plan.moves) if plan.end.won else plan.moves
    if position.face_down and line[1:] and line[-1] == DEAL:
        line = line[:-1]  # A blind deal needs nothing before it, and has a reason of its own.
    line = delay_cross_moves(reshape(position, line))
    in_mind = sum(map(len, gather(position, line)[:_MOST_GESTURES]))
    ends = [n for n, move in enumerate(line, 1) if not move.is_cross_move]
    return line[: max((n for n in ends if n <= in_mind), default=ends[0])]


def _may_circle(coach: Coach, position: Position, plan: Plan) -> bool:
    """Whether following the plan's first cross moves might lead the hints round in a circle.

    Where the cross has too many arrangements to search, a cross move can change the coach's mind.
    Every circle has a shortest plan, so it is enough to check that a later plan is shorter.
    """
    length = len(plan.moves)
    for _ in range(_CROSS_MOVES_CHECKED):
        if position.unseen <= 1 or not plan.moves[0].is_cross_move:
            return False
        position = position.play(_first_steps(position, plan)[0])
        plan = coach.plan(position)
        if len(plan.moves) < length:
            return False
    return True


def _reason(position: Position, plan: Plan, moves: list[Move]) -> str:
    reason = explain(position, moves)
    if position.unseen > 1:
        return reason
    if plan.end.won:
        left = len(plan.moves)
        return f"{reason} The game can be won in {left} move{'s' * (left > 1)}."
    if plan.end.score == position.score:
        reason = "Deal: I found no way to put another card up."
    return f"{'The game cannot be won' if plan.exact else 'I found no win'}. {reason}"


def _why_none(position: Position) -> str:
    if position.won:
        return "The game is won."
    if position.game_over:
        return "No sequence of moves puts another card up: the game is over."
    return "No hint: there are legal moves, but I found none that puts another card up."
