"""Decks in JSON: game records, piles by name, and cards as objects."""

import re
from collections.abc import Mapping

from patience._contract.game import GameType
from patience._errors import InputError, quote
from patience._formats.card_words import read_cards
from patience._formats.deals import parse_deal, shuffled
from patience._formats.deck_files.boards import board_lines, read_boards
from patience._formats.deck_files.lists import numbered_lines, read_list
from patience._formats.deck_files.piles import Entry, Line, is_pile_name, pile_named
from patience._formats.deck_files.tables import card_columns
from patience._formats.files import pieces_of
from patience._formats.json_objects import Fields, as_text, find_objects
from patience.cards import Card

_DECK_KEYS = ("deck", "cards")
_SOLVITAIRE_KEY = "tableau piles"


def read_objects(text: str, game: GameType) -> list[list[Entry]]:
    """The cards of each object."""
    decks: list[list[Entry]] = []
    for line, fields in find_objects(pieces_of(text), (*_DECK_KEYS, "deal", "game")):
        try:
            if isinstance(fields, InputError):
                raise fields
            decks.append(_entries(fields, line, game))
        except InputError as error:
            cause = str(error).removeprefix(f"line {line}: ")
            raise InputError(f"line {line}: {cause}") from None
    return decks


def _entries(fields: Fields, line: int, game: GameType) -> list[Entry]:
    deck = next(filter(None, map(fields.get, _DECK_KEYS)), None)
    if isinstance(deck, str):
        entries = read_list((Line(line, text) for _, text in numbered_lines(deck)), game)
        if not entries:
            read_cards(deck)
    elif deck:
        entries = [Entry(card, line) for card in _cards(deck)]
    elif boards := read_boards(board_lines(fields, line), game):
        return [entry for board in boards for entry in board]
    elif _SOLVITAIRE_KEY in fields or any(is_pile_name(key, game) for key in fields):
        return _piles(fields, line, game)
    elif fields.get("deal"):
        entries = []
    else:
        return [Entry(card, line) for card in _cards(fields)]
    return _with_deal(entries, fields, line, game)


def _with_deal(entries: list[Entry], fields: Fields, line: int, game: GameType) -> list[Entry]:
    """A record's deck, or else the cards of its deal number. The two must agree."""
    name = re.sub(r"[\s_]+", "-", str(fields.get("game") or game.name).strip().lower())
    if name != game.name and not entries:
        raise InputError(f'the record is of another game, {quote(name)}, and has no "deck"')
    if name != game.name or not fields.get("deal"):
        return entries
    deal = parse_deal(as_text(fields["deal"], '"deal"'))
    dealt = game.arrange(shuffled(deal, game.microsoft_deals))
    if tuple(entry.card for entry in entries) != dealt[: len(entries)]:
        raise InputError(f'"deck" is not the cards of deal {deal}; keep only one of the two')
    return entries or [Entry(card, line) for card in dealt]


def _piles(fields: Fields, line: int, game: GameType) -> list[Entry]:
    if not game.piles:
        raise InputError(f"this is a Solvitaire deal, and {game.name} does not start from piles")
    entries = []
    for key, value in fields.items():
        if is_pile_name(key, game):
            if isinstance(value, list) and len(value) > 1 and any(map(_is_stack, value)):
                raise InputError(f"{quote(key)} has stacks of cards, so this is no opening deal")
            cards = _cards(value)
            if _SOLVITAIRE_KEY in fields and pile_named(key, game) == len(game.piles) - 1:
                cards.reverse()  # Solvitaire lists what is left to deal with its top card last.
            entries += [Entry(card, line, Line(line, key)) for card in cards]
        elif isinstance(value, list) and any(value) and key != "moves":
            raise InputError(f"the game starts with no pile called {quote(key)}")
    return entries


def _is_stack(value: object) -> bool:
    return isinstance(value, list) and len(value) > 1


def _cards(value: object) -> list[Card]:
    if isinstance(value, list):
        return [card for item in value for card in _cards(item)]
    if isinstance(value, Mapping):  # Its keys are as the header of a table.
        columns, cells = card_columns(list(value)), list(value.values())
        if not columns:
            raise InputError('the JSON has no "deck", "deal", piles or cards')
        value = " of ".join(str(cells[column]) for column in columns)
    return read_cards(str(value)) or [Card.parse(str(value))]
