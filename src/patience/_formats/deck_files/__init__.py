"""Decks as people type them, paste them, and save them from spreadsheets and other programs.

A file is JSON (`objects`), a table with a header (`tables`) or a list, which may have titles and
labels (`lists`). Each comes down to cards with their lines and labels, from which `decks` makes
one deck or several, and `piles` puts each in dealing order.
"""

import re
import unicodedata
from collections.abc import Callable
from typing import TypeVar

from patience._contract.layout import Cards
from patience._errors import InputError
from patience._formats.deck_files.decks import check_deck, make_deck, split_decks
from patience._formats.deck_files.entries import Dealer
from patience._formats.deck_files.lists import numbered_lines, read_list
from patience._formats.deck_files.tables import as_list
from patience._formats.deck_files.words import read_cards
from patience._formats.files import MB, FilePath, file_name, pieces_of, read_text

__all__ = ["check_deck", "parse_deck", "parse_decks", "read_cards", "read_file"]

T = TypeVar("T")

_MAX_BYTES = 1 * MB
_JSON_OBJECT = re.compile(r'^[ \t[]*+\{\s*+"[^"\n]*+"\s*+:', re.MULTILINE)


def read_file(path: FilePath, parse: Callable[[str, Dealer], T], game: Dealer) -> T:
    """What `parse_deck` or `parse_decks` makes of a file. A refusal names the file."""
    text = read_text(path, _MAX_BYTES)
    try:
        return parse(text, game)
    except InputError as error:
        raise InputError(f"{file_name(path)}: {error}") from None


def parse_deck(text: str, game: Dealer) -> Cards:
    """The one deck in a deck file, in the game's dealing order."""
    decks = parse_decks(text, game)
    if len(decks) > 1:
        raise InputError(
            f"it holds {len(decks):,} decks, and a game takes one; solve and coach take several"
        )
    return decks[0]


def parse_decks(text: str, game: Dealer) -> list[Cards]:
    """Every deck in a deck file. There is at least one."""
    text = unicodedata.normalize("NFKC", "".join(pieces_of(text)))  # Full-width letters.
    if _JSON_OBJECT.search(text):
        from patience._formats.deck_files.objects import read_objects

        listed = read_objects(text, game)
    else:
        entries = read_list(as_list(numbered_lines(text), game), game)
        listed = split_decks(entries, game.cards_needed)
    decks = []
    for number, entries in enumerate(listed, 1):
        try:
            decks.append(make_deck(entries, game))
        except InputError as error:
            raise InputError(f"deck {number}: {error}" if len(listed) > 1 else error) from None
    return decks
