"""A second look at a turn's best options, over every card that might come next.

An option is a way to end the turn, however the cross is arranged. When the planner has seen the
whole turn, no shuffle can change which option wins, and within that option the planner's own rule
applies. So following the advice still never loops.
"""

import math

from patience._games.four_seasons.coach import planner
from patience._games.four_seasons.coach.planner import Planner
from patience._games.four_seasons.engine.judge import Judge
from patience._games.four_seasons.engine.table import Table
from patience._kit.network import UNIT

CERTAIN = 1 << 20
"""A chance of 1. Chances are whole numbers, so that every machine gives the same advice."""
_CHANCES = [round(CERTAIN / (1 + math.exp(8 - step / 64))) for step in range(1025)]
_OPTIONS = 3
_CLOSE = UNIT * 3 // 4
_DECIDED = UNIT * 5
_QUICK_EFFORT = 60


class Lookahead:
    def __init__(self, judge: Judge, effort: int) -> None:
        self.judge = judge
        self.planner = Planner(judge, effort)
        self.quick = Planner(judge, _QUICK_EFFORT)
        self.value = 0

    def plan(self, table: Table) -> list[int]:
        """As `Planner.plan`, for a hand of at least three cards."""
        endings: list[tuple[int, int, int]] = []
        self.judge.watch(table)
        line = self.planner.plan(table, endings)
        self.value = self.planner.value
        if not self.planner.saw_everything():
            return line
        tree = self.planner.tree
        options = self._best_options(table, endings)
        if len(options) > 1:
            outlooks = []
            for (_, node, move), *_ in options:
                tree.visit(node)
                table.play(move)
                outlooks.append(self.outlook(table, thorough=False))
            best = -CERTAIN
            for value, node, move in options[outlooks.index(max(outlooks))]:
                moves = [*tree.line_to(node), move]
                if value - planner.MOVE_COST * len(moves) > best:
                    best, line, self.value = value - planner.MOVE_COST * len(moves), moves, value
        tree.visit(0)
        return line

    def outlook(self, table: Table, thorough: bool) -> int:
        """The judge's chance one turn on, averaged over the cards that might be turned next."""
        next_turn = self.planner if thorough else self.quick
        total = 0
        for turn in range(table.dealt, table.end):
            table.swap_with_next(turn)
            self.judge.watch(table)
            next_turn.plan(table)
            total += _CHANCES[min(max((next_turn.value >> 6) + 512, 0), 1024)]
            table.swap_with_next(turn)
        return total // table.hand_size()

    def _best_options(
        self, table: Table, endings: list[tuple[int, int, int]]
    ) -> list[list[tuple[int, int, int]]]:
        """The endings of each option, best first, in an order that no shuffle would change."""
        best = max(endings)[0]
        if abs(best) > _DECIDED:
            return []
        close = []
        for value, node, move in endings:
            if value > best - _CLOSE:
                self.planner.tree.visit(node)
                cross = table.bases, table.on_odd_suit, table.on_high_suit
                close.append((value, (table.waste, table.up, move), cross, node))
        options: dict[tuple[int, int, int], list[tuple[int, int, int]]] = {}
        for value, option, _, node in sorted(close, reverse=True):
            options.setdefault(option, []).append((value, node, option[2]))
        return list(options.values())[:_OPTIONS]
