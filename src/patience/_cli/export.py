"""`patience export`."""

from argparse import ArgumentParser, Namespace

from patience._cli.output import print_json
from patience._play.room import Room


def add_arguments(parser: ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "game", nargs="?", metavar="ID", help="a saved game (default: the one played last)"
    )
    which.add_argument("--all", action="store_true", help="every game, oldest first, one a line")
    parser.add_argument("--json", action="store_true", help="changes nothing: a record is JSON")


def run(args: Namespace) -> int:
    room = Room()
    games = [saved.id for saved in reversed(room.store.history())] if args.all else [args.game]
    for game in games:
        print_json(room.replay(game).record.as_json())
    return 0
