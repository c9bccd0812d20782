"""`patience score`."""

from argparse import ArgumentParser, Namespace

from patience._cli.deals import add_rules_option
from patience._cli.output import print_json, warn
from patience._formats.card_words import read_cards
from patience._games import GRID_GAMES, find_game, find_grid
from patience._games.grids.scoring import score_either


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "cards",
        nargs="+",
        metavar="CARD",
        help="one hand, or a whole grid in spot order; a starter comes last",
    )
    parser.add_argument(
        "--game",
        default=next(iter(GRID_GAMES)),
        metavar="GAME",
        help=f"{', '.join(GRID_GAMES)} (default: %(default)s)",
    )
    add_rules_option(parser, GRID_GAMES.values())
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: Namespace) -> int:
    grid = find_grid(find_game(args.game), args.rules)
    cards = read_cards(" ".join(args.cards))
    scored = score_either(grid, cards)
    if repeated := [card for card in cards if cards.count(card) > 1]:
        warn(f"Note: the {repeated[0].name} is there more than once, which no deal allows.")
    if args.json:
        print_json({"score": scored.score, "hands": scored.hands})
    else:
        print(*scored.lines, f"Score: {scored.score}", sep="\n")
    return 0
