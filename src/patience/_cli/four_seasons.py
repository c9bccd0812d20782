"""`patience four-seasons`."""

from argparse import ArgumentParser, Namespace

from patience._cli.deals import add_deal_options, add_rules_option, chosen_record
from patience._cli.play import add_interface_options, play_new
from patience._games.four_seasons import GAME
from patience._session import Session
from patience._text.four_seasons import winnable_record


def add_arguments(parser: ArgumentParser) -> None:
    add_deal_options(parser, winnable=True)
    add_rules_option(parser)
    add_interface_options(parser)


def run(args: Namespace) -> int:
    rules = GAME.choose_rules(args.rules)
    record = winnable_record(rules) if args.winnable else chosen_record(GAME, args, rules)
    return play_new(Session(record), args, winnable=args.winnable)
