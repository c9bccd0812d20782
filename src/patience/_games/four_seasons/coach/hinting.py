"""From the coach's plan to a hint: a few steps, a nudge and a reason."""

from patience._contract.advice import Hint
from patience._games.four_seasons.coach.player import Plan, Player
from patience._games.four_seasons.coach.reasons import explain, nudge
from patience._games.four_seasons.coach.reshaping import reshape
from patience._games.four_seasons.gestures import gather, put_off_shuffles
from patience._games.four_seasons.notation import DEAL, Move, first_commitment
from patience._games.four_seasons.position import Position

_MOST_GESTURES = 5
_SHUFFLES_CHECKED = 2  # Each costs as much as the plan itself.


def advise(player: Player, position: Position) -> Hint:
    plan = player.plan(position)
    if _may_circle(player, position, plan):
        plan = player.plan(position, may_shuffle_first=False)
    moves = _first_steps(position, plan) if plan.moves else []
    return Hint(
        moves=tuple(map(str, moves)),
        reason=_reason(position, plan, moves) if moves else _why_none(position),
        chance=None if plan.chance is None else round(plan.chance, 4),
        nudge=nudge(position, moves) if moves else "",
    )


def _first_steps(position: Position, plan: Plan) -> list[Move]:
    """As much as a person can keep in mind, though it never ends on a shuffle."""
    line = first_commitment(plan.moves) if plan.end.won else plan.moves
    if position.face_down and line[1:] and line[-1] == DEAL:
        line = line[:-1]  # A blind deal needs nothing before it, and has a reason of its own.
    line = put_off_shuffles(reshape(position, line))
    in_mind = sum(map(len, gather(position, line)[:_MOST_GESTURES]))
    ends = [n for n, move in enumerate(line, 1) if not move.is_shuffle]
    return line[: max((n for n in ends if n <= in_mind), default=ends[0])]


def _may_circle(player: Player, position: Position, plan: Plan) -> bool:
    """Whether asking again after each of the next few shuffles never gives a shorter plan.

    Where the cross has too many arrangements to see, a shuffle can change the coach's mind. Every
    circle has a shortest plan, and is broken there. As a rule the very next plan is shorter.
    """
    length = len(plan.moves)
    for _ in range(_SHUFFLES_CHECKED):
        if position.unseen <= 1 or not plan.moves[0].is_shuffle:
            return False
        position = position.play(_first_steps(position, plan)[0])
        plan = player.plan(position)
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
