"""`patience export`."""

from argparse import ArgumentParser, Namespace

from patience._cli.output import print_json, warn
from patience._play.library import Library
from patience._store.transfer import export_games


def add_arguments(parser: ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "game", nargs="?", metavar="ID", help="a saved game (default: the one played last)"
    )
    which.add_argument("--all", action="store_true", help="every game, one a line, for import")
    parser.add_argument("--json", action="store_true", help="changes nothing: a record is JSON")


def run(args: Namespace) -> int:
    if not args.all:
        print_json(Library().find(args.game).record.as_json())
        return 0
    status = 0

    def on_problem(problem: str) -> None:
        nonlocal status
        status = 1
        warn(problem)

    for line in export_games(on_problem):
        print(line, flush=True)
    return status
