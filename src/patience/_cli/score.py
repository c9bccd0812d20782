"""`patience score`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from patience._cli.output import print_json, warn
from patience._errors import InputError
from patience._games.blackjack_square.scoring import HANDS, hand_total, score_grid, score_hand
from patience._games.blackjack_square.view import itemise
from patience._kit.deck_files import read_cards
from patience.cards import Card


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "cards", nargs="+", metavar="CARD", help="2-5 cards for a hand, or 16 in spot order"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: Namespace) -> int:
    cards = read_cards(" ".join(args.cards))
    if len(cards) == 16:
        hands = {name: [cards[spot - 1] for spot in spots] for name, spots in HANDS.items()}
        score = score_grid(cards)
    elif 2 <= len(cards) <= 5:
        hands, score = {"Hand": cards}, score_hand(cards)
    else:
        raise InputError(f"give 2 to 5 cards for a hand or 16 for a grid, not {len(cards)}")
    if repeated := [card for card in cards if cards.count(card) > 1]:
        warn(f"Note: the {repeated[0].name} is there more than once, which no deal allows.")

    if args.json:
        print_json({"score": score, "hands": [_as_json(*item) for item in hands.items()]})
    else:
        print(*(itemise(*item) for item in hands.items()), f"Score: {score}", sep="\n")
    return 0


def _as_json(name: str, hand: Sequence[Card]) -> dict[str, object]:
    codes = [card.code for card in hand]
    return {"name": name, "cards": codes, "total": hand_total(hand), "points": score_hand(hand)}
