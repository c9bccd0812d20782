"""A game for a program to play, and to copy as often as a search needs."""

from __future__ import annotations

import json
import os
from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any, TypeAlias

from patience._checks import check_type, shuffle
from patience._contract.game import GameType
from patience._contract.layout import Cards, Move
from patience._contract.state import State
from patience._errors import IllegalMoveError, InputError, UnreadableMoveError
from patience._formats.card_words import read_cards
from patience._formats.deck_files import check_deck, parse_deck
from patience._formats.records import Record, parse_record, read_record
from patience._games import find_game
from patience._play.line import check_undo
from patience.cards import Card, Deck

_CARDS = sorted(Deck())

_Trail: TypeAlias = "tuple[Move, State, _Trail] | None"
"""A move, the state on its far side, and the rest. Copies share it, however long it is."""


class Game:
    """A game in progress, from `new_game` or `load_game`. It is not saved, and never prints."""

    def __init__(self, record: Record, practice: bool) -> None:
        self._deal = record.until(0)
        self._practice = practice
        self._state = record.start()
        self._made: _Trail = None
        self._undone: _Trail = None
        self.play(*record.moves)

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
        return {pile.name: pile.cards for pile in self._state.piles()}

    @property
    def unseen(self) -> int:
        """How many cards are still face down."""
        return self._state.unseen

    @property
    def unseen_cards(self) -> tuple[Card, ...]:
        """The cards that are still face down, sorted by rank and then by suit."""
        seen = set(self._seen())
        return tuple(card for card in _CARDS if card not in seen)

    @property
    def key(self) -> Hashable:
        """Equal for games that look the same to a player, however they came to be so."""
        piles = ("".join(card.code for card in pile) for pile in self.piles.values())
        return self.name, self.rules, "/".join(piles)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves made so far."""
        return tuple(_along(self._made))[::-1]

    @property
    def score(self) -> int:
        """Cards on the foundations; in a grid game, the points of the complete hands."""
        return self._state.score

    @property
    def won(self) -> bool:
        """All 52 cards are up; or the grid is full and has made par."""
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

    def play(self, *moves: str | int) -> None:
        """Make moves, written as at the prompt. If one raises a MoveError, none is made."""
        self._obey(map(str, moves))

    def undo(self) -> Move:
        """Take back the last move, and return it."""
        move, before, self._made = self._first_of(self._made, "undo")
        # A sample shares its past with a game whose face-down cards lie otherwise.
        self._state, self._undone = (
            before.with_deck(self._deal.deck),
            (move, self._state, self._undone),
        )
        return move

    def redo(self) -> Move:
        """Make the last undone move again, and return it."""
        move, after, self._undone = self._first_of(self._undone, "redo")
        self._state, self._made = after, (move, self._state, self._made)
        return move

    def copy(self) -> Game:
        """The same game, face-down cards and all. To look ahead fairly, use `sample`."""
        twin = object.__new__(Game)
        twin.__dict__ = self.__dict__.copy()
        return twin

    __copy__ = copy

    def sample(self, seed: int | None = None) -> Game:
        """A copy with the face-down cards reshuffled. It owes nothing to their true order."""
        return self._redealt(self._guessed_deck(seed))

    def describe(self) -> str:
        """The board in sentences. `str` draws it."""
        return self._deal.game.describe(self._state.layout())

    def __str__(self) -> str:
        return self._deal.game.draw(self._state.layout(), lambda _card, label: label)

    def __repr__(self) -> str:
        cards = f"deal {self.deal}" if self.deal else "fixed deck"
        return f"<Game {self.name}, {cards}, move {len(self.moves)}>"

    def _repr_html_(self) -> str:
        from patience._api.notebook import game_html

        return game_html(self._deal.title, self._state)

    def __reduce__(self) -> tuple[object, ...]:
        """As a record: a long trail would overflow pickle's stack."""
        return _unpickled, (self.record, list(map(str, _along(self._undone))), self._practice)

    def _obey(self, lines: Iterable[str]) -> list[Move]:
        """Play, and return the single moves that the lines stood for."""
        state, made, moves = self._state, self._made, []
        for line in lines:
            for move, after in _steps(state, line):
                state, made = after, (move, state, made)
                moves.append(move)
        if moves:
            self._state, self._made, self._undone = state, made, None
        return moves

    def _record(self) -> Record:
        return self._deal._replace(moves=tuple(map(str, self.moves)))

    def _seen(self) -> Cards:
        return self._deal.deck[: len(_CARDS) - self.unseen]

    def _guessed_deck(self, seed: int | None) -> Cards:
        hidden = list(self.unseen_cards)
        shuffle(hidden, seed)
        return *self._seen(), *hidden

    def _redealt(self, deck: Cards) -> Game:
        twin = self.copy()
        twin._deal = self._deal._replace(deal=None, deck=deck)
        twin._state, twin._undone = self._state.with_deck(deck), None
        return twin

    def _first_of(self, trail: _Trail, command: str) -> tuple[Move, State, _Trail]:
        check_undo(self._deal.game, practice=self._practice)
        if trail is None:
            raise IllegalMoveError(f"there is no move to {command}")
        return trail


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
    such as "wrap". `practice` allows undo in the grid games.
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


def _steps(state: State, line: str) -> list[tuple[Move, State]]:
    """The moves that a line stands for, each with the state that it leads to."""
    try:
        return [state.make(line)]
    except UnreadableMoveError as not_a_move:
        try:
            moves = state.read(line)
        except UnreadableMoveError:
            raise not_a_move from None  # The prompt's own refusal points to its help.
    steps = []
    for text in moves:
        move, state = state.make(text)
        steps.append((move, state))
    return steps


def _along(trail: _Trail) -> Iterator[Move]:
    while trail:
        move, _, trail = trail
        yield move


def _unpickled(record: dict[str, object], undone: list[str], practice: bool) -> Game:
    """Pickles call this by name, so it keeps its place and its arguments."""
    game = load_game(record, practice=practice)
    game.play(*undone)
    for _ in undone:
        game.undo()
    return game
