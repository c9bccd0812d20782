"""What a row of the games table means."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from patience._contract.game import GameType
from patience._contract.layout import Cards


class Origin(StrEnum):
    """How a game came by its cards. The values are stored."""

    DEALT = "dealt"
    WINNABLE = "winnable-deal"
    REPEATED = "repeated"
    FIXED_DECK = "fixed-deck"
    IMPORTED = "imported"


FAIR = "fair"
KINDS = (FAIR, "assisted", "practice", *(str(o) for o in Origin if o != Origin.DEALT))
"""The groups that statistics keep apart."""

KIND = f"""CASE WHEN practice THEN 'practice' WHEN assisted THEN 'assisted'
    WHEN origin = '{Origin.DEALT}' THEN '{FAIR}' ELSE origin END"""


class Setup(NamedTuple):
    """What is settled when a game is dealt."""

    origin: Origin
    practice: bool = False
    pick: str | None = None
    """What the deal was picked for: "winnable", or a difficulty."""
    daily: bool = False
    """Whether it was begun on the day whose deal it is."""
    verdict: str | None = None
    """What the solver proved as it picked the deal. A `pick` alone may come from an address."""
    day: date | None = None
    """The day whose deal it is. It is not stored, as it follows from the number."""


class Status(NamedTuple):
    """What changes as a game is played."""

    cursor: int
    score: int
    finished: bool
    won: bool
    assisted: bool
    seconds: float | None


class SavedGame(NamedTuple):
    """A saved game in brief."""

    id: int
    game: GameType
    rules: str | None
    deal: str | None
    kind: str
    moves: int
    """How many have been made, less those undone."""
    score: int
    finished: bool
    won: bool
    verdict: str | None
    """Whether the deal could be won, once that has been worked out."""
    started_at: float
    played_at: float
    seconds: float | None
    pick: str | None
    daily: bool
    accuracy: float | None
    """From its latest review."""

    @property
    def title(self) -> str:
        return self.game.title_under(self.rules)

    @property
    def result(self) -> str:
        result = self.game.goal.result(self.won) if self.finished else "unfinished"
        return result if self.kind == FAIR else f"{result} ({self.kind})"


SUMMARY = f"""id, game, rules, deal, {KIND}, cursor, score, finished, won, verdict,
    started_at, played_at, seconds, pick, daily, accuracy"""


def deck_text(deck: Cards) -> str:
    return " ".join(card.code for card in deck)


def moves_text(moves: Sequence[str], joined: Sequence[bool], first: int, end: int) -> str:
    """Some of a line's moves, such that the parts can be put end to end.

    A "," follows each move but the line's last, or a ";" if one command made it and the next.
    """
    return "".join(
        moves[n] + ("" if n + 1 == len(moves) else ";" if joined[n + 1] else ",")
        for n in range(first, end)
    )


def split_moves(text: str) -> tuple[list[str], list[bool]]:
    return re.split("[,;]", text), [False, *(mark == ";" for mark in re.findall("[,;]", text))]
