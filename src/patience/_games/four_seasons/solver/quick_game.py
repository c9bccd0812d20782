"""One game, played as the coach would in a hurry. It wins nearly half of all deals."""

from patience._games.four_seasons.coach.endgame import Endgame
from patience._games.four_seasons.coach.planner import Planner
from patience._games.four_seasons.engine.judge import Judge
from patience._games.four_seasons.engine.table import Table

_TURN_EFFORT = 100
_ENDGAME_EFFORT = 2000
_WORK_A_POSITION = 6


class QuickGame:
    def __init__(self, table: Table, judge: Judge) -> None:
        self._table = table
        self._planner = Planner(judge, _TURN_EFFORT)
        self._moves: list[int] = []
        self._over = self._won = False
        self.positions = 0
        judge.watch(table)

    def can_go_on(self) -> bool:
        return not self._over

    def proved_lost(self) -> bool:
        return False

    def run(self, _work: int) -> None:
        """Play one turn, or the ending."""
        if self._table.hand_size() > 1:
            moves = self._planner.plan(self._table)
            for move in moves:
                self._table.play(move)
            self.positions += self._planner.tree.nodes.size
        else:
            endgame = Endgame(_ENDGAME_EFFORT)
            moves = endgame.winning_line(self._table)
            self.positions += endgame.tree.nodes.size
            self._over, self._won = True, bool(moves) or self._table.won()
        self._moves += moves

    def work(self) -> int:
        return _WORK_A_POSITION * self.positions

    def line(self) -> list[int] | None:
        return self._moves if self._won else None
