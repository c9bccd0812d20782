"""Converting positions and moves between the rules and the engine."""

from collections.abc import Iterable

from patience._games.four_seasons.engine.bitboard import Bitboard
from patience._games.four_seasons.notation import ACE, CROSS, DEAL, HAND, SOURCES, WASTE, Move
from patience._games.four_seasons.position import Position
from patience.cards import Card

_SUITS = "CDHS"
# The values in `bitboard`, which hides them from Python when it is compiled.
_NO_ACE = 13
_SPACE, _UP, _WASTE = 52, 53, 54


def ace_of(position: Position) -> int:
    """The ace's rank in the engine's numbering, or NO_ACE if a king may go on it."""
    return _NO_ACE if position.wrap else (ACE - position.start_rank) % 13


def pack(position: Position) -> Bitboard:
    def numbers(cards: Iterable[Card]) -> list[int]:
        return [(c.rank - position.start_rank) % 13 * 4 + _SUITS.index(c.suit) for c in cards]

    return Bitboard(
        ace_of(position),
        [numbers(pile) for pile in position.cross],
        numbers(position.waste),
        numbers(reversed(position.hand)),
    )


def play_line(position: Position, line: Iterable[int]) -> tuple[list[Move], Position]:
    """Play the engine's moves through the rules. Returns them as the rules' moves, and the end.

    A face-down card that the line plays straight from the hand goes by way of the waste.
    """

    def card(number: int) -> Card:
        return Card((number // 4 + position.start_rank - 1) % 13 + 1, _SUITS[number % 4])

    moves = []
    for packed in line:
        moved, target = card(packed >> 6), packed & 63
        source = next((pile for pile in SOURCES if position.top(pile) == moved), HAND)
        if source == HAND and position.face_down and target != _WASTE:
            moves.append(DEAL)
            position, source = position.play(DEAL), WASTE
        if target == _UP:
            move = Move(source, position.foundation_for(moved))
        elif target == _WASTE:
            move = Move(source, WASTE)
        else:
            holder = None if target == _SPACE else card(target)
            move = Move(source, next(pile for pile in CROSS if position.top(pile) == holder))
        moves.append(move)
        position = position.play(move)
    return moves, position
