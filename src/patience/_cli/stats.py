"""`patience stats`."""

from argparse import ArgumentParser, Namespace
from textwrap import indent

from patience._cli.output import print_json, progress_bar, wait_for_engine
from patience._cli.parser import seconds
from patience._contract.game import SOLVER_SECONDS, GameType
from patience._games import find_game
from patience._play.controller import Controller
from patience._play.library import Library
from patience._play.reviews import fetch_review, games_to_review, readable
from patience._play.statistics import costliest, sections, solve_deals, weaknesses
from patience._search.searcher import ignore
from patience._store.tally import Tally
from patience._wording import plural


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
    parser.add_argument(
        "--review", action="store_true", help="first review the games, to find what costs you most"
    )
    parser.add_argument("--json", action="store_true", help="print a JSON list")


def run(args: Namespace) -> int:
    game = None if args.game is None else find_game(args.game)
    library = Library()
    if args.solve or args.time_limit:
        wait_for_engine()
        with progress_bar("Solving") as progress:
            solve_deals(library, args.time_limit, progress, game)
    if args.review:
        _review(library, game)
    tallies = library.store.tallies(game)
    if args.json:
        print_json(list(map(_as_json, tallies)))
    elif tallies:
        print(*(f"{title}\n{indent(text, '  ')}" for title, text in sections(tallies)), sep="\n\n")
        for title, found in costliest(tallies):
            print(f"\n{title}")
            for each in found:
                print(f"  {each.principle.title}\n    {each.detail}\n    To drill it: {each.drill}")
        if count := len(games_to_review(library, game)):
            print(
                f"\nTo count the mistakes of {plural(count, 'more game')}: patience stats --review"
            )
    else:
        print("No games have been saved yet.")
    return 0


def _review(library: Library, game: GameType | None) -> None:
    wait_for_engine()
    controller, game_ids = Controller(library, "text"), games_to_review(library, game)
    with progress_bar("Reviewing") as progress:
        for done, past in enumerate(readable(library, game_ids)):
            progress(done, len(game_ids))
            fetch_review(controller, past, ignore)


def _as_json(tally: Tally) -> dict[str, object]:
    principles = [weakness.as_json() for weakness in weaknesses([tally])]
    return tally.as_json() | {"reviewed": tally.reviewed, "principles": principles}
