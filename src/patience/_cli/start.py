"""`patience` with no command: the full-screen table, the usage or the version."""

from collections.abc import Mapping, Sequence

from patience._cli.parser import Parser
from patience._cli.play import open_table
from patience._games import GAMES
from patience._play.library import Library
from patience._text.terminal import can_fill_screen

_DESCRIPTION = """\
Solitaire, with a solver and a coach.
With no command, a terminal opens the full-screen table.

commands:
{commands}"""


def run(arguments: Sequence[str], commands: Mapping[str, str]) -> int:
    listing = "\n".join(f"  {name:18}{summary}" for name, summary in commands.items())
    parser = Parser("patience", _DESCRIPTION.format(commands=listing))
    parser.usage = "patience [COMMAND] [OPTION ...]"
    parser.epilog = "patience COMMAND --help describes a command's options."
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    parser.add_argument("--tui", action="store_true", help="open the full-screen table")
    parser.add_argument("--no-save", action="store_true", help="do not save the table's games")
    args, others = parser.parse_known_args(arguments)
    if misplaced := [word for word in others if word in commands]:
        parser.error(f"put the command first, as in: patience {misplaced[0]} {arguments[0]}")
    if others:
        parser.error(f"unrecognized arguments: {' '.join(others)}")

    if args.version:
        print(_version())
    elif args.tui or can_fill_screen():
        return open_table(Library(save=not args.no_save), f"run patience {' or '.join(GAMES)}")
    else:
        parser.print_help()
    return 0


def _version() -> str:
    from patience import __version__
    from patience._search.searcher import Searcher

    return f"patience {__version__} ({'interpreted' if Searcher().why_slow else 'compiled'} solver)"
