"""The declaration of a pile game, and the piles and ways of building that follow from it."""

from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple

from patience._contract.game import HouseRule
from patience.cards import Card

SUITS = "CDSH"
CARDS = tuple(Card(rank, suit) for rank in range(1, 14) for suit in SUITS)
"""The engine's cards are places in this list. So `card // 4` is a rank, and `card % 2` a colour."""
NUMBERS = {card: number for number, card in enumerate(CARDS)}
KING = 12

Build = Literal["colour", "suit", "any"]


class Rules(NamedTuple):
    """All that the pile games vary."""

    columns: tuple[int, ...]
    """How many cards are dealt to each pile of the tableau."""
    face_down: bool = False
    """Whether only their top cards are dealt face up."""
    build: Build | None = None
    """The tableau builds down: in alternate colours, in suit, in any suit, or not at all."""
    wrap: bool = False
    """Whether the Ace and the King are neighbours in the tableau, or on a single foundation."""
    groups: bool = False
    """Whether a run moves as one. If not, cards move singly."""
    kings_only: bool = False
    """Whether a space takes only a King."""
    cells: int = 0
    foundations: Literal["ace", "dealt", "single"] = "ace"
    """Four go up in suit, from the Ace or from the rank of a card that is dealt to the first. A
    single one is dealt a card, goes up or down in any suit, and takes the place of a waste."""
    take_back: bool = False
    """Whether a foundation's top card may return to the tableau."""
    draw: int = 0
    """How many cards a deal turns. 0 in a game with no stock."""
    passes: int = 1
    """Through the stock. 0 for any number."""
    open_stock: bool = False
    """Whether the stock's top card is face up, and may be played."""
    column_name: str = "t"
    stock_name: Literal["stock", "hand"] = "stock"

    def house_values(self) -> dict[str, str]:
        return {
            "draw": str(self.draw),
            "passes": str(self.passes or "unlimited"),
            "cells": str(self.cells),
            "build": str(self.build),
        }

    def with_house_values(self, values: Mapping[str, str]) -> "Rules":
        numbers = {"unlimited": 0} | {str(number): number for number in range(10)}
        changes = {key: numbers.get(value, value) for key, value in values.items()}
        return self._replace(**changes)  # type: ignore[arg-type]


DRAW = HouseRule("Cards drawn", tuple("12345"))
PASSES = HouseRule("Passes through the stock", ("unlimited", *"123456789"))
CELLS = HouseRule("Free cells", tuple("0123456"))
BUILD = HouseRule("Build down by", ("colour", "suit", "any"))


class Places(NamedTuple):
    """The piles' numbers. Every game has a stock and a waste, but an unused one has no name."""

    columns: range
    cells: range
    foundations: range
    stock: int
    waste: int
    names: tuple[str, ...]
    holds: tuple[frozenset[int], ...]
    """For each card, those that may lie on it in the tableau."""
    fill_spaces: frozenset[int]


@cache
def places_of(rules: Rules) -> Places:
    is_single = rules.foundations == "single"
    columns = range(len(rules.columns))
    cells = range(columns.stop, columns.stop + rules.cells)
    foundations = range(cells.stop, cells.stop + (1 if is_single else 4))
    names = (
        *(f"{rules.column_name}{n + 1}" for n in columns),
        *(f"c{n + 1}" for n in range(rules.cells)),
        *(["f"] if is_single else ["f1", "f2", "f3", "f4"]),
        rules.stock_name[0] if rules.draw else "",
        "w" if rules.draw and not is_single else "",
    )
    holds = tuple(
        frozenset(card for card in range(52) if _builds(rules, card, under)) for under in range(52)
    )
    fill_spaces = frozenset(range(4 * KING * rules.kings_only, 52) if rules.build else ())
    stock = foundations.stop
    return Places(columns, cells, foundations, stock, stock + 1, names, holds, fill_spaces)


def are_neighbours(rules: Rules, lower: int, higher: int) -> bool:
    """Whether the first card is one rank below the second."""
    return higher // 4 - lower // 4 in ((1, -KING) if rules.wrap else (1,))


def _builds(rules: Rules, card: int, under: int) -> bool:
    suits_fit = {"colour": card % 2 != under % 2, "suit": card % 4 == under % 4, "any": True}
    return bool(rules.build and suits_fit[rules.build]) and are_neighbours(rules, card, under)
