"""`patience score`."""

from argparse import ArgumentParser, Namespace

from patience._cli.deals import add_rules_option
from patience._cli.output import print_json, warn
from patience._formats.files import STANDARD_INPUT, read_text
from patience._formats.hands import LONGEST_TEXT, read_hand_or_grid
from patience._games import GRID_GAMES, find_game, find_grid
from patience._games.grids.scoring import repeat_warning, score_hand_or_grid


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "cards",
        nargs="+",
        metavar="CARD",
        help="a hand, or a grid in spot order, with any starter last; or - for standard input",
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
    is_piped = args.cards == [STANDARD_INPUT]
    text = read_text(STANDARD_INPUT, LONGEST_TEXT) if is_piped else " ".join(args.cards)
    cards = read_hand_or_grid(text, grid)
    scored = score_hand_or_grid(grid, cards)
    if warning := repeat_warning(cards):
        warn(f"Note: {warning}.")
    if args.json:
        print_json({"score": scored.score, "hands": scored.hands})
    else:
        print(*scored.lines, f"Score: {scored.score}", sep="\n")
    return 0
