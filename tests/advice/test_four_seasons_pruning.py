"""The count of runs that the unloading rule rests on, against trying every set of foundations."""

import random
from collections import Counter
from itertools import product

import pytest

from patience._games.four_seasons.engine.pruning import can_leave

NO_ACE = 13


def piles(ace, ranks, top_rank):
    """How many a cross of these ranks needs: one for each card that finds none to lie on."""
    counts = Counter(ranks)
    holders = counts.copy()
    holders[ace] = 0
    if top_rank is not None:
        counts[top_rank] += 1
    return sum(max(count - holders[(rank + 1) % 13], 0) for rank, count in counts.items())


def has_room(ace, heights, stuck, card):
    away = {*stuck, card}
    limits = [min((c // 4 for c in away if c % 4 == suit), default=13) for suit in range(4)]
    for later in product(
        *(range(low, high + 1) for low, high in zip(heights, limits, strict=True))
    ):
        cross = [c // 4 for c in range(52) if c // 4 >= later[c % 4] and c not in away]
        goes_up = later[card % 4] == card // 4
        if piles(ace, cross, None if goes_up else card // 4) <= 5:
            return True
    return False


@pytest.mark.parametrize("wrap", [False, True])
def test_a_card_that_has_room_may_leave_and_few_others_may(wrap):
    chance = random.Random(1)
    seen = Counter()
    for _ in range(1500):
        ace = NO_ACE if wrap else chance.randrange(13)
        heights = [chance.randrange(6) for _ in range(4)]
        down = [card for card in range(52) if card // 4 >= heights[card % 4]]
        card, *stuck = chance.sample(down, chance.randint(3, 18))
        up = sum(1 << card for card in range(52) if card not in down)
        may_leave = bool(can_leave(ace, up, sum(1 << card for card in stuck), card))
        seen[has_room(ace, heights, stuck, card), may_leave] += 1
    assert seen[True, False] == 0
    assert min(seen[True, True], seen[False, False]) > 300
    assert seen[False, True] < 15, seen
