"""The solver: settle the relaxed game, and if that is won, follow its win in the real one.

The searches take turns measured in work, not time, so compiled and interpreted code reach the same
answer by the same steps. The clock only says when to stop.
"""

import time
from collections.abc import Generator, Iterator
from itertools import chain, cycle, repeat
from typing import NamedTuple

from patience._advice import Solution, Verdict
from patience._errors import InputError
from patience._games.four_seasons.engine.judge import trained_judge
from patience._games.four_seasons.engine.packing import pack, play_line
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.solver import families, finder, prover, scout
from patience._games.four_seasons.solver.relaxed import Relaxed
from patience._games.four_seasons.solver.tidying import tidy

DEFAULT_SECONDS = 10.0
DEFAULT_MEMORY_MB = 500
LEAST_MEMORY_MB = 100
_OVERHEAD_MB = 70  # Python itself, the weights, and whatever interface asked.
_MOST_MEMORY_MB = 16_000  # Nodes are numbered in 32 bits.

_SLICE = 250  # Between looks at the clock: under 0.1 ms of work compiled, some 30 ms interpreted.
_HEAD_START = 600  # In slices. Most deals are won before the prover has a turn.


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
    """The whole search, slice by slice."""
    game = Relaxed(pack(position), memory // 5 // families.BYTES_PER_SHAPE)
    plan, positions = yield from _relaxed_steps(position, game, memory * 4 // 5)
    if plan:
        capacity = memory * 4 // 5 // finder.BYTES_PER_POSITION
        search = finder.Finder(pack(position), trained_judge(), game.families, plan, capacity)
        while search.can_go_on():
            search.run(_SLICE)
            yield _Step(positions + search.positions)
        if (line := search.line()) is not None:
            yield _Step(positions + search.positions, "winnable", line)
        elif search.proved_lost():
            yield _Step(positions + search.positions, "lost")


def _relaxed_steps(
    position: Position, game: Relaxed, memory: int
) -> Generator[_Step, None, tuple[list[tuple[int, int]], int]]:
    """The scout and the prover by turns. Returns the plan, if any, and the positions seen."""
    capacity = memory * 2 // 3 // scout.BYTES_PER_POSITION
    scouting = scout.Scout(game, pack(position), trained_judge(), capacity)
    proving = prover.Prover(game, memory // 3 // prover.BYTES_PER_POSITION)
    for search in chain(repeat(scouting, _HEAD_START), cycle([scouting] * 2 + [proving])):
        search.run(_SLICE)
        positions = scouting.positions + proving.positions
        yield _Step(positions, "lost" if search.proved_lost() else "unknown")
        if scouting.has_won() or not (scouting.can_go_on() or proving.can_go_on()):
            break
    return scouting.plan(), positions
