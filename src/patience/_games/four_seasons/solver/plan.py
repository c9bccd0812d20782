"""A win in the relaxed game, as a guide for the search of the real one."""

from patience._games.four_seasons.engine import bits
from patience._games.four_seasons.engine.rows import Rows
from patience._games.four_seasons.engine.table import Table

_ON_PLAN = 4000
_STRAY_COST = 6000


class Plan:
    def __init__(self, stages: list[tuple[int, int]]) -> None:
        """Each stage is a stock and the cards that are up."""
        self.stages = Rows(2, 2, len(stages) + 1)
        self.opening_waste = [0] * 48
        for stock, up in reversed(stages):
            self.stages.draft[0] = stock
            self.stages.draft[1] = up
            self.stages.add()
            self.opening_waste[stock >> 52] = stock & bits.DECK

    def pull(self, table: Table) -> int:
        """What a position with a hand gains for being on the plan, or loses for straying."""
        table.draft_stage(self.stages)
        if self.stages.find() >= 0:
            return _ON_PLAN
        # The waste only shrinks during a turn, so the plan's is between these two.
        most = self.opening_waste[table.dealt]
        least = self.opening_waste[table.dealt + 1] & ~table.undealt[table.dealt]
        return -_STRAY_COST * bits.count(table.waste & ~most | least & ~table.waste)
