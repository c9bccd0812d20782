"""Playing cards and a deck, for these games or for your own.

>>> Card(8, "S"), Card("Q", "h").get_value(), str(Card.parse("t♥"))
(Card(8, 'S'), 10, '10H')
"""

from __future__ import annotations

import random
import unicodedata
from collections.abc import Iterable, Iterator

from patience._errors import EmptyDeckError, InputError, quote

__all__ = ["Card", "Deck", "display"]

_SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
_RANK_LETTERS = "A23456789TJQK"

_RANK_SPELLINGS = {
    spelling.upper(): rank
    for rank in range(1, 14)
    for spelling in (str(rank), _RANK_LETTERS[rank - 1], _RANK_NAMES[rank - 1])
}
_SUIT_SPELLINGS = {
    spelling.upper(): suit
    for (suit, name), symbols in zip(_SUIT_NAMES.items(), ("♣♧", "♦♢", "♥♡", "♠♤"), strict=True)
    for spelling in (suit, name, *symbols)
}
# Phones put a variation selector after a suit symbol.
_WITHOUT_SELECTORS = {0xFE0E: None, 0xFE0F: None}


class Card:
    """One playing card. It never changes, and equal cards hash alike.

    The rank is 1-13, or a letter or word such as "Q", "T" or "ace". The suit is a letter, word or
    symbol. Case does not matter.
    """

    __slots__ = ("_rank", "_suit")

    def __init__(self, rank: int | str, suit: str) -> None:
        known_rank = _RANK_SPELLINGS.get(_tidy(rank))
        known_suit = _SUIT_SPELLINGS.get(_tidy(suit))
        if known_rank is None:
            raise InputError(f"{quote(rank)} is not a rank; use 1-13, A, T, J, Q or K")
        if known_suit is None:
            raise InputError(f"{quote(suit)} is not a suit; use C, D, H or S")
        self._rank = known_rank
        self._suit = known_suit

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read a card with its rank or its suit first: "TS", "10s", "ST", "s10" or "10♠".

        "0S", as card web services write a ten, and Unicode's playing cards are read too.
        """
        word = _tidy(text)
        if len(word) == 1 and (name := unicodedata.name(word, "").partition("PLAYING CARD ")[2]):
            rank, _, suit = name.partition(" OF ")
            if rank not in _RANK_SPELLINGS:
                raise InputError(f"the {name.lower()} is not one of the 52 cards")
            return cls(rank, suit)
        if word.startswith("0"):
            word = f"1{word}"
        for rank, suit in ((word[:-1], word[-1:]), (word[1:], word[:1])):
            # "1S" or "12S" is more likely a slip than an ace or a queen.
            if (rank == "10" or (len(rank) == 1 and rank in _RANK_LETTERS)) and (
                suit in _SUIT_SPELLINGS
            ):
                return cls(rank, suit)
        raise InputError(f"{quote(text)} is not a card; write cards like AS, 7D or 10H")

    @property
    def rank(self) -> int:
        """1 for an ace, up to 13 for a king."""
        return self._rank

    @property
    def suit(self) -> str:
        """One of "C", "D", "H" and "S"."""
        return self._suit

    @property
    def is_red(self) -> bool:
        return self._suit in "DH"

    @property
    def code(self) -> str:
        """Two characters, rank first, as in a game record: "TH"."""
        return _RANK_LETTERS[self._rank - 1] + self._suit

    @property
    def name(self) -> str:
        """The card in words: "ten of hearts"."""
        return f"{_RANK_NAMES[self._rank - 1]} of {_SUIT_NAMES[self._suit]}"

    def get_rank(self) -> int:
        """The same as `rank`."""
        return self._rank

    def get_suit(self) -> str:
        """The same as `suit`."""
        return self._suit

    def get_value(self) -> int:
        """1 for an ace, 10 for a face card, otherwise the rank."""
        return min(self._rank, 10)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return self._rank == other._rank and self._suit == other._suit

    def __hash__(self) -> int:
        return hash((self._rank, self._suit))

    def __repr__(self) -> str:
        return f"Card({self._rank}, {self._suit!r})"

    def __str__(self) -> str:
        return self.code.replace("T", "10")


class Deck:
    """The 52 cards, dealt from the top. Unshuffled, it runs ace to king in C, D, H, S."""

    def __init__(self) -> None:
        self._cards = [Card(rank, suit) for suit in _SUIT_NAMES for rank in range(1, 14)]

    def shuffle(self, seed: int | None = None) -> None:
        """Shuffle the cards that are left. A seed, or `random.seed`, makes it repeatable."""
        if seed is None:
            random.shuffle(self._cards)
        else:
            random.Random(seed).shuffle(self._cards)

    def deal(self) -> Card:
        """Remove and return the top card."""
        if not self._cards:
            raise EmptyDeckError("the deck is empty: all 52 cards have been dealt")
        return self._cards.pop(0)

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        """The cards that are left, from the top, without dealing them."""
        return iter(tuple(self._cards))

    def __repr__(self) -> str:
        return f"<Deck of {len(self)} cards>"


def display(cards: Iterable[Card], columns: int = 13) -> None:
    """Print a run of cards, such as a hand or a deck, with `columns` of them on each line."""
    if columns < 1:
        raise InputError(f"columns must be 1 or more, not {columns}")
    labels = [f"{card!s:>3}" for card in cards]
    for first in range(0, len(labels), columns):
        print(*labels[first : first + columns])


def _tidy(spelling: object) -> str:
    return str(spelling).translate(_WITHOUT_SELECTORS).strip().upper()
