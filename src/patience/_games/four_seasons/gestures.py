"""A line of single moves as a person plays it: a run at a time."""

from collections.abc import Sequence
from itertools import accumulate

from patience._games.four_seasons.notation import CROSS, Move
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.runs import find_way


def gather(position: Position, moves: Sequence[Move]) -> list[Sequence[Move]]:
    """Cut a line into the fewest pieces that are each one move, or what one `run` does."""
    positions = list(accumulate(moves, Position.play, initial=position))
    fewest: list[list[Sequence[Move]]] = [[]]  # For each start of the line.
    shuffling_since = 0
    for end, move in enumerate(moves, 1):
        if not move.is_shuffle:
            shuffling_since = end
        starts = [
            n for n in range(shuffling_since, end - 1) if _is_run(positions[n], positions[end])
        ]
        start = min([*starts, end - 1], key=lambda n: len(fewest[n]))
        fewest.append([*fewest[start], moves[start:end]])
    return fewest[-1]


def carried(before: Position, after: Position) -> tuple[Move, int] | None:
    """The piles and the size of the run whose move is all that sets two crosses apart."""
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
