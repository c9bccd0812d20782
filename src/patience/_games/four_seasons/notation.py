"""The names of piles, moves and ranks, as players type them and records store them."""

import re
from functools import lru_cache
from typing import NamedTuple

from patience._errors import UnreadableMoveError, quote

HAND = "h"
WASTE = "w"
CROSS = ("w1", "w2", "w3", "w4", "w5")
FOUNDATIONS = ("f1", "f2", "f3", "f4")
ANY_FOUNDATION = "f"
SOURCES = (HAND, WASTE, *CROSS)

_SPELLINGS = {
    **{pile: pile for pile in (*SOURCES, *FOUNDATIONS, ANY_FOUNDATION)},
    **{f"+{pile[1]}": pile for pile in CROSS},
    "w0": WASTE,
}
_PILE = re.compile(r"[^0-9][0-9]*|[0-9]+")
_LONGEST_MOVE = 20
ACE = 1
KING = 13

_WORDS = {ACE: "an Ace", 8: "an 8", 11: "a Jack", 12: "a Queen", KING: "a King"}


class Move(NamedTuple):
    source: str
    target: str

    @property
    def is_cross_move(self) -> bool:
        """Whether it goes from one cross pile to another. Only such a move can be played back."""
        return self.source in CROSS and self.target in CROSS

    def __str__(self) -> str:
        return "d" if self == DEAL else f"m {self.source} {self.target}"


DEAL = Move(HAND, WASTE)


@lru_cache(maxsize=256)
def read_move(text: str) -> Move:
    """Read `d` or `m SOURCE TARGET`, in any case, with or without blanks."""
    word = "".join(text.split()).lower()
    if word == "d":
        return DEAL
    if not word.startswith("m") or len(word) > _LONGEST_MOVE:
        raise UnreadableMoveError(f"{quote(text.strip())} is not a move; try d or m h w3")
    names = _PILE.findall(word[1:])
    if len(names) != 2:
        raise UnreadableMoveError("a move names two piles, from and to, as in m h w3 or m w1 f")
    return Move(*map(pile_named, names))


def pile_named(name: str) -> str:
    if name not in _SPELLINGS:
        raise UnreadableMoveError(
            f"there is no pile {quote(name)}; the piles are h, w, w1-w5 and f1-f4"
        )
    return _SPELLINGS[name]


def to_first_irreversible(line: list[Move]) -> list[Move]:
    """The start of a line, up to and including the first move that cannot be played back."""
    return line[: next((n for n, move in enumerate(line, 1) if not move.is_cross_move), len(line))]


def rank_above(rank: int) -> int:
    """Ranks run in a circle here: the Ace follows the King."""
    return rank % 13 + 1


def rank_below(rank: int) -> int:
    return (rank - 2) % 13 + 1


def a_rank(rank: int) -> str:
    """The rank with its article, for a sentence: "a 10", "an Ace"."""
    return _WORDS.get(rank, f"a {rank}")


def rank_name(rank: int) -> str:
    """The rank alone: "10", "Ace"."""
    return a_rank(rank).split()[1]
