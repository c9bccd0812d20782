"""From the coach's plan to a hint: a few steps, a nudge and a reason."""

from functools import reduce

from patience._contract.advice import Hint
from patience._games.four_seasons.autoplay import to_a_place
from patience._games.four_seasons.coach.player import Coach, Plan, Rival
from patience._games.four_seasons.gestures import delay_cross_moves, gather, reshape
from patience._games.four_seasons.notation import (
    CROSS,
    DEAL,
    HAND,
    WASTE,
    Move,
    to_first_irreversible,
)
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.rearranging import dig_out
from patience._games.four_seasons.reasons import (
    CAN_BE_TAKEN_BACK,
    Reason,
    compare,
    merit,
    passed_over,
    plays_of,
)
from patience._games.four_seasons.strategy import SPACE, UP
from patience._wording import plural
from patience.cards import Card

_MOST_GESTURES = 5
_CROSS_MOVES_CHECKED = 2  # Each costs as much as the plan itself.
_CLOSE_CALL = 1.0  # In points of chance.
_NO_CHOICE = "there is nothing to choose, as no card has a place"


def advise(coach: Coach, position: Position) -> Hint:
    plan = coach.plan(position)
    rival = coach.next_best(position)
    if _may_circle(coach, position, plan):
        plan = coach.plan(position, may_rearrange_first=False)
        rival = coach.next_best(position)
    chance = None if plan.chance is None else round(plan.chance, 4)
    if not plan.moves:
        return Hint(moves=(), reason=_why_none(position), chance=chance)
    moves = _first_steps(position, plan)
    if position.unseen > 1:
        reason, text = _explain_turn(position, plan, moves, rival)
    else:
        reason, text = _explain_ending(position, plan, moves)
    return Hint(
        moves=tuple(map(str, moves)),
        reason=text,
        chance=chance,
        nudge=_nudge(position, moves, reason),
        principle=reason.name if reason else "",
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


def _explain_turn(
    position: Position, plan: Plan, moves: list[Move], rival: Rival
) -> tuple[Reason | None, str]:
    """What sets the moves apart from the next best or, if nothing does, from simply dealing."""
    reason = compare(position, plan.moves, rival.moves) if rival.moves else None
    is_shown = reason and reason.card in (play.card for play in plays_of(position, moves))
    if not is_shown and moves[-1].source != HAND:
        reason = None  # They part in what is left for a later hint.
    is_close = bool(reason) and rival.behind < _CLOSE_CALL
    reason = reason and _left_open(reason, plan.end)

    if moves != [DEAL]:
        chief = _chief_merit(position, plan, moves)
        lead = f"{chief.sentence} " if reason and not is_shown else ""
        reason = reason or chief
        text = lead + reason.sentence
        if lead and reason.fact == chief.fact:
            text = f"{lead}The same goes for the {reason.card.name}."
    elif cards := _playable(position):
        # A player is most tempted by the hand's card, however the coach ranks that.
        if not reason or (
            cards[0] == position.top(HAND) and (is_close or reason.principle != SPACE)
        ):
            reason, is_close = passed_over(plan.end, cards[0]), False
        text = f"Deal: {reason}."
    else:
        return None, f"Deal: {_NO_CHOICE}."
    moral = f" {reason.moral}" if reason.principle or not is_close else ""
    return reason, text + moral + " It is a close call." * is_close


def _left_open(reason: Reason, end: Position) -> Reason:
    """A card that is left in the waste is not refused for good, unless the waste is stuck."""
    is_refusal = reason.card in end.waste and reason.fact != CAN_BE_TAKEN_BACK
    if is_refusal and (end.face_down or to_a_place(end, WASTE) or dig_out(end)):
        return reason._replace(fact=f"{reason.fact}, unless the next card changes things")
    return reason


def _explain_ending(position: Position, plan: Plan, moves: list[Move]) -> tuple[Reason | None, str]:
    reason, text = None, "Deal: every card is known, and that is the way on."
    if plays_of(position, moves):
        reason = _chief_merit(position, plan, moves)
        text = f"{reason.sentence} {reason.moral}"
    if plan.end.won:
        return reason, f"{text} The game can be won in {plural(len(plan.moves), 'move')}."
    if plan.end.score == position.score:
        text = "Deal: I found no way to put another card up."
    return reason, f"{'The game cannot be won' if plan.exact else 'I found no win'}. {text}"


def _chief_merit(position: Position, plan: Plan, moves: list[Move]) -> Reason:
    """The most telling of what the moves do. Any player sees that a card can go up."""
    plays = plays_of(position, plan.moves)
    merits = (merit(position, plays[n:]) for n in range(len(plays_of(position, moves))))
    return min(merits, key=lambda reason: (not reason.principle, reason.principle == UP))


def _playable(position: Position) -> list[Card]:
    """The hand's and the waste's cards if they have places, and one of the cross that can go up."""
    lines = to_a_place(position, HAND), to_a_place(position, WASTE), dig_out(position)
    return [play.card for line in lines for play in plays_of(position, line)]


def _nudge(position: Position, moves: list[Move], reason: Reason | None) -> str:
    """What the first move that cannot be played back is about, without naming a pile."""
    *cross_moves, move = to_first_irreversible(moves)
    card = reduce(Position.play, cross_moves, position).top(move.source)
    if move == DEAL or not card:
        if not (cards := _playable(position)):
            return f"{_NO_CHOICE.capitalize()}."
        card = reason.card if reason and reason.card in cards else cards[0]
    if move.source == WASTE:
        return f"Look for a way to get the {card.name} out of the waste."
    if cross_moves and move.source in CROSS:
        return f"Try to uncover the {card.name}."
    if cross_moves:
        return f"Try to make a good place for the {card.name}."
    if position.goes_up(card):
        return f"Look at the {card.name}."
    return f"Ask whether the {card.name} is worth a place in the cross."


def _why_none(position: Position) -> str:
    if position.won:
        return "The game is won."
    if position.game_over:
        return "No sequence of moves puts another card up: the game is over."
    return "No hint: there are legal moves, but I found none that puts another card up."
