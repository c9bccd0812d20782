"""The solver, the coach and the review. None of them changes the game."""

from dataclasses import replace
from typing import TypeVar

from patience._api.game import Game
from patience._checks import check_time_limit, check_type
from patience._contract.advice import Hint, Playout, Review, Solution
from patience._engine.praise import full_review

Advice = TypeVar("Advice", Hint, Playout, Solution)


def solve(game: Game, time_limit: float = 10.0) -> Solution:
    """The answer with every card known. If `time_limit` seconds were too few, it says so."""
    return _described(_checked(game)._state.solve(check_time_limit(time_limit)), game)


def hint(game: Game) -> Hint:
    """The coach's next move and its reason, from the cards that a player has seen."""
    return _described(_checked(game)._state.hint(), game)


def coach(game: Game) -> Playout:
    """How the coach would play from here to the end. The game itself is not changed."""
    return _described(_checked(game)._state.coach(), game)


def review(game: Game) -> Review:
    """Where the moves made so far won or lost the game."""
    record = _checked(game)._record()
    return full_review(record.start(), record.moves)


def _checked(game: Game) -> Game:
    return check_type(game, Game, "the game", "a Game from new_game or load_game")


def _described(advice: Advice, game: Game) -> Advice:
    """The same advice with `Move`s, which name their piles and cards, for its plain strings."""
    state, moves = game._state, []
    for text in advice.moves:
        move, state = state.make(text)
        moves.append(move)
    return replace(advice, moves=tuple(moves))
