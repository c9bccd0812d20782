"""Scoring cards that are in no game."""

from collections.abc import Iterable

from patience._api.game import cards_from, variant
from patience._games import find_grid
from patience._games.grids import scoring
from patience.cards import Card


def score_hand(
    cards: str | Iterable[Card | str], game: str = "blackjack-square", rules: str | None = None
) -> int:
    """The points of one hand. In Cribbage Squares the starter comes last."""
    return scoring.score_hand(find_grid(*variant(game, rules)), cards_from(cards)).score


def score_grid(
    cards: str | Iterable[Card | str], game: str = "blackjack-square", rules: str | None = None
) -> int:
    """The points of a full grid, given its cards in spot order and then any starter."""
    return scoring.score_grid(find_grid(*variant(game, rules)), cards_from(cards)).score
