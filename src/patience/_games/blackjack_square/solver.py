"""The best Blackjack Square grid that is still possible with every card known.

Of the cards to come, only as many matter as there are free spots. Any of them can be discarded,
up to the discards left, and the others can take any spots, whatever their order.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import count

from patience._games.blackjack_square.scoring import COLUMNS, GRID, ROWS, points
from patience._games.blackjack_square.search import COUNT_BITS, HandBounds, TargetSearch
from patience._games.grids.advisor import BestGrid
from patience._games.grids.rules import Position
from patience.cards import Card


def solve(position: Position) -> BestGrid:
    """These loops stay out of compiled code, so that Ctrl-C is heard between any two searches."""
    free = set(position.legal_moves())
    to_come = _CardsToCome(position.deck[len(position.placed) : len(GRID.spots)])
    open_rows, open_columns = position.open_hands(ROWS), position.open_hands(COLUMNS)
    rows, columns = (
        HandBounds(to_come.multisets, [to_come.fills(position.cards_at(h), len(h)) for h in hands])
        for hands in (open_rows, open_columns)
    )
    row_of = {spot: row for row, spots in enumerate(open_rows) for spot in spots if spot in free}
    column_of = {spot: column for column, spots in enumerate(open_columns) for spot in spots}
    gaps = [(row_of[spot], column_of[spot]) for spot in row_of]
    search = TargetSearch(to_come.singles, rows, columns, gaps)

    discards = len(free.intersection(GRID.discards))
    bounds = {kept: search.bound(kept) for kept in to_come.without(discards)}
    # Targets fall from the highest bound, so the first that is reached is the best.
    gain = next(
        target
        for target in count(max(bounds.values()), -1)
        for kept, bound in bounds.items()
        if bound >= target and search.reaches(kept, target)
    )
    end = _play_out(position, dict(sorted(zip(row_of, search.values, strict=False))))
    if end.score != position.score + gain:
        raise AssertionError(f"the solver's line does not score what it claims: {end.placed}")
    return BestGrid(end, True, rows.positions + columns.positions + search.positions)


def _play_out(position: Position, wanted: dict[int, int]) -> Position:
    """Send each card to a spot that wants its value, and discard it if none does."""
    while card := position.card:
        spots = [spot for spot, value in wanted.items() if value == card.get_value()]
        free = (spot for spot in (*spots, *GRID.discards) if spot not in position.placed)
        position = position.play(next(free))
    return position


class _CardsToCome:
    """The cards that can still reach the grid, as the multisets of values that `search` takes."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.singles = [0] * 11
        """The multiset of one card, for each value that is here."""
        self.multisets = 1
        """How many different multisets the cards have."""
        self._all = 0
        # For each size, every multiset with its total and whether it has an ace.
        self._by_size = [[(0, 0, False)], [], [], [], [], []]
        for value, copies in sorted(Counter(card.get_value() for card in cards).items()):
            single = self.singles[value] = (self.multisets << COUNT_BITS) + (1 << 4 * (value - 1))
            self.multisets *= copies + 1
            self._all += single * copies
            for size in range(5, 0, -1):
                self._by_size[size] += [
                    (fill + single * more, total + value * more, has_ace or value == 1)
                    for more in range(1, min(copies, size) + 1)
                    for fill, total, has_ace in self._by_size[size - more]
                ]

    def without(self, discards: int) -> list[int]:
        """Every multiset that can be left after so many discards."""
        return [self._all - discarded for discarded, _, _ in self._by_size[discards]]

    def fills(self, held: Sequence[Card], size: int) -> list[tuple[int, int]]:
        """The points and the cards of every way to complete a hand, best first."""
        so_far = sum(card.get_value() for card in held)
        holds_ace = any(card.get_value() == 1 for card in held)
        hard = [points(total, size) for total in range(so_far, 51)]
        soft = [points(total + 10 * (total <= 11), size) for total in range(so_far, 51)]
        ways = [
            ((soft if holds_ace or has_ace else hard)[total], fill)
            for fill, total, has_ace in self._by_size[size - len(held)]
        ]
        return sorted(ways, reverse=True)
