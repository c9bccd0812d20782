"""Blackjack Square positions for the tests of its solver and coach."""

import random

from patience._formats.deals import shuffled
from patience._games.blackjack_square.scoring import GRID
from patience._games.grids.rules import Position
from patience.cards import Card, Deck


def dealt(deal):
    return Position(GRID, shuffled(str(deal)))


def stacked(cards, *spots):
    """A deck that starts with these cards, the first of them already on these spots."""
    top = [Card.parse(word) for word in cards.split()]
    return Position(GRID, (*top, *(card for card in Deck() if card not in top)), spots)


def late(seed, open_spots, discards_left):
    """A position reached by random play."""
    chance = random.Random(seed)
    spots = chance.sample(range(1, 17), 16 - open_spots)
    spots += chance.sample(range(17, 21), 4 - discards_left)
    chance.shuffle(spots)
    return Position(GRID, dealt(seed + 1).deck, tuple(spots))
