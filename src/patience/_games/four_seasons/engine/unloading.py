"""A pruning rule: the waste must be able to unload.

In a won game every waste card leaves at some turn. The cards beneath it and the undealt ones then
hold back their suits, so each other card that they hold back is in the cross. The cross is five
descending runs; cards not yet up may serve as links in them. If the leaving card is held back too,
it must land on top of a run. The cards leave in order, from the top of the waste down. If no
choice of turns allows all that, the game is lost. Each test errs on the player's side, so the rule
never cuts a win.
"""

from patience._games.four_seasons.engine import bits
from patience._games.four_seasons.engine.storage import HashTable
from patience._games.four_seasons.engine.table import Table
from patience._kit.memory import Allowance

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
        while (
            last >= dealt and piles_to_leave(table.ace, up, beneath | table.undealt[last], card) > 5
        ):
            last -= 1

        if self.deadlines.size == _REMEMBERED:
            self.deadlines.clear()
        self.deadlines.draft[_WASTE] = waste
        self.deadlines.draft[_UP] = up
        self.deadlines.draft[_DEADLINE] = last
        self.deadlines.add()
        return last


def piles_to_leave(ace: int, up: int, stuck: int, card: int) -> int:
    """The fewest piles that let a card leave the waste while some cards are stuck out of play."""
    others = bits.DECK & ~(stuck | bits.CARD[card])
    forced = bits.held_back_by(stuck | bits.CARD[card]) & others
    top_rank = card >> 2 if bits.ahead_of(stuck, card) else -1
    return fewest_runs(ace, forced, others & ~up, top_rank)


def fewest_runs(ace: int, forced: int, allowed: int, top_rank: int) -> int:
    """For runs with all of `forced`, only `allowed`, and one more card of `top_rank` on a top."""
    forced = bits.rank_counts(forced)
    allowed = bits.rank_counts(allowed)
    # Going up the ranks, keep each run alive while there is a card for it, and start one only for
    # a card that has none. Under wrap, a first lap finds how many runs can come round the corner.
    laps = 2 if ace == bits.NO_ACE else 1
    alive = 4 if ace == bits.NO_ACE else 0
    runs = 0
    for _lap in range(laps):
        runs = 0
        rank = ace % 13
        for _ in range(13):
            needed = forced >> 4 * rank & 15
            on_top = 1 if rank == top_rank else 0
            runs += max(needed - alive, 0) + on_top
            alive = min(max(alive, needed), allowed >> 4 * rank & 15) + on_top
            rank = 0 if rank == 12 else rank + 1
    return runs
