"""A Blackjack Square grid as the coach's network sees it. A card's number is its value, 1-10."""

from patience._engine.network import UNIT, Network
from patience._games.blackjack_square.scoring import GRID, points
from patience._games.grids.evaluator import GridEvaluator
from patience.cards import Card

_SIZE = [len(spots) for spots in GRID.hands.values()]
_POINTS = [points(total, size) * UNIT for size in (2, 3) for total in range(23)]
# A second card before the last few spots costs ten times as much, for no measurable gain.
_DEPTHS = [0, 4, 3, 2] + [1] * 13

# Where each kind of feature starts. An open hand is in one of 7 x 32 states; see `_state`.
_ROW = 0
_COLUMN = _ROW + 224
_UNSEEN = _COLUMN + 224
_STAGE = _UNSEEN + 11 * 17
_CROSSING = _STAGE + 17 * 5
FEATURES = _CROSSING + 160 * 224


class BlackjackEvaluator(GridEvaluator):
    def __init__(self, network: Network) -> None:
        GridEvaluator.__init__(self, GRID, network, [0] + [4] * 9 + [16], UNIT * 3 // 4, _DEPTHS)
        self.total = [0] * 9
        self.aces = [0] * 9
        self.crossed = [0] * 9  # A bit for each hand that shares a filled spot with this one.
        self.states = [0] * 9

    def number(self, card: Card) -> int:
        return card.get_value()

    def _update_hands(self, row: int, column: int, card: int, step: int) -> None:
        self.total[row] += card * step
        self.total[column] += card * step
        if card == 1:
            self.aces[row] += step
            self.aces[column] += step
        self.crossed[row] ^= 1 << column
        self.crossed[column] ^= 1 << row

    def _has_twin(self, hand: int) -> bool:
        for other in range(hand):
            if (
                _SIZE[other] == _SIZE[hand]
                and self.crossed[other] == self.crossed[hand]
                and self._state(other) == self._state(hand)
            ):
                return True
        return False

    def estimate(self) -> int:
        self.banked = self._complete_hands()
        return self.banked + self._open_hands() if self.open_spots else self.banked

    def _complete_hands(self) -> int:
        score = 0
        for hand in range(9):
            if self.gaps[hand] == 0:
                total = self.total[hand]
                if self.aces[hand] and total <= 11:
                    total += 10
                score += _POINTS[min(total, 22) + (0 if _SIZE[hand] == 2 else 23)]
        return score

    def _open_hands(self) -> int:
        self.network.clear()
        self.network.add(_STAGE + self.open_spots * 5 + self.room[self.cells])
        for value in range(1, 11):
            self.network.add(_UNSEEN + value * 17 + self.unseen[value])
        for hand in range(9):
            if self.gaps[hand]:
                self.states[hand] = self._state(hand)
                self.network.add((_ROW if hand < 4 else _COLUMN) + self.states[hand])
        for spot in range(16):
            if self.room[spot]:
                row, column = self.states[self.row_of[spot]], self.states[self.column_of[spot]]
                self.network.add(_CROSSING + row * 224 + column)
        return self.network.value()

    def _state(self, hand: int) -> int:
        """One number for an open hand's gaps, its total, and any ace that can count 11."""
        gaps = self.gaps[hand]
        total = self.total[hand]
        if total + gaps > 21:
            total = 21
        elif self.aces[hand] and total + gaps <= 11:
            total += 21
        return (gaps + (4 if _SIZE[hand] == 2 else -1)) * 32 + total
