"""Decks as people type them, paste them, and save them from spreadsheets and other programs.

Take the words that are cards, in order. If they are a whole deck, the rest was prose. In a shorter
deck the other words are checked, since one of them may be a mistyped card.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

from patience._contract.game import GameType
from patience._contract.layout import Cards
from patience._errors import InputError
from patience._formats.card_words import (
    cards_in_prose,
    find_typo,
    is_mistyped_card,
    only_cards,
    read_words,
)
from patience._formats.deck_files.boards import read_boards
from patience._formats.deck_files.lists import check_numbering, numbered_lines, read_list
from patience._formats.deck_files.objects import read_objects
from patience._formats.deck_files.piles import Entry, Remark, in_dealing_order
from patience._formats.deck_files.tables import as_list
from patience._formats.files import MB, FilePath, file_name, pieces_of, read_text
from patience.cards import Card, Deck

T = TypeVar("T")

_MAX_BYTES = 1 * MB
_FULL = 52
_MOST_FAULTS = 2
_MOST_NAMED = 5
_JSON_OBJECT = re.compile(r'^[ \t[]*+\{\s*+"[^"\n]*+"\s*+:', re.MULTILINE)
_CARD_LABEL = re.compile(r"\b(card|top|first|start)\b|\d$", re.IGNORECASE)
_NO_CARD = re.compile(r"[^\W\d]{3,}|1[4-9]|[2-9]\d|\d{3,}")


def read_file(path: FilePath, parse: Callable[[str, GameType], T], game: GameType) -> T:
    """What `parse_deck` or `parse_decks` makes of a file. A refusal names the file."""
    text = read_text(path, _MAX_BYTES)
    try:
        return parse(text, game)
    except InputError as error:
        raise InputError(f"{file_name(path)}: {error}") from None


def parse_deck(text: str, game: GameType) -> Cards:
    """The one deck in a deck file, in the game's dealing order."""
    decks = parse_decks(text, game)
    if len(decks) > 1:
        raise InputError(
            f"it holds {len(decks):,} decks, and a game takes one; solve and coach take several"
        )
    return decks[0]


def parse_decks(text: str, game: GameType) -> list[Cards]:
    """Every deck in a deck file. There is at least one."""
    text = unicodedata.normalize("NFKC", "".join(pieces_of(text)))  # Full-width letters.
    if _JSON_OBJECT.search(text):
        listed = read_objects(text, game)
        if all(len(deck) == 1 for deck in listed):  # Each object is a card.
            listed = _split_decks([deck[0] for deck in listed], game.cards_needed)
    elif not (listed := read_boards(numbered_lines(text), game)):
        entries = read_list(as_list(numbered_lines(text), game), game)
        listed = _split_decks(entries, game.cards_needed)
    decks = []
    for number, entries in enumerate(listed, 1):
        try:
            decks.append(_make_deck(entries, game))
        except InputError as error:
            raise InputError(f"deck {number}: {error}" if len(listed) > 1 else error) from None
    return decks


def check_deck(cards: Iterable[Card], needed: int) -> Cards:
    """The cards, if none is repeated and there are at least `needed`."""
    places: dict[Card, int] = {}
    for place, card in enumerate(cards, 1):
        if card in places:
            raise InputError(f"{_name(card)} appears twice, as cards {places[card]} and {place}")
        places[card] = place
    if not places:
        raise InputError(f"the deck has no cards, and the game needs {needed}")
    if len(places) < needed:
        message = f"the game needs {needed} cards, and the deck has {len(places)}"
        missing = [card for card in Deck() if card not in places]
        if len(missing) == needed - len(places):
            named = ", ".join(map(_name, missing[:_MOST_NAMED]))
            others = len(missing) - _MOST_NAMED
            message += f"; it is missing {named}" + (f" and {others} more" if others > 0 else "")
        raise InputError(message)
    return tuple(places)


def _split_decks(entries: list[Entry], needed: int) -> list[list[Entry]]:
    """One deck if it nearly is one. Else cut at titles, gaps, lines or every 52, as fits best."""

    def faults(decks: Iterable[list[Entry]]) -> int:
        sizes = ((len(deck), len({entry.card for entry in deck})) for deck in decks)
        return sum(size - distinct + max(needed - size, 0) for size, distinct in sizes)

    def cut(places: Iterable[int]) -> list[list[Entry]]:
        return [entries[start:end] for start, end in pairwise([0, *places, len(entries)])]

    if faults([entries]) <= _MOST_FAULTS:
        return [entries]
    later = range(1, len(entries))
    cuts: tuple[list[int], ...] = (
        [],
        [i for i in later if any(remark.is_title for remark in entries[i].remarks)],
        [i for i in later if entries[i].after_gap],
        [i for i in later if entries[i].line != entries[i - 1].line],
        [i for i in later if i % _FULL == 0],
    )
    return min(map(cut, cuts), key=lambda decks: (faults(decks), len(decks)))


def _make_deck(entries: Sequence[Entry], game: GameType) -> Cards:
    lines: dict[Card, int] = {}
    for card, line, *_ in entries:
        if card in lines:
            raise InputError(
                f"line {line}: {_name(card)} appears twice, first on line {lines[card]}"
            )
        lines[card] = line
    remarks = [remark for entry in entries for remark in entry.remarks]
    check_numbering(remarks)
    for remark in remarks if len(lines) < _FULL else ():
        try:
            _check_remark(remark, entries, is_exact=len(lines) == game.cards_needed)
        except InputError as error:
            advice = " (a remark needs a # before it)" * remark.is_title
            raise InputError(f"line {remark.line.number}: {error}{advice}") from None
    try:
        cards = check_deck(lines, game.cards_needed)
    except InputError as error:
        if remarks:
            raise InputError(
                f"{error} (line {remarks[-1].line.number} was read as a title)"
            ) from None
        raise
    return in_dealing_order(entries, game) if game.piles else cards


def _check_remark(remark: Remark, entries: Sequence[Entry], *, is_exact: bool) -> None:
    """Refuse words that may stand for a card. More are let by if the count is just right."""
    (number, text), words, is_title = remark
    if (typo := find_typo(words)) is not None:
        only_cards(words[typo:])
    label, _, rest = text.rpartition(":")
    is_label = label and (_CARD_LABEL.search(label) or label == entries[0].label.text)
    if is_label and (len(rest.strip()) <= len("10 H") or is_mistyped_card(read_words(rest))):
        only_cards(read_words(rest))
    if is_title and not entries[0].line < number < entries[-1].line:
        lacked = set(cards_in_prose(text)).difference(entry.card for entry in entries)
        at_an_end = not is_exact and lacked.intersection((words[0], words[-1]))
        if is_mistyped_card(words) or at_an_end or (lacked and _CARD_LABEL.search(text)):
            only_cards(words)
    elif not is_exact or is_mistyped_card(words) or (is_title and cards_in_prose(text)):
        only_cards(words)
    else:
        only_cards([w for w in words if is_mistyped_card([w]) or not _NO_CARD.fullmatch(str(w))])


def _name(card: Card) -> str:
    return f"the {card.name} ({card})"
