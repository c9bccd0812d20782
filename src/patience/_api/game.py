"""A game for a program to play, and to copy as often as a search needs."""

from __future__ import annotations

import json
import os
from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache, partial, reduce
from typing import Any

from patience._checks import check_type, shuffle
from patience._contract.game import GameType, State
from patience._contract.layout import Cards, Move
from patience._errors import InputError, UnreadableMoveError
from patience._formats.card_words import read_cards
from patience._formats.deck_files import check_deck, parse_deck
from patience._formats.records import Record, parse_record, read_record
from patience._games import find_game
from patience._play.history import History
from patience.cards import Card, Deck

_CARDS = sorted(Deck())
_NUMBERS = {
    suit: {card.rank: number for number, card in enumerate(_CARDS) if card.suit == suit}
    for suit in "CDHS"
}
_PACK = bytes(range(len(_CARDS)))


class Game:
    """A game in progress, from `new_game` or `load_game`. It is not saved, and never prints."""

    def __init__(self, record: Record, practice: bool) -> None:
        self._deal = record.until(0)
        self._practice = practice
        self._history = History.of(record)

    @property
    def name(self) -> str:
        """Such as "four-seasons"."""
        return self._deal.game.name

    @property
    def rules(self) -> str | None:
        """The rule set, in a game that has more than one."""
        return self._deal.rules

    @property
    def deal(self) -> str | None:
        """The deal number, as text like a record's. A fixed deck has none, nor has a sample."""
        return self._deal.deal

    @property
    def piles(self) -> dict[str, tuple[Card, ...]]:
        """The cards that a player has seen, by pile or spot, each pile with its top card last."""
        return {pile.name: pile.seen for pile in self._state.piles()}

    @property
    def unseen(self) -> int:
        """How many cards have never been face up."""
        return self._state.unseen

    @property
    def unseen_cards(self) -> tuple[Card, ...]:
        """The cards that have never been face up, sorted by rank and then by suit."""
        return unpacked(_PACK.translate(None, delete=packed(self._state.seen())))

    @property
    def key(self) -> Hashable:
        """Equal for games that look the same to a player, however they came to be so."""
        return self.name, self.rules, self._state.key()

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves made so far."""
        return tuple(self._history.moves())

    @property
    def score(self) -> int:
        """Cards put up, or cleared in Golf; in a grid game, the points of the complete hands."""
        return self._state.score

    @property
    def won(self) -> bool:
        """All the cards are up or cleared; or the grid is full and has made par."""
        return self._state.won

    @property
    def finished(self) -> bool:
        """The game is won or proved to be over; or the grid is full."""
        return self._state.finished

    @property
    def record(self) -> dict[str, Any]:
        """The deal and the moves, ready for `json.dump` and for `load_game`."""
        return self._record().as_json()

    def legal_moves(self) -> list[Move]:
        return self._state.options()

    def turns(self) -> list[tuple[Move, ...]]:
        """The distinct ways to finish this turn, each as moves to `play`. It is no advice.

        In Four Seasons a turn ends with the move of the hand's card. Elsewhere it is one move.
        """
        return [] if self.finished else self._state.turns()

    def play(self, *moves: str | int) -> None:
        """Make moves, written as at the prompt. If one raises a MoveError, none is made."""
        self._history = reduce(_after, map(str, moves), self._history)

    def undo(self) -> Move:
        """Take back the last move, and return it."""
        later, earlier = self._history, self._history.undo(practice=self._practice)
        # A sample shares its past with a game whose face-down cards lie otherwise.
        self._history = earlier._replace(state=earlier.state.with_deck(self._deal.deck))
        return later.moves(earlier.number)[0]

    def redo(self) -> Move:
        """Make the last undone move again, and return it."""
        self._history = self._history.redo(practice=self._practice)
        return self._history.moves(self._history.number - 1)[0]

    def copy(self) -> Game:
        """The same game, face-down cards and all. To look ahead fairly, use `sample`."""
        twin = object.__new__(Game)
        twin.__dict__ = self.__dict__.copy()
        return twin

    __copy__ = copy

    def sample(self, seed: int | None = None) -> Game:
        """A copy with the face-down cards reshuffled. It owes nothing to their true order."""
        return self._redealt(unpacked(self._guessed_deck(seed)))

    def describe(self) -> str:
        """The board in sentences. `str` draws it."""
        return self._deal.game.describe(self._state.layout())

    def replay(self) -> object:
        """The moves so far, for a notebook to show one at a time."""
        from patience._api.notebook import Stepper

        return Stepper(self._deal.title, self._history)

    def __str__(self) -> str:
        return self._deal.game.draw(self._state.layout(), lambda _card, label: label)

    def __repr__(self) -> str:
        cards = f"deal {self.deal}" if self.deal else "fixed deck"
        return f"<Game {self.name}, {cards}, move {len(self.moves)}>"

    def _repr_html_(self) -> str:
        from patience._api.notebook import game_html

        return game_html(self._deal.title, self._state)

    def __reduce__(self) -> tuple[object, ...]:
        """As a record: a long history would overflow pickle's stack."""
        undone, _ = self._history.line(self._history.number)
        load = partial(load_game, practice=self._practice)
        return load, (self.record,), list(map(str, undone))

    def __setstate__(self, undone: list[str]) -> None:
        self.play(*undone)
        for _ in undone:
            self._history = self._history.undo(practice=True)

    @property
    def _state(self) -> State:
        return self._history.state

    def _record(self) -> Record:
        return self._deal._replace(moves=tuple(map(str, self.moves)))

    def _guessed_deck(self, seed: int | None) -> bytes:
        """The cards that have been seen keep their places, wherever in the deck those are."""
        deck, seen = packed(self._deal.deck), packed(self._state.seen())
        unseen, hidden = _PACK.translate(None, delete=seen), deck.translate(None, delete=seen)
        order = (_known_order if isinstance(seed, int) else _order)(len(unseen), seed)
        guesses = bytes([unseen[place] for place in order])
        swap = bytes.maketrans(hidden, guesses[: len(hidden)])
        return deck.translate(swap) + guesses[len(hidden) :]

    def _redealt(self, deck: Cards) -> Game:
        twin = self.copy()
        twin._deal = self._deal._replace(deal=None, deck=deck)
        state, number, made, _undone = self._history
        twin._history = History(state.with_deck(deck), number, made)
        return twin


