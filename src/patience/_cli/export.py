"""`patience export`."""

from argparse import ArgumentParser, Namespace

from patience._cli.output import print_json, warn
from patience._errors import InputError
from patience._play.room import Room
from patience._store import StoreError
from patience._store.rescue import every_game
from patience._store.transfer import pack


def add_arguments(parser: ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "game", nargs="?", metavar="ID", help="a saved game (default: the one played last)"
    )
    which.add_argument("--all", action="store_true", help="every game, one a line, for import")
    parser.add_argument("--json", action="store_true", help="changes nothing: a record is JSON")


def run(args: Namespace) -> int:
    if not args.all:
        print_json(Room().replay(args.game).record.as_json())
        return 0
    status = 0
    for game in every_game():
        if isinstance(game, StoreError):
            warn(f"Skipped: {game}.")
            status = 1
            continue
        try:
            print_json(pack(game))
        except InputError as error:
            warn(f"Game {game.saved.id} is exported as a plain record: {error}.")
            print_json(game.record.as_json())
            status = 1
    return status
