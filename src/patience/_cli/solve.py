"""`patience solve`, and the POSITIONS argument that it shares with `coach`."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from patience._cli.deals import add_deal_options, add_rules_option, chosen_records
from patience._cli.output import print_json, wait_for_engine
from patience._cli.parser import seconds, whole_number
from patience._contract.advice import Solution
from patience._contract.game import SOLVER_MEGABYTES, SOLVER_SECONDS
from patience._errors import InputError, quote
from patience._formats.records import Record, read_records
from patience._games import GAMES, game_or_none
from patience._games.piles.game import PileGame
from patience._games.piles.notation import read_line
from patience._text.printer import listed
from patience._version import VERSION

_LEAST_MEGABYTES = 100
_MOST_MEGABYTES = 999_999


def add_arguments(parser: ArgumentParser) -> None:
    add_position_arguments(parser)
    parser.add_argument(
        "--time-limit",
        type=seconds,
        default=SOLVER_SECONDS,
        metavar="S",
        help="seconds for each position (default: %(default)g)",
    )
    parser.add_argument(
        "--memory",
        type=whole_number(_LEAST_MEGABYTES, _MOST_MEGABYTES),
        default=SOLVER_MEGABYTES,
        metavar="MB",
        help="the most memory to use (default: %(default)d)",
    )
    parser.add_argument(
        "--jobs",
        type=whole_number(1, 1024),
        default=1,
        metavar="N",
        help="in Four Seasons, search on up to two cores, each with that memory (default: 1)",
    )
    parser.add_argument(
        "--plain",
        action="store_true",
        help="try every move, with no pruning rule: a slow second witness to a verdict",
    )


def run(args: Namespace) -> int:
    wait_for_engine()
    for record in read_positions(args):
        solution = _solve(record, args)
        result, fields = record.goal.report_solution(solution)
        if args.json:
            effort = {"seconds": round(solution.seconds, 4), "positions": solution.positions}
            more = {"difficulty": record.start().difficulty(), "version": VERSION}
            print_json({**fields, "moves": solution.moves, **effort, **more})
            continue
        searched = f"{solution.positions:,} position{'s' * (solution.positions != 1)}"
        print(f"{heading(record)}: {result} ({searched} in {solution.seconds:.2f} s)", flush=True)
        if solution.moves:
            print(listed(solution.moves, f"  Moves ({len(solution.moves)}): "), flush=True)
    return 0


def _solve(record: Record, args: Namespace) -> Solution:
    if not args.plain:
        return record.end().solve(args.time_limit, args.memory, args.jobs)
    if not isinstance(record.game, PileGame):
        raise InputError(f"--plain is for games of piles, not {record.game.title}")
    from patience._games.piles.advisor import solve

    start = record.game.declared(record.deck, record.rules).position
    end = start.after(read_line(start, record.moves))
    return solve(end, args.time_limit, args.memory, plain=True)


def add_position_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "positions",
        metavar="POSITIONS",
        help="a game with --deal, --deck, --daily or --day; or a file of records (- for stdin)",
    )
    add_deal_options(parser)
    add_rules_option(parser, GAMES.values())
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each")


def heading(record: Record) -> str:
    return record.title + (f", after move {len(record.moves)}" if record.moves else "")


def read_positions(args: Namespace) -> Iterable[Record]:
    """Each record as soon as it has been read. The position is the one at its end."""
    name = args.positions
    names_cards = args.daily or args.day or args.deal is not None or args.deck is not None
    game = game_or_none(name)
    if game and names_cards:
        return chosen_records(game, args, args.rules)
    if game and not os.path.isfile(name):
        raise InputError(f"say which cards of {game.title}: add --deal N, --deck FILE or --daily")
    if names_cards or args.rules is not None:
        raise InputError(
            f"--deal, --deck, --daily, --day and --rules go with {' or '.join(GAMES)}, "
            f"not {quote(name)}"
        )
    if name.isdecimal() and not os.path.exists(name):
        raise InputError(
            f"there is no file {quote(name)}; for a saved game, pipe in patience export ID "
            "and give - as the file"
        )
    return read_records(name)
