"""A hand or a grid to score, as it is typed, published or printed by this program."""

import re
import unicodedata

from patience._errors import InputError
from patience._formats.card_words import (
    Word,
    cards_in,
    cards_in_prose,
    find_typo,
    is_prose,
    only_cards,
    read_words,
)
from patience._games.grids.rules import Grid
from patience.cards import Card

LONGEST_TEXT = 100_000

_CODE = re.compile(r"(10|[2-9ATJQKX])([CDHS\u2660-\u2667])", re.IGNORECASE)
_CODES = re.compile(rf"(?<![\w\u2660-\u2667])(?:{_CODE.pattern})++(?!\w)", re.IGNORECASE)
_NEAR_CODE = re.compile(r"\d\d?[A-Za-z]|[AJQKT][A-Z]|[A-Z][CDHS]")
_LABEL = re.compile(r"^\W*+([a-z]*+)\W*+(\d\b)?")
_STARTER = re.compile(r"\+|\b(?:starter|cut)\b", re.IGNORECASE)
_AROUND_A_HAND = re.compile(r"(=|\b(total|score|\d+ (point|pt)s?)\b).*|^[a-z \d]+:", re.IGNORECASE)


def read_hand_or_grid(text: str, grid: Grid) -> list[Card]:
    """The cards in spot order, and then any starter. Their count vouches for any other words."""
    if len(text) > LONGEST_TEXT:
        raise InputError(f"over {LONGEST_TEXT:,} characters is too long for a hand or a grid")
    text = re.sub("[\ufe0e\ufe0f\ufeff]", "", unicodedata.normalize("NFKC", text))
    text = _CODES.sub(_spaced, text)
    lines, starters = _without_starter(text.splitlines(), grid)
    lines = _in_spot_order(lines, grid)
    rows = [words for line in lines if cards_in(words := _words(line))]
    for words in rows:
        only_cards([word for word in words if _NEAR_CODE.fullmatch(str(word))])
        if (typo := find_typo(words)) is not None:
            only_cards(words[typo:])
    cards = [card for words in rows for card in cards_in(words)] + starters
    is_whole_hand = len(rows) == 1 and list(grid.hand_sizes) == [len(cards)]
    if len(cards) <= max(grid.hand_sizes) and not is_whole_hand:
        for line in lines:  # The count cannot vouch for these, so any other word may be a card.
            bare = _words(_AROUND_A_HAND.sub("", line))
            only_cards(bare if cards_in(bare) == cards_in(_words(line)) else _words(line))
    elif len(cards) < len(grid.cells) and not is_whole_hand:  # Name what may have spoiled a card.
        for words in rows:
            places = [i for i, word in enumerate(words) if isinstance(word, Card)]
            only_cards(words[places[0] : places[-1]])
    return cards


def _spaced(codes: re.Match[str]) -> str:
    """Parts cards that are run together, and reads an X as a ten."""
    found = _CODE.findall(codes[0])
    return " ".join(("10" if rank in "Xx" else rank) + suit for rank, suit in found)


def _words(line: str) -> list[Word]:
    """None for a title such as "Grid as dealt", whose "as" is no ace."""
    words = read_words(line)
    return [] if is_prose(words) and cards_in(words) and not cards_in_prose(line) else words


def _without_starter(lines: list[str], grid: Grid) -> tuple[list[str], list[Card]]:
    """Take out a card that is marked as the starter, as in "+ 5C", however often it is given."""
    kept, starters = [], set()
    for line in lines:
        parts = _STARTER.split(line) if grid.has_starter else []
        if len(parts) == 2:
            before, after = (cards_in(_words(part)) for part in parts)
            if len(after) == 1:
                starters.add(after[0])
                line = parts[0]
            elif after and len(before) <= 1:
                starter, *hand = before + after
                starters.add(starter)
                line = " ".join(map(str, hand))
        kept.append(line)
    if len(starters) > 1:
        raise InputError(f"there is one starter, not {' and '.join(map(str, sorted(starters)))}")
    return kept, list(starters)


def _in_spot_order(lines: list[str], grid: Grid) -> list[str]:
    """A scorecard gives each card twice, and a board has cards beside its grid."""
    names = [(*_LABEL.findall(line.lower())[0], line) for line in lines]
    rows = [(number, line) for name, number, line in names if name == "row" and number]
    if sum(len(cards_in(_words(line))) for _, line in rows) == len(grid.cells):
        return [line for _, line in sorted(rows, key=lambda row: row[0])]
    if sum(name.startswith("col") and bool(cards_in(_words(line))) for name, _, line in names) > 1:
        raise InputError("give the grid row by row, not by its columns")
    return [line for name, _, line in names if not name.startswith("discard")]
