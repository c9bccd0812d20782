"""The coach's search once every card has been seen.

It tries the nearest moves that cannot be taken back first, and follows each to the end before the
next. A line therefore starts with the shortest shuffle that keeps the win, and each move along it
brings that shuffle's end nearer: following the advice never loops.
"""

from patience._engine.memory import Allowance
from patience._games.four_seasons.engine.table import Table
from patience._games.four_seasons.engine.tree import Tree
from patience._games.four_seasons.engine.unloading import Unloading

_MOST_MOVES = 48


class Endgame:
    def __init__(self, effort: int) -> None:
        self.effort = effort
        self.tree = Tree(Allowance())
        self.gave_up = False

    def winning_line(self, table: Table) -> list[int]:
        """Empty if there is none, or if the search `gave_up`. The table is left as it was."""
        self._start(table)
        return self._line_to(self._win_from(0))

    def line_to_next_card(self, table: Table) -> list[int]:
        """The shortest way to put one more card up, for a game that cannot be won."""
        self._start(table)
        up = table.up
        node = 0
        while node < self.tree.nodes.size and self._has_room():
            self.tree.visit(node)
            for i in range(table.list_moves()):
                self.tree.visit(node)
                table.play(table.moves[i])
                child = self.tree.grow(node, table.moves[i])
                if table.up != up:
                    return self._line_to(child)
            node += 1
        return self._line_to(0)

    def _win_from(self, start: int) -> int:
        """A won node, or 0."""
        table = self.table
        if table.won():
            return start
        if not self.unloading.is_possible(table.up, table.waste, table.dealt):
            return 0
        arrangements = [start]
        for node in arrangements:
            self.tree.visit(node)
            for move in [table.moves[i] for i in range(table.list_moves())]:
                if not self._has_room():
                    return 0
                self.tree.visit(node)
                is_shuffle = table.is_shuffle(move)
                table.play(move)
                if child := self.tree.grow(node, move):
                    if is_shuffle:
                        arrangements.append(child)
                    elif won := self._win_from(child):
                        return won
        return 0

    def _start(self, table: Table) -> None:
        self.table = table
        self.unloading = Unloading(table, Allowance())
        self.tree.plant(table)
        self.gave_up = False

    def _has_room(self) -> bool:
        self.gave_up = self.tree.nodes.size + _MOST_MOVES >= self.effort
        return not self.gave_up

    def _line_to(self, node: int) -> list[int]:
        self.tree.visit(0)
        return self.tree.line_to(node)
