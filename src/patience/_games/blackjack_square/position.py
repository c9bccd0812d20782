"""The rules of Blackjack Square. A move is the number of a spot."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from patience._errors import IllegalMoveError, UnreadableMoveError, quote
from patience._games.blackjack_square.scoring import HANDS, PAR, hand_total, points
from patience._kit.layout import Cards
from patience.cards import Card

GRID = range(1, 17)
DISCARDS = range(17, 21)
SPOTS = range(1, 21)

_NUMBER = re.compile(r"([+-]?)([0-9]+)")
_SPOT_RANGE = "choose a spot from 1 to 20"


class Position(NamedTuple):
    deck: Cards
    """In dealing order."""
    placed: tuple[int, ...] = ()
    """The spot that each card dealt so far went to."""

    @property
    def card(self) -> Card | None:
        """The card that waits to be placed."""
        return None if self.finished else self.deck[len(self.placed)]

    def at(self, spot: int) -> Card | None:
        return self.deck[self.placed.index(spot)] if spot in self.placed else None

    def cards_at(self, spots: Iterable[int]) -> list[Card]:
        """The cards on those of the spots that are filled."""
        return [card for spot in spots if (card := self.at(spot))]

    @property
    def unseen(self) -> int:
        return 52 - len(self.placed) - (not self.finished)

    @property
    def finished(self) -> bool:
        return len(self.placed) >= len(GRID) and set(self.placed).issuperset(GRID)

    @property
    def score(self) -> int:
        """The points of the hands that are complete."""
        return sum(
            points(hand_total(hand), len(hand))
            for spots in HANDS.values()
            if len(hand := self.cards_at(spots)) == len(spots)
        )

    def standing(self) -> int:
        """The points of all nine hands, if none were to get another card."""
        return sum(points(hand_total(self.cards_at(spots)), len(spots)) for spots in HANDS.values())

    @property
    def won(self) -> bool:
        """The game has no win of its own, so reaching par counts as one."""
        return self.finished and self.score >= PAR

    def legal_moves(self) -> list[int]:
        return [] if self.finished else [spot for spot in SPOTS if spot not in self.placed]

    def parse_move(self, text: str) -> int:
        word = text.strip()
        number = _NUMBER.fullmatch(word)
        if number is None:
            raise UnreadableMoveError(f"{quote(word)} is not a whole number; {_SPOT_RANGE}")
        sign, digits = number[1], number[2].lstrip("0") or "0"
        if len(digits) > 2:  # Python refuses to convert thousands of digits.
            raise IllegalMoveError(f"{quote(word)} is out of range; {_SPOT_RANGE}")
        return int(sign + digits)

    def play(self, move: int) -> Position:
        if self.finished:
            raise IllegalMoveError("the grid is full and the game is over")
        if move not in SPOTS:
            raise IllegalMoveError(f"{move} is out of range; {_SPOT_RANGE}")
        if taken := self.at(move):
            raise IllegalMoveError(f"spot {move} is taken by the {taken.name}")
        return Position(self.deck, (*self.placed, move))

    def after(self, text: str) -> Position:
        return self.play(self.parse_move(text))
