"""Carrying a run from one cross pile to another by single moves, with no other card displaced.

Every cross pile is a run, so every move within the cross can be played back. To carry a run it is
enough to clear the cards off its base, move the base, and play the clearing backwards. That puts
each card back whatever its suit, so the search for a clearing need look only at ranks. The few ways
that are not symmetrical, as when the target itself must move, are left to a search with suits.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from patience._errors import IllegalMoveError
from patience._games.four_seasons.notation import CROSS, Move, a_rank, rank_name
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.rearranging import (
    EFFORT,
    RANK,
    Floors,
    Holds,
    PileMove,
    Piles,
    as_moves,
    explore,
    holds_of,
    moved,
)
from patience.cards import Card

_SURE_LENGTH = 10  # No way of this many moves or fewer is ever missed.


def run_moves(position: Position, source: str, target: str, count: int | None = None) -> list[Move]:
    """The moves that carry the run that fits; onto a space, `count` cards or as many as can go."""
    single = Move(source, target)
    if not single.is_cross_move or source == target or not position.pile(source):
        position.play(single)  # The rules refuse it, if need be, and say why.
        if count not in (None, 1):
            raise IllegalMoveError("runs move only within the cross; elsewhere cards go singly")
        return [single]
    for size in _sizes_to_try(position, single, count):
        if moves := find_way(position, single, size):
            return moves
    raise IllegalMoveError(_what_is_lacking(position, single, size, proved=moves is None))


def fitting_sizes(position: Position, move: Move) -> list[int]:
    """How many cards a run may have to lie on the target. Under wrap, 1 and 14 can both fit."""
    top = position.top(move.target)
    return [
        size
        for size, card in enumerate(reversed(position.pile(move.source)), 1)
        if top is None or card.rank == position.rank_held_by(top.rank)
    ]


def find_way(position: Position, move: Move, size: int) -> list[Move] | None:
    """The moves that carry a run that fits: empty if none was found, None if none can exist."""
    steps = _steps_for(_RunTask.of(position, move, size))
    return None if steps is None else as_moves(steps)


@lru_cache(maxsize=1024)  # The cross often stays as it is, and is asked about at every redraw.
def _steps_for(task: "_RunTask") -> list[PileMove] | None:
    return task.by_clearing() or task.by_meeting()


def _sizes_to_try(position: Position, move: Move, count: int | None) -> list[int]:
    pile, sizes = position.pile(move.source), fitting_sizes(position, move)
    if count is not None and not 1 <= count <= len(pile):
        held = "one card" if len(pile) == 1 else f"{len(pile)} cards"
        raise IllegalMoveError(f"{move.source} has {held}, so a run of {count} cannot leave it")
    if count in sizes:
        return [count]
    if count is None and sizes:
        return sizes[:1] if position.pile(move.target) else sizes[::-1]
    # The rules say why the run's base, were it on top, could not go there.
    base = pile[-(count or 1)]
    cross = tuple((base,) if other == pile else other for other in position.cross)
    objection = position._replace(cross=cross).objection(move)
    takes_a_card = position.rank_held_by(position.pile(move.target)[-1].rank)
    if count is None and len(pile) > 1 and takes_a_card:
        objection = f"{objection}, and {move.source} has none"
    raise IllegalMoveError(objection)


def _what_is_lacking(position: Position, move: Move, size: int, *, proved: bool) -> str:
    """Why a run cannot move. Each remedy that is named has been tried, as a sixth pile."""
    task = _RunTask.of(position, move, size)
    run = position.pile(move.source)[-size:]
    to_come = {card.rank for card in position.hand + position.waste}
    # A card to rest on helps most in the middle of the run, where it halves the work.
    middle_first = sorted(range(size - 1), key=lambda depth: abs(size - 2 - 2 * depth))
    ranks = [run[depth].rank for depth in middle_first if run[depth].rank in to_come]
    rest = next((rank for rank in ranks[:3] if task.with_pile(bytes([rank])).by_clearing()), None)
    remedies = []
    if task.with_pile(b"").by_clearing():
        remedies.append("a space" if all(position.cross) else "another space")
    if rest:
        remedies.append(f"{a_rank(rest)} to rest on")
    cards = f"the {size} cards from the {rank_name(run[0].rank)} down"
    remedy = " or ".join(remedies)
    if proved:
        return f"{cards} need {remedy or 'more spaces or cards to rest on'}"
    return f"I found no way to move {cards}" + (f"; {remedy} would do it" if remedy else "")


class _RunTask(NamedTuple):
    piles: Piles
    source: int
    target: int
    size: int
    holds: Holds

    @staticmethod
    def of(position: Position, move: Move, size: int) -> "_RunTask":
        piles = tuple(bytes(map(_byte, pile)) for pile in position.cross)
        source, target = map(CROSS.index, move)
        return _RunTask(piles, source, target, size, holds_of(position))

    def with_pile(self, pile: bytes) -> "_RunTask":
        return self._replace(piles=(*self.piles, pile))

    def reverse(self) -> "_RunTask":
        """The task of carrying the run back."""
        piles = moved(self.piles, self.source, self.target, self.size)
        return self._replace(piles=piles, source=self.target, target=self.source)

    def by_clearing(self) -> list[PileMove]:
        """Clear the base, move it, and play the clearing backwards with the two piles swapped."""
        source, target = self.source, self.target
        kept, height = len(self.piles[source]) - self.size, len(self.piles[target])
        if kept and not height:  # The card left behind could not stand in for a space.
            return _backwards(self.reverse().by_clearing())
        swap = {source: target, target: source}
        for piles, steps in islice(self._by_rank({source: kept + 1, target: height}), EFFORT):
            if len(piles[source]) == kept + 1 and len(piles[target]) == height:
                back = [(swap.get(a, a), swap.get(b, b)) for a, b in _backwards(steps)]
                return [*steps, (source, target), *back]
        return []

    def by_meeting(self) -> list[PileMove] | None:
        """Search from both ends, suits and all. None is a proof that there is no way."""
        reverse = self.reverse()
        if self._is_stuck() or reverse._is_stuck():
            return None
        outward, inward = self._neighbourhood(), reverse._neighbourhood()
        ways = [steps + _backwards(inward[at]) for at, steps in outward.items() if at in inward]
        if not ways and min(len(outward), len(inward)) < EFFORT:
            return None
        return min(ways, key=len, default=[])

    def _is_stuck(self) -> bool:
        """Whether a complete search shows that the run's base can never move."""
        kept = len(self.piles[self.source]) - self.size
        return all(
            len(piles[self.source]) > kept and looked_at < EFFORT
            for looked_at, (piles, _) in enumerate(self._by_rank({}))
        )

    def _neighbourhood(self) -> dict[Piles, list[PileMove]]:
        """The way to each arrangement within half the sure length, and more while effort lasts."""
        ways: dict[Piles, list[PileMove]] = {}
        for piles, steps in explore(self.piles, self.holds, {}, tuple):
            if len(ways) >= EFFORT and 2 * len(steps) > _SURE_LENGTH:
                break
            ways[piles] = steps
        return ways

    def _by_rank(self, floors: Floors) -> Iterator[tuple[Piles, list[PileMove]]]:
        """Explore without regard to suits, or to the order of the other piles."""
        ranks = tuple(bytes(card & RANK for card in pile) for pile in self.piles)
        return explore(
            ranks, self.holds, floors, lambda p: (p[self.source], p[self.target], *sorted(p))
        )


def _byte(card: Card) -> int:
    return "CDHS".index(card.suit) << 4 | card.rank


def _backwards(steps: list[PileMove]) -> list[PileMove]:
    return [(target, source) for source, target in reversed(steps)]
