"""A list of cards, with any titles, labels, row numbers and comments."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from patience._errors import InputError, quote
from patience._formats.deck_files.entries import Dealer, Entry, Line, on_line, refuse_prose
from patience._formats.deck_files.piles import is_pile_name, piles_named
from patience._formats.deck_files.words import (
    Item,
    count_words,
    first_slip,
    has_words,
    holds_card,
    is_prose,
    may_hide_card,
    only_cards,
    read_items,
    without_comment,
)
from patience.cards import Card

_MOST_WORDS_IN_ALL = 60_000  # Room for a thousand decks.
_MOST_WORDS = 1000
_BACKWARDS = re.compile(
    r"\b(?:top (?:card )?(?:is )?last|bottom (?:card )?(?:first|to|up)|from (?:the )?bottom"
    r"|last card (?:is )?(?:first|(?:on |the )?top)|reversed?|backwards?)\b",
    re.IGNORECASE,
)
_MARKED_NUMBER = re.compile(r"\s*\d+[.):]")
_LONGEST_ROW_NUMBER = 6
_WORD_AND_COLON = re.compile(r"""\b[A-Za-z]++['"]?\s*+:""")
_FIRST_WORD = re.compile(r"\W*(?:the )?[a-z]+\b", re.IGNORECASE)


def numbered_lines(text: str) -> list[Line]:
    if count_words(without_comment(text)) > _MOST_WORDS_IN_ALL:
        raise InputError(f"over {_MOST_WORDS_IN_ALL:,} words is too many for a deck file")
    return [Line(*line) for line in enumerate(text.split("\n"), 1)]


def read_list(lines: Iterable[Line], game: Dealer) -> list[Entry]:
    reader = _Reader(game)
    for number, text in lines:
        content = without_comment(text)
        if has_words(content):
            with on_line(number):
                for part in _at_each_label(content, game):
                    reader.read(Line(number, part))
        else:
            reader.after_gap = True
    for title in reader.titles:  # Prose may follow the last card, unless it is one more.
        if may_hide_card(title.text):
            refuse_prose(title)
    return reader.entries


class _Reader:
    def __init__(self, game: Dealer) -> None:
        self.entries: list[Entry] = []
        self.titles: list[Line] = []
        self.after_gap = True
        self._game = game
        self._label = ""
        self._words = 0
        self._row: int | None = None

    def read(self, line: Line) -> None:
        items = self._counted_items(line.text)
        label, rest = _split_label(line.text, self._game)
        items = self._without_row_number(list(read_items(rest)) if label else items, rest)
        if label:
            _check_order(label, self._game)
            self._label = label.strip()
            self.after_gap |= not items
        elif is_prose(items):
            _check_order(line.text, self._game)
            self.titles.append(line)
            self._label, self.after_gap = "", True
            return
        for card in only_cards(items):
            titles = tuple(self.titles)
            self.entries.append(Entry(card, line.number, self._label, titles, self.after_gap))
            self.titles, self.after_gap = [], False

    def _counted_items(self, text: str) -> list[Item]:
        items = []
        for item in read_items(text):
            self._words = 0 if isinstance(item, Card) else self._words + 1
            if self._words > _MOST_WORDS:
                raise InputError(f"over {_MOST_WORDS} words without a card is too many for a deck")
            items.append(item)
        return items

    def _without_row_number(self, items: list[Item], text: str) -> list[Item]:
        """A number that does not follow from those above may be a card that has lost its suit."""
        match items:
            case [str(word), _, *_] if word.isdecimal() and len(word) <= _LONGEST_ROW_NUMBER:
                numbered = self._row is not None or self.after_gap or _MARKED_NUMBER.match(text)
                expected = (0, 1, len(self.entries) + 1, (self._row or 0) + 1)
                if numbered and int(word) in expected:
                    self._row = int(word)
                    return items[1:]
        return items


def _at_each_label(text: str, game: Dealer) -> Iterator[str]:
    """A line such as "Base: 4C, Cross: 5H QC", cut before each pile's name that follows a card."""
    start = 0
    for match in islice(_WORD_AND_COLON.finditer(text), _MOST_WORDS):
        if piles_named(match[0], game) and holds_card([*read_items(text[start : match.start()])]):
            yield text[start : match.start()]
            start = match.start()
    yield text[start:]


def _split_label(text: str, game: Dealer) -> tuple[str, str]:
    """Prose before a colon is a label, and so is a pile's name without one."""
    label, colon, rest = text.partition(":")
    words = list(read_items(label)) if colon else []
    if is_prose(words) and not holds_card(words) and first_slip(words) is None:
        items = list(read_items(rest))
        if not items or (holds_card(items) and not is_prose(items)):
            return label, rest
        if piles_named(label, game) and may_hide_card(rest):
            return label, rest
    if is_pile_name(text, game) and not may_hide_card(text):
        return text, ""
    if (start := _FIRST_WORD.match(text)) and is_pile_name(start[0], game):
        rest = text[start.end() :]
        if not is_prose(list(read_items(rest))):
            return start[0], rest
    return "", text


def _check_order(prose: str, game: Dealer) -> None:
    """Refuse a title or label which says that the cards are not in dealing order."""
    piles = piles_named(prose, game)
    if _BACKWARDS.search(prose) or piles != sorted(piles):
        raise InputError(
            f"{quote(prose.strip())} suggests another order; list the cards as they are dealt, "
            "top first, or put # before these words"
        )
