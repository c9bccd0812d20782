"""From the cards of a file to whole decks in dealing order."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from patience._contract.layout import Cards
from patience._errors import InputError
from patience._formats.deck_files.entries import Dealer, Entry, refuse_prose
from patience._formats.deck_files.piles import in_dealing_order
from patience._formats.deck_files.words import may_hide_card
from patience.cards import Card, Deck

_FULL = 52
_MOST_SLIPS = 2
_MOST_NAMED = 5


def split_decks(entries: list[Entry], needed: int) -> list[list[Entry]]:
    """One deck if it nearly is one. Else cut at titles, gaps, lines or every 52, as fits best."""

    def faults(decks: Iterable[list[Entry]]) -> int:
        sizes = ((len(deck), len({entry.card for entry in deck})) for deck in decks)
        return sum(size - distinct + max(needed - size, 0) for size, distinct in sizes)

    def cut(places: Iterable[int]) -> list[list[Entry]]:
        return [entries[start:end] for start, end in pairwise([0, *places, len(entries)])]

    if faults([entries]) <= _MOST_SLIPS:
        return [entries]
    later = range(1, len(entries))
    cuts: tuple[list[int], ...] = (
        [],
        [i for i in later if entries[i].titles],
        [i for i in later if entries[i].after_gap],
        [i for i in later if entries[i].line != entries[i - 1].line],
        [i for i in later if i % _FULL == 0],
    )
    return min(map(cut, cuts), key=lambda decks: (faults(decks), len(decks)))


def make_deck(entries: Sequence[Entry], game: Dealer) -> Cards:
    _check_titles(entries)
    lines: dict[Card, int] = {}
    for card, line, *_ in entries:
        if card in lines:
            raise InputError(
                f"line {line}: {_name(card)} appears twice, first on line {lines[card]}"
            )
        lines[card] = line
    try:
        cards = check_deck(lines, game.cards_needed)
    except InputError as error:
        if entries and (titles := entries[0].titles):
            raise InputError(f"{error} (line {titles[-1].number} was read as a title)") from None
        raise
    return in_dealing_order(entries, game) if game.piles else cards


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


def _check_titles(entries: Sequence[Entry]) -> None:
    """Prose is dropped only above a deck, and only where it cannot stand for one of its cards."""
    for place, entry in enumerate(entries):
        for title in entry.titles:
            if place > 0 or (len(entries) < _FULL and may_hide_card(title.text)):
                refuse_prose(title)


def _name(card: Card) -> str:
    return f"the {card.name} ({card})"
