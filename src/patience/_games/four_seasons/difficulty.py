"""How hard a deal is for someone who cannot see ahead: how often a quick, careless player wins it.

The player is plain Python and owes nothing to the coach or the solver, so that a deal keeps its
grade when they change. For speed it plays a looser game, in which a run moves as one card.
"""

import random

from patience._contract.game import Difficulty
from patience._games.four_seasons.notation import ACE
from patience._games.four_seasons.position import Position
from patience.cards import Card

_Cards = list[int]
"""A card is 4 x its height in a foundation + its suit, so the next in its suit is 4 more."""

_GAMES = 40
_CARELESSNESS = 0.3
# The fewest wins for medium and for easy, by rule set. They cut winnable deals in thirds.
_BARS = {"strict": (1, 12), "wrap": (19, 36), "classic": (13, 26)}


def difficulty(start: Position) -> Difficulty:
    medium, easy = _BARS[start.rules]
    wins = quick_wins(start)
    return "easy" if wins >= easy else "medium" if wins >= medium else "hard"


def quick_wins(start: Position) -> int:
    luck = random.Random(1)  # Python promises a stable sequence for its random() alone.
    return sum(_CarelessGame(start, luck).is_won() for _ in range(_GAMES))


class _CarelessGame:
    def __init__(self, start: Position, luck: random.Random) -> None:
        def number(card: Card) -> int:
            return (card.rank - start.start_rank) % 13 * 4 + "CDHS".index(card.suit)

        self.luck = luck
        self.hand = [number(card) for card in start.hand]
        self.face_up = [] if start.face_down else self.hand
        """The hand, if its top card can be played."""
        self.cross = [[number(card) for card in pile] for pile in start.cross]
        self.waste: _Cards = []
        self.wanted = [0, 1, 2, 3]
        self.wanted[number(start.foundations[0][0])] += 4
        ace = (ACE - start.start_rank) % 13
        self.holds = [None if n == ace and not start.wrap else (n - 1) % 13 for n in range(13)]

    def is_won(self) -> bool:
        while True:
            if self._go_up() or self._open_space() or self._dig() or self._build(self.waste):
                continue
            if not self.hand:
                return min(self.wanted) >= 52
            if not self._build(self.face_up):
                self.waste.append(self.hand.pop())

    def _go_up(self) -> bool:
        for pile in (*self.cross, self.waste, self.face_up):
            if pile and pile[-1] in self.wanted:
                self.wanted[pile.pop() % 4] += 4
                return True
        return False

    def _open_space(self) -> bool:
        return any(pile and self._move(pile, 0, to_space=False) for pile in self.cross)

    def _dig(self) -> bool:
        """Uncover a card that can go up."""
        return any(
            card in self.wanted and self._move(pile, above, to_space=True)
            for pile in self.cross
            for above, card in enumerate(pile[:-1], 1)
        )

    def _build(self, pile: _Cards) -> bool:
        """Bring the pile's top card into the cross, unless the chance is overlooked."""
        overlooked = self.hand and self.luck.random() < _CARELESSNESS
        return bool(pile) and not overlooked and self._move(pile, len(pile) - 1, to_space=True)

    def _move(self, pile: _Cards, base: int, *, to_space: bool) -> bool:
        """Move the cards from the base up to a pile that holds them, or failing that a space."""
        height = pile[base] // 4
        for target in self.cross:
            if target and self.holds[target[-1] // 4] == height and target is not pile:
                break
        else:
            if not to_space or all(self.cross):
                return False
            target = min(self.cross, key=len)
        target += pile[base:]
        del pile[base:]
        return True
