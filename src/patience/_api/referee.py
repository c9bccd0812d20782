"""Playing one deal with a player under evaluation, which sees no hidden card and may misbehave."""

import os
import random
import time
from collections import Counter
from contextlib import suppress
from threading import Timer
from typing import NamedTuple

from patience._api.apart import CRASH, Limits, SeatApart
from patience._api.game import Game, new_game
from patience._api.players import NamedPlayer, Player, coach_player
from patience._api.seat import LONGEST_PLAN, Ending, News, Opening, Seat, SeatHere
from patience._contract.game import State
from patience._contract.goal import Json
from patience._errors import InputError, MoveError, quote

MOVE_SECONDS = 30.0
FINISHED, RESIGNED, ENDLESS = "finished", "resigned", "endless shuffle"

_MOST_VISITS = 20
_MOST_IDLE_TURNS = 1000
_SLOW_LOADING_SECONDS = 5.0

# A worker keeps the last evaluation's player in its process, from one batch of deals to the next.
_kept: dict[bytes, SeatApart] = {}


class LoadingError(InputError):
    """A player's file cannot be used."""


class Referee(NamedTuple):
    """Gives a row for each game, which is also a record."""

    player: str
    game: str
    rules: str | None

    def play(self, seat: Seat, deal: str) -> Json:
        game, ending, began = self._dealt(deal), None, time.perf_counter()
        try:
            _play(seat, game)
        except Ending as early:
            ending = early
        return self._row(game, ending, time.perf_counter() - began)

    def play_here(self, player: Player, deal: str, time_limit: float = MOVE_SECONDS) -> Json:
        if player is coach_player:  # It plans a whole game at once, from the true deck.
            game, began = self._dealt(deal), time.perf_counter()
            game.play(*coach_player(game))
            ending = None if game.finished else Ending(RESIGNED, "the coach found no way on")
            return self._row(game, ending, time.perf_counter() - began)
        random_state = random.getstate()
        try:
            return self.play(SeatHere(player, time_limit), deal)
        finally:
            random.setstate(random_state)

    def unplayed(self, deal: str, ending: Ending) -> Json:
        return self._row(self._dealt(deal), ending, 0.0)

    def _dealt(self, deal: str) -> Game:
        return new_game(self.game, deal=deal, rules=self.rules, practice=True)

    def _row(self, game: Game, ending: Ending | None, seconds: float) -> Json:
        return self._asdict() | {
            "deal": game.deal,
            "won": game.won,
            "score": game.score,
            "ending": ending.name if ending else FINISHED,
            "reason": ending.reason if ending else None,
            "seconds": round(seconds, 4),
            "moves": list(map(str, game.moves)),
        }


class EvaluationJob:
    """Plays deals with one player, for the survey's runner."""

    def __init__(self, player: NamedPlayer, game: str, rules: str | None, limits: Limits) -> None:
        self.player = player
        self._referee = Referee(player.name, game, rules)
        self._limits = limits
        self._id = os.urandom(16)

    def result(self, deal: str) -> Json:
        if not self.player.apart:
            return self._referee.play_here(self.player.load(), deal, self._limits.move_seconds)
        seat = self._loaded_seat()
        try:
            return self._referee.play(seat, deal)
        finally:
            seat.rest()

    def give_up(self, deal: str) -> tuple[Json, str, str]:
        row = self._referee.unplayed(deal, Ending(CRASH, "the player's process died"))
        return row, f"Deal {deal}", "counts as a crash before the first move"

    def _loaded_seat(self) -> SeatApart:
        notice = None
        if self._id not in _kept:
            while _kept:
                _kept.popitem()[1].close()
            _kept[self._id] = SeatApart(self.player, self._limits, _show)
            text = f"A player is still loading; it has {self._limits.loading_seconds:g} s.\n"
            (notice := Timer(_SLOW_LOADING_SECONDS, _show, [text.encode()])).start()
        try:
            _kept[self._id].load()
        except Ending as ending:
            raise LoadingError(f"cannot load {self.player.name}: {ending.reason}") from None
        finally:
            if notice:
                notice.cancel()
        return _kept[self._id]


class _Idling:
    """The turns since a card was turned or the score reached a new height."""

    def __init__(self, game: Game) -> None:
        self._game, self._since = game, game._history
        self._positions: list[State] = []
        self._visits: Counter[State] = Counter()

    def is_over(self) -> bool:
        now, then = self._game._state, self._since.state
        return now.unseen != then.unseen or now.score > then.score

    def check_turn(self) -> None:
        self._positions.append(state := self._game._state)
        if (turns := len(self._positions)) > _MOST_VISITS:  # Hashing is slow, and seldom needed.
            self._visits.update([state] if self._visits else self._positions)
            if self._visits[state] > _MOST_VISITS:
                raise Ending(ENDLESS, f"the same position came back {_MOST_VISITS} times")
        if turns > _MOST_IDLE_TURNS:
            raise Ending(ENDLESS, f"{_MOST_IDLE_TURNS:,} turns made no progress")

    def check_plan(self, moves: int) -> None:
        if self._game._history.number - self._since.number + moves > LONGEST_PLAN:
            raise Ending(ENDLESS, f"it wanted over {LONGEST_PLAN:,} moves to make progress")


def _play(seat: Seat, game: Game) -> None:
    """Play to the end, or raise an Ending. Each guess is seeded only by what the player sees."""
    # Not the bare number, which would give the very draws that shuffled the deck.
    random_state = random.Random(f"player of deal {game.deal}").getstate()
    opening: Opening | None = Opening(game.name, game.rules, random_state)
    idling, unseen, told = _Idling(game), -1, 0
    while not game.finished:
        idling.check_turn()
        deck = game._guessed_deck(game.unseen) if game.unseen != unseen else b""
        news = News(opening, deck, list(map(str, game._history.moves(told))))
        opening, unseen, told = None, game.unseen, game._history.number
        if not (lines := seat.ask(news)):
            raise Ending(RESIGNED, "the player returned no move")
        idling.check_plan(len(lines))
        try:
            game.play(*lines)
        except MoveError as error:
            raise Ending("illegal move", f"{quote(', '.join(lines))}: {error}") from None
        if not game.finished and idling.is_over():
            idling = _Idling(game)


def _show(text: bytes) -> None:
    with suppress(OSError):
        os.write(2, text)
