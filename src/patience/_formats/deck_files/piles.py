"""The cards as a deck file gives them, and the labels that say which pile each belongs to."""

import re
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from patience._contract.game import GameType
from patience._contract.layout import Cards
from patience._errors import InputError, quote
from patience._formats.card_words import Word
from patience.cards import Card


class Line(NamedTuple):
    number: int
    text: str


class Remark(NamedTuple):
    """A line with words that are not its cards, its label or its row number."""

    line: Line
    words: list[Word]
    is_title: bool
    """Whether the whole line is prose."""


class Entry(NamedTuple):
    """A card in a file."""

    card: Card
    line: int
    label: Line = Line(0, "")
    """The last one before the card, such as "Cross"."""
    remarks: tuple[Remark, ...] = ()
    """Those since the card before. The last card also has those after it."""
    after_gap: bool = False
    """Whether a line without cards comes just before it."""


def piles_named(text: str, game: GameType) -> list[int]:
    """The places in `game.piles` of those that a text names, in its order."""
    places = {name: i for i, (names, _) in enumerate(game.piles) for name in names.split()}
    words = re.findall("[a-z]+", text.lower())
    found = (places.get(word, places.get(word.removesuffix("s"))) for word in words)
    return list(dict.fromkeys(place for place in found if place is not None))


def pile_named(text: str, game: GameType) -> int | None:
    """The place of the one pile that a text names."""
    places = piles_named(text, game)
    return places[0] if len(places) == 1 else None


def is_pile_name(text: str, game: GameType) -> bool:
    """Whether a text is no more than a pile's name: "The cross" is, and "Base game" is not."""
    fillers = r"\b(?:the|piles?|cards?|first|top|from|start|starting)\b"
    words = re.findall(r"[^\W\d_]+", re.sub(fillers, "", text.lower()))
    return pile_named(text, game) is not None and all(piles_named(word, game) for word in words)


def in_dealing_order(entries: Sequence[Entry], game: GameType) -> Cards:
    """Each pile's cards in turn. Those with no pile's label go to the one that is not named."""
    sizes = [size for _, size in game.piles]
    runs = [list(run) for _, run in groupby(entries, key=lambda entry: entry.label.text)]
    places = [pile_named(run[0].label.text, game) for run in runs]
    unnamed = set(range(len(sizes))).difference(places)
    rest = unnamed.pop() if len(unnamed) == 1 else None
    piles: list[list[Entry]] = [[] for _ in sizes]
    for run, named in zip(runs, places, strict=True):
        if (place := rest if named is None else named) is not None:
            piles[place] += run
    lengths = list(map(len, runs))
    if list(map(len, piles)) == sizes:
        entries = [entry for pile in piles for entry in _by_number(pile)]
    elif lengths != sizes and sorted(lengths) == sorted(sizes) and None in places:
        stranger = runs[places.index(None)][0]
        raise InputError(
            f"line {stranger.line}: cannot tell which pile {quote(stranger.label.text)} is; "
            f"use the labels {', '.join(names.split()[0] for names, _ in game.piles)}"
        )
    elif _fit_as_written(places, lengths, sizes) or _has_only_a_title(runs, game):
        parts = groupby(entries, key=lambda entry: pile_named(entry.label.text, game))
        entries = [e for at, part in parts for e in (part if at is None else _by_number([*part]))]
    else:
        for pile, (names, size) in zip(piles, game.piles, strict=True):
            if pile and len(pile) != size:
                name = names.split()[0]
                raise InputError(
                    f"line {pile[0].line}: the {name} has {len(pile)} cards, not {size}"
                )
        raise InputError("the labels leave out more than one pile; label every pile, or none")
    return tuple(entry.card for entry in entries)


def _fit_as_written(places: list[int | None], lengths: list[int], sizes: list[int]) -> bool:
    """Whether each pile's label stands where its dealing starts, as in "Cross:", "The rest:"."""
    dealt, written = [0, *accumulate(sizes)], [0, *accumulate(lengths)]
    named = [place for place in places if place is not None]
    starts = {place: written[places.index(place)] for place in named}
    stock = len(sizes) - 1
    if sizes[stock] > 1 and starts.get(stock) in dealt[:stock]:
        del starts[stock]  # It may also hold the piles that are still to be dealt from it.
    return named == sorted(named) and all(dealt[place] == at for place, at in starts.items())


def _has_only_a_title(runs: list[list[Entry]], game: GameType) -> bool:
    """Whether one label covers the deck and only happens to name a pile, as "Base game:" does."""
    label = runs[0][0].label
    place = pile_named(label.text, game)
    if len(runs) > 1 or place is None or is_pile_name(label.text, game):
        return False
    return sum(entry.label.number == entry.line for entry in runs[0]) != game.piles[place][1]


def _by_number(pile: list[Entry]) -> list[Entry]:
    """Parts stay as written, unless they are counted ("Cross 2", "Cross 1") or are ranges."""
    numbers = {
        entry.label.text: [int(digits) for digits in re.findall("[0-9]{1,3}", entry.label.text)]
        for entry in pile
    }
    lasts = sorted(found[-1] for found in numbers.values() if found)
    are_counted = lasts in (list(range(first, first + len(numbers))) for first in (0, 1))
    if are_counted or all(len(found) == 2 and found[0] < found[1] for found in numbers.values()):
        return sorted(pile, key=lambda entry: numbers[entry.label.text][-1])
    return pile
