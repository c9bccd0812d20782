"""The solver's searches, from the cheapest up, and how they share its effort.

They take turns measured in work, not time, so every machine reaches the same answer by the same
steps, compiled or not.
"""

from collections.abc import Iterator
from itertools import count, islice
from typing import Literal, NamedTuple

from patience._contract.advice import Verdict
from patience._engine.memory import Allowance
from patience._games.four_seasons.engine.judge import trained_judge
from patience._games.four_seasons.engine.packing import ace_of, pack
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.solver.families import Families
from patience._games.four_seasons.solver.finder import Finder
from patience._games.four_seasons.solver.guide import Guide
from patience._games.four_seasons.solver.prover import Prover
from patience._games.four_seasons.solver.quick_game import QuickGame
from patience._games.four_seasons.solver.relaxed import Relaxed
from patience._games.four_seasons.solver.scout import Scout

_SLICE = 1000  # Work between looks at the limits.
# The rest are in slices.
_HEAD_START = 40  # For the finder alone, which settles easy deals and late positions soonest.
_MOST_SCOUTING = 15_000  # Then a hunt starts afresh, and gives back its memory.
_FIRST_FINDING, _MOST_FINDING = 200, 6000

_Search = QuickGame | Finder | Scout | Prover
Aim = Literal["win", "proof", "either"]


class Step(NamedTuple):
    """What one slice of a search spent and found."""

    work: int = 0
    positions: int = 0
    verdict: Verdict = "unknown"
    line: list[int] | None = None


def steps(position: Position, memory: Allowance, aim: Aim = "either") -> Iterator[Step]:
    """The whole search, slice by slice. The caller stops at the first verdict, whatever its aim."""
    yield from _slices(QuickGame(pack(position), trained_judge()))
    known = Families(ace_of(position), memory)
    if aim != "proof":
        yield from islice(_finding(position, known, None, memory), _HEAD_START)

    game = Relaxed(pack(position), known, memory)
    # Once its prover gives up, a search for a proof tries hunts that one for a win has not.
    hunts = _hunts(position, game, known, memory, first=5 if aim == "proof" else 0)
    if aim != "win":
        for step in _slices(Prover(game, memory)):
            yield step
            if aim == "either":
                yield next(hunts)
    yield from hunts


def _hunts(
    position: Position, game: Relaxed, known: Families, memory: Allowance, first: int
) -> Iterator[Step]:
    """Scout for a relaxed win, and try to make it real. Failing that, scout another way."""
    for tried, number in enumerate(count(first)):
        lean = 20 + (80 + 97 * number) % 160  # From 100, in strides that never quite repeat.
        scout = Scout(game, pack(position), trained_judge(), lean, memory)
        yield from islice(_slices(scout), _MOST_SCOUTING)
        guide = scout.guide()
        del scout
        slices = min(_FIRST_FINDING * (tried + 1), _MOST_FINDING)
        yield from islice(_finding(position, known, guide, memory), slices)


def _finding(
    position: Position, known: Families, guide: Guide | None, memory: Allowance
) -> Iterator[Step]:
    return _slices(Finder(pack(position), trained_judge(), known, guide, memory))


def _slices(search: _Search) -> Iterator[Step]:
    """At least one, as a search may have its answer from the start."""
    while True:
        work, positions = search.work(), search.positions
        search.run(_SLICE)
        line = search.line() if isinstance(search, QuickGame | Finder) else None
        verdict: Verdict = "unknown" if line is None else "winnable"
        if search.proved_lost():
            verdict = "lost"
        yield Step(search.work() - work, search.positions - positions, verdict, line)
        if not search.can_go_on():
            return
