"""A pruning rule: the waste must be able to unload.

In a won game every waste card leaves at some turn. The cards beneath it and the undealt ones then
hold back their suits, so each other card that they hold back is in the cross. The cross is five
descending runs; cards not yet up may serve as links in them. If the leaving card is held back too,
it must land on top of a run. The cards leave in order, from the top of the waste down. If no
choice of turns allows all that, the game is lost. Each test errs on the player's side, so the rule
never cuts a win.
"""

from patience._engine import bits
from patience._engine.memory import Allowance
from patience._games.four_seasons.engine import room
from patience._games.four_seasons.engine.storage import HashTable
from patience._games.four_seasons.engine.table import Table

_WASTE, _UP, _DEADLINE = range(3)
_REMEMBERED = 1 << 15


class Unloading:
    def __init__(self, table: Table, memory: Allowance) -> None:
        self.table = table
        self.deadlines = HashTable(keys=2, values=1, memory=memory)

    def is_possible(self, up: int, waste: int, dealt: int) -> bool:
        return self._deadline(up, waste, dealt) >= dealt

    def _deadline(self, up: int, waste: int, dealt: int) -> int:
        """The most cards that can have been dealt when the top of this waste leaves."""
        table = self.table
        if not waste:
            return table.end
        self.deadlines.draft[_WASTE] = waste
        self.deadlines.draft[_UP] = up
        if (row := self.deadlines.find()) >= 0:
            return self.deadlines.get(row, _DEADLINE)

        while not waste & bits.CARD[table.order[dealt - 1]]:
            dealt -= 1
        card = table.order[dealt - 1]
        beneath = waste & ~bits.CARD[card]
        last = self._deadline(up, beneath, dealt)
        while last >= dealt and not room.can_leave(
            table.ace, up, beneath | table.undealt[last], card
        ):
            last -= 1

        if self.deadlines.size == _REMEMBERED:
            self.deadlines.clear()
        self.deadlines.draft[_WASTE] = waste
        self.deadlines.draft[_UP] = up
        self.deadlines.draft[_DEADLINE] = last
        self.deadlines.add()
        return last
