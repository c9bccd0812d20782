"""The moves that a player need not think about."""

from collections.abc import Callable

from patience._errors import IllegalMoveError
from patience._games.four_seasons.notation import CROSS, DEAL, HAND, SOURCES, WASTE, Move
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.runs import find_way, fitting_sizes
from patience.cards import Card


def obvious_moves(position: Position, source: str) -> list[Move]:
    """What one gesture on a pile does: go up, else build, else take a space, else be dealt."""
    card = position.top(source)
    if card is None or source not in SOURCES:
        raise IllegalMoveError(position.objection(Move(source, WASTE)))
    if position.goes_up(card):
        return [Move(source, position.foundation_for(card))]
    if moves := _best_build(position, source):
        return moves
    spaces = [pile for pile in CROSS if not position.pile(pile)]
    if spaces and (source not in CROSS or len(position.pile(source)) > 1):
        return [Move(source, spaces[0])]
    if source == HAND:
        return [DEAL]
    reason = "is alone already, and fits no other pile" if spaces else "has nowhere to go"
    raise IllegalMoveError(f"the {card.name} {reason}")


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
    moves: list[Move] = []
    while True:
        # The hand comes last, so that a new card is turned only when the table is tidy.
        for move in reversed(position.foundation_moves()):
            if allowed(position, position.pile(move.source)[-1]):
                moves.append(move)
                position = position.play(move)
                break
        else:
            return moves, position