def new_game(
    name: str,
    *,
    deal: int | str | None = None,
    deck: str | Iterable[Card | str] | None = None,
    rules: str | None = None,
    practice: bool = False,
) -> Game:
    """Start a game, such as "four-seasons", on a deal number, a deck or a random deal.

    A deck is the cards in dealing order, or the text of a deck file. `rules` names a rule set,
    and any house rules: "wrap", "draw-3,passes=3". `practice` allows undo in the grid games.
    """
    game, rules = variant(name, rules)
    if deck is None:
        record = Record.from_deal(game, deal, rules)
    elif deal is not None:
        raise InputError("give a deal or a deck, not both")
    elif isinstance(deck, str):
        record = Record.from_deck(game, parse_deck(deck, game), rules)
    else:
        record = Record.from_deck(game, check_deck(cards_from(deck), game.cards_needed), rules)
    return Game(record, practice)


def load_game(
    source: Mapping[str, Any] | str | os.PathLike[str], *, practice: bool = False
) -> Game:
    """The game in a record, given as a dictionary or as the path of a file."""
    if not isinstance(source, Mapping):
        check_type(source, str | bytes | os.PathLike, "a record", "a dictionary or a file's path")
        return Game(read_record(source), practice)
    return Game(parse_record(json.dumps(dict(source), default=str, skipkeys=True)), practice)


def variant(name: str, rules: str | None) -> tuple[GameType, str | None]:
    """The game and the rule set that a caller's words name."""
    game = find_game(check_type(name, str, "a game's name", "text"))
    return game, game.choose_rules(check_type(rules, str | None, "rules", "a rule set's name"))


def cards_from(cards: str | Iterable[Card | str]) -> list[Card]:
    if isinstance(cards, str):
        return read_cards(cards)
    check_type(cards, Iterable, "cards", "a list or text")
    return [card if isinstance(card, Card) else Card.parse(card) for card in cards]


def packed(cards: Iterable[Card]) -> bytes:
    """A byte for each card. A search samples at every step, and cards are slow to hash."""
    return bytes([_NUMBERS[card.suit][card.rank] for card in cards])


def unpacked(cards: bytes) -> Cards:
    return tuple([_CARDS[number] for number in cards])


def _order(cards: int, seed: int | None) -> list[int]:
    shuffle(places := list(range(cards)), seed)
    return places


_known_order = lru_cache(_order)  # The referee uses the same few seeds in every game.


def _after(history: History, line: str) -> History:
    """After the moves that a line stands for."""
    try:
        return history.play([line])
    except UnreadableMoveError as not_a_move:
        try:
            return history.play(history.state.read(line))
        except UnreadableMoveError:
            raise not_a_move from None  # The prompt's own refusal points to its help.


def _unpickled(record: dict[str, object], undone: list[str], practice: bool) -> Game:
    """Release 2's pickles call this by name, so it keeps its place and its arguments."""
    game = load_game(record, practice=practice)
    game.__setstate__(undone)
    return game
