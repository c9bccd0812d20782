"""Scoring cards that are in no game."""

from collections.abc import Sequence
from typing import NamedTuple

from patience._errors import InputError
from patience._games.grids.rules import Grid, Position
from patience._games.grids.view import scorecard
from patience.cards import Card


class Scored(NamedTuple):
    score: int
    hands: list[dict[str, object]]
    """For JSON."""
    lines: list[str]


def score_hand(grid: Grid, cards: Sequence[Card]) -> Scored:
    """Any starter comes last."""
    if len(cards) not in grid.hand_sizes:
        raise InputError(f"a hand has {_hand_size(grid)}, not {len(cards)}")
    hand, starter = (cards[:-1], cards[-1]) if grid.has_starter else (cards, None)
    score = grid.points(hand, len(hand), starter)
    lines = [grid.itemise("Hand", hand, starter)]
    return Scored(score, [_as_json(grid, "Hand", hand, starter)], lines)


def score_grid(grid: Grid, cards: Sequence[Card]) -> Scored:
    """In spot order, and then any starter."""
    if len(cards) != _grid_size(grid):
        raise InputError(f"a grid has {_grid_size(grid)} cards{_starter(grid)}, not {len(cards)}")
    end = Position(grid, tuple(cards), tuple(grid.cells))
    hands = [_as_json(grid, name, end.cards_at(at), end.starter) for name, at in grid.hands.items()]
    return Scored(end.score, hands, scorecard(end))


def score_hand_or_grid(grid: Grid, cards: Sequence[Card]) -> Scored:
    if len(cards) == _grid_size(grid):
        return score_grid(grid, cards)
    if len(cards) in grid.hand_sizes:
        return score_hand(grid, cards)
    raise InputError(
        f"give {_hand_size(grid)} for a hand or {_grid_size(grid)} for a grid, not {len(cards)}"
    )


def repeat_warning(cards: Sequence[Card]) -> str | None:
    """Repeated cards are scored, but they are probably a slip."""
    for card in cards:
        if cards.count(card) > 1:
            return f"the {card.name} is there more than once, which no deal allows"
    return None


def _grid_size(grid: Grid) -> int:
    return len(grid.cells) + grid.has_starter


def _hand_size(grid: Grid) -> str:
    sizes = dict.fromkeys((grid.hand_sizes[0], grid.hand_sizes[-1]))
    return f"{' to '.join(map(str, sizes))} cards{_starter(grid)}"


def _starter(grid: Grid) -> str:
    return " (the starter last)" * grid.has_starter


def _as_json(
    grid: Grid, name: str, hand: Sequence[Card], starter: Card | None
) -> dict[str, object]:
    return {
        "name": name,
        "cards": [card.code for card in hand],
        **grid.facts(hand, starter),
        "points": grid.points(hand, len(hand), starter),
    }
