"""Estimates a grid's final score from the cards on it, and by trying those that could come next.

Spots count from 0, and the one after the last cell stands for every discard. Hands count from 0
too, rows first. Scores are means of the final score, in the network's units.
"""

from collections.abc import Sequence

from patience._engine.network import UNIT, Network
from patience._games.grids.rules import Grid
from patience.cards import Card

_CANDIDATES = 3  # Of the spots for a card still to come, how many are searched deeper.
_NO_SCORE = -1000 * UNIT


class GridEvaluator:
    """An empty grid to place cards on. A subclass describes it to the network."""

    def __init__(
        self, grid: Grid, network: Network, deck: Sequence[int], margin: int, depths: Sequence[int]
    ) -> None:
        self.network = network
        self.margin = margin
        """A spot is searched only if its plain estimate is within this of the best."""
        self.depths = depths
        """How many cards the coach looks ahead, by the number of open spots."""
        self.card_numbers = len(deck)
        self.unseen = [*deck, *[0] * (52 - len(deck))]
        """How many cards with each number are not yet placed."""
        self.cells = self.open_spots = len(grid.cells)
        self.room = [1] * len(grid.cells) + [len(grid.discards)] + [0] * (25 - len(grid.cells))
        self.row_of = [0] * 25
        self.column_of = [0] * 25
        self.gaps = [0] * 10
        for hand, spots in enumerate(grid.hands.values()):
            self.gaps[hand] = len(spots)
            for spot in spots:
                if hand < len(grid.rows):
                    self.row_of[spot - 1] = hand
                else:
                    self.column_of[spot - 1] = hand
        self.scores = [0] * (26 * 5)  # For each spot, at each depth.
        self.banked = 0
        """The part of the last estimate that the network did not give."""

    def number(self, card: Card) -> int:
        """The card as the other methods take it. Cards that score alike may share a number."""
        raise NotImplementedError

    def estimate(self) -> int:
        """The score to expect, without looking ahead."""
        raise NotImplementedError

    def _update_hands(self, row: int, column: int, card: int, step: int) -> None:
        raise NotImplementedError

    def _has_twin(self, hand: int) -> bool:
        """Whether an earlier hand is just like this one, so that only that need be tried."""
        raise NotImplementedError

    def place(self, spot: int, card: int, step: int) -> None:
        """Place a card with a step of 1, and take it back with -1."""
        self.unseen[card] -= step
        self.room[spot] -= step
        if spot < self.cells:
            self.open_spots -= step
            self.gaps[self.row_of[spot]] -= step
            self.gaps[self.column_of[spot]] -= step
            self._update_hands(self.row_of[spot], self.column_of[spot], card, step)

    def options(self, card: int) -> dict[int, int]:
        """The estimate with the card on each spot that is worth trying."""
        scores = {}
        for spot in range(self.cells + 1):
            if self._is_option(spot):
                scores[spot] = self.after(spot, card, 0)
        return scores

    def _is_option(self, spot: int) -> bool:
        if spot == self.cells or not self.room[spot]:
            return self.room[spot] > 0
        return not (self._has_twin(self.row_of[spot]) or self._has_twin(self.column_of[spot]))

    def after(self, spot: int, card: int, depth: int) -> int:
        """The score to expect with the card on this spot, looking `depth` cards further."""
        self.place(spot, card, 1)
        score = self.expected(depth)
        self.place(spot, card, -1)
        return score

    def expected(self, depth: int) -> int:
        """The score to expect before the next card is turned, looking `depth` cards ahead."""
        if depth == 0 or self.open_spots == 0:
            return self.estimate()
        total = cards = 0
        for card in range(self.card_numbers):
            if self.unseen[card]:
                cards += self.unseen[card]
                total += self.unseen[card] * max(self.best(card, depth - 1), 0)
        return total // cards

    def best(self, card: int, depth: int) -> int:
        """The score to expect with the card on its best spot."""
        first = depth * 26
        best = _NO_SCORE
        for spot in range(self.cells + 1):
            score = self.after(spot, card, 0) if self._is_option(spot) else _NO_SCORE
            self.scores[first + spot] = score
            best = max(best, score)
        if depth == 0:
            return best
        floor = best - self.margin
        best = _NO_SCORE
        for _ in range(_CANDIDATES):
            choice = 0
            for spot in range(self.cells + 1):
                if self.scores[first + spot] > self.scores[first + choice]:
                    choice = spot
            if self.scores[first + choice] < floor:
                break
            self.scores[first + choice] = _NO_SCORE
            best = max(best, self.after(choice, card, depth))
        return best
