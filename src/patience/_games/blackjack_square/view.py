"""Blackjack Square as text: the grid drawn or in sentences, the scored hands and the rules."""

from collections.abc import Iterable, Sequence

from patience._games.blackjack_square.position import DISCARDS, SPOTS, Position
from patience._games.blackjack_square.scoring import HANDS, PAR, ROWS, hand_total, points
from patience._kit.game import Cards, Paint
from patience.cards import Card

PROMPT = "Choose location (1 - 20) to move card to (q to quit): "

WELCOME = "Welcome to Blackjack Square. Type h for the rules."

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

COMMANDS_TEXT = """\
 1 to 20     Put the card on that spot
 hint, ?     Ask the coach, who sees only what you have seen
 check       Ask the solver, which sees every card, for the best score left
 u, r        Undo or redo a move, in a game started with --practice
 board       Show the card and the grid again
 h           Show this help
 q           Quit

A hint or a check marks the game as assisted."""

_CELL = 5


def draw(position: Position, paint: Paint) -> str:
    def cells(spots: Iterable[int]) -> str:
        return "".join(
            _cell(card, paint) if (card := position.at(spot)) else f"{spot:{_CELL}}"
            for spot in spots
        )

    rows = [" " * _CELL * (len(row) < len(ROWS[0])) + cells(row) for row in ROWS]
    deal = [f"Deal: {paint(card, str(card))}", ""] if (card := position.card) else []
    return "\n".join([*deal, "Tableau:", *rows, "", f"Discards:{cells(DISCARDS)}"])


def describe(position: Position) -> str:
    def sentence(name: str, spots: Sequence[int]) -> str:
        parts = [f"spot {spot} {card.name}" for spot in spots if (card := position.at(spot))]
        if parts and name in HANDS:
            parts.append(f"total {hand_total(position.cards_at(spots))}")
        if free := [str(spot) for spot in spots if not position.at(spot)]:
            parts.append(f"free {', '.join(free)}")
        return f"{name}: {'; '.join(parts)}."

    lines = [sentence(name, spots) for name, spots in {**HANDS, "Discards": DISCARDS}.items()]
    # The card comes last, next to the prompt, so that a listener need not remember it.
    return "\n".join([*lines, *([f"Deal: {card.name}."] if (card := position.card) else [])])


def status(position: Position) -> None:
    """The grid says it all."""


def outcome(position: Position) -> str | None:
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


def face_up(position: Position) -> dict[str, Cards]:
    spots = {str(spot): tuple(position.cards_at([spot])) for spot in SPOTS}
    return {"deal": (card,) if (card := position.card) else (), **spots}


def _cell(card: Card, paint: Paint) -> str:
    return " " * (_CELL - len(str(card))) + paint(card, str(card))
