"""Games in which each dealt card goes on a spot for good, and rows and columns score as hands.

The `square` modules serve Poker Squares and Cribbage Squares; the rest, Blackjack Square too.
"""
