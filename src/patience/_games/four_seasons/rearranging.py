"""Searching the arrangements of the cross that cross moves can reach."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, reduce
from itertools import chain, islice

from patience._games.four_seasons.notation import CROSS, Move
from patience._games.four_seasons.position import Position
from patience.cards import Card

Piles = tuple[bytes, ...]
"""A card is a byte: its rank in the low four bits and, above them, whatever else matters of it."""
PileMove = tuple[int, int]
Floors = dict[int, int]
"""For some piles, how many cards must stay where they are."""
Holds = tuple[int | None, ...]
"""For each rank, the rank that may go on it."""

RANK = 0xF
EFFORT = 1500  # The arrangements that one search may look at.
_GOES_UP = 0x10


def make_room(position: Position, source: str) -> list[Move]:
    """The fewest cross moves that make a place for the hand's or waste's card, then its move."""
    rank, holds = position.pile(source)[-1].rank, holds_of(position)
    for piles, steps in _nearest(_ranks(position), holds):
        for name, pile in zip(CROSS, piles, strict=True):
            if not pile or holds[pile[-1]] == rank:
                return [*as_moves(steps), Move(source, name)]
    return []


def dig_out(position: Position, among: Iterable[Card] | None = None) -> list[Move]:
    """The fewest cross moves that uncover a card for a foundation, and its move."""
    wanted = set(filter(position.goes_up, chain(*position.cross) if among is None else among))
    marked = tuple(
        bytes(card.rank | _GOES_UP * (card in wanted) for card in pile) for pile in position.cross
    )
    for piles, steps in _nearest(marked, holds_of(position)) if wanted else ():
        for name, pile in zip(CROSS, piles, strict=True):
            if pile and pile[-1] & _GOES_UP:
                cross_moves = as_moves(steps)
                uncovered = reduce(Position.play, cross_moves, position).pile(name)[-1]
                return [*cross_moves, Move(name, position.foundation_for(uncovered))]
    return []


def open_space(position: Position) -> list[Move]:
    """The fewest cross moves that leave one more space."""
    return as_moves(_steps_to_space(_ranks(position), holds_of(position)))


@lru_cache(maxsize=256)  # A deal leaves the cross as it was.
def _steps_to_space(ranks: Piles, holds: Holds) -> list[PileMove]:
    cards = b"".join(ranks)
    homeless = Counter(cards) - Counter(holds[rank] or 0 for rank in cards)
    spaces = ranks.count(b"")
    if homeless.total() + spaces >= len(ranks):  # Each needs a pile of its own.
        return []
    return next((steps for piles, steps in _nearest(ranks, holds) if piles.count(b"") > spaces), [])


def explore(
    start: Piles, holds: Holds, floors: Floors, key: Callable[[Piles], Piles]
) -> Iterator[tuple[Piles, list[PileMove]]]:
    """Each arrangement and the way to it, nearest first. Those with one key count as one."""
    queue: list[tuple[Piles, list[PileMove]]] = [(start, [])]
    seen = {key(start)}
    for piles, steps in queue:
        yield piles, steps
        for step in _steps(piles, holds, floors):
            after = moved(piles, *step)
            if (likeness := key(after)) not in seen:
                seen.add(likeness)
                queue.append((after, [*steps, step]))


def holds_of(position: Position) -> Holds:
    return (None, *map(position.rank_held_by, range(1, 14)))


def moved(piles: Piles, source: int, target: int, size: int = 1) -> Piles:
    after = list(piles)
    after[source], after[target] = piles[source][:-size], piles[target] + piles[source][-size:]
    return tuple(after)


def as_moves(steps: list[PileMove]) -> list[Move]:
    return [Move(CROSS[source], CROSS[target]) for source, target in steps]


def _ranks(position: Position) -> Piles:
    return tuple(bytes(card.rank for card in pile) for pile in position.cross)


def _nearest(start: Piles, holds: Holds) -> Iterator[tuple[Piles, list[PileMove]]]:
    return islice(explore(start, holds, {}, lambda piles: tuple(sorted(piles))), EFFORT)


def _steps(piles: Piles, holds: Holds, floors: Floors) -> list[PileMove]:
    return [
        (source, target)
        for source, pile in enumerate(piles)
        if len(pile) > floors.get(source, 0)
        for target, other in enumerate(piles)
        if not other or holds[other[-1] & RANK] == pile[-1] & RANK
    ]
