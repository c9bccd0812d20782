"""Telling cards from other words, and slips from both."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from patience._errors import InputError, quote
from patience.cards import Card, Deck

Item = Card | str
"""A card, or a word that is not one."""

_GLYPHS = r"\U0001f0a0-\U0001f0ff"
_PUNCTUATION = r"""\s,;:|.()\[\]{}"'`*=_/>\-\u2013\u2014\u2018\u2019\u201c\u201d\u2022\u2192"""
_HIDDEN = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200e\u200f\u00ad"))
_WORD = re.compile(rf"[{_GLYPHS}]|[^{_PUNCTUATION}\u200b\x1a{_GLYPHS}]+")
# A spreadsheet's "#N/A" or "#REF!" stands where a card should, and starts no comment.
_COMMENT = re.compile(r"#(?!N/A|[A-Z/0]{3,6}[!?]).*")
_PROSE = re.compile(r"[^\W\d_]{3}")
_MISTYPED_CODE = re.compile(
    rf"""^(?: \d\d?\D | [AJQKT][A-Z] | [A-Z][CDHS] )$               # 5X, QX, XH
    | ^(?i: (?:10|[2-9])[cdhs] | [atjqk][cdhs]\d )                 # 5hh, qc5d
    | ^(?i: [atjqk]+[cdhs]+ )+$                                    # QHH, QCKD
    | \d\w?[CDHS] | (?<![A-Z])[AJQKT][CDHS](?![A-Z])               # x9H, 9xH, QHx
    | ^\#                                                          # As in #REF!
    | [\u2660-\u2667{_GLYPHS}] | (?i: clubs|diamonds|hearts|spades )  # FourOfClubs
    """,
    re.VERBOSE,
)
_MOST_SUSPECTS = 20
_RANKS, _, _SUITS = map(set, zip(*(card.name.split() for card in Deck()), strict=True))


def without_comment(text: str) -> str:
    return _COMMENT.sub("", text)


def count_words(text: str) -> int:
    return len(_WORD.findall(text))


def has_words(text: str) -> bool:
    return _WORD.search(text) is not None


def read_items(text: str) -> Iterator[Item]:
    words = _WORD.findall(text.translate(_HIDDEN))
    i = 0
    while i < len(words):
        card, length = _card(words[i]), 1
        if card is None:  # Rank and suit may stand apart: "10 S", "ten of spades".
            length = 3 if i + 1 < len(words) and words[i + 1].lower() == "of" else 2
            card = _card(words[i], words[i + length - 1]) if i + length <= len(words) else None
        yield card or words[i]
        i += length if card else 1


def read_cards(text: str) -> list[Card]:
    """Cards and nothing else, in any spelling that a deck file allows."""
    return only_cards(list(read_items(text)))


def only_cards(items: Sequence[Item]) -> list[Card]:
    """The cards. If there are other words, the one that most likely spoils a card is refused."""
    first = next((i for i, item in enumerate(items) if isinstance(item, str)), None)
    if first is not None:
        items = items[first + (first_slip(items[first : first + _MOST_SUSPECTS]) or 0) :]
        match [item for item in items[:3] if str(item).lower() != "of"]:
            case [str(rank), str(suit), *_] if _is_rank(rank) and not _is_rank(suit):
                raise InputError(
                    f"{quote(suit)} is not a suit; use clubs, diamonds, hearts or spades"
                )
    return [Card.parse(item) if isinstance(item, str) else item for item in items]


def holds_card(items: Sequence[Item]) -> bool:
    return any(isinstance(item, Card) for item in items)


def is_prose(items: Sequence[Item]) -> bool:
    """Mostly words, and more than a slip: "Deck as dealt" is prose, but not "1S" or "Joker"."""
    words = [item for item in items if isinstance(item, str)]
    if len(items) == 1 and words and words[0].lower() in ("joker", "jokers"):
        return False
    return 2 * len(words) > len(items) and any(map(_PROSE.search, words))


def may_hide_card(text: str) -> bool:
    """Whether prose holds a card, or something that is nearly one."""
    items = list(read_items(re.sub(r"(?<=\w )as(?= \w)", "", text)))  # Not the ace of spades.
    match items:
        case [str(word)] if _resembles(word, _RANKS):
            return True
    is_half_a_card = re.search(r"\d:\s+\w{1,2}\s*$", text) is not None  # "Card 1: Q"
    return is_half_a_card or holds_card(items) or first_slip(items) is not None


def first_slip(items: Sequence[Item]) -> int | None:
    """Where something starts that is nearly a card."""
    words = [item if isinstance(item, str) else "" for item in items]
    for i, word in enumerate(words):
        second, third = [*words[i + 1 : i + 3], "", ""][:2]
        if _MISTYPED_CODE.search(word) or _resembles(word, _SUITS) or word.lower() == "joker":
            return i
        if second.lower() == "of" and not third.isdecimal():  # "Deck 1 of 3" is a title.
            if _is_rank(word) or _resembles(word, _RANKS) or _resembles(third, _SUITS):
                return i
        elif word and _resembles(second, _SUITS):
            return i
    return None


def _resembles(word: str, names: set[str]) -> bool:
    from difflib import get_close_matches

    return bool(get_close_matches(word.lower(), names, cutoff=0.75))


def _is_rank(word: str) -> bool:
    return _card(word, "S") is not None


@lru_cache(maxsize=1024)
def _card(word: str, suit: str | None = None) -> Card | None:
    with suppress(InputError):
        return Card.parse(word) if suit is None else Card(word, suit)
    return None
