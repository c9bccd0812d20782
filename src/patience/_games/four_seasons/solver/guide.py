"""A win in the relaxed game, as a guide for the search of the real one."""

from patience._games.four_seasons.engine import bits
from patience._games.four_seasons.engine.storage import HashTable
from patience._games.four_seasons.engine.table import Table
from patience._kit.memory import Allowance

_WASTE_AND_TURN, _UP = range(2)
_ON_COURSE = 4000
_STRAY_COST = 6000


class Guide:
    def __init__(self, stages: list[tuple[int, int]], memory: Allowance) -> None:
        """Each stage is a waste and turn, and the cards that are up."""
        self.stages = HashTable(keys=2, values=0, memory=memory)
        self.opening_waste = [0] * 48
        for waste_and_turn, up in reversed(stages):
            self.stages.draft[_WASTE_AND_TURN] = waste_and_turn
            self.stages.draft[_UP] = up
            self.stages.add()
            self.opening_waste[bits.turn_of(waste_and_turn)] = bits.waste_of(waste_and_turn)

    def pull(self, table: Table) -> int:
        """What a position with a hand gains for being on that win, or loses for straying."""
        table.draft_stage(self.stages)
        if self.stages.find() >= 0:
            return _ON_COURSE
        # The waste only shrinks during a turn, so the guide's is between these two.
        most = self.opening_waste[table.dealt]
        least = self.opening_waste[table.dealt + 1] & ~table.undealt[table.dealt]
        return -_STRAY_COST * bits.count(table.waste & ~most | least & ~table.waste)
