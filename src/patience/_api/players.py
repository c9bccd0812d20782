"""Who can be evaluated: a function, a function in a file, or one of our own players."""

from __future__ import annotations

import io
import pickle
import random
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from importlib.util import decode_source
from pathlib import Path
from types import CodeType, ModuleType
from typing import NamedTuple

from patience._api.game import Game
from patience._contract.game import GameType, State
from patience._errors import InputError, quote
from patience._formats.files import MB, decode, file_name, read_bytes

Player = Callable[[Game], str | int | Sequence[str | int] | None]

_PACKAGE = Path(__file__).parents[1]
_LARGEST_FILE = 10 * MB
_LONGEST_MESSAGE = 200
_SCRIPT = "__mp_main__"  # multiprocessing's name for one, so that its processes can find the file.


class NamedPlayer(NamedTuple):
    name: str
    load: Callable[[], Player]
    """Called where the games are played, which may be another machine."""
    apart: bool = False
    """Whether it plays in a process of its own."""


def random_player(game: Game) -> str:
    """A random move, from its own generator: a cluster's threads draw on the shared one."""
    return random.Random(f"{game.key} {game._history.number}").choice(game.legal_moves())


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


def strategy_player(game: Game) -> Sequence[str]:
    """What the game's strategy page says to do."""
    strategy = game._state.game.strategy(game.rules)
    assert strategy
    return list(strategy.choose(game._state, ""))


def coach_player(game: Game) -> Sequence[str]:
    """The coach's moves to the end. It needs the true deck, but looks at no face-down card."""
    return game._state.coach().moves


BUILT_IN: dict[str, Player] = {
    "random": random_player,
    "greedy": greedy_player,
    "strategy": strategy_player,
    "coach": coach_player,
}


def ours(game: GameType, rules: str | None) -> list[str]:
    """The built-in players that can play under these rules, from the weakest."""
    return [name for name in BUILT_IN if name != "strategy" or game.strategy(rules)]


def built_in(name: str, game: GameType, rules: str | None) -> NamedPlayer:
    if name not in BUILT_IN:
        raise InputError(f"there is no player {quote(name)}; ours are {', '.join(BUILT_IN)}")
    if name == "strategy" and not game.strategy(rules):
        raise InputError(f"{game.title_under(rules)} has no strategy page, and so no such player")
    return NamedPlayer(name, partial(BUILT_IN.__getitem__, name))


def from_function(player: Player, *, apart: bool) -> NamedPlayer:
    """To play `apart` it is pickled by value, so a lambda or a notebook's function will do."""
    name = str(getattr(player, "__name__", type(player).__name__))
    if not apart:
        return NamedPlayer(name, lambda: player)
    try:
        return NamedPlayer(name, partial(pickle.loads, _pickled(player)), apart)
    except Exception as error:
        raise InputError(
            f"the player cannot be sent to other processes ({explain(error)}); use jobs=1"
        ) from error


def from_file(path: str, function: str) -> NamedPlayer:
    """The file's text is sent to the workers, so a cluster needs no copy of it."""
    source = source_text(read_bytes(path, _LARGEST_FILE))
    if "\0" in source:
        raise InputError(f"{file_name(path)} is not a text file")
    load = partial(defined, Path(path).absolute(), source, function)
    return NamedPlayer(f"{path}:{function}", load, apart=True)


def source_text(data: bytes) -> str:
    """As Python reads a file; or, if it would refuse the encoding, as we read any other."""
    try:
        return decode(data) if b"\0" in data else decode_source(data)
    except (SyntaxError, ValueError, LookupError):
        return decode(data)


def defined(path: Path, source: str, function: str) -> Player:
    """Run a file as this process's script, less its `__main__` block, and return a function."""
    module = sys.modules["__main__"] = sys.modules[_SCRIPT] = ModuleType(_SCRIPT)
    module.__file__ = str(path)
    sys.path.append(str(path.parent))
    try:
        code = compile(source, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        raise InputError(f"{path.name}, line {error.lineno}: {error.msg}") from None
    exec(code, vars(module))
    player: Player | None = getattr(module, function, None)
    if not callable(player):
        raise InputError(f"it has no function {quote(function)}")
    return player


def explain(error: BaseException) -> str:
    """The error in one line, with its place."""
    if isinstance(error, EOFError) and str(error) == "EOF when reading a line":
        return f"it called input(), but nobody is there to type{place(error)}"
    message = type(error).__name__
    with suppress(Exception):  # It has no text, or even making that fails.
        message += f": {str(error).strip().splitlines()[0]}"
    return message[:_LONGEST_MESSAGE] + place(error)


def place(error: BaseException) -> str:
    """The last line that the error passed in the player's own code: " (mine.py, line 7)"."""
    steps = traceback.walk_tb(error.__traceback__)
    lines = [(_origin(frame.f_code), number) for frame, number in steps]
    theirs = [(file, number) for file, number in lines if _PACKAGE not in file.parents]
    # Their code is what we called, and its neighbours. Anything else is a library's.
    own = [(file, number) for file, number in theirs if file.parent == theirs[0][0].parent]
    return f" ({own[-1][0].name}, line {own[-1][1]})" if own else ""


def _origin(code: CodeType) -> Path:
    """Its file; or its name, if it has none, as a function that was pickled may not."""
    return Path(code.co_name if code.co_filename.startswith("<dynamic") else code.co_filename)


def _pickled(player: Player) -> bytes:
    import cloudpickle

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, value: object) -> object:
            """After `from random import choice`, a player would take along its own generator."""
            if value is _shared_generator():
                return _shared_generator, ()
            return super().reducer_override(value)

    if sys.modules["__main__"].__name__ == _SCRIPT:  # A player's file evaluates its own function.
        cloudpickle.register_pickle_by_value(sys.modules[_SCRIPT])
    Pickler(data := io.BytesIO()).dump(player)
    return data.getvalue()


def _shared_generator() -> object:
    return vars(random)["choice"].__self__


def _leads_to(state: State, goal: State) -> bool:
    return state.unseen == goal.unseen and goal in map(state.after, state.legal_moves())
