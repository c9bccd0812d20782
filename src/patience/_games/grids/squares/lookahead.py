"""The coach's look at the next card. Scores are means of the final score, in the network's units.

Looking at a second card costs up to thirty times as much, and gains about a tenth of a point.
"""

from patience._engine import bits
from patience._games.grids.squares.glance import Glance


class Lookahead:
    def __init__(self, grid: Glance) -> None:
        self.grid = grid
        self.spots = grid.side * grid.side

    def options(self, card: int) -> dict[int, int]:
        """At a glance, for each distinct spot that is free."""
        scores = {}
        for spot in range(self.spots):
            if self.grid.is_choice(spot):
                scores[spot] = self._at_a_glance(spot, card)
        return scores

    def best(self, card: int) -> int:
        """The highest of the options."""
        best = 0
        for spot in range(self.spots):
            if self.grid.is_choice(spot):
                best = max(best, self._at_a_glance(spot, card))
        return best

    def _at_a_glance(self, spot: int, card: int) -> int:
        self.grid.change(spot, card, 1)
        score = self.grid.estimate()
        self.grid.change(spot, card, -1)
        return score

    def after(self, spot: int, card: int) -> int:
        self.grid.change(spot, card, 1)
        score = self.expected()
        self.grid.change(spot, card, -1)
        return score

    def expected(self) -> int:
        """Over every card that could come next."""
        if not self.grid.open_spots:
            return self.grid.estimate()
        total = 0
        for card in range(52):
            if self.grid.unseen & bits.CARD[card]:
                total += self.best(card)
        return total // bits.count(self.grid.unseen)
