"""Who can be evaluated: a function, a function in a file, or one of our own players."""

from __future__ import annotations

import io
import pickle
import random
import sys
import traceback
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import cloudpickle

from patience._api.game import Game
from patience._contract.game import State
from patience._errors import InputError, quote
from patience._formats.files import MB, file_name, read_text

Player = Callable[[Game], str | int | Sequence[str | int] | None]

_PACKAGE = Path(__file__).parents[1]
_LARGEST_FILE = 10 * MB
_LONGEST_MESSAGE = 200


class NamedPlayer(NamedTuple):
    name: str
    load: Callable[[], Player]
    """Called where the games are played, which may be another machine."""


def random_player(game: Game) -> str:
    """A random move, from its own generator: a cluster's threads draw on the shared one."""
    return random.Random(f"{game.key} {len(game.moves)}").choice(game.legal_moves())


def greedy_player(game: Game) -> str | None:
    """The first move that gains most at once. A move that can be reversed must gain something."""
    state = game._state
    outcomes = {move: state.after(move) for move in state.legal_moves()}
    for move in sorted(outcomes, key=lambda move: -outcomes[move].greedy_value()):
        if outcomes[move].greedy_value() > state.greedy_value() or not _leads_to(
            outcomes[move], state
        ):
            return move
    return None


def coach_player(game: Game) -> Sequence[str]:
    """The coach's moves to the end. It needs the true deck, but looks at no face-down card."""
    return game._state.coach().moves


BUILT_IN: dict[str, Player] = {
    "random": random_player,
    "greedy": greedy_player,
    "coach": coach_player,
}


def built_in(name: str) -> NamedPlayer:
    if name not in BUILT_IN:
        raise InputError(f"there is no player {quote(name)}; ours are {', '.join(BUILT_IN)}")
    return NamedPlayer(name, partial(BUILT_IN.__getitem__, name))


def from_function(player: Player, *, pickled: bool) -> NamedPlayer:
    """It is `pickled` by value for other processes, so a lambda or a notebook's will do."""
    name = str(getattr(player, "__name__", type(player).__name__))
    if not pickled:
        return NamedPlayer(name, lambda: player)
    data = io.BytesIO()
    try:
        _PlayerPickler(data).dump(player)
    except Exception as error:
        raise InputError(
            f"the player cannot be sent to other processes ({explain(error)}); use jobs=1"
        ) from error
    return NamedPlayer(name, partial(_unpickled, data.getvalue()))


def from_file(path: str, function: str) -> NamedPlayer:
    """The file's text is sent to the workers, so a cluster needs no copy of it."""
    source = read_text(path, _LARGEST_FILE)
    try:
        compile(source, path, "exec")
    except SyntaxError as error:
        raise InputError(f"{file_name(path)}, line {error.lineno}: {error.msg}") from None
    return NamedPlayer(
        f"{path}:{function}", partial(_defined, Path(path).absolute(), source, function)
    )


def explain(error: BaseException) -> str:
    """The error in one line, with the last place that it passed in the player's own code."""
    message = f"{type(error).__name__}: {error}".removesuffix(": ").splitlines()[0]
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if _PACKAGE not in Path(frame.filename).parents]
    # Their code is what we called. Anything deeper in another file is a library's.
    own = [frame for frame in theirs if frame.filename == theirs[0].filename]
    where = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return message[:_LONGEST_MESSAGE] + where


class _PlayerPickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: object) -> object:
        """After `from random import choice`, a player would take along a generator of its own."""
        if value is _shared_generator():
            return _shared_generator, ()
        return super().reducer_override(value)


def _shared_generator() -> object:
    return vars(random)["choice"].__self__


def _leads_to(state: State, goal: State) -> bool:
    return state.unseen == goal.unseen and goal in map(state.after, state.legal_moves())


@lru_cache(maxsize=1)
def _unpickled(data: bytes) -> Player:
    player: Player = pickle.loads(data)
    return player


@lru_cache(maxsize=1)
def _defined(path: Path, source: str, function: str) -> Player:
    module = ModuleType(f"_player_{path.stem}")  # The file may be called random.py.
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    player: Player | None = getattr(module, function, None)
    if not callable(player):
        raise InputError(f"it has no function {quote(function)}")
    return player
