"""Blackjack Square positions for the tests of its solver and coach."""

import random

from patience._games.blackjack_square.position import Position
from patience._kit.deals import shuffled
from patience.cards import Card, Deck


def dealt(deal):
    return Position(shuffled(str(deal)))


def stacked(cards, *spots):
    """A deck that starts with these cards, the first of them already on these spots."""
    top = [Card.parse(word) for word in cards.split()]
    return Position((*top, *(card for card in Deck() if card not in top)), spots)


def late(seed, open_spots, discards_left):
    """A position reached by random play."""
    chance = random.Random(seed)
    spots = chance.sample(range(1, 17), 16 - open_spots)
    spots += chance.sample(range(17, 21), 4 - discards_left)
    chance.shuffle(spots)
    return Position(dealt(seed + 1).deck, tuple(spots))
