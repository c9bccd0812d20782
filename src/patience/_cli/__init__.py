"""The command line. A command that is not a game is a module here, imported when it is chosen."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module
from keyword import iskeyword
from typing import Protocol

from patience._cli.parser import Parser, print_error, takes_unicode
from patience._errors import InputError, PatienceError, is_closed_pipe, quote
from patience._games import GAMES

_TOOLS = {
    "web": "Play in a browser, or on a phone",
    "resume": "Continue an unfinished game",
    "history": "List past games",
    "calendar": "Show a month of daily deals, won and played",
    "stats": "Show results for each game and rule set",
    "export": "Print a game's record",
    "import": "Add games from files to the saved ones",
    "replay": "Show a game move by move",
    "score": "Score a hand or a grid",
    "solve": "Find the best result with every card known",
    "coach": "Play to the end, seeing only what a player sees",
    "review": "Show where a game was won or lost",
    "strategy": "Show a game's principles, with positions to try",
    "puzzles": "Try your past mistakes again",
    "survey": "Solve many deals and report the rate",
    "evaluate": "See how well a player that you wrote plays",
    "mark": "Play a whole class's players, and rank them",
}


class Command(Protocol):
    def add_arguments(self, parser: Parser) -> None: ...

    def run(self, args: Namespace) -> int: ...


def commands() -> dict[str, str]:
    """Each with its summary. Every game in the registry has one."""
    return {name: f"Play {game.title}" for name, game in GAMES.items()} | _TOOLS


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit status."""
    _prepare_streams()
    try:
        try:
            return _dispatch(list(sys.argv[1:] if argv is None else argv))
        finally:
            sys.stdout.flush()  # Here, a failure can still be handled.
    except KeyboardInterrupt:
        return 130
    except PatienceError as error:
        return _fail(str(error))
    except OSError as error:
        _discard_output()
        if is_closed_pipe(error):  # The reader, perhaps `head`, has all that it wants.
            return 0
        where = f"{error.filename}: " if error.filename else ""
        return _fail(f"{where}{error.strerror or error}")


def _dispatch(arguments: list[str]) -> int:
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:2], "--help"]
    if not arguments or arguments[0].startswith("-"):
        from patience._cli import start

        return start.run(arguments, commands())
    name = arguments[0].lower().replace("_", "-")
    if name not in commands():
        raise InputError(f"there is no command {quote(arguments[0])}; {_suggestion(name)}")
    command = _command(name)
    parser = Parser(f"patience {name}", f"{commands()[name]}.")
    command.add_arguments(parser)
    return command.run(parser.parse_args(arguments[1:]))


def _command(name: str) -> Command:
    if name not in GAMES:
        return import_module(f"{__name__}.{name}{'_' * iskeyword(name)}")
    from patience._cli.play import GameCommand

    return GameCommand(GAMES[name])


def _suggestion(name: str) -> str:
    from difflib import get_close_matches

    if name in ("play", "new"):
        return "to play, run " + " or ".join(f"patience {game}" for game in GAMES)
    close = [command for command in commands() if name in command.split("-")]
    close += get_close_matches(name[:100], commands(), n=1)
    return f"did you mean {close[0]}?" if close else "patience --help lists them"


def _prepare_streams() -> None:
    """Let a closed stream act as an empty one, and never fail over a character."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        encoding = None if takes_unicode(sys.stdout) else "ascii"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")


def _discard_output() -> None:
    """Python flushes standard output as it exits, which would fail all over again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str) -> int:
    print_error(f"patience: error: {message}")
    return 2
