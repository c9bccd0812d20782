"""What runs in a player's own process. Requests come in pickled, and each gets a line of JSON."""

import os
import pickle
import random
import sys
import threading
from collections.abc import Callable
from functools import partial
from json import dumps
from math import inf
from queue import SimpleQueue
from time import perf_counter, process_time
from typing import IO, NamedTuple, NoReturn

from patience._api import players, system
from patience._api.seat import News, Sample, moves_of
from patience._contract.game import State
from patience._errors import InputError, PatienceError
from patience._games import GAMES
from patience._search.worker import listen, take_pipes

CLOSED_BOOK, MEMORY_LIMIT, EXCEPTION = "closed book", "memory limit", "exception"

_SPARE_BYTES = 2**22  # Given up so as to report that memory has run out.


class Load(NamedTuple):
    """The first request. Each of the others is the fields of some `News`."""

    player: Callable[[], players.Player]
    megabytes: int | None
    closed_book: bool


class Reply(NamedTuple):
    seconds: float
    moves: list[str]
    ending: str = ""
    reason: str = ""


class ClosedBookError(PatienceError):
    """The player asked for the product's own advice."""


def serve(lifeline: int, scratch: str) -> NoReturn:
    """The first line gives this process's ID, and the seconds that it took to start."""
    starting = process_time()
    if sys.platform != "win32":
        system.fork_from_keeper(lifeline, scratch)
    try:
        requests, replies = take_pipes()
        receive = _receiver(requests, replies)
        seated = _Seated()
        line = dumps([os.getpid(), starting])
        while True:
            replies.write(f"{line}\n".encode())
            replies.flush()
            line = dumps(seated.reply(receive()))
    finally:
        os._exit(1)  # Without waiting for any threads of the player's.


def _receiver(requests: IO[bytes], replies: IO[bytes]) -> Callable[[], Load | News]:
    if sys.platform == "win32":  # With no keeper, a thread must notice that the referee has gone.
        waiting: SimpleQueue[Load | News] = SimpleQueue()
        threading.Thread(target=listen, args=(requests, waiting), daemon=True).start()
        return waiting.get

    def let_go() -> None:
        """A fork of the player must not answer for it, or keep the referee waiting."""
        for pipe in requests, replies:
            os.dup2(os.open(os.devnull, os.O_RDWR), pipe.fileno(), inheritable=False)

    os.register_at_fork(after_in_child=let_go)
    return partial(pickle.load, requests)


class _Seated:
    _player: players.Player

    def __init__(self) -> None:
        self._sample = Sample()
        self._waits = system.Waits(os.getpid())
        self._spare = bytes(_SPARE_BYTES)
        self._advice_asked = ""

    def reply(self, request: Load | News) -> Reply:
        self._advice_asked = ending = reason = ""
        moves, began = [], inf
        try:
            if isinstance(request, Load):
                began = self._clock()
                self._load(request)
            else:
                game = self._sample.after(*request)
                began = self._clock()
                moves = moves_of(self._player, game)
        except MemoryError as error:
            del self._spare
            ending, reason = MEMORY_LIMIT, f"it ran out of memory{players.place(error)}"
        except ClosedBookError as error:  # It may come from a process that the player started.
            ending, reason = CLOSED_BOOK, f"{error}{players.place(error)}"
        except BaseException as error:
            is_ours = isinstance(request, Load) and isinstance(error, InputError)
            ending = EXCEPTION
            reason = f"{error}{players.place(error)}" if is_ours else players.explain(error)
        if self._advice_asked and ending not in (CLOSED_BOOK, MEMORY_LIMIT):
            ending, reason = CLOSED_BOOK, self._advice_asked  # It caught the refusal.
        return Reply(max(self._clock() - began, 0), moves, ending, reason)

    def _load(self, request: Load) -> None:
        if request.megabytes:
            system.limit_memory(request.megabytes)
        if request.closed_book:
            self._close_the_book()
        sys.argv[:] = [""]
        random.seed("player")
        self._player = request.player()

    def _clock(self) -> float:
        return perf_counter() - self._waits.seconds()

    def _close_the_book(self) -> None:
        def refusing(what: str) -> Callable[..., NoReturn]:
            def refuse(*_arguments: object, **_options: object) -> NoReturn:
                self._advice_asked = f"it called patience's own {what}"
                raise ClosedBookError(self._advice_asked)

            return refuse

        for name in "hint", "coach", "solve", "review":
            setattr(State, name, refusing(name))
        for game in GAMES.values():
            for name in "advisor", "strategy":
                setattr(type(game), name, refusing(name))
        for name, player in players.BUILT_IN.items():
            players.BUILT_IN[name] = refusing(f"{name} player")
            setattr(players, player.__name__, players.BUILT_IN[name])
        vars(players)["built_in"] = refusing("players")
