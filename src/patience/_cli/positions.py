"""The POSITIONS argument of `solve` and `coach`: one deal of a game, or a file of records."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from patience._cli.deals import add_deal_options, add_rules_option, chosen_records
from patience._errors import InputError, quote
from patience._formats.records import Record, read_records
from patience._games import GAMES, game_named


def add_position_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "positions",
        metavar="POSITIONS",
        help="a game's name with --deal, --deck or --daily; or a file of records (- for stdin)",
    )
    add_deal_options(parser)
    add_rules_option(parser, GAMES.values())
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each")


def heading(record: Record) -> str:
    return record.title + (f", after move {len(record.moves)}" if record.moves else "")


def read_positions(args: Namespace) -> Iterable[Record]:
    """Each record as soon as it has been read. The position is the one at its end."""
    name = args.positions
    names_cards = args.daily or args.deal is not None or args.deck is not None
    game = game_named(name)
    if game and names_cards:
        return chosen_records(game, args, args.rules)
    if game and not os.path.isfile(name):
        raise InputError(f"say which cards of {game.title}: add --deal N, --deck FILE or --daily")
    if names_cards or args.rules is not None:
        raise InputError(
            f"--deal, --deck, --daily and --rules go with {' or '.join(GAMES)}, not {quote(name)}"
        )
    if name.isdecimal() and not os.path.exists(name):
        raise InputError(
            f"there is no file {quote(name)}; for a saved game, pipe in patience export ID "
            "and give - as the file"
        )
    return read_records(name)
