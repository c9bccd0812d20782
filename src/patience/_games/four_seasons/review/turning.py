"""The search for the move that lost a game of Four Seasons."""

from collections.abc import Generator, Mapping, Sequence

from patience._contract.advice import Solution
from patience._contract.goal import Win
from patience._engine.turning import Effort, Probe, TurningPoint
from patience._games.four_seasons.lines import CardMove, card_moves, follow
from patience._games.four_seasons.notation import Move, read_move
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.review.probes import QUICK, Query, SafetyClock

USUAL = Effort(
    budget=200,
    ladder=(
        Probe(1, 6),
        Probe(1, 6, "proof"),
        Probe(3, 6),
        Probe(1, 25),
        Probe(1, 25, "proof"),
        Probe(2, 15),
        Probe(1, 100, "proof"),
        Probe(1, 50),
    ),
)
DEEP = Effort(
    budget=5000,
    ladder=(
        *(Probe(stage, 100) for stage in (1, 2, 3, 5)),
        Probe(1, 1000),
        Probe(1, 1000, "proof"),
        Probe(2, 1000),
        Probe(3, 1000),
    ),
    on_every_core=True,
)


class LosingMove(TurningPoint):
    """A cross move can be taken back, so the positions between two other moves are one stage."""

    def __init__(
        self, positions: Sequence[Position], moves: Sequence[Move], clock: SafetyClock
    ) -> None:
        self._positions, self._moves, self._clock = positions, moves, clock
        self._ends = [*(n for n, move in enumerate(moves) if not move.is_cross_move), len(moves)]
        super().__init__(Win(), len(self._ends))
        self.line: list[CardMove] = []
        """A win from the position after move `last_winnable`."""
        if positions[-1].won:
            self.won = self.lost - 1

    @property
    def last_winnable(self) -> int | None:
        return self._ends[self.won] if self.won >= 0 else None

    @property
    def first_lost(self) -> int | None:
        if self.lost == len(self._ends):
            return None
        return self._ends[self.lost - 1] + 1 if self.lost else 0

    @property
    def number(self) -> int | None:
        """The move after which no win is known, if one was known before it."""
        return None if self.won in (-1, len(self._ends) - 1) else self._ends[self.won] + 1

    @property
    def is_proved(self) -> bool:
        return self.number is not None and self.number == self.first_lost

    def take_over(self, solutions: Mapping[Position, Solution]) -> None:
        """Begin from what is known already."""
        for stage, number in reversed(list(enumerate(self._ends))):
            if self.won < stage and (solution := solutions.get(self._positions[number])):
                self.learn(stage, solution)

    def solve(self, probes: Sequence[Probe], *, at_once: bool) -> Generator[Solution]:
        queries = [Query(self._position(stage), work * QUICK, aim) for stage, work, aim in probes]
        return self._clock.run_all(queries, at_once=at_once)

    def keep_win(self, solution: Solution) -> None:
        """Follow the win through the player's next moves, for as long as it still wins."""
        self.line = card_moves(self._position(self.won), map(read_move, solution.moves))
        while self.won + 1 < self.lost and (line := self._line_for_next_stage()) is not None:
            self.won, self.line = self.won + 1, line

    def _position(self, stage: int) -> Position:
        return self._positions[self._ends[stage]]

    def _line_for_next_stage(self) -> list[CardMove] | None:
        """The known win, if it fits the next stage as it is or with its cross moves taken back."""
        position = self._position(self.won + 1)
        cross_moves = self._moves[self._ends[self.won] + 1 : self._ends[self.won + 1]]
        back = card_moves(position, (Move(m.target, m.source) for m in reversed(cross_moves)))
        line = follow(position, self.line)
        return follow(position, back + self.line) if back and line is None else line
