"""The coach's search of one turn: the moves up to and including that of the hand card.

It looks at every position within some number of moves, the most that its effort allows. One move
along the best plan, the rest of that plan is therefore in sight again and worth more, as it costs
a move less. So the advice can only improve from move to move, and following it never loops.
"""

from patience._engine.memory import Allowance
from patience._games.four_seasons.engine.judge import Judge
from patience._games.four_seasons.engine.table import Table
from patience._games.four_seasons.engine.tree import Tree

MOVE_COST = 20
"""In the judge's units: a shuffle has to gain more than a rounding error."""


class Planner:
    def __init__(self, judge: Judge, effort: int) -> None:
        """`effort` is the most positions to look at in a turn; at least 52, for the safe moves."""
        self.judge = judge
        self.effort = effort
        self.tree = Tree(Allowance())
        self.value = 0

    def plan(self, table: Table, endings: list[tuple[int, int, int]] | None = None) -> list[int]:
        """The best moves for this turn; `value` is then the judge's opinion of where they lead.

        The judge must be watching the table, which is left as it was. Every way to end the turn
        is added to `endings`, as its value, its node in `tree` and the hand card's move.
        """
        tree = self.tree
        tree.plant(table)
        best = -(1 << 30)
        best_node = best_move = 0
        node = cost = 0
        while node < tree.nodes.size <= self.effort:
            level_end = tree.nodes.size
            while node < level_end:
                tree.visit(node)
                for i in range(table.list_moves()):
                    tree.visit(node)
                    move = table.moves[i]
                    if move >> 6 != table.order[table.dealt]:
                        if tree.nodes.size <= self.effort:
                            table.play(move)
                            tree.grow(node, move)
                        continue
                    table.foresee(move)
                    value = self.judge.value()
                    if endings is not None:
                        endings.append((value, node, move))
                    if value - cost > best:
                        best, best_node, best_move = value - cost, node, move
                        self.value = value
                node += 1
            cost += MOVE_COST
        tree.visit(0)
        return [*tree.line_to(best_node), best_move]

    def saw_everything(self) -> bool:
        return self.tree.nodes.size <= self.effort
