"""`patience stats`."""

from argparse import ArgumentParser, Namespace
from textwrap import indent

from patience._cli.output import print_json, progress_bar, wait_for_engine
from patience._cli.parser import seconds
from patience._contract.game import SOLVER_SECONDS
from patience._games import find_game
from patience._play.library import Library
from patience._play.statistics import sections, solve_deals


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help="show only this game")
    parser.add_argument(
        "--solve", action="store_true", help="first find out which deals could have been won"
    )
    parser.add_argument(
        "--time-limit",
        type=seconds,
        metavar="S",
        help=f"solve with S seconds a deal, not {SOLVER_SECONDS:g}, and retry the unknown ones",
    )
    parser.add_argument("--json", action="store_true", help="print a JSON list")


def run(args: Namespace) -> int:
    game = None if args.game is None else find_game(args.game)
    library = Library()
    if args.solve or args.time_limit:
        wait_for_engine()
        with progress_bar("Solving") as progress:
            solve_deals(library, args.time_limit, progress, game)
    tallies = library.store.tallies(game)
    if args.json:
        print_json([tally.as_json() for tally in tallies])
    elif tallies:
        print(*(f"{title}\n{indent(text, '  ')}" for title, text in sections(tallies)), sep="\n\n")
    else:
        print("No games have been saved yet.")
    return 0
