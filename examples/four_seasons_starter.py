"""A Four Seasons player to start from. It tries each way to finish the turn, and takes the best.

    patience evaluate examples/four_seasons_starter.py:choose four-seasons

All its judgement is in `value`, so that is the part to improve.
"""

import patience

CROSS = "w1", "w2", "w3", "w4", "w5"


def value(game: patience.Game) -> float:
    """How good a position looks. The hand's new card is only a guess, so it is left out."""
    piles = game.piles
    spaces = sum(not piles[name] for name in CROSS)
    return game.score + spaces - len(piles["w"])


def choose(game: patience.Game) -> tuple[patience.Move, ...] | None:
    guess = game.sample()  # The turn shows another card, and the true one would be cheating.

    def value_after(turn: tuple[patience.Move, ...]) -> float:
        after = guess.copy()
        after.play(*turn)
        return value(after)

    return max(game.turns(), key=value_after, default=None)
