"""Scoring cards that are in no game."""

from collections.abc import Iterable

from patience._api.game import cards_from
from patience._games.blackjack_square import scoring
from patience.cards import Card


def score_hand(cards: str | Iterable[Card | str]) -> int:
    """The points of a Blackjack Square hand of two to five cards."""
    return scoring.score_hand(cards_from(cards))


def score_grid(cards: str | Iterable[Card | str]) -> int:
    """The points of a full Blackjack Square grid, given its sixteen cards in spot order."""
    return scoring.score_grid(cards_from(cards))
