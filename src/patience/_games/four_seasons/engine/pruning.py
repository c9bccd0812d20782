"""A pruning rule: a position is lost if its waste can never be emptied.

In a won game every waste card leaves at some turn. The cards beneath it and the undealt ones then
hold back their suits, so each other card that they hold back is in the cross. The cross is five
descending runs. If the leaving card is held back too, it must land on top of a run. The cards leave
in order, from the top of the waste down. If no choice of turns allows all that, the game is lost.
Each test errs on the player's side, so the rule never cuts a win.

To count the runs, go up the ranks: a run starts wherever a rank has more cards than the one below,
and ends where it has fewer. Other cards may stay down to link two runs. But a link holds back its
own suit, so the links of a suit are one unbroken chain, up to the first card of it that was down
anyway. Such a chain saves a run only by carrying one that has ended as far as that card's rank.
Counts are kept for all ranks at once, one hex digit each.
"""

from patience._engine import bits
from patience._engine.memory import Allowance
from patience._engine.storage import HashTable
from patience._games.four_seasons.engine import bitboard
from patience._games.four_seasons.engine.bitboard import Bitboard

_ONES = 0x1111111111111
_WASTE, _UP, _DEADLINE = range(3)
_REMEMBERED = 1 << 15


def can_leave(ace: int, up: int, stuck: int, card: int) -> bool:
    """Whether a card has room to leave the waste while some others are stuck out of play."""
    away = stuck | bits.CARD[card]
    cross = bitboard.held_back_by(away) & ~away
    if not bitboard.ahead_of(stuck, card):
        lower = bits.SUIT[card & 3] & bits.CARD[card] - 1
        if _fits(ace, up | lower, cross, away, -1):
            return True
    return _fits(ace, up, cross, away, card >> 2)


def _fits(ace: int, up: int, cross: int, away: int, top_rank: int) -> bool:
    """Whether the cards fit in five runs, with a card of `top_rank` (unless -1) on top of one.

    `cross` must have all that it and `away` hold back. Any card that is left may be up or a link.
    """
    counts = bits.rank_counts(cross)
    # The last rank may lie on the first. Any of it that could be in the cross is taken to be.
    below = counts << 4 | bits.of_rank(~(up | away), 12)
    runs = 0
    if top_rank >= 0:
        below += bits.CARD[(top_rank + 1) % 13 * 4]
        runs = 1
    below &= bits.DECK if ace == bitboard.NO_ACE else bits.DECK & ~bits.RANK[ace]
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
    """How many piles a card needs in order to leave, if links were free. For the evaluator."""
    others = bits.DECK & ~(stuck | bits.CARD[card])
    forced = bitboard.held_back_by(stuck | bits.CARD[card]) & others
    top_rank = card >> 2 if bitboard.ahead_of(stuck, card) else -1
    return _fewest_runs(ace, forced, others & ~up, top_rank)


def _fewest_runs(ace: int, forced: int, allowed: int, top_rank: int) -> int:
    """The fewest runs of `allowed` cards that hold all of `forced`, and `top_rank` on a top."""
    forced = bits.rank_counts(forced)
    allowed = bits.rank_counts(allowed)
    # Going up the ranks, keep each run alive while there is a card for it, and start one only for
    # a card that has none. Under wrap, a first lap finds how many runs can come round the corner.
    laps = 2 if ace == bitboard.NO_ACE else 1
    alive = 4 if ace == bitboard.NO_ACE else 0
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


class WastePruning:
    """Applies the rule to the positions of one deal, and caches its answers."""

    def __init__(self, board: Bitboard, memory: Allowance) -> None:
        self.board = board
        self.deadlines = HashTable(keys=2, values=1, memory=memory)

    def can_empty(self, up: int, waste: int, dealt: int) -> bool:
        return self._deadline(up, waste, dealt) >= dealt

    def _deadline(self, up: int, waste: int, dealt: int) -> int:
        """The most cards that can have been dealt when the top of this waste leaves."""
        board = self.board
        if not waste:
            return board.end
        self.deadlines.draft[_WASTE] = waste
        self.deadlines.draft[_UP] = up
        if (row := self.deadlines.find()) >= 0:
            return self.deadlines.get(row, _DEADLINE)

        while not waste & bits.CARD[board.order[dealt - 1]]:
            dealt -= 1
        card = board.order[dealt - 1]
        beneath = waste & ~bits.CARD[card]
        last = self._deadline(up, beneath, dealt)
        while last >= dealt and not can_leave(board.ace, up, beneath | board.undealt[last], card):
            last -= 1

        if self.deadlines.size == _REMEMBERED:
            self.deadlines.clear()
        self.deadlines.draft[_WASTE] = waste
        self.deadlines.draft[_UP] = up
        self.deadlines.draft[_DEADLINE] = last
        self.deadlines.add()
        return last
