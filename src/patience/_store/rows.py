"""What a row of the games table means."""

from __future__ import annotations

import re
from collections.abc import Container, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from patience._errors import InputError
from patience._games import GAMES
from patience._kit.game import Cards, Game
from patience._record import Record
from patience._store.database import StoreError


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
KNOWN_GAME = f"game IN ({', '.join(map(repr, GAMES))})"
"""A later release may have saved games that this one does not have."""


class SavedGame(NamedTuple):
    """A saved game in brief."""

    id: int
    game: Game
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

    @classmethod
    def from_row(cls, row: Sequence[Any]) -> SavedGame:
        """From the columns of `SUMMARY`."""
        game_id, name, rules, deal, kind, moves, score, finished, won, verdict, *times = row
        game = GAMES[name]
        return cls(
            game_id,
            game,
            rules,
            deal,
            kind,
            moves,
            score,
            bool(finished),
            bool(won),
            verdict,
            *times,
        )

    @property
    def title(self) -> str:
        return self.game.title_under(self.rules)


SUMMARY = f"""
    SELECT id, game, rules, deal, {KIND}, cursor, score, finished, won, verdict,
        started_at, played_at
    FROM games WHERE {KNOWN_GAME}"""


class Contents(NamedTuple):
    """All that it takes to go on with a saved game."""

    id: int
    revision: int
    origin: str
    practice: bool
    assisted: bool
    cursor: int
    game: str
    rules: str | None
    deal: str | None
    deck: str
    moves: str
    """With "," before each but the first, or ";" before one that is joined to the last."""

    def record(self) -> Record:
        """The whole line, with any undone moves, checked as strictly as a stranger's record."""
        from patience._record.fields import record_from_fields

        moves = re.split("[,;]", str(self.moves))
        try:
            if self.cursor not in range(len(moves) + 1):
                raise InputError("its place in the moves is out of range")
            return record_from_fields(
                {**self._asdict(), "deck": str(self.deck).split(), "moves": moves}
            )
        except InputError as error:
            raise StoreError(f"saved game {self.id} cannot be opened: {error}") from None

    def joined(self) -> list[int]:
        marks = re.findall("[,;]", str(self.moves))
        return [index for index, mark in enumerate(marks, 1) if mark == ";"]


CONTENTS = """
    SELECT id, revision, origin, practice, assisted OR (reviewed AND NOT finished), cursor,
        game, rules, deal, deck, moves
    FROM games"""


def deck_text(deck: Cards) -> str:
    return " ".join(card.code for card in deck)


def moves_text(moves: Sequence[str], joined: Container[int]) -> str:
    return "".join((";" if index in joined else ",") + move for index, move in enumerate(moves))[1:]
