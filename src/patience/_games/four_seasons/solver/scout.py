"""The search for a win in the relaxed game, best first. It gives the finder a plan to follow."""

from patience._games.four_seasons.engine import bits
from patience._games.four_seasons.engine.judge import Judge
from patience._games.four_seasons.engine.rows import Rows
from patience._games.four_seasons.engine.table import Table
from patience._games.four_seasons.solver import relaxed, shapes
from patience._games.four_seasons.solver.agenda import Agenda
from patience._games.four_seasons.solver.plan import Plan
from patience._games.four_seasons.solver.promise import Promise
from patience._games.four_seasons.solver.relaxed import Relaxed

BYTES_PER_POSITION = 140
_PARENT = 3  # The column after those of a relaxed position.
_SERVING = 2
_LEAN = 40  # Any further, and its wins rely on changes of suit that the real game does not allow.


class Scout:
    def __init__(self, game: Relaxed, table: Table, judge: Judge, capacity: int) -> None:
        """The table is a spare one for the same deal, to show positions to the judge."""
        self.game = game
        self.table = table
        self.promise = Promise(table, judge, capacity, _LEAN)
        self.rows = Rows(relaxed.WIDTH, _PARENT + 1, capacity)
        self.agenda = Agenda(self.table.end, capacity, _SERVING)
        self.goal = -1
        self.positions = 0
        self.gave_up = False
        self.game.list_start()
        self._keep_children(-1)

    def can_go_on(self) -> bool:
        return self.goal < 0 and self.agenda.waiting > 0 and not self.gave_up

    def has_won(self) -> bool:
        return self.goal >= 0

    def proved_lost(self) -> bool:
        return self.goal < 0 and self.agenda.waiting == 0 and not self.gave_up

    def run(self, work: int) -> None:
        """Go on until about this much more work is done, or the search is over."""
        until = self.work() + work
        while self.work() < until and self.can_go_on():
            node = self.agenda.pop()
            self.game.list_children(self.rows, node)
            self._keep_children(node)

    def work(self) -> int:
        return self.game.work() + self.promise.work

    def plan(self) -> Plan | None:
        """The win, if one was found."""
        stages = []
        node = self.goal
        while node >= 0:
            stages.append((self.rows.get(node, relaxed.STOCK), self.rows.get(node, relaxed.UP)))
            node = self.rows.get(node, _PARENT)
        return Plan(list(reversed(stages))) if stages else None

    def _keep_children(self, parent: int) -> None:
        game = self.game
        if not game.is_complete() or self.rows.size + game.count > self.rows.capacity:
            self.gave_up = True
            return
        self.rows.draft[_PARENT] = parent
        for child in range(game.count):
            game.draft_child(child, self.rows)
            node = self.rows.add()
            if self.rows.fresh:
                self.positions += 1
                self._consider(node, parent)

    def _consider(self, node: int, parent: int) -> None:
        table = self.table
        stock = self.rows.get(node, relaxed.STOCK)
        table.clear_cross(stock & bits.DECK, stock >> 52, self.rows.get(node, relaxed.UP))
        if table.won():
            self.goal = node
            return
        shapes.lay_out(self.game.families.neatest(self.rows.get(node, relaxed.FAMILY)), table)
        before = self.agenda.queues.priority(parent) if parent >= 0 else 0
        self.agenda.push(table.dealt, node, self.promise.of_table(before))
