"""The coach's sight of the grid: a learned estimate, and an average over the cards to come.

Cards are their values, 1-10. Spots count from 0 here, and every discard is spot 16. Scores are in
the network's units.
"""

from collections.abc import Sequence

from patience._engine.network import UNIT, Network
from patience._games.blackjack_square.scoring import COLUMNS, ROWS, points

DISCARD = _DISCARD = 16  # Compiled code keeps the second as a C integer.

_HANDS = (*ROWS, *COLUMNS)
_ROW_OF = [next(h for h in range(4) if spot in _HANDS[h]) for spot in range(1, 17)]
_COLUMN_OF = [next(h for h in range(4, 9) if spot in _HANDS[h]) for spot in range(1, 17)]
_SIZE = [len(spots) for spots in _HANDS]
_WORTH = [points(total, size) * UNIT for size in (2, 3) for total in range(23)]

# Only so many placements, and only those this near the best, are worth a deeper look.
_CANDIDATES = 3
_MARGIN = UNIT * 3 // 4
_NO_SCORE = -1000 * UNIT

# Where each kind of feature starts. An open hand is in one of 7 x 32 states; see `_state`.
_ROW = 0
_COLUMN = _ROW + 224
_UNSEEN = _COLUMN + 224
_STAGE = _UNSEEN + 11 * 17
_CROSSING = _STAGE + 17 * 5
FEATURES = _CROSSING + 160 * 224


class Lookahead:
    """A grid that knows only the cards on it, and so what is left in the deck."""

    def __init__(self, network: Network, placed: Sequence[tuple[int, int]] = ()) -> None:
        self.network = network
        self.total = [0] * 9
        self.aces = [0] * 9
        self.gaps = [_SIZE[hand] for hand in range(9)]
        self.crossed = [0] * 9  # A bit for each hand that shares a filled spot with this one.
        self.states = [0] * 9
        self.room = [1] * 16 + [4]
        self.open_spots = 16
        self.unseen = [0] + [4] * 9 + [16]
        self.scores = [0] * (17 * 21)
        for spot, value in placed:
            self.place(spot, value)

    def place(self, spot: int, value: int) -> None:
        self._change(spot, value, 1)

    def _change(self, spot: int, value: int, step: int) -> None:
        self.unseen[value] -= step
        self.room[spot] -= step
        if spot != _DISCARD:
            self.open_spots -= step
            self._change_hand(_ROW_OF[spot], value, step)
            self._change_hand(_COLUMN_OF[spot], value, step)
            self.crossed[_ROW_OF[spot]] ^= 1 << _COLUMN_OF[spot]
            self.crossed[_COLUMN_OF[spot]] ^= 1 << _ROW_OF[spot]

    def _change_hand(self, hand: int, value: int, step: int) -> None:
        self.total[hand] += value * step
        self.gaps[hand] -= step
        if value == 1:
            self.aces[hand] += step

    def options(self, value: int) -> dict[int, int]:
        """The expected final score, at a glance, for each distinct spot that is free."""
        scores = {}
        for spot in range(17):
            if self._is_choice(spot):
                scores[spot] = self.after(spot, value, 0)
        return scores

    def _is_choice(self, spot: int) -> bool:
        """Whether the spot is free, and not the mirror image of an earlier one."""
        if spot == _DISCARD or not self.room[spot]:
            return self.room[spot] > 0
        return not (self._has_twin(_ROW_OF[spot]) or self._has_twin(_COLUMN_OF[spot]))

    def _has_twin(self, hand: int) -> bool:
        for other in range(hand):
            if (
                _SIZE[other] == _SIZE[hand]
                and self.crossed[other] == self.crossed[hand]
                and self._state(other) == self._state(hand)
            ):
                return True
        return False

    def after(self, spot: int, value: int, depth: int) -> int:
        """The expected final score with the card placed, looking `depth` cards further."""
        self._change(spot, value, 1)
        score = self.expected(depth)
        self._change(spot, value, -1)
        return score

    def expected(self, depth: int) -> int:
        """The expected final score before the next card is turned."""
        if self.open_spots == 0:
            return self.banked()
        if depth == 0:
            return self.banked() + self._still_to_come()
        total = 0
        cards = 0
        for value in range(1, 11):
            if self.unseen[value]:
                cards += self.unseen[value]
                total += self.unseen[value] * self._best(value, depth - 1)
        return max(total, 0) // cards

    def _best(self, value: int, depth: int) -> int:
        scores = depth * 17
        best = _NO_SCORE
        for spot in range(17):
            score = self.after(spot, value, 0) if self._is_choice(spot) else _NO_SCORE
            self.scores[scores + spot] = score
            best = max(best, score)
        if depth == 0:
            return best
        floor = best - _MARGIN
        best = _NO_SCORE
        for _ in range(_CANDIDATES):
            choice = 0
            for spot in range(17):
                if self.scores[scores + spot] > self.scores[scores + choice]:
                    choice = spot
            if self.scores[scores + choice] < floor:
                break
            self.scores[scores + choice] = _NO_SCORE
            best = max(best, self.after(choice, value, depth))
        return best

    def banked(self) -> int:
        """The points of the hands that are complete."""
        score = 0
        for hand in range(9):
            if self.gaps[hand] == 0:
                total = self.total[hand]
                if self.aces[hand] and total <= 11:
                    total += 10
                score += _WORTH[min(total, 22) + (0 if _SIZE[hand] == 2 else 23)]
        return score

    def _still_to_come(self) -> int:
        self.network.clear()
        self.network.add(_STAGE + self.open_spots * 5 + self.room[_DISCARD])
        for value in range(1, 11):
            self.network.add(_UNSEEN + value * 17 + self.unseen[value])
        for hand in range(9):
            if self.gaps[hand]:
                self.states[hand] = self._state(hand)
                self.network.add((_ROW if hand < 4 else _COLUMN) + self.states[hand])
        for spot in range(16):
            if self.room[spot]:
                crossing = self.states[_ROW_OF[spot]] * 224 + self.states[_COLUMN_OF[spot]]
                self.network.add(_CROSSING + crossing)
        return self.network.value()

    def _state(self, hand: int) -> int:
        """All that matters of an open hand: its gaps, its total, and any ace that can be 11."""
        gaps = self.gaps[hand]
        total = self.total[hand]
        if total + gaps > 21:
            total = 21
        elif self.aces[hand] and total + gaps <= 11:
            total += 21
        return (gaps + (4 if _SIZE[hand] == 2 else -1)) * 32 + total
