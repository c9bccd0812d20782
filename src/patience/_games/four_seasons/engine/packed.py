"""What this game adds to sets of cards: the targets of moves, and the order of going up."""

from patience._engine import bits

NO_CARD = 52
SPACE, UP, WASTE = 52, 53, 54
NO_ACE = 13  # For the ace's rank under wrap rules, where every rank can hold another.


def ahead_of(cards: int, card: int) -> int:
    """How many of the cards must go up before this one can."""
    return bits.of_suit(cards & bits.CARD[card] - 1, card & 3)


def held_back_by(cards: int) -> int:
    """Every card that cannot go up until one of these has."""
    held = cards << 4 & bits.DECK
    held |= held << 4 & bits.DECK
    held |= held << 8 & bits.DECK
    held |= (held & bits.DECK >> 16) << 16
    return held | (held & bits.DECK >> 32) << 32


def wanted(up: int) -> int:
    """The cards that the foundations need next, given those that are up."""
    return (up << 4 | 15) & ~up & bits.DECK


def with_turn(waste: int, dealt: int) -> int:
    """A waste and the number of cards dealt, in one number: a waste and turn."""
    return waste + bits.CARD[52] * dealt


def waste_of(waste_and_turn: int) -> int:
    return waste_and_turn & bits.DECK


def turn_of(waste_and_turn: int) -> int:
    return waste_and_turn >> 52
