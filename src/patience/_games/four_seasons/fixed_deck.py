"""The test deck: always the same cards, and easy to win. docs/test-deck.md plays it through."""

from patience.cards import Card

_CARDS = """
    9H 3H 6D QD 4D QS
    TS JC 5C AS KS QH QC
    KC KD KH  AC AD AH  2C 2D 2H 2S  3C 3D 3S  4C 4H 4S  5D 5H 5S
    6C 6H 6S  7C 7D 7H 7S  8C 8D 8H 8S  9C 9D 9S  TC TD TH  JD JH JS
"""

TEST_DECK = tuple(map(Card.parse, _CARDS.split()))
