"""The categories of poker hands: which one some cards make, and which they still could."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import lru_cache
from itertools import permutations

from patience.cards import Card


class Category(Enum):
    """From the rarest down. Each has its name in a sentence, and one that fits under a card."""

    ROYAL_FLUSH = "a royal flush", "Royal"
    STRAIGHT_FLUSH = "a straight flush", "Str fl"
    FOUR = "four of a kind", "Four"
    FULL_HOUSE = "a full house", "House"
    FLUSH = "a flush", "Flush"
    STRAIGHT = "a straight", "Str"
    THREE = "three of a kind", "Three"
    TWO_PAIRS = "two pairs", "2 pair"
    PAIR = "a pair", "Pair"
    NOTHING = "nothing", "-"

    def __init__(self, words: str, label: str) -> None:
        self.words = words
        self.label = label


_BY_SETS = {
    (4,): Category.FOUR,
    (3, 2): Category.FULL_HOUSE,
    (3,): Category.THREE,
    (2, 2): Category.TWO_PAIRS,
    (2,): Category.PAIR,
}
_STRAIGHTS = [frozenset(rank % 13 + 1 for rank in range(low, low + 5)) for low in range(10)]
_ACE_HIGH = _STRAIGHTS[-1]


def classify(hand: Sequence[Card]) -> Category:
    """Fewer than five cards can make only pairs and the like."""
    ranks = [card.rank for card in hand]
    distinct = frozenset(ranks)
    if len(distinct) < len(hand):
        sets = (count for rank in distinct if (count := ranks.count(rank)) > 1)
        return _BY_SETS[tuple(min(count, 4) for count in sorted(sets, reverse=True))]
    if len(hand) < 5:
        return Category.NOTHING
    if distinct not in _STRAIGHTS:
        return Category.FLUSH if is_suited(hand) else Category.NOTHING
    if not is_suited(hand):
        return Category.STRAIGHT
    return Category.ROYAL_FLUSH if distinct == _ACE_HIGH else Category.STRAIGHT_FLUSH


def is_suited(hand: Sequence[Card]) -> bool:
    return len({card.suit for card in hand}) == 1


def possible_categories(hand: Sequence[Card], others: frozenset[Card]) -> set[Category]:
    """The categories that some of the other cards would give a hand of one to four."""
    held, left = Counter(card.rank for card in hand), Counter(card.rank for card in others)
    found = {kind for sets, kind in _BY_SETS.items() if _can_fill(sets, held, left)}
    in_suit = {card.rank for card in others if card.suit == hand[0].suit and is_suited(hand)}
    if len(hand) + len(in_suit) >= 5:
        found.add(Category.FLUSH)
    for straight in straights_open_to(hand, others):
        found.add(Category.STRAIGHT)
        if straight <= in_suit.union(held):
            found.add(Category.ROYAL_FLUSH if straight == _ACE_HIGH else Category.STRAIGHT_FLUSH)
    return found


def straights_open_to(hand: Sequence[Card], others: frozenset[Card]) -> Iterator[frozenset[int]]:
    held = {card.rank for card in hand}
    if len(held) == len(hand):
        ranks = held | _ranks_among(others)
        yield from (straight for straight in _STRAIGHTS if held <= straight <= ranks)


@lru_cache(1)  # Every hand of a grid asks about the same cards.
def _ranks_among(cards: frozenset[Card]) -> frozenset[int]:
    return frozenset(card.rank for card in cards)


def _can_fill(sets: tuple[int, ...], held: Counter[int], left: Counter[int]) -> bool:
    sizes = (*sets, *[1] * (5 - sum(sets)))
    fresh = sorted((count for rank, count in left.items() if rank not in held), reverse=True)
    for chosen in set(permutations(sizes, len(held))):
        if all(n <= size <= n + left[r] for (r, n), size in zip(held.items(), chosen, strict=True)):
            rest = sorted((Counter(sizes) - Counter(chosen)).elements(), reverse=True)
            if all(size <= count for size, count in zip(rest, [*fresh, 0], strict=False)):
                return True
    return False
