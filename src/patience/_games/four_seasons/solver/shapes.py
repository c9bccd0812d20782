"""The cross without its suits.

A run is `length * 16 + rank of its base`, or 0 for a space. A shape is five runs of ten bits each,
in rising order.
"""

from patience._engine import bits
from patience._games.four_seasons.engine import packed
from patience._games.four_seasons.engine.table import Table

_TOP = [(run % 16 + 66 - run // 16) % 13 for run in range(1024)]  # 66 is 1, plus some 13s.


def run_in(shape: int, slot: int) -> int:
    return shape >> 10 * slot & 1023


def top_of(run: int) -> int:
    """The rank on top of a run that is not a space."""
    return _TOP[run]


def takes(run: int, rank: int, ace: int) -> bool:
    return run == 0 or (_TOP[run] == (rank + 1) % 13 and _TOP[run] != ace)


def with_top(run: int, rank: int) -> int:
    return run + 16 if run else 16 + rank


def without_top(run: int) -> int:
    return run - 16 if run >= 32 else 0


def with_run(shape: int, slot: int, run: int) -> int:
    """The shape with one run replaced. It may then need sorting."""
    return shape ^ (run_in(shape, slot) ^ run) * bits.CARD[10 * slot]


def in_order(shape: int) -> int:
    """Sorted by a fixed network of comparisons, as branches here would be mispredicted."""
    a, b, c = run_in(shape, 0), run_in(shape, 1), run_in(shape, 2)
    d, e = run_in(shape, 3), run_in(shape, 4)
    a, b, d, e = min(a, b), max(a, b), min(d, e), max(d, e)
    c, e = min(c, e), max(c, e)
    b, e, c, d = min(b, e), max(b, e), min(c, d), max(c, d)
    a, d = min(a, d), max(a, d)
    a, c, b, d = min(a, c), max(a, c), min(b, d), max(b, d)
    b, c = min(b, c), max(b, c)
    shape = e
    return (((shape << 10 | d) << 10 | c) << 10 | b) << 10 | a


def shape_of(table: Table) -> int:
    shape = 0
    tops = table.tops
    while tops:
        card = bits.lowest(tops)
        tops &= tops - 1
        run = 0
        while card != packed.NO_CARD:
            run = (run // 16 + 1) * 16 + (card >> 2)
            card = table.under(card)
        shape = shape * 1024 + run
    return in_order(shape)


def lay_out(shape: int, table: Table) -> None:
    """Arrange a table's cleared cross in this shape, with the suits in any order."""
    left = table.cross()
    for slot in range(5):
        run = run_in(shape, slot)
        target = packed.SPACE
        for length in range(1, run // 16 + 1):
            card = bits.lowest(left & bits.RANK[_TOP[length * 16 + run % 16]])
            table.drop(card, target)
            left &= ~bits.CARD[card]
            target = card


def neatness(shape: int) -> int:
    """Higher for more spaces and then for longer runs: the way that a player leaves the cross."""
    total = 0
    for slot in range(5):
        length = run_in(shape, slot) // 16
        total += length * length if length else 1000
    return total


def uncovered(shape: int) -> int:
    """Every card of each rank that lies under no other card."""
    cards = bits.DECK
    for slot in range(5):
        run = without_top(run_in(shape, slot))
        while run:
            cards &= ~bits.RANK[_TOP[run]]
            run = without_top(run)
    return cards
