"""Counting a cribbage hand, and the most that one could still count."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement, groupby
from math import comb, prod
from typing import NamedTuple

from patience.cards import Card

JACK = 11


class CribbageCount(NamedTuple):
    """The points for each kind of thing."""

    fifteens: int
    pairs: int
    runs: int
    flush: int
    nob: int
    """For the jack of the starter's suit."""


def count(hand: Sequence[Card], starter: Card | None = None) -> CribbageCount:
    cards = [*hand, starter] if starter else hand
    is_flush = len(hand) == 4 and len({card.suit for card in hand}) == 1
    return CribbageCount(
        *_by_rank(tuple(sorted(card.rank for card in cards))),
        flush=is_flush * sum(card.suit == hand[0].suit for card in cards),
        nob=sum(card.rank == JACK and card.suit == starter.suit for card in hand) if starter else 0,
    )


@cache
def _by_rank(ranks: tuple[int, ...]) -> tuple[int, int, int]:
    totals = [0]
    for rank in ranks:
        totals += [total + min(rank, 10) for total in totals]
    copies = Counter(ranks)
    # Neighbouring ranks are all the same distance from their places in the order.
    stretches = groupby(enumerate(copies), key=lambda each: each[1] - each[0])
    runs = ([copies[rank] for _, rank in stretch] for _, stretch in stretches)
    return (
        2 * totals.count(15),
        2 * sum(comb(n, 2) for n in copies.values()),
        sum(len(run) * prod(run) for run in runs if len(run) >= 3),
    )


def max_points(hand: Sequence[Card], others: frozenset[Card]) -> int:
    """The most that a hand can score, with its gaps and its starter from the other cards."""
    by_rank: dict[int, list[Card]] = {rank: [] for rank in range(1, 14)}
    for card in others:
        by_rank[card.rank].append(card)
    suited = len({card.suit for card in hand}) == 1
    has_jack = any(card.rank == JACK for card in hand)
    best = 0
    for points, ranks in _fills(tuple(sorted(card.rank for card in hand))):
        if points + 5 * suited + 1 <= best:
            break
        flushes = suited and sum(any(c.suit == hand[0].suit for c in by_rank[r]) for r in {*ranks})
        flush = (0, 4, 5)[max(flushes - len(ranks) + 2, 0)]
        if points + flush + (has_jack or JACK in ranks) <= best:
            continue
        for cards in combinations(
            [card for rank in {*ranks} for card in by_rank[rank]], len(ranks)
        ):
            if sorted(card.rank for card in cards) == list(ranks):
                for starter in cards:
                    full = [*hand, *(card for card in cards if card != starter)]
                    best = max(best, sum(count(full, starter)))
    return best


@cache
def _fills(held: tuple[int, ...]) -> list[tuple[int, tuple[int, ...]]]:
    """The ranks that could bring a hand to five cards, those that count most first."""
    fills = combinations_with_replacement(range(1, 14), 5 - len(held))
    return sorted(((sum(_by_rank(tuple(sorted(held + f)))), f) for f in fills), reverse=True)
