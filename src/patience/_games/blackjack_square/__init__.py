"""Blackjack Square: place sixteen cards so that four rows and five columns make good hands."""

from patience._games.blackjack_square.position import SPOTS, Position
from patience._games.blackjack_square.scoring import PAR
from patience._kit.game import Game

GAME = Game(
    name="blackjack-square",
    title="Blackjack Square",
    package=__name__,
    rule_sets=(),
    cards_needed=len(SPOTS),
    allows_undo=False,  # Taking a card back would reveal the next one.
    arrange=lambda cards: cards,
    start=lambda deck, _rules: Position(deck),
    par=PAR,
)
