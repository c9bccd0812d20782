"""The coach's look at the cards to come. Scores are in the network's units."""

from patience._kit import bits
from patience._kit.network import UNIT
from patience._kit.squares.glance import Glance

# Only so many placements, and only those this near the best, are worth a deeper look.
_CANDIDATES = 2
_MARGIN = UNIT
_NO_SCORE = -1000 * UNIT


class Lookahead:
    def __init__(self, grid: Glance) -> None:
        self.grid = grid
        self.spots = grid.side * grid.side
        self.scores = [0] * 100  # A row of spots for each depth.

    def options(self, card: int) -> dict[int, int]:
        """The mean final score, at a glance, for each distinct spot that is free."""
        scores = {}
        for spot in range(self.spots):
            if self.grid.is_choice(spot):
                scores[spot] = self.after(spot, card, 0)
        return scores

    def after(self, spot: int, card: int, depth: int) -> int:
        """The mean final score with the card placed, looking `depth` cards further."""
        self.grid.change(spot, card, 1)
        score = self.expected(depth)
        self.grid.change(spot, card, -1)
        return score

    def expected(self, depth: int) -> int:
        """The mean final score before the next card is turned."""
        if depth == 0 or not self.grid.open_spots:
            return self.grid.estimate()
        total = 0
        for card in range(52):
            if self.grid.unseen & bits.CARD[card]:
                total += self.best(card, depth - 1)
        return max(total, 0) // bits.count(self.grid.unseen)

    def best(self, card: int, depth: int) -> int:
        row = depth * 25
        best = _NO_SCORE
        for spot in range(self.spots):
            score = self.after(spot, card, 0) if self.grid.is_choice(spot) else _NO_SCORE
            self.scores[row + spot] = score
            best = max(best, score)
        if depth == 0:
            return best
        floor, best = best - _MARGIN, _NO_SCORE
        for _ in range(_CANDIDATES):
            choice = 0
            for spot in range(self.spots):
                if self.scores[row + spot] > self.scores[row + choice]:
                    choice = spot
            if self.scores[row + choice] < floor:
                break
            self.scores[row + choice] = _NO_SCORE
            best = max(best, self.after(choice, card, depth))
        return best
