"""`patience resume`."""

from argparse import ArgumentParser, Namespace

from patience._cli.deals import add_past_game_options
from patience._cli.output import warn
from patience._cli.parser import whole_number
from patience._cli.play import add_interface_options, play
from patience._errors import InputError
from patience._play.library import Library


def add_arguments(parser: ArgumentParser) -> None:
    add_past_game_options(parser, "the latest unfinished game")
    parser.add_argument(
        "--from",
        dest="number",
        type=whole_number(0, 10**9),
        metavar="N",
        help="begin another game after move N of that one (default game: the latest)",
    )
    add_interface_options(parser)


def run(args: Namespace) -> int:
    library = Library(warn, save=not args.no_save)
    if args.number is None:
        library.open(args.game, args.deal)
    else:
        record, setup, _ = library.find(args.game, args.deal)
        if args.number > len(record.moves):
            raise InputError(f"that game has no move {args.number}; it has {len(record.moves)}")
        library.branch(record.until(args.number), setup)
    return play(library, args)
