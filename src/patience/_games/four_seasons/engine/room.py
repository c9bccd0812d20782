"""Whether some cards can lie in the cross together, in its five descending runs.

Going up the ranks, a run starts wherever a rank has more cards than the one below, and ends where
it has fewer. Other cards may stay down to link two runs. But a link holds back its own suit, so
the links of a suit are one unbroken chain, up to the first card of it that was down anyway. Such a
chain saves a run only by carrying one that has ended as far as that card's rank.

Counts are kept for all ranks at once, one hex digit each.
"""

from patience._engine import bits
from patience._games.four_seasons.engine import packed

_ONES = 0x1111111111111


def can_leave(ace: int, up: int, stuck: int, card: int) -> bool:
    """Whether a card has room to leave the waste while some others are stuck out of play."""
    away = stuck | bits.CARD[card]
    cross = packed.held_back_by(away) & ~away
    if not packed.ahead_of(stuck, card):
        lower = bits.SUIT[card & 3] & bits.CARD[card] - 1
        if _fits(ace, up | lower, cross, away, -1):
            return True
    return _fits(ace, up, cross, away, card >> 2)


def _fits(ace: int, up: int, cross: int, away: int, top_rank: int) -> bool:
    """With one more card of `top_rank`, unless that is -1, on the top of a run.

    `cross` must have all that it and `away` hold back. Any card that is left may be up or a link.
    """
    counts = bits.rank_counts(cross)
    # The last rank may lie on the first. Any of it that could be in the cross is taken to be.
    below = counts << 4 | bits.of_rank(~(up | away), 12)
    runs = 0
    if top_rank >= 0:
        below += bits.CARD[(top_rank + 1) % 13 * 4]
        runs = 1
    below &= bits.DECK if ace == packed.NO_ACE else bits.DECK & ~bits.RANK[ace]
    starts, ends = _excess(counts, below), _excess(below, counts)
    runs += bits.digit_sum(starts)

    down = cross | away
    blockers = down & ~(down << 4)
    while blockers and runs > 5:
        card = bits.lowest(blockers)
        blockers &= blockers - 1
        links = (bits.SUIT[card & 3] & ~(up | down)) >> (card & 3)
        if card >> 2 >= ace:
            links &= -bits.CARD[4 * ace]
        links &= ends | ends >> 1 | ends >> 2 | ends >> 3
        if links:
            ends -= links & -links  # The lowest, as higher ones are within reach of more chains.
            place = bits.CARD[card & ~3]
            if starts & 15 * place:
                starts -= place
                runs -= 1
            else:
                ends += place
    return runs <= 5


def _excess(counts: int, others: int) -> int:
    """Each digit less the other's, or 0 if that is more."""
    difference = counts + 8 * _ONES - others
    return difference & 7 * (difference >> 3 & _ONES)


def piles_to_leave(ace: int, up: int, stuck: int, card: int) -> int:
    """The piles that a card needs to leave, if links were free: the count that the judge knows."""
    others = bits.DECK & ~(stuck | bits.CARD[card])
    forced = packed.held_back_by(stuck | bits.CARD[card]) & others
    top_rank = card >> 2 if packed.ahead_of(stuck, card) else -1
    return _fewest_runs(ace, forced, others & ~up, top_rank)


def _fewest_runs(ace: int, forced: int, allowed: int, top_rank: int) -> int:
    """For runs with all of `forced`, only `allowed`, and one more card of `top_rank` on a top."""
    forced = bits.rank_counts(forced)
    allowed = bits.rank_counts(allowed)
    # Going up the ranks, keep each run alive while there is a card for it, and start one only for
    # a card that has none. Under wrap, a first lap finds how many runs can come round the corner.
    laps = 2 if ace == packed.NO_ACE else 1
    alive = 4 if ace == packed.NO_ACE else 0
    runs = 0
    for _lap in range(laps):
        runs = 0
        rank = ace % 13
        for _ in range(13):
            needed = forced >> 4 * rank & 15
            on_top = 1 if rank == top_rank else 0
            runs += max(needed - alive, 0) + on_top
            alive = min(max(alive, needed), allowed >> 4 * rank & 15) + on_top
            rank = 0 if rank == 12 else rank + 1
    return runs
