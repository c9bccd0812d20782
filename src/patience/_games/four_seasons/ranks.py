"""Ranks run in a circle here: the Ace follows the King."""

ACE = 1
KING = 13

_WORDS = {ACE: "an Ace", 8: "an 8", 11: "a Jack", 12: "a Queen", KING: "a King"}


def rank_above(rank: int) -> int:
    return rank % 13 + 1


def rank_below(rank: int) -> int:
    return (rank - 2) % 13 + 1


def a_rank(rank: int) -> str:
    """The rank with its article, for a sentence: "a 10", "an Ace"."""
    return _WORDS.get(rank, f"a {rank}")


def rank_name(rank: int) -> str:
    """The rank alone: "10", "Ace"."""
    return a_rank(rank).split()[1]
