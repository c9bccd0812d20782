"""Playing one deal with a player under evaluation, which sees no hidden card and may misbehave."""

import random
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from patience._api.alarm import TimeIsUp, within
from patience._api.game import Game, new_game
from patience._api.players import NamedPlayer, Player, coach_player, explain
from patience._contract.game import State
from patience._contract.goal import Json
from patience._errors import InputError, MoveError, quote

MOVE_SECONDS = 30.0

_LOADING_SECONDS = 120.0
_MOST_VISITS = 20
_MOST_IDLE_TURNS = 1000


class EndReason(NamedTuple):
    ending: str
    reason: str | None = None


FINISHED = EndReason("finished")
RESIGNED = EndReason("resigned", "the player returned no move")
CRASHED = EndReason("crash", "the player's process died")


class EvaluationJob(NamedTuple):
    """Plays deals with one player, for the survey's runner."""

    player: NamedPlayer
    game: str
    rules: str | None
    time_limit: float
    """For each move."""

    def result(self, deal: str) -> Json:
        player, game = self._load_player(), self._dealt(deal)
        began = time.perf_counter()
        # Not the bare number, which would give the very draws that shuffled the deck.
        with _seeded(f"player of deal {deal}"):
            ending = _play(player, game, self.time_limit)
        return self._row(game, ending, time.perf_counter() - began)

    def give_up(self, deal: str) -> tuple[Json, str]:
        return self._row(self._dealt(deal), CRASHED, 0.0), "counts as a crash before the first move"

    def _load_player(self) -> Player:
        try:
            return within(_LOADING_SECONDS, self.player.load)
        except InputError as error:
            cause = str(error)
        except (Exception, SystemExit) as error:
            cause = explain(error)
        except TimeIsUp:
            cause = f"it was still running after {_LOADING_SECONDS:g} s"
        raise InputError(f"cannot load {self.player.name}: {cause}")

    def _dealt(self, deal: str) -> Game:
        return new_game(self.game, deal=deal, rules=self.rules, practice=True)

    def _row(self, game: Game, ending: EndReason, seconds: float) -> Json:
        return {
            "player": self.player.name,
            "game": self.game,
            "rules": self.rules,
            "deal": game.deal,
            "won": game.won,
            "score": game.score,
            **ending._asdict(),
            "seconds": round(seconds, 4),
            "moves": list(map(str, game.moves)),
        }


def _play(player: Player, game: Game, time_limit: float) -> EndReason:
    if player is coach_player:
        game.play(*coach_player(game))
        return (
            FINISHED if game.finished else EndReason(RESIGNED.ending, "the coach found no way on")
        )

    # The player gets copies of a sample, which has never held the true deck and is seeded only by
    # what the player can see.
    sample = game.sample(game.unseen)
    visits: Counter[State] = Counter()
    while not game.finished:
        visits[game._state] += 1
        if visits[game._state] > _MOST_VISITS:
            return EndReason("endless shuffle", f"the same position came back {_MOST_VISITS} times")
        if visits.total() > _MOST_IDLE_TURNS:
            return EndReason("endless shuffle", f"{_MOST_IDLE_TURNS:,} turns made no progress")
        try:
            lines = within(time_limit, partial(_ask, player, sample.copy()))
        except TimeIsUp:
            return EndReason("time limit", f"a move took more than {time_limit:g} s")
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # A call of sys.exit, too, ends only this game.
            return EndReason("exception", explain(error))
        if not lines:
            return RESIGNED
        score, before = game.score, game._history.number
        try:
            game.play(*lines)
        except MoveError as error:
            return EndReason("illegal move", f"{quote(', '.join(lines))}: {error}")
        if game.unseen != sample.unseen or game.score > score:
            visits.clear()
        if game.unseen != sample.unseen:
            sample = sample._redealt(game._guessed_deck(game.unseen))
        sample.play(*game._history.moves(before))
    return FINISHED


def _ask(player: Player, game: Game) -> list[str]:
    answer = player(game)
    if answer is None:
        return []
    return list(map(str, answer if isinstance(answer, list | tuple) else [answer]))


@contextmanager
def _seeded(seed: str) -> Iterator[None]:
    """Seed `random` for a while, so that a player plays a deal alike in any process."""
    state = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(state)
