"""`patience coach`."""

from argparse import ArgumentParser, Namespace

from patience._cli.output import print_json, wait_for_engine
from patience._cli.solve import add_position_arguments, heading, read_positions
from patience._text.printer import listed


def add_arguments(parser: ArgumentParser) -> None:
    add_position_arguments(parser)


def run(args: Namespace) -> int:
    wait_for_engine()
    for record in read_positions(args):
        playout, goal = record.end().coach(), record.goal
        if args.json:
            print_json({**goal.report_playout(playout), "moves": playout.moves})
            continue
        print(f"{heading(record)}: the coach {goal.feat(playout.score, playout.won)}", flush=True)
        if playout.moves:
            print(listed(playout.moves, f"  Moves ({len(playout.moves)}): "), flush=True)
    return 0
