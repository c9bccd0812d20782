"""Playing cards and a deck, for these games or for your own.

>>> Card(8, "S"), Card("Q", "h").get_value(), str(Card.parse("t♥"))
(Card(8, 'S'), 10, '10H')
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator
from functools import total_ordering

from patience._checks import check_type, shuffle, whole_number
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
_OLD_SLOTS = {"_rank": "rank", "_suit": "suit"}  # In the pickles of release 1.
# Phones put a variation selector after a suit symbol.
_WITHOUT_SELECTORS = {0xFE0E: None, 0xFE0F: None}


@total_ordering
class Card:
    """One playing card. It never changes, equal cards hash alike, and cards sort by rank and suit.

    The rank is 1-13, or a letter or word such as "Q", "T" or "ace". The suit is a letter, word or
    symbol. Case does not matter.
    """

    __slots__ = ("rank", "suit")  # Not properties: the rules read them in their inner loops.
    rank: int
    """1 for an ace, up to 13 for a king."""
    suit: str
    """One of "C", "D", "H" and "S"."""

    def __init__(self, rank: int | str, suit: str) -> None:
        known_rank = _RANK_SPELLINGS.get(_tidy(rank))
        known_suit = _SUIT_SPELLINGS.get(_tidy(suit))
        if known_rank is None:
            raise InputError(f"{quote(rank)} is not a rank; use 1-13, A, T, J, Q or K")
        if known_suit is None:
            raise InputError(f"{quote(suit)} is not a suit; use C, D, H or S")
        object.__setattr__(self, "rank", known_rank)
        object.__setattr__(self, "suit", known_suit)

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
    def is_red(self) -> bool:
        return self.suit in "DH"

    @property
    def code(self) -> str:
        """Two characters, rank first, as in a game record: "TH"."""
        return _RANK_LETTERS[self.rank - 1] + self.suit

    @property
    def name(self) -> str:
        """The card in words: "ten of hearts"."""
        return f"{_RANK_NAMES[self.rank - 1]} of {_SUIT_NAMES[self.suit]}"

    def get_rank(self) -> int:
        """The same as `rank`."""
        return self.rank

    def get_suit(self) -> str:
        """The same as `suit`."""
        return self.suit

    def get_value(self) -> int:
        """1 for an ace, 10 for a face card, otherwise the rank."""
        return min(self.rank, 10)

    def has_same_color(self, other: Card) -> bool:
        return self.is_red == check_type(other, Card, "the other card", "a Card").is_red

    def __setattr__(self, name: str, value: object) -> None:
        if name in Card.__slots__:
            raise AttributeError("a card cannot be changed")
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        if name in Card.__slots__:
            raise AttributeError("a card cannot be changed")
        super().__delattr__(name)

    def __setstate__(self, state: tuple[dict[str, object] | None, dict[str, object]]) -> None:
        for name, value in ((state[0] or {}) | state[1]).items():
            object.__setattr__(self, _OLD_SLOTS.get(name, name), value)

    def __lt__(self, other: Card) -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return (self.rank, self.suit) < (other.rank, other.suit)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return self.rank == other.rank and self.suit == other.suit

    def __hash__(self) -> int:
        return hash((self.rank, self.suit))

    def __repr__(self) -> str:
        return f"Card({self.rank}, {self.suit!r})"

    def __str__(self) -> str:
        return self.code.replace("T", "10")

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def _repr_html_(self) -> str:
        from patience._pictures.notebook import cards_html

        return cards_html([self])


class Deck:
    """The 52 cards, dealt from the top. Unshuffled, it runs ace to king in C, D, H, S."""

    def __init__(self) -> None:
        self._cards = [Card(rank, suit) for suit in _SUIT_NAMES for rank in range(1, 14)]

    def shuffle(self, seed: int | None = None) -> None:
        """Shuffle the cards that are left. A seed, or `random.seed`, makes it repeatable."""
        shuffle(self._cards, seed)

    def deal(self) -> Card:
        """Remove and return the top card."""
        if not self._cards:
            raise EmptyDeckError("the deck is empty: all its cards have been dealt")
        return self._cards.pop(0)

    def discard(self, n: int) -> None:
        """Remove the top `n` cards, or as many as there are."""
        del self._cards[: whole_number(n, "the number of cards", least=0)]

    def top(self) -> Card | None:
        """The card that `deal` would give, which stays in the deck."""
        return self._cards[0] if self._cards else None

    def bottom(self) -> Card | None:
        return self._cards[-1] if self._cards else None

    def add_card_top(self, card: Card) -> None:
        self._cards.insert(0, check_type(card, Card, "what is added", "a Card"))

    def add_card_bottom(self, card: Card) -> None:
        self._cards.append(check_type(card, Card, "what is added", "a Card"))

    def cards_left(self) -> int:
        return len(self._cards)

    def is_empty(self) -> bool:
        return not self._cards

    # Versions of the course's module differ in these names.
    cards_count = cards_left
    empty = is_empty

    def display(self, columns: int = 13) -> None:
        """Print the cards that are left, from the top."""
        display(self, columns)

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        """The cards that are left, from the top, without dealing them."""
        return iter(tuple(self._cards))

    def __repr__(self) -> str:
        return f"<Deck of {len(self)} cards>"

    def __str__(self) -> str:
        return "\n".join(_rows(self, 13))

    def _repr_html_(self) -> str | None:
        from patience._pictures.notebook import cards_html

        return cards_html(self._cards) if self._cards else None


def display(cards: Iterable[Card], columns: int = 13) -> None:
    """Print a run of cards, such as a hand or a deck, with `columns` of them on each line."""
    for row in _rows(cards, whole_number(columns, "columns", least=1)):
        print(row)


def _rows(cards: Iterable[Card], columns: int) -> list[str]:
    labels = [f"{card!s:>3}" for card in cards]
    return [" ".join(labels[first : first + columns]) for first in range(0, len(labels), columns)]


def _tidy(spelling: object) -> str:
    return str(spelling).translate(_WITHOUT_SELECTORS).strip().upper()
