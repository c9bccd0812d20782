"""Take turns between looking for a win and looking for a proof that there is none.

The turns are measured in work, not time, so compiled and interpreted code reach the same answer by
the same steps. The clock only says when to stop.
"""

import time
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from patience._advice import Solution, Verdict
from patience._errors import InputError
from patience._games.four_seasons.engine.packing import pack, play_line
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.solver.finder import Finder
from patience._games.four_seasons.solver.prover import Prover
from patience._games.four_seasons.engine.judge import trained_judge
from patience._games.four_seasons.solver.tidying import tidy

DEFAULT_SECONDS = 10.0
DEFAULT_MEMORY_MB = 500
LEAST_MEMORY_MB = 100
_OVERHEAD_MB = 70  # Python itself, the weights, and whatever interface asked.
_MOST_MEMORY_MB = 16_000  # Nodes are numbered in 32 bits.

_SLICE = 250  # Between looks at the clock: under 0.1 ms of work compiled, some 30 ms interpreted.
_HEAD_START = 600  # In slices. Most deals are won before the prover has a turn.
_TURN = 40


class _Step(NamedTuple):
    positions: int
    verdict: Verdict = "unknown"
    line: list[int] | None = None


def solve(
    position: Position, time_limit: float = DEFAULT_SECONDS, memory_mb: int = DEFAULT_MEMORY_MB
) -> Solution:
    if not time_limit > 0:
        raise InputError(f"the time limit must be more than 0 seconds, not {time_limit}")
    if memory_mb < LEAST_MEMORY_MB:
        raise InputError(f"the solver needs at least {LEAST_MEMORY_MB} MB of memory")
    began = time.perf_counter()
    for step in _steps(position, (min(memory_mb, _MOST_MEMORY_MB) - _OVERHEAD_MB) * 10**6):
        if step.verdict != "unknown" or time.perf_counter() - began >= time_limit:
            break
    moves, end = play_line(position, tidy(pack(position), step.line) if step.line else [])
    if step.verdict == "winnable" and not end.won:
        raise AssertionError("the solver's line does not win")
    return Solution(
        verdict=step.verdict,
        moves=tuple(map(str, moves)),
        seconds=time.perf_counter() - began,
        positions=step.positions,
    )


def _steps(position: Position, memory: int) -> Iterator[_Step]:
    """Both searches, slice by slice. When one can do no more, the other has all the time."""
    finding, proving = _find(position, memory * 6 // 10), _prove(position, memory * 4 // 10)
    found = proved = 0
    turn = _HEAD_START
    while True:
        before = found + proved
        for step in islice(finding, turn):
            found = step.positions
            yield step._replace(positions=found + proved)
        turn = _TURN
        for step in islice(proving, turn):
            proved = step.positions
            yield step._replace(positions=found + proved)
        if found + proved == before:
            return


def _find(position: Position, memory: int) -> Iterator[_Step]:
    finder = Finder(pack(position), trained_judge(), memory // 160)
    while finder.can_go_on():
        finder.run(_SLICE)
        yield _Step(finder.tree.rows.size)
    line = finder.line()
    verdict: Verdict = "winnable" if line is not None else "unknown" if finder.waiting else "lost"
    yield _Step(finder.tree.rows.size, verdict, line)


def _prove(position: Position, memory: int) -> Iterator[_Step]:
    done = 0
    for merging in (True, False):
        prover = Prover(pack(position), memory // 130, memory // 800, merging)
        while prover.can_go_on():
            prover.run(_SLICE)
            yield _Step(done + prover.count)
        done += prover.count
        if prover.proved():
            yield _Step(done, "lost")
        del prover  # Before the next one takes its share of the memory.
