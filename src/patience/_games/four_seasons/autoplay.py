"""The foundation moves that a player need not think about."""

from collections.abc import Callable

from patience._games.four_seasons.notation import Move
from patience._games.four_seasons.position import Position
from patience.cards import Card


def automatic_moves(position: Position) -> list[Move]:
    """The moves that finish the game, if it needs only foundation moves; else the safe ones."""
    return finishing_moves(position) or _play_up(position, is_safe)[0]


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
