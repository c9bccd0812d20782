"""`patience solve`."""

from argparse import ArgumentParser, Namespace
from typing import cast

from patience._cli.numbers import seconds, whole_number
from patience._cli.output import print_json
from patience._cli.positions import add_position_arguments, heading, read_positions
from patience._games import four_seasons
from patience._games.four_seasons.position import Position as FourSeasonsPosition
from patience._kit.advice import Solution
from patience._kit.game import Game, Position
from patience._text.advice import move_list

_LEAST_MEGABYTES = 100
_MOST_MEGABYTES = 999_999


def add_arguments(parser: ArgumentParser) -> None:
    add_position_arguments(parser)
    parser.add_argument(
        "--time-limit",
        type=seconds,
        default=10.0,
        metavar="S",
        help="Four Seasons: seconds for each position (default: 10)",
    )
    parser.add_argument(
        "--memory",
        type=whole_number(_LEAST_MEGABYTES, _MOST_MEGABYTES),
        default=500,
        metavar="MB",
        help="Four Seasons: the most memory to use (default: 500)",
    )


def run(args: Namespace) -> int:
    for record, position in read_positions(args):
        solution = _solve(record.game, position, args)
        if args.json:
            print_json(_as_json(solution))
            continue
        result = solution.verdict or f"best score {solution.score}"
        searched = f"{solution.positions:,} position{'s' * (solution.positions != 1)}"
        effort = f"{searched} in {solution.seconds:.2f} s"
        print(f"{heading(record)}: {result} ({effort})", flush=True)
        if solution.moves:
            print(move_list(solution.moves, f"  Moves ({len(solution.moves)}): "), flush=True)
    return 0


def _solve(game: Game, position: Position, args: Namespace) -> Solution:
    if game is not four_seasons.GAME:
        return game.advisor().solve(position, args.time_limit)

    from patience._games.four_seasons.advisor import solve

    return solve(cast("FourSeasonsPosition", position), args.time_limit, memory_mb=args.memory)


def _as_json(solution: Solution) -> dict[str, object]:
    result = {"verdict": solution.verdict} if solution.verdict else {"score": solution.score}
    effort = {"seconds": round(solution.seconds, 4), "positions": solution.positions}
    return {**result, "moves": solution.moves, **effort}
