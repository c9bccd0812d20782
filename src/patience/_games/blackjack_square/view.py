"""Blackjack Square as a player sees it: the grid, the scored hands and the rules."""

from collections.abc import Iterable, Sequence

from patience._games.blackjack_square.position import DISCARDS, Position
from patience._games.blackjack_square.scoring import HANDS, PAR, ROWS, hand_total, points
from patience._kit.layout import Hand, Layout, Paint, Pile, Tone
from patience.cards import Card

DEALT = "deal"
ANY_DISCARD = "d"

RULES_TEXT = f"""\
Place sixteen cards so that the four rows and five columns of the grid make good
blackjack hands.

Cards are dealt one at a time. Each must go on a free spot, and stays there:
1-16 are the grid, and 17-20 take up to four discards. The game ends when the
grid is full.

The rows are spots 1-5, 6-10, 11-13 and 14-16. The columns are 1 and 6;
2, 7, 11 and 14; 3, 8, 12 and 15; 4, 9, 13 and 16; and 5 and 10.

Face cards count 10. An ace counts 1 or 11, whichever is better for each hand.

  21 with two cards    10 points
  21 with more cards    7 points
  20                    5 points
  19                    4 points
  18                    3 points
  17                    2 points
  16 or less            1 point
  over 21               0 points

Par is {PAR}."""

_CELL = 5
_LEGEND = (
    ("21 with two cards", points(21, 2)),
    *((str(total), points(total, 3)) for total in range(21, 16, -1)),
    ("16 or less", points(16, 3)),
)
_EMPTY_SPOTS = (
    *(
        Pile(str(spot), f"spot {spot}", (), column, row, blank=str(spot), gives=False)
        for row, spots in enumerate(ROWS)
        for column, spot in enumerate(spots, (len(ROWS[0]) - len(spots)) // 2)
    ),
    *(
        Pile(
            str(spot),
            f"spot {spot}",
            (),
            column,
            1,
            True,
            ANY_DISCARD,
            "Discards",
            blank=str(spot),
            gives=False,
        )
        for column, spot in enumerate(DISCARDS)
    ),
)


def layout(position: Position) -> Layout:
    dealt = Pile(DEALT, "deal", (card,) if (card := position.card) else (), 0, 0, aside=True)
    spots = list(_EMPTY_SPOTS)
    for spot, card in zip(position.placed, position.deck, strict=False):
        spots[spot - 1] = spots[spot - 1]._replace(cards=(card,))
    hands = tuple(_hand(name, each, position.cards_at(each)) for name, each in HANDS.items())
    piles = dealt._replace(face_down=position.unseen), *spots
    return Layout(piles, hands, DEALT, f"par {PAR}", _LEGEND)


def _hand(name: str, spots: Sequence[int], cards: Sequence[Card]) -> Hand:
    total = hand_total(cards)
    # A 21 of two cards is a blackjack only in a hand that takes no more.
    earned = points(total, len(spots))
    tone: Tone
    if total > 21:
        worth, tone = "bust", "bad"
    elif len(cards) == len(spots):
        worth, tone = f"{earned} pt{'s' * (earned != 1)}", "accent" if total == 21 else "ink"
    else:
        worth, tone = f"({earned})" if cards else "", "muted"
    return Hand(name, tuple(map(str, spots)), str(total), worth, tone)


def draw(layout: Layout, paint: Paint) -> str:
    piles = layout.by_name()

    def cells(spots: Iterable[int]) -> str:
        return "".join(
            _cell(card, paint) if (card := piles[str(spot)].top) else f"{spot:{_CELL}}"
            for spot in spots
        )

    rows = [" " * _CELL * (len(row) < len(ROWS[0])) + cells(row) for row in ROWS]
    deal = [f"Deal: {paint(card, str(card))}", ""] if (card := piles[DEALT].top) else []
    return "\n".join([*deal, "Tableau:", *rows, "", f"Discards:{cells(DISCARDS)}"])


def describe(layout: Layout) -> str:
    piles = layout.by_name()

    def sentence(name: str, spots: Sequence[int]) -> str:
        filled = {spot: card for spot in spots if (card := piles[str(spot)].top)}
        parts = [f"spot {spot} {card.name}" for spot, card in filled.items()]
        if parts and name in HANDS:
            parts.append(f"total {hand_total(filled.values())}")
        if free := [str(spot) for spot in spots if spot not in filled]:
            parts.append(f"free {', '.join(free)}")
        return f"{name}: {'; '.join(parts)}."

    lines = [sentence(name, spots) for name, spots in {**HANDS, "Discards": DISCARDS}.items()]
    # The card comes last, next to the prompt, so that a listener need not remember it.
    return "\n".join([*lines, *([f"Deal: {card.name}."] if (card := piles[DEALT].top) else [])])


def announcement(position: Position) -> str | None:
    if not position.finished:
        return None
    hands = [itemise(name, position.cards_at(spots)) for name, spots in HANDS.items()]
    return "\n".join([*hands, "", f"Score: {position.score}"])


def itemise(name: str, hand: Sequence[Card]) -> str:
    """One hand with its cards, its total and its points."""
    total = hand_total(hand)
    earned = points(total, len(hand))
    note = " (bust)" if total > 21 else " (blackjack)" if (total, len(hand)) == (21, 2) else ""
    cards = " ".join(f"{card!s:>3}" for card in hand)
    unit = "point" if earned == 1 else "points"
    return f"{name + ':':9} {cards:19}   total {total:2}   {earned:2} {unit}{note}"


def _cell(card: Card, paint: Paint) -> str:
    return " " * (_CELL - len(str(card))) + paint(card, str(card))
