"""`patience history`."""

from argparse import ArgumentParser, Namespace
from datetime import datetime

from patience._cli.output import print_json
from patience._cli.parser import whole_number
from patience._games import find_game
from patience._play.library import Library
from patience._play.searches import DIFFICULTIES
from patience._play.statistics import history_row
from patience._store import SavedGame, Store
from patience._wording import columns

_SCREENFUL = 20
_HEADINGS = ("ID", "Last played", "Game", "Deal", "Moves", "Time", "Score", "Result")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help="list only this game")
    length = parser.add_mutually_exclusive_group()
    length.add_argument(
        "--limit",
        type=whole_number(1, 10**9),
        metavar="N",
        help=f"the newest N games (default: {_SCREENFUL}, or all with --json)",
    )
    length.add_argument("--all", action="store_true", help="every game")
    parser.add_argument("--json", action="store_true", help="print a JSON list")


def run(args: Namespace) -> int:
    game = None if args.game is None else find_game(args.game)
    if args.json:
        print_json([_as_json(saved) for saved in Store().history(args.limit, game)])
        return 0
    limit = None if args.all else args.limit or _SCREENFUL
    library = Library()
    games = library.store.history(limit and limit + 1, game)
    if not games:
        print("No games have been saved yet.")
        return 0
    print(columns([_HEADINGS, *(history_row(library, g) for g in games[:limit])], "><<<>>><"))
    if limit and len(games) > limit and not args.limit:
        print("Older games are left out; --all lists them.")
    return 0


def _as_json(saved: SavedGame) -> dict[str, object]:
    fields = saved._asdict()
    pick = fields.pop("pick")
    return {
        **fields,
        "difficulty": pick if pick in DIFFICULTIES and saved.deal else None,
        "seconds": saved.seconds and round(saved.seconds, 1),
        "game": saved.game.name,
        "started_at": _timestamp(saved.started_at),
        "played_at": _timestamp(saved.played_at),
    }


def _timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds).astimezone().isoformat(timespec="seconds")
