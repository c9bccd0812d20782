"""Blackjack Square: place sixteen cards so that four rows and five columns make good hands."""

from patience._errors import IllegalMoveError
from patience._games.blackjack_square import view
from patience._games.blackjack_square.position import DISCARDS, SPOTS, Position
from patience._games.blackjack_square.scoring import PAR
from patience._kit.game import Advisor, Solitaire
from patience._kit.goal import Par
from patience._kit.layout import Cards
from patience.cards import Card


class BlackjackSquare(Solitaire[Position, int]):
    name = "blackjack-square"
    title = "Blackjack Square"
    goal = Par(PAR)
    rules_text = view.RULES_TEXT
    cards_needed = len(SPOTS)
    allows_undo = False  # Taking a card back would reveal the next one.
    emblem = "AS JH 7D 4C"
    prompt = "Choose location (1 - 20) to move card to (q to quit): "
    welcome = "Welcome to Blackjack Square. Type h for the rules."
    moves_help = " 1 to 20       Put the card on that spot"
    deals_again = False

    legal_moves = staticmethod(Position.legal_moves)
    parse_move = staticmethod(Position.parse_move)
    play = staticmethod(Position.play)
    standing = staticmethod(Position.standing)
    layout = staticmethod(view.layout)
    draw = staticmethod(view.draw)
    describe = staticmethod(view.describe)
    announcement = staticmethod(view.announcement)

    def start(self, deck: Cards, rules: str | None) -> Position:
        return Position(deck)

    def redeal(self, position: Position, deck: Cards) -> Position:
        return Position(deck, position.placed)

    def moved(self, position: Position, move: int) -> Card:
        return position.deck[len(position.placed)]

    def route(self, move: int) -> tuple[str, str]:
        return view.DEALT, str(move)

    def carry(self, position: Position, source: str, target: str, count: int | None) -> list[int]:
        if target != view.ANY_DISCARD:
            return [position.parse_move(target)]
        if free := [spot for spot in DISCARDS if spot not in position.placed]:
            return free[:1]
        raise IllegalMoveError("all four discards are used")

    def advisor(self) -> Advisor[Position]:
        from patience._games.blackjack_square import advisor

        return advisor


GAME = BlackjackSquare()
