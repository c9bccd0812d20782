"""The solver's searches, from the cheapest up, and how they share its effort.

They take turns measured in work, not time, so every machine reaches the same answer by the same
steps, compiled or not.
"""

from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from patience._contract.advice import Verdict
from patience._engine.memory import Allowance
from patience._engine.turning import Aim
from patience._games.four_seasons.coach.endgame import Endgame
from patience._games.four_seasons.coach.planner import Planner
from patience._games.four_seasons.engine.bitboard import Bitboard
from patience._games.four_seasons.engine.evaluator import Evaluator, trained_evaluator
from patience._games.four_seasons.engine.packing import ace_of, pack
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.solver.best_first import Guide, WinSearch
from patience._games.four_seasons.solver.families import Families
from patience._games.four_seasons.solver.relaxed import Prover, RelaxedGame, RelaxedWinSearch

_SLICE = 1000  # Work between looks at the limits.
# The rest are in slices.
_HEAD_START = 40  # For the unguided search, which settles easy deals and late positions soonest.
_MOST_RELAXED = 15_000  # Then a relaxed search starts afresh, and gives back its memory.
_FIRST_REAL, _MOST_REAL = 200, 6000

# For the quick game.
_TURN_EFFORT = 100
_ENDGAME_EFFORT = 2000
_WORK_A_POSITION = 6


class Slice(NamedTuple):
    """What one slice of a search spent and found."""

    work: int = 0
    positions: int = 0
    verdict: Verdict = "unknown"
    line: list[int] | None = None


def steps(position: Position, memory: Allowance, aim: Aim = "either") -> Iterator[Slice]:
    """The whole search, slice by slice. The caller stops at the first verdict, whatever its aim."""
    yield from _slices(QuickGame(pack(position), trained_evaluator()))
    known = Families(ace_of(position), memory)
    if aim != "proof":
        yield from islice(_real_search(position, known, None, memory), _HEAD_START)

    game = RelaxedGame(pack(position), known, memory)
    # Once its prover gives up, a search for a proof tries biases that one for a win has not.
    guided = _guided_searches(position, game, known, memory, first=5 if aim == "proof" else 0)
    if aim != "win":
        for step in _slices(Prover(game, memory)):
            yield step
            if aim == "either":
                yield next(guided)
    yield from guided


def _guided_searches(
    position: Position, game: RelaxedGame, known: Families, memory: Allowance, first: int
) -> Iterator[Slice]:
    """Find a relaxed win and search the real game near it, again and again with a new bias."""
    for tried, number in enumerate(count(first)):
        bias = 20 + (80 + 97 * number) % 160  # From 100, in strides that never quite repeat.
        relaxed = RelaxedWinSearch(game, pack(position), trained_evaluator(), bias, memory)
        yield from islice(_slices(relaxed), _MOST_RELAXED)
        guide = relaxed.guide()
        del relaxed
        slices = min(_FIRST_REAL * (tried + 1), _MOST_REAL)
        yield from islice(_real_search(position, known, guide, memory), slices)


def _real_search(
    position: Position, known: Families, guide: Guide | None, memory: Allowance
) -> Iterator[Slice]:
    return _slices(WinSearch(pack(position), trained_evaluator(), known, guide, memory))


def _slices(search: "QuickGame | WinSearch | RelaxedWinSearch | Prover") -> Iterator[Slice]:
    """Run a search slice by slice. There is always one, as it may be over from the start."""
    while True:
        work, positions = search.work(), search.positions
        search.run(_SLICE)
        line = search.line() if isinstance(search, QuickGame | WinSearch) else None
        verdict: Verdict = "unknown" if line is None else "winnable"
        if search.proved_lost():
            verdict = "lost"
        yield Slice(search.work() - work, search.positions - positions, verdict, line)
        if not search.can_go_on():
            return


class QuickGame:
    """One game, played by the coach with little search. It wins nearly half of all deals."""

    def __init__(self, board: Bitboard, evaluator: Evaluator) -> None:
        self._board = board
        self._planner = Planner(evaluator, _TURN_EFFORT)
        self._moves: list[int] = []
        self._over = self._won = False
        self.positions = 0
        evaluator.watch(board)

    def can_go_on(self) -> bool:
        return not self._over

    def proved_lost(self) -> bool:
        return False

    def run(self, _work: int) -> None:
        """Play one turn, or the ending."""
        if self._board.hand_size() > 1:
            moves = self._planner.plan(self._board)
            for move in moves:
                self._board.play(move)
            self.positions += self._planner.tree.nodes.size
        else:
            endgame = Endgame(_ENDGAME_EFFORT)
            moves = endgame.winning_line(self._board)
            self.positions += endgame.tree.nodes.size
            self._over, self._won = True, bool(moves) or self._board.won()
        self._moves += moves

    def work(self) -> int:
        return _WORK_A_POSITION * self.positions

    def line(self) -> list[int] | None:
        return self._moves if self._won else None
