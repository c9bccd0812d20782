"""`patience solve`."""

from argparse import ArgumentParser, Namespace

from patience._cli.numbers import seconds, whole_number
from patience._cli.output import print_json, wait_for_engine
from patience._cli.positions import add_position_arguments, heading, read_positions
from patience._contract.state import SOLVER_MEGABYTES, SOLVER_SECONDS
from patience._text.wording import listed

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
        help="search a hard position on up to two cores, each with that memory (default: 1)",
    )


def run(args: Namespace) -> int:
    wait_for_engine()
    for record in read_positions(args):
        solution = record.end().solve(args.time_limit, args.memory, args.jobs)
        result, fields = record.goal.report_solution(solution)
        if args.json:
            effort = {"seconds": round(solution.seconds, 4), "positions": solution.positions}
            grade = record.start().difficulty()
            print_json({**fields, "moves": solution.moves, **effort, "difficulty": grade})
            continue
        searched = f"{solution.positions:,} position{'s' * (solution.positions != 1)}"
        print(f"{heading(record)}: {result} ({searched} in {solution.seconds:.2f} s)", flush=True)
        if solution.moves:
            print(listed(solution.moves, f"  Moves ({len(solution.moves)}): "), flush=True)
    return 0
