"""The search for a game's last winnable position, for reviews and for going back to it.

A game that is lost stays lost, so it has a last position that is proved winnable and a first that
is proved lost, and every verdict closes the gap between them. Cheap probes halve the gap. Only the
position after the last win can prove a single move to blame, so the costly ones go there.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, Literal, NamedTuple

from patience._contract.game import Progress, State
from patience._contract.goal import Goal
from patience._errors import IllegalMoveError

if TYPE_CHECKING:
    from patience._contract.advice import Solution

Aim = Literal["win", "proof", "either"]
VERDICTS = {
    "winnable": "The deal was winnable.",
    "lost": "The deal could not be won, whatever you played.",
    "unknown": "The solver could not tell whether the deal was winnable.",
}


class Probe(NamedTuple):
    """One call of the solver."""

    stage: int
    work: int
    """In multiples of the cheapest probe's."""
    aim: Aim = "win"


class Effort(NamedTuple):
    budget: int
    ladder: tuple[Probe, ...]
    """The costly probes, in order. Their stages count from the last win."""
    on_every_core: bool = False


class TurningPoint(ABC):
    """Searches a game's stages: the positions that might differ in their verdicts, from 0."""

    def __init__(self, goal: Goal, stages: int) -> None:
        self.won, self.lost = -1, stages
        """The last stage that is proved winnable, and the first that is proved lost."""
        self._goal = goal
        self._tried: dict[tuple[int, Aim], int] = {}

    @abstractmethod
    def solve(self, probes: Sequence[Probe], *, at_once: bool) -> Generator[Solution]:
        """The answers in order. With `at_once` the probes may run side by side."""

    @abstractmethod
    def keep_win(self, solution: Solution) -> None:
        """Take note of a win from stage `won`, which this may advance."""

    def learn(self, stage: int, solution: Solution) -> bool:
        """Narrow the gap, and say whether the solution did."""
        verdict = self._goal.verdict(solution)
        if verdict == "lost":
            self.lost = stage
        elif verdict == "winnable":
            self.won = stage
            self.keep_win(solution)
        return verdict != "unknown"

    def search(self, effort: Effort, report: Callable[[float], None]) -> None:
        """Answers are taken in the plan's order, so the number of cores changes no result."""
        spent = 0.0
        while plan := self._plan(effort, effort.budget - spent):
            at_once = effort.on_every_core and plan[0].work > 1
            with closing(self.solve(plan, at_once=at_once)) as solutions:
                for (stage, work, aim), solution in zip(plan, solutions, strict=True):
                    self._tried[stage, aim] = work
                    is_decided = self.learn(stage, solution)
                    spent += work / 4 if is_decided else work  # An answer comes early, as a rule.
                    report(spent / effort.budget)
                    if is_decided:
                        break

    def _plan(self, effort: Effort, budget: float) -> list[Probe]:
        """The probes to make until one decides something: the cheap ones, or else the costly."""
        costly = (rung._replace(stage=self.won + rung.stage) for rung in effort.ladder)
        plan = []
        for probes in (self._halvings(), costly):
            for stage, wanted, aim in probes:
                work = min(wanted, int(budget))
                if self.won < stage < self.lost and work > self._tried.get((stage, aim), 0):
                    plan.append(Probe(stage, work, aim))
                    budget -= work
            if plan:
                break
        return plan

    def _halvings(self) -> Iterator[Probe]:
        step = self.lost - self.won
        while step := step // 2:
            yield Probe(self.lost - step, 1, "proof")
            yield Probe(self.won + step, 1)


class _Bisection(TurningPoint):
    """For any game: each position is a stage, and a unit of work is a second."""

    def __init__(self, goal: Goal, states: Sequence[State]) -> None:
        super().__init__(goal, len(states))
        self._states = states

    def solve(self, probes: Sequence[Probe], *, at_once: bool) -> Generator[Solution]:
        return (self._states[stage].solve(work) for stage, work, _ in probes)

    def keep_win(self, solution: Solution) -> None:
        self.win = solution

    def learn(self, stage: int, solution: Solution) -> bool:
        """A player is waiting, and needs no proof of a loss: unknown counts as lost."""
        if not super().learn(stage, solution):
            self.lost = stage
        return True


def last_winnable(states: Sequence[State], goal: Goal, progress: Progress) -> tuple[int, Solution]:
    """The number of the last state that is found winnable, and its solution."""
    search = _Bisection(goal, states)
    progress(0, 100)
    search.learn(len(states) - 1, states[-1].solve(1.0))
    effort = Effort(budget=len(states).bit_length() // 4 + 2, ladder=())  # Each halving costs 1/4.
    search.search(effort, lambda share: progress(int(100 * share), 100))
    if search.won >= 0:
        return search.won, search.win
    solution = states[0].solve(5.0)
    if (verdict := goal.verdict(solution)) == "winnable":
        return 0, solution
    if verdict == "lost":
        raise IllegalMoveError(f"there was never a way to {goal.success} with these cards")
    raise IllegalMoveError(f"the solver found no way to {goal.success}, even from the deal")
