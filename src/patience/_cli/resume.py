"""`patience resume`."""

from argparse import ArgumentParser, Namespace

from patience._cli.output import warn
from patience._cli.play import add_interface_options, play
from patience._store import Store


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "game",
        nargs="?",
        metavar="ID|FILE",
        help="a saved game or a record (default: the latest unfinished game)",
    )
    add_interface_options(parser)


def run(args: Namespace) -> int:
    store = Store(warn, save=not args.no_save)
    return play(store.open(args.game), store, args)
