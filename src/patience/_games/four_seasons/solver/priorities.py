"""How much a position deserves the solver's attention, in the judge's units.

The judge speaks for a player who cannot see ahead, and so prizes room in the cross. A search can
find its way through a crowded cross; what stops it is the waste. So it leans further than the judge
towards a small waste, and minds least those cards that could not go up for a long time anyway.
"""

from patience._engine import bits
from patience._engine.memory import Allowance
from patience._games.four_seasons.engine.judge import Judge
from patience._games.four_seasons.engine.storage import HashTable
from patience._games.four_seasons.engine.table import Table

_WASTE_AND_TURN, _UP, _COUNT = range(3)
_CARD_UP, _CARD_IN_WASTE, _TURN_TO_WAIT = 18, -40, 1
_SAME_STAGE, _SAME_WASTE = 1200, 700
_ENDGAME_STEP = 500
_JUDGING_WORK = 12
_ROOTS = [int(n**0.5) for n in range(4096)]


def root_of(count: int) -> int:
    """Penalties for sameness grow with the square root of a count."""
    return _ROOTS[min(count, 4095)]


class Priorities:
    def __init__(self, table: Table, judge: Judge, lean: int, memory: Allowance) -> None:
        """`lean` is how far to lean, in percent."""
        self.lean = lean
        self.table = table
        self.judge = judge
        self.tallies = HashTable(keys=2, values=1, memory=memory)
        self.work = 0
        judge.watch(table)
        # For each card, how many must be dealt to have seen all that go up before it.
        self.release = [0] * 52
        for turn in range(self.table.end):
            for card in range(self.table.order[turn] + 4, 52, 4):
                self.release[card] = turn + 1

    def of_table(self, parent: int) -> int:
        """For the table's position, given the priority of the one before it."""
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
        """Count one more position with this waste and turn, so that a search varies its ideas."""
        self.tallies.draft[_WASTE_AND_TURN] = self.table.waste_and_turn()
        self.tallies.draft[_UP] = up
        self.tallies.draft[_COUNT] = 0
        row = self.tallies.add()
        count = self.tallies.get(row, _COUNT)
        self.tallies.put(row, _COUNT, count + 1)
        return root_of(count)
