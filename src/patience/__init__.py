"""Four Seasons, Blackjack Square and their relatives, with solvers and coaches.

>>> import patience
>>> game = patience.new_game("four-seasons", deal=2)
>>> game.play("m h f")
>>> game.score
2
"""

import sys
from typing import TYPE_CHECKING

from patience._errors import (
    EmptyDeckError,
    IllegalMoveError,
    InputError,
    MoveError,
    PatienceError,
    UnreadableMoveError,
)
from patience._version import VERSION

__version__ = VERSION

__all__ = [
    "Comparison",
    "EmptyDeckError",
    "Evaluation",
    "Game",
    "Hint",
    "IllegalMoveError",
    "InputError",
    "Move",
    "MoveError",
    "PatienceError",
    "Playout",
    "Remark",
    "Review",
    "Solution",
    "UnreadableMoveError",
    "coach",
    "evaluate",
    "hint",
    "load_game",
    "new_game",
    "review",
    "score_grid",
    "score_hand",
    "solve",
]

# Pickles from releases 1 and 2 look for public classes in these modules.
for _old in "_advice", "_kit", "_kit.advice", "_kit.layout":
    sys.modules[f"{__name__}.{_old}"] = sys.modules[__name__]

if TYPE_CHECKING:
    from patience._api.advice import coach, hint, review, solve
    from patience._api.evaluation import Comparison, Evaluation, evaluate
    from patience._api.game import Game, load_game, new_game
    from patience._api.scores import score_grid, score_hand
    from patience._contract.advice import Hint, Playout, Remark, Review, Solution
    from patience._contract.layout import Move
else:
    _HOMES = "_api", "_api.game", "_api.advice", "_api.scores", "_api.evaluation"

    # The command line passes through this module, and must not wait for what it does not use.
    def __getattr__(name: str) -> object:
        from importlib import import_module

        for home in _HOMES if name in __all__ else ():
            if value := getattr(import_module(f"{__name__}.{home}"), name, None):
                globals()[name] = value
                return value
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
