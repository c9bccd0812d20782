"""The rules that all grids share. A move is the number of a spot."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from patience._contract.layout import Cards, Tone
from patience._errors import IllegalMoveError, UnreadableMoveError, quote
from patience.cards import Card, Deck

Spots = tuple[int, ...]

DECK = frozenset(Deck())
_NUMBER = re.compile(r"([+-]?)([0-9]+)")


class HandSummary(NamedTuple):
    """What a board shows beside a hand: the last fields of `patience._contract.layout.Hand`."""

    value: str
    worth: str
    tone: Tone
    holding: str = ""
    detail: str = ""


class Grid(ABC):
    """The spots of one game, and what its hands score under one rule set."""

    par: int
    hand_sizes: range
    """How many cards `patience score` takes as one hand, with any starter."""
    legend: tuple[tuple[str, int], ...]
    """What each kind of hand scores."""
    has_starter = False
    """Whether one more card is turned when the grid is full, and joins every hand."""
    grade_costs: tuple[float, float, float]
    """The least cost of an inaccuracy, a mistake and a blunder."""
    difficulty_scores: tuple[int, int]
    """The coach's lowest scores on a medium deal and on an easy one. Each grade gets a third."""

    def __init__(self, rows: Sequence[Spots], columns: Sequence[Spots], discards: int = 0) -> None:
        self.rows, self.columns = rows, columns
        self.hands = {
            **{f"Row {number}": spots for number, spots in enumerate(rows, 1)},
            **{f"Column {number}": spots for number, spots in enumerate(columns, 1)},
        }
        self.cells = range(1, sum(map(len, rows)) + 1)
        self.discards = range(self.cells.stop, self.cells.stop + discards)
        self.spots = range(1, self.discards.stop)

    @abstractmethod
    def points(self, hand: Sequence[Card], size: int, starter: Card | None = None) -> int:
        """What the cards score in a hand that has room for `size`."""

    def bonus(self, starter: Card | None) -> int:
        """What the starter scores by itself, apart from the hands."""
        return 0

    @abstractmethod
    def summarise(self, hand: Sequence[Card], size: int, position: Position) -> HandSummary: ...

    @abstractmethod
    def scores_for(self, hand: Sequence[Card], starter: Card | None) -> str:
        """What a full hand scores for, in brief: "two pairs"."""

    @abstractmethod
    def itemise(self, name: str, hand: Sequence[Card], starter: Card | None) -> str:
        """A full hand on one line: its cards, its points and why."""

    @abstractmethod
    def facts(self, hand: Sequence[Card], starter: Card | None) -> dict[str, object]:
        """What a full hand scores for, as JSON fields."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and self.legend == other.legend  # Pickling makes copies.

    def __hash__(self) -> int:
        return self.par


class Position(NamedTuple):
    grid: Grid
    deck: Cards
    """In dealing order."""
    placed: Spots = ()
    """The spot that each card dealt so far went to."""

    @property
    def card(self) -> Card | None:
        """The card that waits to be placed."""
        return None if self.finished else self.deck[len(self.placed)]

    @property
    def starter(self) -> Card | None:
        """The starter, once it has been turned."""
        is_turned = self.grid.has_starter and self.finished and len(self.deck) > len(self.placed)
        return self.deck[len(self.placed)] if is_turned else None

    def at(self, spot: int) -> Card | None:
        return self.deck[self.placed.index(spot)] if spot in self.placed else None

    def cards_at(self, spots: Iterable[int]) -> list[Card]:
        """The cards on those of the spots that are filled."""
        return [card for spot in spots if (card := self.at(spot))]

    def open_hands(self, hands: Iterable[Spots]) -> list[Spots]:
        """The hands that have a free spot, the nearest to complete first."""
        gaps = {spots: len(spots) - len(self.cards_at(spots)) for spots in hands}
        return sorted(filter(gaps.get, gaps), key=gaps.__getitem__)

    @property
    def unseen(self) -> int:
        return 52 - len(self.placed) - (self.grid.has_starter or not self.finished)

    @property
    def finished(self) -> bool:
        cells = self.grid.cells
        return len(self.placed) >= len(cells) and set(self.placed).issuperset(cells)

    @property
    def score(self) -> int:
        """The points of the hands that are complete."""
        grid, starter = self.grid, self.starter
        return grid.bonus(starter) + sum(
            grid.points(hand, len(spots), starter)
            for spots in grid.hands.values()
            if len(hand := self.cards_at(spots)) == len(spots)
        )

    def greedy_value(self) -> int:
        """The points of every hand, if none were to get another card."""
        hands = self.grid.hands.values()
        return sum(self.grid.points(self.cards_at(spots), len(spots)) for spots in hands)

    @property
    def won(self) -> bool:
        """These games have no win of their own, so reaching par counts as one."""
        return self.finished and self.score >= self.grid.par

    def legal_moves(self) -> list[int]:
        return [] if self.finished else [s for s in self.grid.spots if s not in self.placed]

    def parse_move(self, text: str) -> int:
        word = text.strip()
        number = _NUMBER.fullmatch(word)
        if number is None:
            raise UnreadableMoveError(f"{quote(word)} is not a whole number; {self._choices}")
        sign, digits = number[1], number[2].lstrip("0") or "0"
        if len(digits) > 2:  # Python refuses to convert thousands of digits.
            raise IllegalMoveError(f"{quote(word)} is out of range; {self._choices}")
        return int(sign + digits)

    def play(self, move: int) -> Position:
        if self.finished:
            raise IllegalMoveError("the grid is full and the game is over")
        if move not in self.grid.spots:
            raise IllegalMoveError(f"{move} is out of range; {self._choices}")
        if taken := self.at(move):
            raise IllegalMoveError(f"spot {move} is taken by the {taken.name}")
        return Position(self.grid, self.deck, (*self.placed, move))

    def after(self, text: str) -> Position:
        return self.play(self.parse_move(text))

    @property
    def _choices(self) -> str:
        return f"choose a spot from 1 to {len(self.grid.spots)}"
