"""The games, solvers and coaches for Python programs. Import these names from `patience`."""

from __future__ import annotations

import json
import math
import os
from collections.abc import Iterable, Mapping
from typing import Any

from patience._errors import InputError, quote
from patience._games import find_game
from patience._games.blackjack_square import scoring
from patience._kit.advice import Hint, Playout, Review, Solution
from patience._kit.deck_files import check_deck, parse_deck, read_cards
from patience._play.line import Line
from patience._record import Record, parse_record, read_record
from patience.cards import Card


class Game:
    """A game in progress, from `new_game` or `load_game`. It is not saved, and never prints."""

    def __init__(self, line: Line) -> None:
        self._line = line

    @property
    def name(self) -> str:
        """Such as "four-seasons"."""
        return self._line.deal.game.name

    @property
    def piles(self) -> dict[str, tuple[Card, ...]]:
        """The cards that a player has seen, by pile or spot, each pile with its top card last."""
        return {pile.name: pile.cards for pile in self._line.state.layout().piles}

    @property
    def unseen(self) -> int:
        """How many cards are still face down."""
        return self._line.state.unseen

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves made so far."""
        return self._line.record.moves

    @property
    def score(self) -> int:
        """Cards on the foundations; in Blackjack Square, the points of the complete hands."""
        return self._line.state.score

    @property
    def won(self) -> bool:
        """All 52 cards are up; in Blackjack Square, the grid is full and has made par."""
        return self._line.state.won

    @property
    def finished(self) -> bool:
        """The game is won or proved to be over; in Blackjack Square, the grid is full."""
        return self._line.state.finished

    @property
    def record(self) -> dict[str, Any]:
        """The deal and the moves, ready for `json.dump` and for `load_game`."""
        return self._line.record.as_json()

    def legal_moves(self) -> list[str]:
        return self._line.state.legal_moves()

    def play(self, *moves: str | int) -> None:
        """Make moves, written as at the prompt. If one raises a MoveError, none is made."""
        self._line.extend([str(move) for move in moves])

    def undo(self) -> str:
        """Take back the last move, and return it."""
        return self._line.undo()[0]

    def redo(self) -> str:
        """Make the last undone move again, and return it."""
        return self._line.redo()[0]

    def copy(self) -> Game:
        """The same game, to play on without changing this one."""
        return Game(self._line.copy())

    __copy__ = copy

    def describe(self) -> str:
        """The board in sentences. `str` draws it."""
        return self._line.deal.game.describe(self._line.state.layout())

    def __str__(self) -> str:
        return self._line.deal.game.draw(self._line.state.layout(), lambda _card, label: label)

    def __repr__(self) -> str:
        deal = self._line.deal.deal
        cards = f"deal {deal}" if deal else "fixed deck"
        return f"<Game {self.name}, {cards}, move {self._line.cursor}>"


def new_game(
    name: str,
    *,
    deal: int | str | None = None,
    deck: str | Iterable[Card | str] | None = None,
    rules: str | None = None,
    practice: bool = False,
) -> Game:
    """Start "four-seasons" or "blackjack-square" on a deal number, a deck or a random deal.

    A deck is the cards in dealing order, or the text of a deck file. `rules` is "strict" or
    "wrap" for Four Seasons. `practice` allows undo in Blackjack Square.
    """
    game = find_game(name)
    if deck is None:
        record = Record.from_deal(game, deal, rules)
    elif deal is not None:
        raise InputError("give a deal or a deck, not both")
    elif isinstance(deck, str):
        record = Record.from_deck(game, parse_deck(deck, game), rules)
    else:
        record = Record.from_deck(game, check_deck(_cards(deck), game.cards_needed), rules)
    return Game(Line(record, practice=practice))


def load_game(
    source: Mapping[str, Any] | str | os.PathLike[str], *, practice: bool = False
) -> Game:
    """The game in a record, given as a dictionary or as the path of a file."""
    if isinstance(source, Mapping):
        record = parse_record(json.dumps(dict(source), default=str))
    else:
        record = read_record(source)
    return Game(Line(record, practice=practice))


def score_hand(cards: str | Iterable[Card | str]) -> int:
    """The points of a Blackjack Square hand of two to five cards."""
    return scoring.score_hand(_cards(cards))


def score_grid(cards: str | Iterable[Card | str]) -> int:
    """The points of a full Blackjack Square grid, given its sixteen cards in spot order."""
    return scoring.score_grid(_cards(cards))


def solve(game: Game, time_limit: float = 10.0) -> Solution:
    """The answer with every card known. Four Seasons says "unknown" after `time_limit` seconds."""
    if not 0 < time_limit < math.inf:
        raise InputError(f"the time limit {quote(time_limit)} is not a number of seconds above 0")
    return game._line.state.solve(time_limit)


def hint(game: Game) -> Hint:
    """The coach's next move and its reason, from the cards that a player has seen."""
    return game._line.state.hint()


def coach(game: Game) -> Playout:
    """How the coach would play from here to the end. The game itself is not changed."""
    return game._line.state.coach()


def review(game: Game) -> Review:
    """Where the moves made so far won or lost the game."""
    record = game._line.record
    return record.start().review(record.moves)


def _cards(cards: str | Iterable[Card | str]) -> list[Card]:
    if isinstance(cards, str):
        return read_cards(cards)
    return [card if isinstance(card, Card) else Card.parse(card) for card in cards]
