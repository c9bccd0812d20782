"""`patience replay`."""

from argparse import ArgumentParser, Namespace

from patience._cli.deals import add_past_game_options
from patience._cli.output import warn
from patience._play.controller import Controller
from patience._play.library import Library
from patience._play.replay import open_replay
from patience._text.game import GameDialogue
from patience._text.printer import printer_for
from patience._text.replay import ReplayDialogue


def add_arguments(parser: ArgumentParser) -> None:
    add_past_game_options(parser)
    parser.add_argument(
        "--describe", action="store_true", help="give the board in sentences, for screen readers"
    )


def run(args: Namespace) -> int:
    library, printer = Library(warn), printer_for(describe=args.describe)
    controller = Controller(library, "text")
    open_replay(controller, library.find(args.game, args.deal), "replay", "")
    replay = ReplayDialogue(controller, printer)
    return GameDialogue(controller, printer, replay.keyboard).run() if replay.browse() else 0
