"""`patience replay`."""

from argparse import ArgumentParser, Namespace

from patience._cli.output import warn
from patience._play.room import Room
from patience._text.dialogue import Dialogue
from patience._text.replay import Viewer
from patience._text.screen import screen_for
from patience._text.terminal import Keyboard


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "game", nargs="?", metavar="ID|FILE", help="a saved game or a record (default: the latest)"
    )
    parser.add_argument(
        "--describe", action="store_true", help="give the board in sentences, for screen readers"
    )


def run(args: Namespace) -> int:
    screen = screen_for(describe=args.describe)
    session = Viewer(Room(warn).replay(args.game), screen, Keyboard()).browse()
    return Dialogue(session, screen).run() if session else 0
