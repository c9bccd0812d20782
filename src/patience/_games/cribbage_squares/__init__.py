"""Cribbage Squares: place sixteen cards so that four rows and four columns make good hands."""

from patience._games.cribbage_squares.scoring import SQUARE
from patience._games.grids.game import SquareGame

_RULES_TEXT = f"""\
Place sixteen cards so that the four rows and four columns of the grid make good
cribbage hands.

Cards are dealt one at a time. Each must go on a free spot, and stays there.

When the grid is full one more card, the starter, is turned. It joins each of
the eight hands as its fifth card.

Towards fifteen an ace counts 1 and a face card 10. In a run the ace is low, and
only the longest runs count. A card may be part of many combinations.

Beside each hand are its points so far, and the most that it could still score.

  Each set of cards that makes 15     2 points
  Each pair                           2 points
  Each run of three or more           1 point a card
  The hand's four cards in one suit   4 points, or 5 with the starter
  The jack of the starter's suit      1 point
  A jack as starter                   2 points, once

Par is {SQUARE.par}."""


class CribbageSquares(SquareGame):
    name = "cribbage-squares"
    title = "Cribbage Squares"
    rules_text = _RULES_TEXT
    piles = (("grid tableau", 16), ("starter cut", 1))
    emblem = "5H 5S 5D JC"
    blurb = "Place 16 cards to make eight cribbage hands."


GAME = CribbageSquares({None: SQUARE})
