"""The player's side of the table: it hears the referee's news, and asks the player for moves."""

import random
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple, Protocol

from patience._api.alarm import TimeIsUp, within
from patience._api.game import Game, unpacked
from patience._api.players import Player, explain
from patience._formats.records import Record
from patience._games import GAMES

LONGEST_PLAN = 10_000

_LONGEST_MOVE = 1000


class Ending(BaseException):
    """A game ends early, in one of a few ways, for a reason that is given in words."""

    def __init__(self, name: str, reason: str) -> None:
        super().__init__(name, reason)
        self.name, self.reason = name, reason


class Opening(NamedTuple):
    game: str
    rules: str | None
    random_state: tuple[Any, ...]


class News(NamedTuple):
    """What has happened since the player's last turn. It gives no face-down card away."""

    opening: Opening | None
    """If a game has begun."""
    deck: bytes
    """A new guess at the deck, `packed`, if a card has been turned."""
    moves: Sequence[str]


class Seat(Protocol):
    def ask(self, news: News) -> list[str]:
        """The player's next moves, or none if it resigns. It may raise an Ending."""


class Sample:
    """The game as the player may know it, which has never held the true deck."""

    _game: Game

    def after(self, opening: Opening | None, guess: bytes, moves: Sequence[str]) -> Game:
        """After some `News`. It is a copy, with which the player may do as it likes."""
        deck = unpacked(guess)
        if opening:
            name, rules, random_state = opening
            self._game = Game(Record.from_deck(GAMES[name], deck, rules), practice=True)
            random.setstate(random_state)
        elif deck:
            self._game = self._game._redealt(deck)
        self._game.play(*moves)
        return self._game.copy()


class SeatHere:
    """A player in this process: one of ours, or a function whose side effects are wanted."""

    def __init__(self, player: Player, time_limit: float) -> None:
        self._player, self._time_limit = player, time_limit
        self._sample = Sample()

    def ask(self, news: News) -> list[str]:
        game = self._sample.after(*news)
        try:
            return within(self._time_limit, partial(moves_of, self._player, game))
        except TimeIsUp:
            raise too_slow(self._time_limit) from None
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # A call of sys.exit, too, ends only this game.
            raise Ending("exception", explain(error)) from None


def moves_of(player: Player, game: Game) -> list[str]:
    """The player's answer as text, cut a little past the most that the referee takes."""
    answer = player(game)
    if answer is None:
        return []
    moves = answer[: LONGEST_PLAN + 1] if isinstance(answer, list | tuple) else [answer]
    return [str(move)[:_LONGEST_MOVE] for move in moves]


def too_slow(time_limit: float) -> Ending:
    return Ending("time limit", f"a move took more than {time_limit:g} s")
