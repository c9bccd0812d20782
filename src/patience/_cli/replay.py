"""`patience replay`."""

from argparse import ArgumentParser, Namespace

from patience._store import Store
from patience._text.replay import Replay
from patience._text.terminal import is_interactive


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "game", nargs="?", metavar="ID|FILE", help="a saved game or a record (default: the latest)"
    )
    parser.add_argument(
        "--describe", action="store_true", help="give the board in sentences, for screen readers"
    )


def run(args: Namespace) -> int:
    replay = Replay(Store().find(args.game), describe=args.describe)
    if is_interactive():
        replay.step_through()
    else:
        replay.show_all()
    return 0
