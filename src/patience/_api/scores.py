"""Scoring cards that are in no game."""

import warnings
from collections.abc import Callable, Iterable

from patience._api.game import cards_from, variant
from patience._formats.hands import read_hand_or_grid
from patience._games import find_grid
from patience._games.grids import scoring
from patience._games.grids.rules import Grid
from patience.cards import Card


def score_hand(
    cards: str | Iterable[Card | str], game: str = "blackjack-square", rules: str | None = None
) -> int:
    """The points of one hand. In Cribbage Squares the starter comes last."""
    return _score(scoring.score_hand, cards, game, rules)


def score_grid(
    cards: str | Iterable[Card | str], game: str = "blackjack-square", rules: str | None = None
) -> int:
    """The points of a full grid, given its cards in spot order and then any starter."""
    return _score(scoring.score_grid, cards, game, rules)


def _score(
    scorer: Callable[[Grid, list[Card]], scoring.Scored],
    given: str | Iterable[Card | str],
    game: str,
    rules: str | None,
) -> int:
    grid = find_grid(*variant(game, rules))
    cards = read_hand_or_grid(given, grid) if isinstance(given, str) else cards_from(given)
    score = scorer(grid, cards).score
    if warning := scoring.repeat_warning(cards):
        warnings.warn(warning, stacklevel=3)
    return score
