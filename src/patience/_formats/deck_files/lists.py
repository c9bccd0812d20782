"""A list of cards, with any titles, labels, row numbers and comments."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from patience._contract.game import GameType
from patience._errors import InputError, quote
from patience._formats.card_words import (
    Word,
    cards_in,
    cards_in_prose,
    is_prose,
    read_words,
    split_words,
)
from patience._formats.deck_files.piles import Entry, Line, Remark, is_pile_name, piles_named

_MOST_WORDS = 60_000  # Room for a thousand decks.
# A spreadsheet's error stands where a card should, so it is kept.
_COMMENT = re.compile(r"(#(?:N/A|NAME\?|(?:REF|VALUE|NUM|NULL|DIV/0|ERROR)!)(?! [a-z]{3})).*|#.*")
_TOP_LAST = r"top (card )?(is )?last|bottom (card )?(first|to top)|last card (is )?(first|on top)"
_TITLE_BACKWARDS = re.compile(rf"\b({_TOP_LAST})\b", re.IGNORECASE)
_LABEL_BACKWARDS = re.compile(
    rf"\b({_TOP_LAST}|bottom up|from (the )?bottom(?! of)|last card (is )?(the )?top)\b"
    r"|\b(reversed?|backwards?)\b( order\b|(?! \w))",
    re.IGNORECASE,
)
_LINKS = {"the", "and", "then", "first", "card", "cards", "pile", "piles", "plus"}
_ROW_NUMBER = re.compile(
    r"\W*+(?:(?:row|card|line|no)\W++)?(\d{1,6})\b((?:[.):] ?)?)", re.IGNORECASE
)
# With any number that is not a rank: "Cross 2" of "Cross 2 5H", but "Base" of "Base 4 of clubs".
_FIRST_WORD = re.compile(
    r"\W*+(?:the )?[a-z]+\b(?: [\d-]+(?= (?!of |[cdhs]\b|club|diamond|heart|spade)\w))?",
    re.IGNORECASE,
)
_LABEL_WORD = r"\b(?!clubs|diamonds|hearts|spades)[a-z]{3,}+"
_LABEL = re.compile(rf"""(?:{_LABEL_WORD},? ){{0,3}}{_LABEL_WORD}['"]?\s*+:""", re.IGNORECASE)


def without_comment(text: str) -> str:
    return _COMMENT.sub(r"\1", text)


def numbered_lines(text: str) -> list[Line]:
    """Those that are not empty."""
    if len(split_words(without_comment(text))) > _MOST_WORDS:
        raise InputError(f"over {_MOST_WORDS:,} words is too many for a deck file")
    return [Line(number, line) for number, line in enumerate(text.split("\n"), 1) if line]


def read_list(lines: Iterable[Line], game: GameType) -> list[Entry]:
    """Each card, with its label and any other words. A line of prose gives no cards."""
    entries: list[Entry] = []
    remarks: list[Remark] = []
    label, previous, row = Line(0, ""), -1, None
    for number, text in _parts(lines, game):
        after_gap = number > previous + 1
        new_label, rest = _split_label(text, game)
        words = read_words(rest)
        match = _ROW_NUMBER.match(rest)
        # "1,H" is an ace, but "1. H" is a numbered card that has lost its rank.
        if match and (match[2] in (". ", ") ") or (match[1] in words[:2] and words[1:])):
            # A number that does not follow from those above may be a card that has lost its suit.
            is_numbered = row is not None or after_gap or match[2]
            if is_numbered and int(match[1]) in (0, 1, len(entries) + 1, (row or 0) + 1):
                row, words = int(match[1]), read_words(rest[match.end() :])
        is_title = not new_label and is_prose(words)
        cards = [] if is_title else cards_in(words)
        others = " ".join(word for word in words if isinstance(word, str))
        if is_title and not entries:  # It is about the whole deck, and "Base game" is no pile.
            label = Line(number, "")
            check_order(number, text, game, is_title=not piles_named(text, game))
        else:
            if new_label or is_title:
                label = Line(number, (new_label or text).strip())
            check_order(number, f"{new_label} {others}", game, is_title=False)
        if cards and piles_named(others, game):
            raise InputError(f"line {number}: put a pile's name before its cards, with a colon")
        if len(cards) < len(words):
            remarks.append(Remark(Line(number, rest), words, is_title))
        for card in cards:
            entries.append(Entry(card, number, label, tuple(remarks), after_gap))
            remarks, after_gap, previous = [], False, number
    if entries:
        entries[-1] = entries[-1]._replace(remarks=(*entries[-1].remarks, *remarks))
    elif remarks:  # Every line was taken for prose, so say why.
        line, words, _ = max(remarks, key=lambda remark: bool(cards_in(remark.words)))
        if cards_in(words):
            raise InputError(f"line {line.number}: {quote(line.text)} has more than cards on it")
    return entries


def check_numbering(remarks: Iterable[Remark]) -> None:
    """Refuse cards that are each given a number, if the numbers put them in another order."""
    rows = [(remark.line.number, _numbers(remark.words)) for remark in remarks]
    for end in 0, -1:
        numbered = [(numbers[end], line) for line, numbers in rows if numbers]
        if len(dict(numbered)) == len(numbered) > 3:
            for (before, _), (number, line) in pairwise(numbered):
                if number < before:
                    raise InputError(f"line {line}: the cards are numbered out of order; sort them")


def _numbers(words: list[Word]) -> list[int]:
    digits = (word for word in words if isinstance(word, str) and word.isdecimal())
    return [int(word[:9]) for word in digits] if cards_in(words) else []


def _parts(lines: Iterable[Line], game: GameType) -> Iterator[Line]:
    """The lines that have words, with "Base: 4C, Cross: 5H QC" cut before each label."""
    for number, line in lines:
        text, start, searched = without_comment(line), 0, 0
        is_list = ":" in text and not is_prose(read_words(text))
        for match in _LABEL.finditer(text):
            if is_list or piles_named(match[0], game):
                if cards_in_prose(text[searched : match.start()]):
                    yield Line(number, text[start : match.start()])
                    start = match.start()
                searched = match.start()
        if split_words(text[start:]):
            yield Line(number, text[start:])


def _split_label(text: str, game: GameType) -> tuple[str, str]:
    """Prose before a colon is a label, and so is a pile's name without one."""
    label, colon, rest = text.partition(":")
    if colon and is_prose(read_words(label)) and not cards_in_prose(label):
        words = read_words(rest)
        if not words or (cards_in(words) and (not is_prose(words) or is_pile_name(label, game))):
            return label, rest
    if is_pile_name(text, game) and not cards_in_prose(text):
        return text, ""
    if (start := _FIRST_WORD.match(text)) and is_pile_name(start[0], game):
        rest = text[start.end() :]
        if not is_prose(read_words(rest)):
            return start[0], rest
    return "", text


def check_order(number: int, text: str, game: GameType, *, is_title: bool) -> None:
    """Refuse words which say that the cards are not written in dealing order."""
    piles = piles_named(text, game)
    only_piles = len(piles) == len({*re.findall("[a-z]+", text.lower())} - _LINKS)
    backwards = _TITLE_BACKWARDS if is_title else _LABEL_BACKWARDS
    if backwards.search(text) or (only_piles and piles != sorted(piles)):
        raise InputError(
            f"line {number}: {quote(text.strip())} suggests another order; "
            "list the cards as they are dealt, top first, or put # before these words"
        )
