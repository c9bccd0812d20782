"""How hard a deal is for someone who cannot see ahead: what the coach scores on it at a glance.

Looking a card ahead, as its hints do, would take seconds where the engine is not compiled.
"""

from patience._contract.game import Difficulty
from patience._engine.network import UNIT, Network, load_weights
from patience._games.blackjack_square.lookahead import Lookahead
from patience._games.grids.rules import Position

# The lowest scores of each grade. They cut the deals in thirds.
_MEDIUM = 41
_EASY = 48


def difficulty(start: Position) -> Difficulty:
    score = quick_score(start)
    return "easy" if score >= _EASY else "medium" if score >= _MEDIUM else "hard"


def quick_score(start: Position) -> int:
    grid = Lookahead(Network(load_weights(__package__, "coach.weights")))
    values = (card.get_value() for card in start.deck)
    while grid.open_spots:
        value = next(values)
        options = grid.options(value)
        grid.place(max(options, key=options.__getitem__), value)
    return grid.banked() // UNIT
