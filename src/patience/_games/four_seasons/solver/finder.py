"""The search of the real game, best first, with or without a guide.

Positions with the same stage and family form a group. The judge sees only the first of them, and
each later one counts for a little less, so that the search does not drown in shuffles. No move is
left out except by the safe-move and unloading rules, so a search that ends with no win is a proof.
"""

from patience._engine.memory import Allowance
from patience._games.four_seasons.engine.judge import Judge
from patience._games.four_seasons.engine.storage import Array, HashTable
from patience._games.four_seasons.engine.table import Table
from patience._games.four_seasons.engine.tree import Tree
from patience._games.four_seasons.engine.unloading import Unloading
from patience._games.four_seasons.solver import priorities, shapes
from patience._games.four_seasons.solver.agenda import Agenda
from patience._games.four_seasons.solver.families import Families
from patience._games.four_seasons.solver.guide import Guide
from patience._games.four_seasons.solver.priorities import Priorities

_FAMILY, _PRIORITY, _MEMBERS = range(2, 5)  # The columns of a group, after those of its stage.
_SERVING = 4
_SHUFFLE_COST = 1500
_LEAN, _GUIDED_LEAN = 100, 40


class Finder:
    def __init__(
        self,
        table: Table,
        judge: Judge,
        families: Families,
        guide: Guide | None,
        memory: Allowance,
    ) -> None:
        self.table = table
        self.priorities = Priorities(table, judge, _GUIDED_LEAN if guide else _LEAN, memory)
        self.families = families
        self.unloading = Unloading(table, memory)
        self.tree = Tree(memory)
        self.groups = HashTable(keys=3, values=2, memory=memory)
        self.group_of = Array(1, memory)
        self.agenda = Agenda(self.table.end, _SERVING, memory)
        self.guide = guide
        self.goal = -1
        self.positions = self.effort = 0
        self.tree.plant(table)
        self._consider(0, 0)

    def can_go_on(self) -> bool:
        return self.goal < 0 and self.agenda.waiting > 0

    def proved_lost(self) -> bool:
        return self.goal < 0 and self.agenda.waiting == 0

    def run(self, work: int) -> None:
        """Go on until about this much more work is done, or the search is over."""
        until = self.work() + work
        while self.work() < until and self.can_go_on():
            self._expand(self.agenda.pop())
        self.positions = self.tree.nodes.size

    def work(self) -> int:
        return self.effort + self.priorities.work + self.families.work

    def line(self) -> list[int] | None:
        return self.tree.line_to(self.goal) if self.goal >= 0 else None

    def _expand(self, node: int) -> None:
        table = self.table
        group = self.group_of.cells[node]
        self.tree.visit(node)
        for i in range(table.list_moves()):
            self.tree.visit(node)
            move = table.moves[i]
            is_shuffle = table.is_shuffle(move)
            table.play(move)
            self.effort += 1
            if child := self.tree.grow(node, move):
                if is_shuffle:
                    self._push(child, group)
                else:
                    self._consider(child, self.groups.get(group, _PRIORITY))

    def _consider(self, node: int, before: int) -> None:
        table = self.table
        if table.won():
            self.goal = node
        elif self.unloading.is_possible(table.up, table.waste, table.dealt):
            table.draft_stage(self.groups)
            self.groups.draft[_FAMILY] = self.families.classify(shapes.shape_of(table))
            self.groups.draft[_MEMBERS] = 0
            group = self.groups.add()
            if self.groups.fresh:
                self.groups.put(group, _PRIORITY, self._priority(before))
            self._push(node, group)

    def _priority(self, before: int) -> int:
        priority = self.priorities.of_table(before)
        if self.guide is not None and self.table.hand_size() > 0:
            priority += self.guide.pull(self.table, self.groups.draft[_FAMILY])
        return priority

    def _push(self, node: int, group: int) -> None:
        members = self.groups.get(group, _MEMBERS)
        self.groups.put(group, _MEMBERS, members + 1)
        while self.group_of.size <= node:
            self.group_of.append()
        self.group_of.cells[node] = group
        priority = self.groups.get(group, _PRIORITY) - _SHUFFLE_COST * priorities.root_of(members)
        self.agenda.push(self.table.dealt, node, priority)
