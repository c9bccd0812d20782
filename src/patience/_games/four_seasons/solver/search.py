"""The solver: searches, until one finds a win or proves a loss, or a limit is reached.

Running out of memory, the allowance's or the machine's, is such a limit: the verdict is unknown.
"""

import math
import time
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial

from patience._contract.advice import Solution
from patience._contract.game import SOLVER_MEGABYTES, SOLVER_SECONDS
from patience._engine.memory import solver_allowance
from patience._engine.turning import Aim
from patience._games.four_seasons.engine.packing import pack, play_line
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.solver.portfolio import Slice, steps
from patience._games.four_seasons.solver.tidying import tidy

_SECONDS_ALONE = 0.2  # Most deals are settled before two processes could start.


def solve(
    position: Position,
    time_limit: float = SOLVER_SECONDS,
    memory_mb: int = SOLVER_MEGABYTES,
    *,
    work: float = math.inf,
    aim: Aim = "either",
) -> Solution:
    """Search within the limits. If `work` stops it, the result is the same on every machine."""
    memory, began = solver_allowance(time_limit, memory_mb), time.perf_counter()
    step, positions = Slice(), 0
    with suppress(MemoryError):
        for step in steps(position, memory, aim):
            positions += step.positions
            work -= step.work
            if step.verdict != "unknown" or work <= 0 or time.perf_counter() - began >= time_limit:
                break
    line = step.line or []
    if line:
        with suppress(MemoryError):  # An untidy line wins too.
            line = tidy(pack(position), line, memory)
    moves, end = play_line(position, line)
    if step.verdict == "winnable" and not end.won:
        raise AssertionError("the solver's line does not win")
    return Solution(
        verdict=step.verdict,
        moves=tuple(map(str, moves)),
        seconds=time.perf_counter() - began,
        positions=positions,
    )


def solve_on_two_cores(position: Position, time_limit: float, memory_mb: int) -> Solution:
    """The first verdict of two processes, each with that much memory."""
    from patience._search.pool import can_start_processes, on_every_core

    if not can_start_processes():
        return solve(position, time_limit, memory_mb)
    began = time.perf_counter()
    solution = solve(position, min(time_limit, _SECONDS_ALONE), memory_mb)
    positions, left = solution.positions, time_limit - solution.seconds
    if solution.verdict == "unknown" and left > 0:
        half = partial(solve, position, left, memory_mb)
        halves = partial(half, aim="win"), partial(half, aim="proof")
        with closing(on_every_core(halves, racing=True)) as answers:
            for solution in answers:
                positions += solution.positions
                if solution.verdict != "unknown":
                    break
    return replace(solution, positions=positions, seconds=time.perf_counter() - began)
