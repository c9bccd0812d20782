"""The moves that a player need not think about."""

from collections.abc import Callable
from functools import reduce

from patience._errors import IllegalMoveError
from patience._games.four_seasons.notation import CROSS, DEAL, HAND, SOURCES, WASTE, Move
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.rearranging import dig_out, make_room
from patience._games.four_seasons.runs import find_way, fitting_sizes
from patience.cards import Card


def obvious_moves(position: Position, source: str) -> list[Move]:
    """What one gesture on a pile does: its card goes to a place, or else the hand's is dealt."""
    if source == HAND and position.hand:
        return to_a_place(position, HAND) or [DEAL]
    if source not in SOURCES or (card := position.top(source)) is None:
        raise IllegalMoveError(position.objection(Move(source, WASTE)))
    if moves := to_a_place(position, source):
        return moves
    has_space = not all(position.cross)
    reason = "is alone already, and fits no other pile" if has_space else "has nowhere to go"
    raise IllegalMoveError(f"the {card.name} {reason}")


def skipping_moves(position: Position) -> list[Move]:
    """Deal the hand's card, and every one after it, until one is turned that has a place."""
    moves, position = [DEAL], position.play(DEAL)
    while position.hand and not to_a_place(position, position.new_card_pile):
        moves.append(DEAL)
        position = position.play(DEAL)
    return moves


def one_up(position: Position) -> list[Move]:
    """The moves that put one card up: a top card if there is one, or else a buried one."""
    # The hand comes first in the list, and should be the last choice: it turns a new card.
    return position.foundation_moves()[-1:] or dig_out(position)


def all_up(position: Position) -> list[Move]:
    """The moves that put up every card that can go, safe or not.

    Once the hand is empty the waste may be unloaded into the cross too, but only if that wins.
    """
    moves, position = _repeat(one_up, position)
    if position.hand:
        return moves
    ending, end = _repeat(lambda at: one_up(at) or to_a_place(at, WASTE), position)
    return moves + ending if end.won else moves


def automatic_moves(position: Position) -> list[Move]:
    """The moves that finish the game, if it needs only foundation moves; else the safe ones."""
    return finishing_moves(position) or safe_moves(position)


def safe_moves(position: Position) -> list[Move]:
    """The foundation moves that cannot hurt, one after another until none is left."""
    return _play_up(position, is_safe)[0]


def finishing_moves(position: Position) -> list[Move]:
    """Foundation moves that win the game, or none if it needs anything else."""
    moves, end = _play_up(position, lambda _position, _card: True)
    return moves if end.won else []


def is_safe(position: Position, card: Card) -> bool:
    """Whether no other card could ever need this one to lie on in the cross.

    A card has no need of a place if it is up already, or can go up and is itself needed by none.
    """
    rank = position.rank_held_by(card.rank)
    if rank is None:
        return True
    lower = (Card(rank, suit) for suit in "CDHS")
    return all(
        other in position.pile(position.foundation_for(other))
        or (position.goes_up(other) and is_safe(position, other))
        for other in lower
    )


def to_a_place(position: Position, source: str) -> list[Move]:
    """Moves for the top card: up, else onto a pile, else into a space, made if need be."""
    if not position.top(source):
        return []
    pile = position.pile(source)
    if position.goes_up(pile[-1]):
        return [Move(source, position.foundation_for(pile[-1]))]
    if moves := _best_build(position, source):
        return moves
    if source not in CROSS:
        return make_room(position, source)
    spaces = [Move(source, name) for name in CROSS if not position.pile(name)]
    return spaces[:1] if len(pile) > 1 else []


def _best_build(position: Position, source: str) -> list[Move]:
    """The longest run that can go on another pile, in suit if there is a choice."""
    pile = position.pile(source)
    builds = [
        (size, pile[-size].suit == top.suit, Move(source, target))
        for target in CROSS
        if target != source and (top := position.top(target))
        for size in fitting_sizes(position, Move(source, target))
        if size == 1 or source in CROSS
    ]
    for size, _, move in sorted(builds, key=lambda build: build[:2], reverse=True):
        if moves := [move] if size == 1 else find_way(position, move, size):
            return moves
    return []


def _play_up(
    position: Position, allowed: Callable[[Position, Card], bool]
) -> tuple[list[Move], Position]:
    def last_allowed(at: Position) -> list[Move]:
        # The hand's card is the last choice, so that a new one is turned only on a tidy table.
        return [m for m in at.foundation_moves() if allowed(at, at.pile(m.source)[-1])][-1:]

    return _repeat(last_allowed, position)


def _repeat(
    choose: Callable[[Position], list[Move]], position: Position
) -> tuple[list[Move], Position]:
    moves: list[Move] = []
    while more := choose(position):
        moves += more
        position = reduce(Position.play, more, position)
    return moves, position
