"""The options that choose a game's cards."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, _MutuallyExclusiveGroup
from collections.abc import Iterable
from datetime import date

from patience._contract.game import GameType
from patience._errors import InputError
from patience._formats.days import daily_deal, parse_day
from patience._formats.records import Record


def add_deal_options(parser: ArgumentParser) -> _MutuallyExclusiveGroup:
    cards = parser.add_mutually_exclusive_group()
    cards.add_argument("--deal", metavar="N", help="a deal number, such as 24 or ms40000")
    cards.add_argument("--deck", metavar="FILE", help="a file of cards in dealing order")
    cards.add_argument("--daily", action="store_true", help="today's deal, the same for everyone")
    cards.add_argument("--day", type=_day, metavar="DATE", help="that day's, such as 2027-03-01")
    return cards


def add_past_game_options(parser: ArgumentParser, default: str = "the latest") -> None:
    text = f"a saved game or a record (default: {default})"
    parser.add_argument("game", nargs="?", metavar="ID|FILE", help=text)
    parser.add_argument("--deal", metavar="N", help="the game on this deal, in a file of many")


def _day(text: str) -> date:
    try:
        return parse_day(text)
    except InputError as error:
        raise ArgumentTypeError(error) from None


def chosen_day(args: Namespace) -> date | None:
    return date.today() if args.daily else args.day


def add_rules_option(parser: ArgumentParser, games: Iterable[GameType]) -> None:
    game, *others = games
    if others:
        text = "a rule set and any house rules, as the game's own --help lists them"
    else:
        sets = "; ".join(f"{name}: {gist}" for name, gist in game.rule_sets.items())
        keys = (f"{key}={'|'.join(rule.values)}" for key, rule in game.house_rules.items())
        text = f"{sets} (default: the first)"
        text += f". House rules follow a comma: {', '.join(keys)}" if game.house_rules else ""
    parser.add_argument("--rules", metavar="RULES", help=text)


def chosen_record(game: GameType, args: Namespace, rules: str | None = None) -> Record:
    """A game not yet begun, on the cards that the options name or else on a random deal."""
    if args.deck is None:
        day = chosen_day(args)
        return Record.from_deal(game, daily_deal(game, day) if day else args.deal, rules)
    from patience._formats.deck_files import parse_deck, read_file

    return Record.from_deck(game, read_file(args.deck, parse_deck, game), rules)


def chosen_records(game: GameType, args: Namespace, rules: str | None = None) -> list[Record]:
    """The same, but a deck file may hold several decks."""
    if args.deck is None:
        return [chosen_record(game, args, rules)]
    from patience._formats.deck_files import parse_decks, read_file

    return [Record.from_deck(game, deck, rules) for deck in read_file(args.deck, parse_decks, game)]
