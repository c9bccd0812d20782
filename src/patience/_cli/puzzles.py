"""`patience puzzles`."""

from argparse import ArgumentParser, Namespace

from patience._cli.output import wait_for_engine, warn
from patience._games import find_game
from patience._play.puzzles import Puzzles
from patience._play.room import Room
from patience._text.puzzles import run_drill
from patience._text.screen import screen_for


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help="only from this game")
    parser.add_argument(
        "--describe", action="store_true", help="give the board in sentences, for screen readers"
    )


def run(args: Namespace) -> int:
    game = None if args.game is None else find_game(args.game)
    wait_for_engine(plain=args.describe)
    run_drill(Puzzles(Room(warn), game), screen_for(describe=args.describe))
    return 0
