"""`patience blackjack-square`."""

from argparse import ArgumentParser, Namespace

from patience._cli.deals import add_deal_options, chosen_record
from patience._cli.play import add_interface_options, play_new
from patience._games.blackjack_square import GAME
from patience._session import Session


def add_arguments(parser: ArgumentParser) -> None:
    add_deal_options(parser)
    parser.add_argument("--practice", action="store_true", help="allow undo; counted apart")
    add_interface_options(parser)


def run(args: Namespace) -> int:
    return play_new(Session(chosen_record(GAME, args), practice=args.practice), args)
