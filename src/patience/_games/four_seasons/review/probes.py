"""Searches of single positions. Each is limited by its work, so its answer never varies."""

import time
from collections.abc import Generator, Sequence
from functools import partial
from typing import NamedTuple

from patience._contract.advice import Solution
from patience._engine.turning import Aim
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.solver.search import solve

QUICK = 60_000
"""The least work that a probe is given. It finds most wins."""
_MEMORY_MB = 500


class Query(NamedTuple):
    """A position for the solver, with the work that it may do."""

    position: Position
    work: int
    aim: Aim = "either"

    def run(self, seconds: float) -> Solution:
        return solve(self.position, seconds, _MEMORY_MB, work=self.work, aim=self.aim)


class SafetyClock:
    """Stops a review on a machine that is far too slow for it, and remembers that it did."""

    def __init__(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds
        self.has_acted = False

    def has_time(self) -> bool:
        """Whether time is left. If not, the review is marked as cut short."""
        self.has_acted |= time.monotonic() >= self._deadline
        return not self.has_acted

    def run(self, probe: Query) -> Solution:
        left = self._deadline - time.monotonic()
        solution = probe.run(left) if left > 0 else Solution(verdict="unknown")
        if solution.verdict == "unknown":
            self.has_time()
        return solution

    def run_all(self, probes: Sequence[Query], *, at_once: bool) -> Generator[Solution]:
        """The answers in order. Closing this stops any probes that were begun ahead of time."""
        if at_once:
            from patience._search.pool import on_every_core

            # A probe that waits for a core is stopped by its copy of this clock.
            for solution in on_every_core([partial(self.run, probe) for probe in probes]):
                if solution.verdict == "unknown":
                    self.has_time()
                yield solution
        else:
            yield from map(self.run, probes)
