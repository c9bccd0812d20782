"""A pruning rule: the waste must be able to unload.

Take any lower part of the waste. In a won game there is a moment when exactly that part is left.
Its cards and the undealt ones then hold back their suits, so each other card that they hold back
is in the cross. The cross is five descending runs; cards not yet up may serve as links in them.
Such moments must come in order, from the top of the waste down. If no turns allow that, the game
is lost. Every test here errs on the player's side, so the rule never cuts a win.
"""

from patience._games.four_seasons.engine import bits
from patience._games.four_seasons.engine.table import Table


def runs_needed(ace: int, up: int, stuck: int) -> int:
    """The fewest piles that hold every card held back by those that are stuck out of the cross."""
    forced = bits.rank_counts(bits.held_back_by(stuck) & ~stuck)
    allowed = bits.rank_counts(bits.DECK & ~(up | stuck))
    # Going up the ranks, keep each run alive while there is a card for it, and start one only for
    # a card that has none. Under wrap, a first lap finds the runs that come round the corner.
    alive = runs = 0
    for _lap in range(2 if ace == bits.NO_ACE else 1):
        runs = 0
        digit = ace % 13 * 4
        for _ in range(13):
            needed = forced >> digit & 15
            runs += max(needed - alive, 0)
            alive = min(max(alive, needed), allowed >> digit & 15)
            digit = 0 if digit == 48 else digit + 4
    return runs


def last_turn(table: Table, up: int, part: int, first: int, last: int, piles: int) -> int:
    """The latest of these turns at which the waste can be down to `part`, or `first - 1`."""
    while last >= first and runs_needed(table.ace, up, part | table.undealt[last]) > piles:
        last -= 1
    return last


def can_unload(table: Table, up: int, waste: int, dealt: int) -> bool:
    part = 0
    last = table.end
    for turn in range(dealt):
        card = bits.CARD[table.order[turn]]
        if waste & card:
            # The card leaves at some turn, so the cross must fit both just before and just after.
            while last >= dealt and (
                runs_needed(table.ace, up, part | card | table.undealt[last]) > 5
                or runs_needed(table.ace, up, part | table.undealt[last]) > 5
            ):
                last -= 1
            if last < dealt:
                return False
            part |= card
    return True
