"""How much a position deserves the solver's attention, in the judge's units.

The judge speaks for a player who cannot see ahead, and so prizes room in the cross. A search can
find its way through a crowded cross; what stops it is the waste. So it leans further than the judge
towards a small waste, and minds least those cards that could not go up for a long time anyway.
"""

from patience._games.four_seasons.engine import bits
from patience._games.four_seasons.engine.judge import Judge
from patience._games.four_seasons.engine.rows import Rows
from patience._games.four_seasons.engine.table import Table

_CARD_UP, _CARD_IN_WASTE, _TURN_TO_WAIT = 18, -40, 1
_SAME_STAGE, _SAME_WASTE = 1200, 700
_ENDGAME_STEP = 500
_JUDGING_WORK = 12
_ROOTS = [int(n**0.5) for n in range(4096)]


def root_of(count: int) -> int:
    """Penalties for sameness grow with the square root of a count."""
    return _ROOTS[min(count, 4095)]


class Promise:
    def __init__(self, table: Table, judge: Judge, capacity: int, lean: int) -> None:
        """`lean` is how far to lean, in percent."""
        self.lean = lean
        self.table = table
        self.judge = judge
        self.tallies = Rows(2, 3, capacity * 2)
        self.work = 0
        judge.watch(table)
        # For each card, how many must be dealt to have seen all that go up before it.
        self.release = [0] * 52
        for turn in range(self.table.end):
            for card in range(self.table.order[turn] + 4, 52, 4):
                self.release[card] = turn + 1

    def of_table(self, parent: int) -> int:
        """For the table's position, given the promise of the one before it."""
        table = self.table
        if table.hand_size() == 0:
            return parent + _ENDGAME_STEP  # The judge knows no endings: just keep going.
        self.work += _JUDGING_WORK
        crowding = _SAME_STAGE * self._tally(table.up) + _SAME_WASTE * self._tally(0)
        return self.judge.value() + self._leaning() * self.lean - crowding

    def _leaning(self) -> int:
        table = self.table
        total = _CARD_UP * bits.count(table.up)
        waste = table.waste
        while waste:
            wait = max(self.release[bits.lowest(waste)] - table.dealt, 0)
            total += _CARD_IN_WASTE + _TURN_TO_WAIT * wait
            waste &= waste - 1
        return total

    def _tally(self, up: int) -> int:
        """Count one more position with this stock, so that a search does not try only one idea."""
        self.tallies.draft[0] = self.table.stock()
        self.tallies.draft[1] = up
        self.tallies.draft[2] = 0
        row = self.tallies.add()
        count = self.tallies.get(row, 2)
        self.tallies.put(row, 2, count + 1)
        return root_of(count)
