"""The solver: five searches, from the cheapest up, until one finds a win or proves a loss.

The searches take turns measured in work, not time, so compiled and interpreted code reach the same
answer by the same steps. The clock only says when to stop. They draw on one allowance of
memory, and if that or the machine's runs out, the verdict is unknown.
"""

import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice
from typing import NamedTuple

from patience._errors import InputError
from patience._games.four_seasons.engine.judge import trained_judge
from patience._games.four_seasons.engine.packing import pack, play_line
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.solver.finder import Finder
from patience._games.four_seasons.solver.prover import Prover
from patience._games.four_seasons.solver.quick_game import QuickGame
from patience._games.four_seasons.solver.relaxed import Relaxed
from patience._games.four_seasons.solver.scout import Scout
from patience._games.four_seasons.solver.tidying import tidy
from patience._kit.advice import Solution, Verdict
from patience._kit.memory import Allowance

DEFAULT_SECONDS = 10.0
DEFAULT_MEMORY_MB = 500
LEAST_MEMORY_MB = 100
_OVERHEAD_MB = 40  # Python itself and the weights.
_MOST_MEMORY_MB = 16_000  # Nodes are numbered in 32 bits.

_SLICE = 1000  # Work between looks at the clock: about 0.3 ms compiled.
_HEAD_START = 100  # In slices. Two deals in three are won before the relaxed game is needed.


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
    memory = Allowance((min(memory_mb, _MOST_MEMORY_MB) - _OVERHEAD_MB) * 10**6)
    step = _Step(0)
    with suppress(MemoryError):
        for step in _steps(position, memory):
            if step.verdict != "unknown" or time.perf_counter() - began >= time_limit:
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
        positions=step.positions,
    )


def _steps(position: Position, memory: Allowance) -> Iterator[_Step]:
    """The whole search, slice by slice."""
    positions = yield from _take_turns([QuickGame(pack(position), trained_judge())], 0)

    game = Relaxed(pack(position), memory)
    unguided = Finder(pack(position), trained_judge(), game.families, None, memory)
    positions = yield from _take_turns([unguided], positions, slices=_HEAD_START)

    scout, prover = Scout(game, pack(position), trained_judge(), memory), Prover(game, memory)
    positions = yield from _take_turns([scout], positions, slices=_HEAD_START)
    positions = yield from _take_turns([scout, unguided, scout, unguided, prover], positions)

    guide = scout.guide()
    del scout, prover  # The guided finder takes over their memory.
    guided = Finder(pack(position), trained_judge(), game.families, guide, memory)
    yield from _take_turns([unguided, guided], positions)


def _take_turns(
    searches: Sequence[QuickGame | Finder | Scout | Prover],
    positions: int,
    slices: int | None = None,
) -> Generator[_Step, None, int]:
    """Until the slices are used, none can go on, or the scout has won. Returns the new count."""
    for search in islice(cycle(searches), slices):
        before = search.positions
        search.run(_SLICE)
        positions += search.positions - before
        if search.proved_lost():
            yield _Step(positions, "lost")
        elif isinstance(search, QuickGame | Finder) and (line := search.line()) is not None:
            yield _Step(positions, "winnable", line)
        else:
            yield _Step(positions)
        if isinstance(search, Scout) and search.has_won():
            break
        if not any(other.can_go_on() for other in searches):
            break
    return positions
