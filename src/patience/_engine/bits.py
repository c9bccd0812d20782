"""Sets of cards as integers: a hex digit for each rank, and in it a bit for each suit."""

DECK = (1 << 52) - 1
CARD = [1 << card for card in range(53)]
RANK = [15 << 4 * rank for rank in range(13)]
SUIT = [DECK // 15 << suit for suit in range(4)]

# Powers of two all leave different remainders when divided by 67.
_BIT_BY_REMAINDER = [next((b for b in range(63) if 2**b % 67 == r), -1) for r in range(67)]
_EVEN_RANKS = 0x0F0F0F0F0F0F0F
_FOUR_BIT_COUNTS = [n.bit_count() for n in range(16)]


def lowest(cards: int) -> int:
    """The lowest card of a set that is not empty."""
    return _BIT_BY_REMAINDER[(cards & -cards) % 67]


def of_rank(cards: int, rank: int) -> int:
    """How many of the cards have this rank."""
    return _FOUR_BIT_COUNTS[cards >> 4 * rank & 15]


def rank_counts(cards: int) -> int:
    """How many of the cards have each rank: one hex digit each."""
    pairs = cards - (cards >> 1 & SUIT[0] * 5)
    return (pairs & SUIT[0] * 3) + (pairs >> 2 & SUIT[0] * 3)


def of_suit(cards: int, suit: int) -> int:
    """How many of the cards have this suit. Casting out fifteens adds up the hex digits."""
    return (cards >> suit & SUIT[0]) % 15


def count(cards: int) -> int:
    return digit_sum(rank_counts(cards))


def digit_sum(counts: int) -> int:
    """The sum of the hex digits, found by casting out 255s."""
    return ((counts & _EVEN_RANKS) + (counts >> 4 & _EVEN_RANKS)) % 255


def sole_suit(cards: int) -> int:
    """All thirteen of the suit, if the cards have just one."""
    for suit in range(4):
        if cards and not cards & ~SUIT[suit]:
            return SUIT[suit]
    return 0
