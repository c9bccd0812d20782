"""The search for the move that lost a game.

A game that is lost stays lost, so it has a last position that is proved winnable and a first that
is proved lost, and every answer closes the gap between them. Cheap probes halve the gap. Only the
position after the last win can prove a single move to blame, so the dear ones go there.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from typing import NamedTuple

from patience._contract.advice import Solution
from patience._games.four_seasons.notation import Move, read_move
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.review.lines import Deed, deeds, follow
from patience._games.four_seasons.review.probes import QUICK, Probe, SafetyClock
from patience._games.four_seasons.solver.portfolio import Aim


class Try(NamedTuple):
    """A probe that is still to be made."""

    stage: int
    work: int
    """In multiples of a quick probe's."""
    aim: Aim = "win"


class Effort(NamedTuple):
    budget: int
    ladder: tuple[Try, ...]
    """The dear probes, in order. Their stages count from the last win."""
    on_every_core: bool = False


USUAL = Effort(
    budget=200,
    ladder=(
        Try(1, 6),
        Try(1, 6, "proof"),
        Try(3, 6),
        Try(1, 25),
        Try(1, 25, "proof"),
        Try(2, 15),
        Try(1, 100, "proof"),
        Try(1, 50),
    ),
)
DEEP = Effort(
    budget=5000,
    ladder=(
        *(Try(stage, 100) for stage in (1, 2, 3, 5)),
        Try(1, 1000),
        Try(1, 1000, "proof"),
        Try(2, 1000),
        Try(3, 1000),
    ),
    on_every_core=True,
)


class TurningPoint:
    """A shuffle can be taken back, so the positions between two other moves are one stage."""

    def __init__(
        self, positions: Sequence[Position], moves: Sequence[Move], clock: SafetyClock
    ) -> None:
        self._positions, self._moves, self._clock = positions, moves, clock
        self._ends = [*(n for n, move in enumerate(moves) if not move.is_shuffle), len(moves)]
        self._alive, self._lost = -1, len(self._ends)
        self._tried: dict[tuple[int, Aim], int] = {}
        self.line: list[Deed] = []
        """A win from the position after move `last_winnable`."""
        if positions[-1].won:
            self._alive = self._lost - 1

    @property
    def last_winnable(self) -> int | None:
        return self._ends[self._alive] if self._alive >= 0 else None

    @property
    def first_lost(self) -> int | None:
        if self._lost == len(self._ends):
            return None
        return self._ends[self._lost - 1] + 1 if self._lost else 0

    @property
    def number(self) -> int | None:
        """The move after which no win is known, if one was known before it."""
        return None if self._alive in (-1, len(self._ends) - 1) else self._ends[self._alive] + 1

    @property
    def is_proved(self) -> bool:
        return self.number is not None and self.number == self.first_lost

    def take_over(self, solutions: Mapping[Position, Solution]) -> None:
        """Begin from what is known already."""
        for stage, number in reversed(list(enumerate(self._ends))):
            if self._alive < stage and (solution := solutions.get(self._positions[number])):
                self._learn(stage, solution)

    def search(self, effort: Effort, report: Callable[[float], None]) -> None:
        """Answers are taken in the plan's order, so the number of cores changes none of this."""
        spent = 0.0
        while plan := self._plan(effort, effort.budget - spent):
            probes = [
                Probe(self._positions[self._ends[stage]], work * QUICK, aim)
                for stage, work, aim in plan
            ]
            at_once = effort.on_every_core and plan[0].work > 1
            with closing(self._clock.run_all(probes, at_once=at_once)) as solutions:
                for (stage, work, aim), solution in zip(plan, solutions, strict=True):
                    self._tried[stage, aim] = work
                    is_decided = solution.verdict != "unknown"
                    spent += work / 4 if is_decided else work  # An answer comes early, as a rule.
                    report(spent / effort.budget)
                    if is_decided:
                        self._learn(stage, solution)
                        break

    def _plan(self, effort: Effort, budget: float) -> list[Try]:
        """The probes to make for as long as none decides anything: the cheap, or else the dear."""
        dear = (rung._replace(stage=self._alive + rung.stage) for rung in effort.ladder)
        plan = []
        for probes in (self._halvings(), dear):
            for stage, wanted, aim in probes:
                work = min(wanted, int(budget))
                if self._alive < stage < self._lost and work > self._tried.get((stage, aim), 0):
                    plan.append(Try(stage, work, aim))
                    budget -= work
            if plan:
                break
        return plan

    def _halvings(self) -> Iterator[Try]:
        step = self._lost - self._alive
        while step := step // 2:
            yield Try(self._lost - step, 1, "proof")
            yield Try(self._alive + step, 1)

    def _learn(self, stage: int, solution: Solution) -> None:
        if solution.verdict == "lost":
            self._lost = stage
        elif solution.verdict == "winnable":
            self._alive = stage
            self.line = deeds(self._positions[self._ends[stage]], map(read_move, solution.moves))
            while self._alive + 1 < self._lost and (line := self._carried_on()) is not None:
                self._alive, self.line = self._alive + 1, line

    def _carried_on(self) -> list[Deed] | None:
        """The known win, made to fit the next stage, if need be by taking back its shuffles."""
        first, last = self._ends[self._alive] + 1, self._ends[self._alive + 1]
        position = self._positions[last]
        back = deeds(position, (Move(m.target, m.source) for m in self._moves[first:last][::-1]))
        line = follow(position, self.line)
        return follow(position, back + self.line) if back and line is None else line
