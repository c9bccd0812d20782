"""`patience coach`."""

from argparse import ArgumentParser, Namespace

from patience._cli.output import print_json
from patience._cli.positions import add_position_arguments, heading, read_positions
from patience._text.advice import move_list


def add_arguments(parser: ArgumentParser) -> None:
    add_position_arguments(parser)


def run(args: Namespace) -> int:
    for record, position in read_positions(args):
        playout = record.game.advisor().coach(position)
        result: dict[str, object]
        if record.game.played_for_score:
            result, words = {"score": playout.score}, f"scored {playout.score}"
        else:
            result = {"won": playout.won}
            words = "won" if playout.won else f"did not win, with {playout.score} of 52 cards up"

        if args.json:
            print_json({**result, "moves": playout.moves})
            continue
        print(f"{heading(record)}: the coach {words}", flush=True)
        if playout.moves:
            print(move_list(playout.moves, f"  Moves ({len(playout.moves)}): "), flush=True)
    return 0
