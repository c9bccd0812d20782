"""Finding the cards in a line of text, and the words that look like mistyped cards."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from patience._errors import InputError, quote
from patience.cards import Card, Deck

Word = Card | str

_GLYPHS = r"\U0001f0a0-\U0001f0ff"
_PUNCTUATION = r"""\s,;:|.()\[\]{}"'`*+=_/>\-\u2013\u2014\u2018\u2019\u201c\u201d\u2022\u2192"""
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200e\u200f\u00ad"))
_WORD = re.compile(rf"[{_GLYPHS}]|[^{_PUNCTUATION}\u200b\x1a{_GLYPHS}]+")
_THREE_LETTERS = re.compile(r"[^\W\d_]{3}")
# Everyday words that also spell a card, as in "Deck as dealt" and "Ad hoc".
_ENGLISH = re.compile(r"\b(?:[Aa][sdh]|St|(?<=[A-Z]{3} )AS(?= [A-Z]{3}))(?=\.? \w)")
_RANKS, _, _SUITS = map(frozenset, zip(*(card.name.split() for card in Deck()), strict=True))
_CODE = r"(?:10|[2-9atjqk])[cdhs\u2660-\u2667]"
_MISTYPED = re.compile(
    rf"""\w?{_CODE}+\d? | {_CODE}\w | (?:10|[2-9atjqk])\w[cdhs]   # x9H, QHH, QHx, 9xH
    | (?:{_CODE})+ | \#.* | [{_GLYPHS}]                           # QCKD, #REF!, a joker
    | \w+(?:{"|".join(_SUITS)})                                   # FourOfClubs
    """,
    re.VERBOSE | re.IGNORECASE,
)


def split_words(text: str) -> list[str]:
    return _WORD.findall(text.translate(_INVISIBLE))


def read_words(text: str) -> list[Word]:
    """The words of a text, with a Card for each that is one."""
    words = split_words(text)
    found: list[Word] = []
    i = 0
    while i < len(words):
        card, length = _card(words[i]), 1
        if card is None:  # Rank and suit may stand apart: "10 S", "ten of spades".
            length = 3 if i + 1 < len(words) and words[i + 1].lower() == "of" else 2
            card = _card(words[i], words[i + length - 1]) if i + length <= len(words) else None
        found.append(card or words[i])
        i += length if card else 1
    return found


def cards_in(words: Sequence[Word]) -> list[Card]:
    return [word for word in words if isinstance(word, Card)]


def cards_in_prose(text: str) -> list[Card]:
    """The cards that a title or a label mentions."""
    return cards_in(read_words(_ENGLISH.sub("", text)))


def is_prose(words: Sequence[Word]) -> bool:
    """Whether at most half are cards, and some are real words: "Deck as dealt", but not "1S"."""
    others = [word for word in words if isinstance(word, str)]
    return 2 * len(others) >= len(words) and any(map(_THREE_LETTERS.search, others))


def read_cards(text: str) -> list[Card]:
    """Cards and nothing else, in any spelling that a deck file allows."""
    return only_cards(read_words(text))


def only_cards(words: Sequence[Word]) -> list[Card]:
    """Raises an InputError for the first word that is not a card."""
    for i, word in enumerate(words):
        if isinstance(word, str):
            after = [other for other in words[i + 1 : i + 3] if str(other).lower() != "of"]
            if after and isinstance(after[0], str) and _is_rank(word) and not _is_rank(after[0]):
                raise InputError(
                    f"{quote(after[0])} is not a suit; use clubs, diamonds, hearts or spades"
                )
            Card.parse(word)
    return cards_in(words)


def find_typo(words: Sequence[Word]) -> int | None:
    """Where a mistyped card starts, such as "QHH" or "2 of clbs"."""
    texts = [word.lower() if isinstance(word, str) else "" for word in words]
    for i, word in enumerate(texts):
        match texts[i + 1 : i + 3]:
            case ["of", suit, *_] | [suit, *_] if _is_like(suit, _SUITS):
                if _is_rank(word) or _is_like(word, _RANKS, 0.65):
                    return i
        if _MISTYPED.fullmatch(word) and not (word.isalpha() and str(words[i])[1:].islower()):
            return i
    return None


def is_mistyped_card(words: Sequence[Word]) -> bool:
    """Whether the words as a whole are an attempt at one card: "Queeen", "4 of clovers"."""
    match [word.lower() if isinstance(word, str) else "" for word in words]:
        case [word]:
            is_code = _MISTYPED.fullmatch(word) and not re.fullmatch("[A-Z][a-z]{2,3}", str(*words))
            return bool(is_code) or _is_like(word, _RANKS, 0.8)
        case [half, "of"] | ["of", half]:
            return _is_rank(half) or half in _SUITS
        case [rank, "of", suit]:
            return _is_like(suit, _SUITS) or (_is_rank(rank) and not suit.isdecimal())
    return False


@lru_cache(maxsize=1024)
def _is_like(word: str, names: frozenset[str], likeness: float = 0.75) -> bool:
    from difflib import get_close_matches

    return bool(get_close_matches(word[:20], names, cutoff=likeness))


def _is_rank(word: str) -> bool:
    return _card(word, "S") is not None


@lru_cache(maxsize=1024)
def _card(word: str, suit: str | None = None) -> Card | None:
    with suppress(InputError):
        return Card.parse(word) if suit is None else Card(word, suit)
    return None
