"""The solver's searches, from the cheapest up, and how they share its effort.

They take turns measured in work, not time, so every machine reaches the same answer by the same
steps, compiled or not.
"""

from collections.abc import Generator, Iterator
from itertools import chain, cycle
from typing import NamedTuple

from patience._games.four_seasons.engine.judge import trained_judge
from patience._games.four_seasons.engine.packing import ace_of, pack
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.solver.backwards import Backwards
from patience._games.four_seasons.solver.families import Families
from patience._games.four_seasons.solver.finder import Finder
from patience._games.four_seasons.solver.guide import Guide
from patience._games.four_seasons.solver.prover import Prover
from patience._games.four_seasons.solver.quick_game import QuickGame
from patience._games.four_seasons.solver.relaxed import Relaxed
from patience._games.four_seasons.solver.scout import Scout
from patience._kit.advice import Verdict
from patience._kit.memory import Allowance

_SLICE = 1000  # Work between looks at the limits.
_HEAD_START = 100  # In slices. Two deals in three are won before the relaxed game is needed.

_Search = QuickGame | Finder | Scout | Prover


class Mix(NamedTuple):
    """How many slices each search gets in a round: while the scout is out, and once it has won."""

    finder: int
    scout: int
    forwards: int
    backwards: int
    guided_after: int
    finder_after: int


ALONE = Mix(finder=1, scout=4, forwards=2, backwards=12, guided_after=1, finder_after=1)
IN_PAIRS = (
    Mix(finder=0, scout=4, forwards=0, backwards=0, guided_after=1, finder_after=0),
    Mix(finder=2, scout=1, forwards=2, backwards=12, guided_after=0, finder_after=1),
)
"""For two cores: one looks for a win, and the other mostly for a proof that there is none."""


class Step(NamedTuple):
    """What one slice of a search spent and found."""

    work: int = 0
    positions: int = 0
    verdict: Verdict = "unknown"
    line: list[int] | None = None


def steps(position: Position, memory: Allowance, mix: Mix = ALONE) -> Iterator[Step]:
    """The whole search, slice by slice. The caller stops at the first verdict."""
    quick = QuickGame(pack(position), trained_judge())
    while quick.can_go_on():
        yield _step(quick)

    known = Families(ace_of(position), memory)
    unguided = Finder(pack(position), trained_judge(), known, None, memory)
    yield from map(_step, [unguided] * _HEAD_START)

    guide = yield from _in_the_relaxed_game(position, known, unguided, memory, mix)
    guided = Finder(pack(position), trained_judge(), known, guide, memory)
    yield from map(_step, cycle([guided] * mix.guided_after + [unguided] * mix.finder_after))


def _in_the_relaxed_game(
    position: Position, known: Families, finder: Finder, memory: Allowance, mix: Mix
) -> Generator[Step, None, Guide | None]:
    """Until the scout wins it, after which no proof can come from there."""
    table = pack(position)
    game, reverse = Relaxed(table, known, memory), Backwards(table, known, memory)
    scout = Scout(game, pack(position), trained_judge(), memory)
    forwards, backwards = Prover(game, memory), Prover(reverse, memory)
    opening: list[_Search] = [scout, forwards]
    turns: list[_Search] = [*[finder] * mix.finder, *[scout] * mix.scout]
    turns += [*[forwards] * mix.forwards, *[backwards] * mix.backwards]
    for search in chain(opening * _HEAD_START, cycle(turns)):
        if search is backwards and forwards.turn > reverse.known_turn:
            reverse.narrow(forwards.this_turn, forwards.turn)
        yield _step(search)
        if scout.has_won():
            break
    return scout.guide()


def _step(search: _Search) -> Step:
    work, positions = search.work(), search.positions
    search.run(_SLICE)
    line = search.line() if isinstance(search, QuickGame | Finder) else None
    verdict: Verdict = "lost" if search.proved_lost() else "unknown" if line is None else "winnable"
    return Step(search.work() - work, search.positions - positions, verdict, line)
