"""Labels that name a game's piles, and so say where their cards go."""

import re
from collections.abc import Sequence
from itertools import groupby

from patience._contract.layout import Cards
from patience._errors import InputError, quote
from patience._formats.deck_files.entries import Dealer, Entry


def piles_named(text: str, game: Dealer) -> list[int]:
    """The places in `game.piles` of those that a text names, in its order."""
    places = {name: i for i, (names, _) in enumerate(game.piles) for name in names.split()}
    words = re.findall("[a-z]+", text.lower())
    found = (places.get(word, places.get(word.removesuffix("s"))) for word in words)
    return list(dict.fromkeys(place for place in found if place is not None))


def pile_named(text: str, game: Dealer) -> int | None:
    """The place of the one pile that a text names."""
    places = piles_named(text, game)
    return places[0] if len(places) == 1 else None


def is_pile_name(text: str, game: Dealer) -> bool:
    """Whether a text is no more than a pile's name: "The cross" is, and "Base game" is not."""
    fillers = r"\b(?:the|piles?|cards?|first|top|from|start|starting)\b"
    words = re.findall(r"[^\W\d_]+", re.sub(fillers, "", text.lower()))
    return pile_named(text, game) is not None and all(piles_named(word, game) for word in words)


def in_dealing_order(entries: Sequence[Entry], game: Dealer) -> Cards:
    """Each pile's cards in turn. Those with no pile's label go to the one that is not named."""
    sizes = [size for _, size in game.piles]
    runs = [list(run) for _, run in groupby(entries, key=lambda entry: entry.label)]
    places = [pile_named(run[0].label, game) for run in runs]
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
            f"line {stranger.line}: cannot tell which pile {quote(stranger.label)} is; "
            f"use the labels {', '.join(names.split()[0] for names, _ in game.piles)}"
        )
    elif not _mark_a_plain_list(places, lengths, sizes):
        raise InputError(_misfit(piles, game))
    return tuple(entry.card for entry in entries)


def _mark_a_plain_list(places: list[int | None], lengths: list[int], sizes: list[int]) -> bool:
    """Whether each pile's label stands where its dealing starts, as in "Cross:", "The rest:"."""
    if places == [len(sizes) - 1] and sizes[-1] > 1:  # Until it is dealt, all is stock.
        return True
    named = [place for place in places if place is not None]
    return named == sorted(named) and all(
        sum(lengths[: places.index(place)]) == sum(sizes[:place]) for place in named
    )


def _by_number(pile: list[Entry]) -> list[Entry]:
    """The label "Cross 1" comes before "Cross 2", wherever each stands."""
    numbers = {entry.label: re.findall("[0-9]{1,2}$", entry.label) for entry in pile}
    if not all(numbers.values()):
        return pile
    return sorted(pile, key=lambda entry: int(numbers[entry.label][0]))


def _misfit(piles: list[list[Entry]], game: Dealer) -> str:
    for pile, (names, size) in zip(piles, game.piles, strict=True):
        if pile and len(pile) != size:
            return f"line {pile[0].line}: the {names.split()[0]} has {len(pile)} cards, not {size}"
    return "the labels leave out more than one pile; label every pile, or none"
