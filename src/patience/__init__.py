"""Solitaire for the terminal: Four Seasons and Blackjack Square.

>>> import patience
>>> game = patience.new_game("four-seasons", deal=2)
>>> game.play("m h f")
>>> game.score
2
"""

from typing import TYPE_CHECKING

from patience._errors import (
    EmptyDeckError,
    IllegalMoveError,
    InputError,
    MoveError,
    PatienceError,
    UnreadableMoveError,
)

__version__ = "1.0.0"

__all__ = [
    "EmptyDeckError",
    "Game",
    "Hint",
    "IllegalMoveError",
    "InputError",
    "MoveError",
    "PatienceError",
    "Playout",
    "Remark",
    "Review",
    "Solution",
    "UnreadableMoveError",
    "coach",
    "hint",
    "load_game",
    "new_game",
    "review",
    "score_grid",
    "score_hand",
    "solve",
]

if TYPE_CHECKING:
    from patience._api import (
        Game,
        coach,
        hint,
        load_game,
        new_game,
        review,
        score_grid,
        score_hand,
        solve,
    )
    from patience._kit.advice import Hint, Playout, Remark, Review, Solution
else:
    # The command line passes through this module, and must not wait for what it does not use.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from patience import _api
        from patience._kit import advice

        return getattr(_api if hasattr(_api, name) else advice, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
