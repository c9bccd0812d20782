"""A line of single moves as a person plays it: nothing before it is needed, and a run at a time."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from patience._games.four_seasons.notation import CROSS, Move
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.runs import find_way


def put_off_shuffles(line: Iterable[Move]) -> list[Move]:
    """Make each shuffle wait until a move that cannot be played back needs it, or else drop it.

    A move needs every earlier shuffle that shares a pile with it. Moves that share no pile can
    change places, so the line stays legal, and does the same to all but the cross.
    """
    played: list[Move] = []
    waiting: list[Move] = []
    for move in line:
        if move.is_shuffle:
            waiting = _followed_by(waiting, move)
            continue
        needed, piles = [move], set(move)
        for n in reversed(range(len(waiting))):
            if piles.intersection(waiting[n]):
                piles.update(waiting[n])
                needed.append(waiting.pop(n))
        played += reversed(needed)
    return played


def _followed_by(shuffles: list[Move], move: Move) -> list[Move]:
    """With one more. A card that has rested on a pile for no purpose goes straight on instead."""
    for n in reversed(range(len(shuffles))):
        source, rest = shuffles[n]
        if rest == move.source:
            later = shuffles[n + 1 :]
            if any({source, rest} & {*other} for other in later):
                break
            direct = [] if source == move.target else [Move(source, move.target)]
            return [*shuffles[:n], *later, *direct]
    return [*shuffles, move]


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
