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
from patience._api.seat import LONGEST_PLAN, Ending, News, Opening, Seat, SeatHere, packed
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

    def __init__(
        self, player: NamedPlayer, game: str, rules: str | None, time_limit: float
    ) -> None:
        self.player = player
        self._referee = Referee(player.name, game, rules)
        self._limits = Limits(time_limit)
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


def _play(seat: Seat, game: Game) -> None:
    """Play to the end, or raise an Ending."""
    # Not the bare number, which would give the very draws that shuffled the deck.
    random_state = random.Random(f"player of deal {game.deal}").getstate()
    news = News(Opening(game.name, game.rules, random_state), _guess(game), ())
    visits: Counter[State] = Counter()
    progress_at = turns = 0
    while not game.finished:
        visits[game._state] += 1
        turns += 1
        if visits[game._state] > _MOST_VISITS:
            raise Ending(ENDLESS, f"the same position came back {_MOST_VISITS} times")
        if turns > _MOST_IDLE_TURNS:
            raise Ending(ENDLESS, f"{_MOST_IDLE_TURNS:,} turns made no progress")
        if not (lines := seat.ask(news)):
            raise Ending(RESIGNED, "the player returned no move")
        score, unseen, before = game.score, game.unseen, game._history.number
        if before - progress_at + len(lines) > LONGEST_PLAN:
            raise Ending(ENDLESS, f"it wanted over {LONGEST_PLAN:,} moves to make progress")
        try:
            game.play(*lines)
        except MoveError as error:
            raise Ending("illegal move", f"{quote(', '.join(lines))}: {error}") from None
        if game.unseen != unseen or game.score > score:
            visits.clear()
            progress_at, turns = game._history.number, 0
        moves = list(map(str, game._history.moves(before)))
        news = News(None, _guess(game) if game.unseen != unseen else b"", moves)


def _guess(game: Game) -> bytes:
    """A deck that fits the cards seen, and is seeded only by what the player can see."""
    return packed(game._guessed_deck(game.unseen))


def _show(text: bytes) -> None:
    with suppress(OSError):
        os.write(2, text)
