"""The exact solver's inner loops: share a pile among the columns, then among the rows.

Piles are as `supply` packs them. Only hands with a gap take part.
"""

from array import array
from collections.abc import Sequence

from patience._games.blackjack_square.supply import COUNT_BITS, OVERDRAWN, Supply

_COUNT_BITS = COUNT_BITS  # Compiled code keeps these as C integers.
_OVERDRAWN = OVERDRAWN


def _holds(pile: int, part: int) -> bool:
    return (pile - part) & _OVERDRAWN == 0


class Hands:
    """The rows, or the columns, as if the hands that cross them did not exist."""

    def __init__(self, supply: Supply, completions: Sequence[Sequence[tuple[int, int]]]) -> None:
        self.count = len(completions)
        self.piles = supply.piles
        self.fills = array("q", [pile for ways in completions for _, pile in ways])
        self.points = array("b", [points for ways in completions for points, _ in ways])
        self.points_by_pile = array("b", bytes(self.count * self.piles))
        self.bounds = array("b", [-1]) * self.piles
        self.starts = [0] * 6
        self.perfect = [0] * 6
        self.positions = 0
        for hand in range(self.count):
            self.starts[hand + 1] = self.starts[hand] + len(completions[hand])
            for fill in range(self.starts[hand], self.starts[hand + 1]):
                self.points_by_pile[self._slot(hand, self.fills[fill])] = self.points[fill]
        for hand in range(self.count - 1, -1, -1):
            self.perfect[hand] = self.perfect[hand + 1] + self.points[self.starts[hand]]

    def _slot(self, hand: int, pile: int) -> int:
        return hand * self.piles + (pile >> _COUNT_BITS)

    def worth(self, hand: int, pile: int) -> int:
        """What a hand scores when this pile completes it."""
        return self.points_by_pile[self._slot(hand, pile)]

    def bound(self, hand: int, pile: int) -> int:
        """The most that this hand and the later ones can score by using up the pile.

        Any real arrangement shares the pile among these hands somehow, and this is the best of
        all such shares, so none scores more. A pile's size tells which hand is next, which lets
        one table serve them all.
        """
        if hand == self.count:
            return 0
        if hand == self.count - 1:
            return self.worth(hand, pile)
        if self.bounds[pile >> _COUNT_BITS] < 0:
            self.bounds[pile >> _COUNT_BITS] = self._best_share(hand, pile)
        return self.bounds[pile >> _COUNT_BITS]

    def _best_share(self, hand: int, pile: int) -> int:
        self.positions += 1
        best = -1
        for fill in range(self.starts[hand], self.starts[hand + 1]):
            if _holds(pile, self.fills[fill]):
                if self.is_hopeless(hand, fill, best + 1):
                    break
                best = max(best, self.points[fill] + self.bound(hand + 1, pile - self.fills[fill]))
        return best

    def is_hopeless(self, hand: int, fill: int, target: int) -> bool:
        """Whether this fill, and so each after it, falls short even if later hands are perfect.

        Fills stand best first, and no hand can score more than its first.
        """
        return self.points[fill] + self.perfect[hand + 1] < target


def _twins(columns: Hands, gaps: Sequence[tuple[int, int]]) -> list[int]:
    """For each column, the last before it with gaps in the same rows and the same scores, or -1."""
    twins = [-1] * 5
    latest: dict[object, int] = {}
    for column in range(columns.count):
        rows = tuple([row for row, crossing in gaps if crossing == column])
        kind = rows, bytes(columns.points_by_pile[column * columns.piles :][: columns.piles])
        twins[column] = latest.get(kind, -1)
        latest[kind] = column
    return twins


class Arranger:
    """Looks for a real arrangement of a pile that reaches a target."""

    def __init__(
        self, supply: Supply, rows: Hands, columns: Hands, gaps: Sequence[tuple[int, int]]
    ) -> None:
        """`gaps` has the row and the column of each free spot, row by row."""
        self.rows = rows
        self.columns = columns
        self.singles = supply.singles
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
        """Whether the pile can score the target or more. If so, `values` has each gap's card."""
        self.kept = kept
        return self._share(0, kept, target - self.rows.bound(0, kept))

    def _share(self, column: int, pile: int, needed: int) -> bool:
        """Choose each column's cards. They must score `needed`, even if the rows do their best."""
        self.positions += 1
        if column == self.columns.count:
            return self._lay(0, self.kept, 0, needed + self.rows.bound(0, self.kept))
        for fill in range(self._first_fill(column), self.columns.starts[column + 1]):
            if self.columns.is_hopeless(column, fill, needed):
                break
            share = self.columns.fills[fill]
            if _holds(pile, share):
                lacking = needed - self.columns.points[fill]
                self.chosen[column] = fill
                self.shares[column] = share
                if self.columns.bound(column + 1, pile - share) >= lacking and self._share(
                    column + 1, pile - share, lacking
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

    def _lay(self, gap: int, pile: int, laid: int, needed: int) -> bool:
        """Order the cards within each column. `laid` is what this gap's row has had so far."""
        self.positions += 1
        row = self.row_of[gap]
        if laid and row != self.row_of[gap - 1]:
            needed -= self.rows.worth(row - 1, laid)
            laid = 0
            if self.rows.bound(row, pile) < needed:
                return False
        if row == self.rows.count:
            return needed <= 0
        column = self.column_of[gap]
        for value in range(1, 11):
            card = self.singles[value]
            if card and _holds(self.shares[column], card):
                self.values[gap] = value
                self.shares[column] -= card
                found = self._lay(gap + 1, pile - card, laid + card, needed)
                self.shares[column] += card
                if found:
                    return True
        return False
