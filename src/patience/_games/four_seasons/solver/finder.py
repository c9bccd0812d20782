"""The search of the real game, best first, with or without a plan to draw it on.

Positions with the same stage and family are kin. The judge sees only the first of them, and each
later one counts for a little less, so that the search does not drown in shuffles. No move is left
out except by the safe-move and unloading rules, so a search that ends without a win is a proof.
"""

from patience._games.four_seasons.engine.judge import Judge
from patience._games.four_seasons.engine.rows import Rows, zeros
from patience._games.four_seasons.engine.table import Table
from patience._games.four_seasons.engine.tree import Tree
from patience._games.four_seasons.engine.unloading import Unloading
from patience._games.four_seasons.solver import promise, shapes
from patience._games.four_seasons.solver.agenda import Agenda
from patience._games.four_seasons.solver.families import Families
from patience._games.four_seasons.solver.plan import Plan
from patience._games.four_seasons.solver.promise import Promise

BYTES_PER_POSITION = 140
_PRIORITY, _MEMBERS = 3, 4  # The columns of a kin, after its stage and family.
_SERVING = 4
_SHUFFLE_COST = 1500
_LEAN, _GUIDED_LEAN = 100, 40


class Finder:
    def __init__(
        self,
        table: Table,
        judge: Judge,
        families: Families,
        plan: Plan | None,
        capacity: int,
    ) -> None:
        self.table = table
        self.promise = Promise(table, judge, capacity // 3, _GUIDED_LEAN if plan else _LEAN)
        self.families = families
        self.unloading = Unloading(table)
        self.tree = Tree(capacity)
        self.kins = Rows(3, 5, capacity // 3)
        self.kin_of = zeros(capacity, "i")
        self.agenda = Agenda(self.table.end, capacity, _SERVING)
        self.plan = plan
        self.goal = -1
        self.positions = self.effort = 0
        self.tree.plant(table)
        self._consider(0, 0)

    def can_go_on(self) -> bool:
        has_room = self.tree.has_room() and self.kins.size + 48 < self.kins.capacity
        return self.goal < 0 and self.agenda.waiting > 0 and has_room

    def proved_lost(self) -> bool:
        return self.goal < 0 and self.agenda.waiting == 0

    def run(self, work: int) -> None:
        """Go on until about this much more work is done, or the search is over."""
        until = self.work() + work
        while self.work() < until and self.can_go_on():
            self._expand(self.agenda.pop())
        self.positions = self.tree.rows.size

    def work(self) -> int:
        return self.effort + self.promise.work + self.families.work

    def line(self) -> list[int] | None:
        return self.tree.line_to(self.goal) if self.goal >= 0 else None

    def _expand(self, node: int) -> None:
        table = self.table
        kin = self.kin_of[node]
        self.tree.visit(node)
        for i in range(table.list_moves()):
            self.tree.visit(node)
            move = table.moves[i]
            is_shuffle = table.is_shuffle(move)
            table.play(move)
            self.effort += 1
            if child := self.tree.grow(node, move):
                if is_shuffle:
                    self._push(child, kin)
                else:
                    self._consider(child, self.kins.get(kin, _PRIORITY))

    def _consider(self, node: int, before: int) -> None:
        table = self.table
        if table.won():
            self.goal = node
        elif self.unloading.is_possible(table.up, table.waste, table.dealt):
            table.draft_stage(self.kins)
            self.kins.draft[2] = self.families.classify(shapes.shape_of(table))
            self.kins.draft[_MEMBERS] = 0
            kin = self.kins.add()
            if self.kins.fresh:
                self.kins.put(kin, _PRIORITY, self._priority(before))
            self._push(node, kin)

    def _priority(self, before: int) -> int:
        priority = self.promise.of_table(before)
        if self.plan is not None and self.table.hand_size() > 0:
            priority += self.plan.pull(self.table)
        return priority

    def _push(self, node: int, kin: int) -> None:
        members = self.kins.get(kin, _MEMBERS)
        self.kins.put(kin, _MEMBERS, members + 1)
        self.kin_of[node] = kin
        priority = self.kins.get(kin, _PRIORITY) - _SHUFFLE_COST * promise.root_of(members)
        self.agenda.push(self.table.dealt, node, priority)
