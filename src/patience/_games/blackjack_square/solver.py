"""The best score that is still possible with every card known.

Of the cards to come, only as many matter as there are free spots. Any of them can be discarded,
up to the discards left, and the others can take any spots, whatever their order.
"""

import time
from itertools import count

from patience._contract.advice import Solution
from patience._contract.game import replay
from patience._games.blackjack_square.arranging import Arranger, Hands
from patience._games.blackjack_square.scoring import COLUMNS, GRID, ROWS
from patience._games.blackjack_square.supply import Supply
from patience._games.grids.rules import Position


def solve(position: Position) -> Solution:
    began = time.perf_counter()
    if position.finished:
        return Solution(score=position.score)
    gain, layout, positions = _best_layout(position)
    moves = _moves(position, layout)
    end = replay(position, moves)[-1]
    if not end.finished or end.score != position.score + gain:
        raise AssertionError(f"the solver's line does not score what it claims: {moves}")
    seconds = time.perf_counter() - began
    return Solution(score=end.score, moves=moves, seconds=seconds, positions=positions)


def _best_layout(position: Position) -> tuple[int, dict[int, int], int]:
    """The most points still to be had, the value for each free spot, and the effort.

    These loops stay out of compiled code, so that Ctrl-C is heard between any two piles.
    """
    free = set(position.legal_moves())
    supply = Supply(position.deck[len(position.placed) : len(GRID.spots)])
    open_rows, open_columns = position.open_hands(ROWS), position.open_hands(COLUMNS)
    rows, columns = (
        Hands(supply, [supply.completions(position.cards_at(spots), len(spots)) for spots in hands])
        for hands in (open_rows, open_columns)
    )
    row_of = {spot: row for row, spots in enumerate(open_rows) for spot in spots if spot in free}
    column_of = {spot: column for column, spots in enumerate(open_columns) for spot in spots}
    arranger = Arranger(supply, rows, columns, [(row_of[spot], column_of[spot]) for spot in row_of])

    bounds = {
        kept: arranger.bound(kept) for kept in supply.without(len(free.intersection(GRID.discards)))
    }
    # Targets fall from the highest bound, so the first that any pile reaches is the best.
    gain = next(
        target
        for target in count(max(bounds.values()), -1)
        for kept, bound in bounds.items()
        if bound >= target and arranger.reaches(kept, target)
    )
    layout = dict(zip(row_of, arranger.values, strict=False))
    return gain, layout, rows.positions + columns.positions + arranger.positions


def _moves(position: Position, layout: dict[int, int]) -> tuple[str, ...]:
    """Send each card to a spot that wants its value, and discard it if none does."""
    wanted = dict(sorted(layout.items()))
    discards = (spot for spot in GRID.discards if spot not in position.placed)
    moves = []
    for card in position.deck[len(position.placed) :]:
        if not wanted:
            break
        spot = next((s for s in wanted if wanted[s] == card.get_value()), None) or next(discards)
        wanted.pop(spot, None)
        moves.append(str(spot))
    return tuple(moves)
