"""`patience puzzles`."""

from argparse import ArgumentParser, Namespace

from patience._cli.output import warn
from patience._cli.play import waiting
from patience._games import find_game
from patience._play.library import Library
from patience._text.exercise import ExerciseDialogue
from patience._text.printer import printer_for


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help="only from this game")
    add_describe_option(parser)


def add_describe_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--describe", action="store_true", help="give the board in sentences, for screen readers"
    )


def run(args: Namespace) -> int:
    address = "/puzzles" if args.game is None else f"/puzzles/{find_game(args.game).name}"
    return work_through(address, args)


def work_through(address: str, args: Namespace) -> int:
    """Open the exercises at an address, at the prompt."""
    with waiting(Library(warn), "Looking for a puzzle", plain=args.describe) as controller:
        controller.handle("open", address)
    ExerciseDialogue(controller, printer_for(describe=args.describe)).run()
    return 0
