"""The proof behind "Game over": with the hand gone, no card can ever reach a foundation."""

from collections.abc import Callable
from functools import lru_cache

from patience._contract.layout import Cards
from patience._games.four_seasons.notation import KING, rank_above
from patience.cards import Card

_MAX_POSITIONS = 2000  # This runs between a move and the next prompt.
_WANTED = 0


def is_dead_end(
    waste: Cards, cross: tuple[Cards, ...], goes_up: Callable[[Card], bool], *, wrap: bool
) -> bool:
    """True only if every reachable position was tried and none shows a card that goes up."""

    # Until a card goes up, suits matter only to say which cards are wanted. Nothing under a
    # wanted card can move first, so forgetting both merges most positions.
    def ranks(pile: Cards) -> bytes:
        plain = bytes(_WANTED if goes_up(card) else card.rank for card in pile)
        return plain[max(plain.rfind(_WANTED), 0) :]

    return _is_exhausted((ranks(waste), tuple(sorted(map(ranks, cross)))), wrap, _MAX_POSITIONS)


@lru_cache(maxsize=1)  # Saving a position and showing it both ask.
def _is_exhausted(start: tuple[bytes, tuple[bytes, ...]], wrap: bool, limit: int) -> bool:
    seen = {start}
    stack = [start]
    while stack and len(seen) <= limit:
        waste_ranks, piles = stack.pop()
        for source, pile in enumerate((*piles, waste_ranks)):
            if not pile:
                continue
            rank = pile[-1]
            if rank == _WANTED:
                return False
            holder = rank_above(rank) if wrap or rank != KING else None
            for target, other in enumerate(piles):
                if target != source and (not other or other[-1] == holder):
                    after = [*piles, waste_ranks]
                    after[source] = pile[:-1]
                    after[target] = other + pile[-1:]
                    position = after.pop(), tuple(sorted(after))
                    if position not in seen:
                        seen.add(position)
                        stack.append(position)
    return not stack
