"""Of the many equally short ways to rearrange the cross, find one that falls into few runs."""

from collections.abc import Iterator
from functools import reduce
from itertools import accumulate

from patience._contract.layout import Cards
from patience._games.four_seasons.notation import CROSS, Move
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.runs import find_way

Cross = tuple[Cards, ...]
Run = tuple[Move, int]

_MOST_RUNS = 2  # In place of any one part. More take far longer, and save next to nothing.


def reshape(position: Position, line: list[Move]) -> list[Move]:
    """A line to the same position that is no longer, with parts of it replaced by whole runs."""
    positions = list(accumulate(line, Position.play, initial=position))
    fewest: list[list[list[Move]]] = [[]]  # The gestures for each start of the line.
    shuffling_since = 0
    for end, move in enumerate(line, 1):
        best = [*fewest[-1], [move]]
        if not move.is_shuffle:
            shuffling_since = end
        for start in range(shuffling_since, end - 2):
            most = min(len(best) - len(fewest[start]) - 1, _MOST_RUNS)
            for runs in _ways(positions[start].cross, positions[end].cross, most, end - start):
                gestures = _carry(positions[start], runs)
                if gestures and sum(map(len, gestures)) <= end - start:
                    best = min(best, fewest[start] + gestures, key=len)
        fewest.append(best)
    return [move for gesture in fewest[-1] for move in gesture]


def _ways(cross: Cross, goal: Cross, runs: int, moves: int) -> Iterator[list[Run]]:
    """Ways to the goal, within these limits, that take each run's base straight to its place."""
    if cross == goal:
        yield []
    if runs <= 0:
        return
    for target, (pile, final) in enumerate(zip(cross, goal, strict=True)):
        if pile != final and pile == final[: len(pile)]:
            base = final[len(pile)]
            source = next(n for n, other in enumerate(cross) if base in other)
            depth = cross[source].index(base)
            run = cross[source][depth:]
            after = list(cross)
            after[source], after[target] = cross[source][:depth], pile + run
            # Every card but the base moves at least twice.
            if (left := moves - (2 * len(run) - 1)) >= 0:
                for rest in _ways(tuple(after), goal, runs - 1, left):
                    yield [(Move(CROSS[source], CROSS[target]), len(run)), *rest]


def _carry(position: Position, runs: list[Run]) -> list[list[Move]]:
    """The moves for each run, or none at all if there is no room for one of them."""
    gestures = []
    for move, size in runs:
        if not (moves := find_way(position, move, size)):
            return []
        gestures.append(moves)
        position = reduce(Position.play, moves, position)
    return gestures
