"""Tidying a line for a person: no cross move before it is needed, and whole runs at a time."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import accumulate

from patience._contract.layout import Cards
from patience._games.four_seasons.notation import CROSS, Move
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.runs import find_way

Cross = tuple[Cards, ...]
Run = tuple[Move, int]

_MOST_RUNS = 2  # In place of any one part. More take far longer, and save next to nothing.


def delay_cross_moves(line: Iterable[Move]) -> list[Move]:
    """Delay each cross move until an irreversible move needs it, and drop it if none does.

    A move needs every earlier cross move that shares a pile with it. Moves that share no pile can
    change places, so the line stays legal, and does the same to all but the cross.
    """
    played: list[Move] = []
    waiting: list[Move] = []
    for move in line:
        if move.is_cross_move:
            waiting = _followed_by(waiting, move)
            continue
        needed, piles = [move], set(move)
        for n in reversed(range(len(waiting))):
            if piles.intersection(waiting[n]):
                piles.update(waiting[n])
                needed.append(waiting.pop(n))
        played += reversed(needed)
    return played


def _followed_by(cross_moves: list[Move], move: Move) -> list[Move]:
    """Append a cross move, merging it with an earlier one that only parked the same card."""
    for n in reversed(range(len(cross_moves))):
        source, rest = cross_moves[n]
        if rest == move.source:
            later = cross_moves[n + 1 :]
            if any({source, rest} & {*other} for other in later):
                break
            direct = [] if source == move.target else [Move(source, move.target)]
            return [*cross_moves[:n], *later, *direct]
    return [*cross_moves, move]


def gather(position: Position, moves: Sequence[Move]) -> list[Sequence[Move]]:
    """Cut a line into the fewest pieces that are each one move, or what one `run` does."""
    positions = list(accumulate(moves, Position.play, initial=position))
    fewest: list[list[Sequence[Move]]] = [[]]  # For each start of the line.
    cross_moves_since = 0
    for end, move in enumerate(moves, 1):
        if not move.is_cross_move:
            cross_moves_since = end
        starts = [
            n for n in range(cross_moves_since, end - 1) if _is_run(positions[n], positions[end])
        ]
        start = min([*starts, end - 1], key=lambda n: len(fewest[n]))
        fewest.append([*fewest[start], moves[start:end]])
    return fewest[-1]


def carried(before: Position, after: Position) -> tuple[Move, int] | None:
    """If two positions differ only by one run having moved, its piles and its size."""
    changed = [pile for pile in CROSS if before.pile(pile) != after.pile(pile)]
    if len(changed) != 2:
        return None
    source, target = sorted(
        changed, key=lambda pile: len(after.pile(pile)) > len(before.pile(pile))
    )
    run = before.pile(source)[len(after.pile(source)) :]
    is_whole = after.pile(source) + run == before.pile(source)
    if is_whole and after.pile(target) == before.pile(target) + run:
        return Move(source, target), len(run)
    return None


def _is_run(before: Position, after: Position) -> bool:
    run = carried(before, after)
    return run is not None and bool(find_way(before, *run))


def reshape(position: Position, line: list[Move]) -> list[Move]:
    """An equally short line to the same position, with parts of it replaced by whole runs."""
    positions = list(accumulate(line, Position.play, initial=position))
    fewest: list[list[list[Move]]] = [[]]  # The gestures for each start of the line.
    cross_moves_since = 0
    for end, move in enumerate(line, 1):
        best = [*fewest[-1], [move]]
        if not move.is_cross_move:
            cross_moves_since = end
        for start in range(cross_moves_since, end - 2):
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
