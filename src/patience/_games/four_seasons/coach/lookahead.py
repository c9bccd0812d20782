"""A second look at a turn's best options, over every card that might come next."""

import math

from patience._engine.network import UNIT
from patience._games.four_seasons.coach.options import Ending, Options
from patience._games.four_seasons.coach.planner import Planner
from patience._games.four_seasons.engine import packed
from patience._games.four_seasons.engine.judge import Judge
from patience._games.four_seasons.engine.table import Table

CERTAIN = 1 << 20
"""A chance of 1. Chances are whole numbers, so that every machine gives the same advice."""
_CHANCES = [round(CERTAIN / (1 + math.exp(8 - step / 64))) for step in range(1025)]
_OPTIONS = 8
_CLOSE = UNIT // 2
_IN_THE_BALANCE = UNIT * 3
_DECIDED = UNIT * 9 // 2
GLANCE = 60


class Lookahead:
    def __init__(self, judge: Judge, effort: int, next_effort: int) -> None:
        """The efforts are for this turn, and for the turn of each card that might come next."""
        self.judge = judge
        self.glance = Planner(judge, GLANCE)
        self.next_turn = Planner(judge, next_effort)
        self.planner = Planner(judge, effort)
        self.patient = Planner(judge, 2 * effort)
        self.options = Options()
        self.value = 0

    def plan(self, table: Table, may_shuffle_first: bool) -> list[int]:
        """As `Planner.plan`, with at least two cards unseen."""
        self.judge.watch(table)
        endings: list[Ending] = []
        planner = self.planner
        planner.plan(table, endings)
        if not planner.saw_everything() and abs(planner.value) < _IN_THE_BALANCE:
            planner, endings = self.patient, []
            planner.plan(table, endings)
        tree = planner.tree
        if not may_shuffle_first:
            endings = [
                (value, node, move)
                for value, node, move in endings
                if not (node and table.is_shuffle(tree.line_to(node)[0]))
            ]
        self.options.start(tree, endings)
        choice = self._choose(table, max(endings)[0])
        self.value = choice[0]
        _, node, move = self.options.nearest(choice)
        tree.visit(0)
        return [*tree.line_to(node), move]

    def outlook(self, table: Table, thorough: bool) -> int:
        """The judge's chance one turn on, averaged over the cards that might be turned next."""
        return self._outlook(table, self.planner if thorough else self.glance)

    def _outlook(self, table: Table, next_turn: Planner) -> int:
        total = 0
        for turn in range(table.dealt, table.end):
            table.swap_with_next(turn)
            total += _CHANCES[min(max((self._next_value(table, next_turn) >> 6) + 512, 0), 1024)]
            table.swap_with_next(turn)
        return total // table.hand_size()

    def _next_value(self, table: Table, planner: Planner) -> int:
        """What the turn of the hand's next card is worth. The table is left as it was."""
        waste, dealt = table.waste, table.dealt
        if table.face_down:
            table.play(table.order[dealt] * 64 + packed.WASTE)
        self.judge.watch(table)
        planner.plan(table)
        table.waste, table.dealt = waste, dealt
        return planner.value

    def _choose(self, table: Table, best: int) -> Ending:
        close = self.options.best(_CLOSE, 1 if abs(best) > _DECIDED else _OPTIONS)
        if len(close) == 1:
            return close[0]
        outlooks = []
        for option in close:
            self.options.visit(option)
            outlooks.append(self._outlook(table, self.next_turn))
        return close[outlooks.index(max(outlooks))]
