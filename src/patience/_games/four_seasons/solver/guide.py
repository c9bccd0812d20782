"""A win in the relaxed game, as a guide for the search of the real one."""

from patience._engine import bits
from patience._engine.memory import Allowance
from patience._games.four_seasons.engine import packed
from patience._games.four_seasons.engine.storage import HashTable
from patience._games.four_seasons.engine.table import Table

_WASTE_AND_TURN, _UP, _FAMILY = range(3)
_ON_COURSE = 4000
_STRAY_COST = 6000


class Guide:
    def __init__(self, stages: list[tuple[int, int, int]], memory: Allowance) -> None:
        """Each stage is a waste and turn, the cards that are up, and a family."""
        self.stages = HashTable(keys=3, values=0, memory=memory)
        self.opening_waste = [0] * 48
        for waste_and_turn, up, family in reversed(stages):
            self.stages.draft[_WASTE_AND_TURN] = waste_and_turn
            self.stages.draft[_UP] = up
            self.stages.draft[_FAMILY] = family
            self.stages.add()
            self.opening_waste[packed.turn_of(waste_and_turn)] = packed.waste_of(waste_and_turn)

    def pull(self, table: Table, family: int) -> int:
        """What a position with a hand gains for being on that win, or loses for straying."""
        table.draft_stage(self.stages)
        self.stages.draft[_FAMILY] = family
        if self.stages.find() >= 0:
            return _ON_COURSE
        # The waste only shrinks during a turn, so the guide's is between these two.
        most = self.opening_waste[table.dealt]
        least = self.opening_waste[table.dealt + 1] & ~table.undealt[table.dealt]
        return -_STRAY_COST * bits.count(table.waste & ~most | least & ~table.waste)
