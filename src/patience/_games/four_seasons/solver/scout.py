"""The search for a win in the relaxed game, best first. It gives the finder a guide.

Of positions that differ only in their seatings it keeps the first, so it can prove nothing.
"""

from patience._engine.memory import Allowance
from patience._games.four_seasons.engine import packed
from patience._games.four_seasons.engine.judge import Judge
from patience._games.four_seasons.engine.storage import HashTable
from patience._games.four_seasons.engine.table import Table
from patience._games.four_seasons.solver import relaxed, shapes
from patience._games.four_seasons.solver.agenda import Agenda
from patience._games.four_seasons.solver.guide import Guide
from patience._games.four_seasons.solver.priorities import Priorities
from patience._games.four_seasons.solver.relaxed import Relaxed

_PARENT = 7  # The column after those of a relaxed position.
_SERVING = 2


class Scout:
    def __init__(
        self, game: Relaxed, table: Table, judge: Judge, lean: int, memory: Allowance
    ) -> None:
        """The table is a spare one for the same deal, to show positions to the judge."""
        self.game = game
        self.table = table
        self.priorities = Priorities(table, judge, lean, memory)
        self.nodes = HashTable(keys=relaxed.SEATING, values=5, memory=memory)
        self.agenda = Agenda(self.table.end, _SERVING, memory)
        self.goal = -1
        self.positions = 0
        self.game.list_start()
        self._add_children(-1)

    def can_go_on(self) -> bool:
        return self.goal < 0 and self.agenda.waiting > 0

    def proved_lost(self) -> bool:
        return False

    def run(self, work: int) -> None:
        """Go on until about this much more work is done, or the search is over."""
        until = self.work() + work
        while self.work() < until and self.can_go_on():
            node = self.agenda.pop()
            self.game.list_children(self.nodes, node)
            self._add_children(node)

    def work(self) -> int:
        return self.game.work() + self.priorities.work

    def guide(self) -> Guide | None:
        """The win, if one was found."""
        stages = []
        node = self.goal
        while node >= 0:
            waste_and_turn = self.nodes.get(node, relaxed.WASTE_AND_TURN)
            up, family = self.nodes.get(node, relaxed.UP), self.nodes.get(node, relaxed.FAMILY)
            stages.append((waste_and_turn, up, family))
            node = self.nodes.get(node, _PARENT)
        return Guide(list(reversed(stages)), self.nodes.memory) if stages else None

    def _add_children(self, parent: int) -> None:
        for child in range(self.game.children.size):
            self.game.draft_child(child, self.nodes)
            self.nodes.draft[_PARENT] = parent
            node = self.nodes.add()
            if self.nodes.fresh:
                self.positions += 1
                self._consider(node, parent)

    def _consider(self, node: int, parent: int) -> None:
        table = self.table
        waste_and_turn = self.nodes.get(node, relaxed.WASTE_AND_TURN)
        waste, dealt = packed.waste_of(waste_and_turn), packed.turn_of(waste_and_turn)
        table.clear_cross(waste, dealt, self.nodes.get(node, relaxed.UP))
        if table.won():
            self.goal = node
        else:
            shapes.lay_out(self.game.families.neatest(self.nodes.get(node, relaxed.FAMILY)), table)
            before = self.agenda.priority(parent) if parent >= 0 else 0
            self.agenda.push(table.dealt, node, self.priorities.of_table(before))
