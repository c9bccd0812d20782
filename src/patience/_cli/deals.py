"""The options that choose a game's cards."""

from argparse import ArgumentParser, Namespace

from patience._errors import InputError
from patience._kit.deals import daily_deal
from patience._kit.game import Cards, Game
from patience._record import Record


def add_deal_options(parser: ArgumentParser, *, winnable: bool = False) -> None:
    cards = parser.add_mutually_exclusive_group()
    cards.add_argument("--deal", metavar="N", help="a deal number, such as 24 or ms40000")
    cards.add_argument("--deck", metavar="FILE", help="a file of cards in dealing order")
    cards.add_argument("--daily", action="store_true", help="today's deal, the same for everyone")
    if winnable:
        cards.add_argument("--winnable", action="store_true", help="only deals proved winnable")


def add_rules_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        metavar="strict|wrap",
        help="Four Seasons: wrap lets a King go on an Ace in the cross (default: strict)",
    )


def chosen_record(game: Game, args: Namespace, rules: str | None = None) -> Record:
    """A game not yet begun, on the cards that the options name or else on a random deal."""
    if args.deck is not None:
        return Record.from_deck(game, _read_deck(args.deck, game), rules)
    return Record.from_deal(game, daily_deal() if args.daily else args.deal, rules)


def _read_deck(path: str, game: Game) -> Cards:
    from patience._kit.deck_files import MAX_DECK_BYTES, parse_deck
    from patience._kit.files import file_name, read_text

    text = read_text(path, MAX_DECK_BYTES)
    try:
        return parse_deck(text, game)
    except InputError as error:
        raise InputError(f"{file_name(path)}: {error}") from None
