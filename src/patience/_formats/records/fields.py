"""From a JSON object to a record, by replaying it."""

from collections.abc import Mapping

from patience._contract.game import GameType
from patience._contract.layout import Cards
from patience._contract.state import State
from patience._errors import InputError, MoveError, quote
from patience._formats.deck_files import check_deck, parse_deck
from patience._formats.json_objects import as_text
from patience._formats.records.record import FORMAT, Record
from patience._games import GAMES, find_game
from patience.cards import Card

KEYS = ("format", "game", "rules", "deal", "deck", "moves")


def record_from_fields(fields: Mapping[str, object]) -> Record:
    """Check every field and move. The result spells its cards and moves the standard way."""
    _check_format(fields.get("format"))
    name = _word(fields, "game")
    if name is None and "tableau piles" in fields:
        raise InputError("this is a Solvitaire deal, not a record; name the game and use --deck")
    if name is None:
        raise InputError(f'the record has no "game"; it must be {" or ".join(GAMES)}')
    record = _unplayed(find_game(name), fields)
    return record._replace(moves=_replayed(record.start(), fields.get("moves")))


def _check_format(value: object) -> None:
    if value is None:
        return
    version = f"{value:g}" if isinstance(value, float) else as_text(value, '"format"').strip()
    if version == str(FORMAT):
        return
    if version.replace(".", "", 1).isdecimal() and float(version) > FORMAT:
        raise InputError(
            f"the record has format {quote(version)}, and this version of patience reads format "
            f"{FORMAT}; upgrade patience to open it"
        )
    raise InputError(f'{quote(value)} is not a record format; "format" must be {FORMAT}')


def _unplayed(game: GameType, fields: Mapping[str, object]) -> Record:
    rules, deal = _word(fields, "rules"), _word(fields, "deal")
    deck = _deck(fields.get("deck"), game)
    if deal is None:
        if deck is None:
            raise InputError('the record needs a "deal" or a "deck"')
        return Record.from_deck(game, deck, rules)
    record = Record.from_deal(game, deal, rules)
    if deck is not None and deck != record.deck[: len(deck)]:
        raise InputError(f'"deck" is not the cards of deal {record.deal}; keep only one of the two')
    return record


def _deck(value: object, game: GameType) -> Cards | None:
    if value in (None, "", []):
        return None
    if isinstance(value, str):
        return parse_deck(value, game)
    if not isinstance(value, list):
        raise InputError('"deck" must be a list of cards, such as ["5H", "QC"]')
    cards = tuple(Card.parse(as_text(word, "a card")) for word in value)
    check_deck(cards, game.cards_needed)
    return cards


def _replayed(state: State, moves: object) -> tuple[str, ...]:
    if moves is None:
        return ()
    if not isinstance(moves, list):
        raise InputError('"moves" must be a list')
    names = []
    for number, value in enumerate(moves, 1):
        text = as_text(value, f"move {number}")
        try:
            move, state = state.play(text)
        except MoveError as error:
            raise InputError(f"move {number} ({quote(text)}) is illegal: {error}") from None
        names.append(move)
    return tuple(names)


def _word(fields: Mapping[str, object], key: str) -> str | None:
    """A field as text, or None if it is missing, null or blank."""
    value = fields.get(key)
    return None if value is None else as_text(value, f'"{key}"').strip() or None
