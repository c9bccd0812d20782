"""The exact solver's inner loops: split the cards among the columns, then among the rows.

Only values matter, so some cards are a multiset, packed in an integer. Its low bits hold a count
for each value. Above them is its index among all multisets of the cards to come. Both parts add
and subtract as the cards do. A fill is a multiset that completes a hand; full hands take no part.
"""

from array import array
from collections.abc import Sequence

# Four bits for each of the values 1-9, and six for the tens. The top bit of each field is spare:
# it is set only when a subtraction takes cards that are not there.
COUNT_BITS = _COUNT_BITS = 42  # Compiled code keeps the second as a C integer.
_OVERDRAWN = 0x20_888_888_888


def _contains(cards: int, part: int) -> bool:
    return (cards - part) & _OVERDRAWN == 0


class HandBounds:
    """The most that the rows could score if there were no columns, or the other way round."""

    def __init__(self, multisets: int, completions: Sequence[Sequence[tuple[int, int]]]) -> None:
        """`completions` has the points and the cards of each hand's fills, best first."""
        self.count = len(completions)
        self.multisets = multisets
        self.fills = array("q", [cards for ways in completions for _, cards in ways])
        self.points = array("b", [points for ways in completions for points, _ in ways])
        self.points_by_fill = array("b", bytes(self.count * self.multisets))
        self.bounds = array("b", [-1]) * self.multisets
        self.starts = [0] * 6
        self.perfect = [0] * 6
        self.positions = 0
        for hand in range(self.count):
            self.starts[hand + 1] = self.starts[hand] + len(completions[hand])
            for fill in range(self.starts[hand], self.starts[hand + 1]):
                self.points_by_fill[self._slot(hand, self.fills[fill])] = self.points[fill]
        for hand in range(self.count - 1, -1, -1):
            self.perfect[hand] = self.perfect[hand + 1] + self.points[self.starts[hand]]

    def _slot(self, hand: int, cards: int) -> int:
        return hand * self.multisets + (cards >> _COUNT_BITS)

    def worth(self, hand: int, cards: int) -> int:
        """What a hand scores when these cards complete it."""
        return self.points_by_fill[self._slot(hand, cards)]

    def bound(self, hand: int, cards: int) -> int:
        """The most that this hand and the later ones can score by using up the cards.

        Any real arrangement splits the cards among these hands somehow, and this is the best
        split. The number of cards tells which hand is next, so one table serves every hand.
        """
        if hand == self.count:
            return 0
        if hand == self.count - 1:
            return self.worth(hand, cards)
        if self.bounds[cards >> _COUNT_BITS] < 0:
            self.bounds[cards >> _COUNT_BITS] = self._best_split(hand, cards)
        return self.bounds[cards >> _COUNT_BITS]

    def _best_split(self, hand: int, cards: int) -> int:
        self.positions += 1
        best = -1
        for fill in range(self.starts[hand], self.starts[hand + 1]):
            if _contains(cards, self.fills[fill]):
                if self.is_hopeless(hand, fill, best + 1):
                    break
                best = max(best, self.points[fill] + self.bound(hand + 1, cards - self.fills[fill]))
        return best

    def is_hopeless(self, hand: int, fill: int, target: int) -> bool:
        """Whether this fill, and so each after it, falls short even if later hands are perfect.

        Fills stand best first, and no hand can score more than its first.
        """
        return self.points[fill] + self.perfect[hand + 1] < target


def _twins(columns: HandBounds, gaps: Sequence[tuple[int, int]]) -> list[int]:
    """For each column, the last before it with gaps in the same rows and the same scores, or -1."""
    twins = [-1] * 5
    latest: dict[object, int] = {}
    for column in range(columns.count):
        rows = tuple([row for row, crossing in gaps if crossing == column])
        kind = (
            rows,
            bytes(columns.points_by_fill[column * columns.multisets :][: columns.multisets]),
        )
        twins[column] = latest.get(kind, -1)
        latest[kind] = column
    return twins


class TargetSearch:
    """Looks for an arrangement of the kept cards that reaches a target."""

    def __init__(
        self,
        singles: Sequence[int],
        rows: HandBounds,
        columns: HandBounds,
        gaps: Sequence[tuple[int, int]],
    ) -> None:
        """`gaps` has the row and the column of each free spot, row by row."""
        self.rows = rows
        self.columns = columns
        self.singles = list(singles)
        self.row_of = [row for row, _ in gaps] + [rows.count] * (17 - len(gaps))
        self.column_of = [column for _, column in gaps] + [0] * (17 - len(gaps))
        self.twins = _twins(columns, gaps)
        self.chosen = [0] * 5
        self.shares = [0] * 5
        self.values = [0] * 16
        self.kept = 0
        self.positions = 0

    def bound(self, kept: int) -> int:
        """No arrangement beats the best rows plus the best columns, each chosen on their own."""
        return self.rows.bound(0, kept) + self.columns.bound(0, kept)

    def reaches(self, kept: int, target: int) -> bool:
        """Whether the cards can score the target or more. If so, `values` has each gap's card."""
        self.kept = kept
        return self._choose(0, kept, target - self.rows.bound(0, kept))

    def _choose(self, column: int, cards: int, needed: int) -> bool:
        """Choose each column's cards. They must score `needed`, even if the rows do their best."""
        self.positions += 1
        if column == self.columns.count:
            return self._order(0, self.kept, 0, needed + self.rows.bound(0, self.kept))
        for fill in range(self._first_fill(column), self.columns.starts[column + 1]):
            if self.columns.is_hopeless(column, fill, needed):
                break
            share = self.columns.fills[fill]
            if _contains(cards, share):
                lacking = needed - self.columns.points[fill]
                self.chosen[column] = fill
                self.shares[column] = share
                if self.columns.bound(column + 1, cards - share) >= lacking and self._choose(
                    column + 1, cards - share, lacking
                ):
                    return True
        return False

    def _first_fill(self, column: int) -> int:
        """Skip the fills that stand before the one chosen for this column's twin.

        Twins can trade their new cards, row by row, with no change to any hand's points. So every
        arrangement has an equal in which twins take their fills in order.
        """
        twin = self.twins[column]
        skipped = self.chosen[twin] - self.columns.starts[twin] if twin >= 0 else 0
        return self.columns.starts[column] + skipped

    def _order(self, gap: int, cards: int, laid: int, needed: int) -> bool:
        """Order the cards within each column. `laid` is what this gap's row has had so far."""
        self.positions += 1
        row = self.row_of[gap]
        if laid and row != self.row_of[gap - 1]:
            needed -= self.rows.worth(row - 1, laid)
            laid = 0
            if self.rows.bound(row, cards) < needed:
                return False
        if row == self.rows.count:
            return needed <= 0
        column = self.column_of[gap]
        for value in range(1, 11):
            card = self.singles[value]
            if card and _contains(self.shares[column], card):
                self.values[gap] = value
                self.shares[column] -= card
                found = self._order(gap + 1, cards - card, laid + card, needed)
                self.shares[column] += card
                if found:
                    return True
        return False
