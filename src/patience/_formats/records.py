"""The game record: a deal and the moves made on it. It is what is saved, shared and solved."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from patience._contract.game import GameType, State
from patience._contract.goal import Goal
from patience._contract.layout import Cards
from patience._errors import InputError, MoveError, quote
from patience._formats.deals import parse_deal, random_deal, shuffled
from patience._formats.files import MB, FilePath, file_name, pieces_of, read_pieces
from patience._formats.json_objects import Found, as_text, find_objects
from patience._games import GAMES, find_game
from patience.cards import Card

FORMAT = 1
# With its history, the longest game takes about 10 MB as `export --all` writes it.
MAX_MOVES = 500_000
MAX_SIZE = 16 * MB
_KEYS = ("format", "game", "rules", "deal", "deck", "moves")


class Record(NamedTuple):
    game: GameType
    rules: str | None
    deal: str | None
    """None for a fixed deck."""
    deck: Cards
    moves: tuple[str, ...] = ()

    @classmethod
    def from_deal(
        cls, game: GameType, deal: str | int | None = None, rules: str | None = None
    ) -> Record:
        """A game not yet begun, on the given deal or a random one."""
        number = random_deal() if deal is None else parse_deal(deal)
        deck = game.arrange(shuffled(number, game.microsoft_deals))
        return cls(game, game.choose_rules(rules), number, deck)

    @classmethod
    def from_deck(cls, game: GameType, deck: Cards, rules: str | None = None) -> Record:
        """A game not yet begun, on cards that have passed `check_deck`."""
        return cls(game, game.choose_rules(rules), None, deck)

    @property
    def origin(self) -> str:
        """Which cards these are: "deal 24, strict"."""
        cards = f"deal {self.deal}" if self.deal else "fixed deck"
        return f"{cards}, {self.rules}" if self.rules else cards

    @property
    def title(self) -> str:
        return f"{self.game.title}, {self.origin}"

    @property
    def goal(self) -> Goal:
        return self.game.goal_under(self.rules)

    def start(self) -> State:
        return self.game.begin(self.deck, self.rules)

    def end(self) -> State:
        return self.start().after(*self.moves)

    def until(self, number: int) -> Record:
        """The same game, with only so many of its moves."""
        return self._replace(moves=self.moves[:number])

    def as_json(self) -> dict[str, object]:
        fields = {
            "format": FORMAT,
            "game": self.game.name,
            "rules": self.rules,
            "deal": self.deal,
            "deck": [card.code for card in self.deck],
            "moves": list(self.moves),
        }
        return {key: value for key, value in fields.items() if value is not None}


def parse_record(text: str) -> Record:
    """The one record in a piece of JSON text. Only files have limits, so any pickle loads."""
    return _only_record(find_objects(pieces_of(text), _KEYS), "the text")


def read_record(path: FilePath, deal: str | None = None) -> Record:
    """The one record in a file, or on standard input for "-"; or its one record of a deal."""
    found, source = record_objects(read_pieces(path)), file_name(path)
    if deal is None:
        return _only_record(found, source)
    number = parse_deal(deal)
    wanted = (each for each in found if _may_be_of(number, each.fields))
    return _only_record(wanted, source, f" of deal {number}")


def read_records(path: FilePath) -> Iterator[Record]:
    """Each record of a file of any length, as soon as it has arrived. A bad one ends them."""
    return _records(record_objects(read_pieces(path)), file_name(path))


def record_objects(pieces: Iterable[str]) -> Iterator[Found]:
    """Each JSON object of a text, for `record_from_fields`, going on past any that are spoiled."""
    too_long = InputError(f"the record is over the limit of {MAX_MOVES:,} moves")
    for line, fields in find_objects(pieces, _KEYS, MAX_SIZE):
        yield Found(line, too_long if _count_moves(fields) > MAX_MOVES else fields)


def _count_moves(fields: object) -> int:
    """With the undone moves of an exported game, which are replayed too."""
    match fields:
        case {"moves": list(moves), "saved": {"undone": list(undone)}}:
            return len(moves) + len(undone)
        case {"moves": list(moves)} | {"saved": {"undone": list(moves)}}:
            return len(moves)
    return 0


def _may_be_of(deal: str, fields: Mapping[str, object] | InputError) -> bool:
    """A record that cannot be read may be the one wanted, so it is kept, to be refused."""
    try:
        if isinstance(fields, InputError):
            return True
        return (number := _word(fields, "deal")) is not None and parse_deal(number) == deal
    except InputError:
        return True


def _records(found: Iterable[Found], source: str, which: str = "") -> Iterator[Record]:
    record = None
    for line, fields in found:
        try:
            if isinstance(fields, InputError):
                raise fields
            record = record_from_fields(fields)
        except InputError as error:
            raise InputError(f"{source}, line {line}: {error}") from None
        yield record
    if record is None:
        raise InputError(f"{source} holds no game record{which}")


def _only_record(found: Iterable[Found], source: str, which: str = "") -> Record:
    records = _records(found, source, which)
    record = next(records)
    if next(records, None):
        tip = "; replay, review and resume take --deal N" if record.deal and not which else ""
        raise InputError(f"{source} holds several records{which}, where only one can be used{tip}")
    return record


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
    from patience._formats.deck_files import check_deck, parse_deck  # Not for a new game.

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
