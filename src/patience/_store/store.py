"""The saved games, as the interfaces and commands see them."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from patience._errors import InputError, quote
from patience._games import GAMES
from patience._record import Record, read_record
from patience._session import Session
from patience._store.database import Database, StoreError
from patience._store.rows import (
    CONTENTS,
    KNOWN_GAME,
    SUMMARY,
    Contents,
    Origin,
    SavedGame,
    deck_text,
)
from patience._store.saver import Saver

if TYPE_CHECKING:
    from patience._store.tally import Tally

_LONGEST_ID = 18  # Digits that always fit SQLite's integers.


class Store:
    """What a game in progress calls never raises: `warn` is told, once, and play goes on.

    `warn` gets a whole sentence, and also hears when a game forks. The methods that fetch a game
    or a report raise a PatienceError instead, since there is nothing to go on with.
    """

    def __init__(
        self, warn: Callable[[str], None] = lambda _message: None, *, save: bool = True
    ) -> None:
        self._database = Database()
        self._warn = warn
        self._save = save
        self._warned = False

    def track(self, session: Session, *, winnable: bool = False) -> None:
        """Save the session whenever it changes. `winnable` says the deal was picked for that."""
        saver = session.on_change
        if not isinstance(saver, Saver):
            saver = session.on_change = Saver(_origin(session, winnable))
        saver.database = self._database if self._save else None
        saver.on_failure, saver.on_fork = self._report, self._warn

    def id_of(self, session: Session) -> int | None:
        """None unless the session is saved just as it stands."""
        saver = session.on_change
        return saver.game_id if isinstance(saver, Saver) and saver.up_to_date else None

    def unfinished(self) -> SavedGame | None:
        """The unfinished game that was played last."""
        try:
            return self._latest_unfinished()
        except StoreError as error:
            self._report(error)
            return None

    def open(self, id_or_file: int | str | None = None) -> Session:
        """Go on with a saved game or a record file; by default, the latest unfinished game."""
        if id_or_file is None:
            latest = self._latest_unfinished()
            if latest is None:
                raise InputError("there is no unfinished game to resume")
            id_or_file = latest.id
        if (game_id := _as_id(id_or_file)) is None:
            session = Session(read_record(str(id_or_file)))
            session.on_change = Saver(Origin.IMPORTED)
        else:
            saved = self._contents(game_id)
            session = Session(
                saved.record(),
                cursor=saved.cursor,
                joined=saved.joined(),
                practice=bool(saved.practice),
                assisted=bool(saved.assisted),
            )
            session.on_change = Saver(Origin.REPEATED, saved.id, saved.revision)
        self.track(session)
        return session

    def find(self, id_or_file: int | str | None = None) -> Record:
        """The record of a saved game or in a file; by default, of the game played last."""
        game_id = None if id_or_file is None else _as_id(id_or_file)
        if game_id is None and id_or_file is not None:
            return read_record(str(id_or_file))
        saved = self._contents(game_id)
        record = saved.record()
        return record._replace(moves=record.moves[: saved.cursor])

    def history(self, limit: int | None = None, game: str | None = None) -> list[SavedGame]:
        """The newest first."""
        rows = self._database.read(
            f"{SUMMARY} AND game = coalesce(:game, game) ORDER BY id DESC LIMIT :limit",
            game=game,
            limit=-1 if limit is None else min(limit, 10**_LONGEST_ID),
        )
        return [SavedGame.from_row(row) for row in rows]

    def stats(self) -> list[Tally]:
        from patience._store.tally import tallies

        return tallies(self._database)

    def unsettled(self, *, retry: bool = False) -> list[int]:
        """Games not won whose deal has no verdict or, with `retry`, the verdict "unknown"."""
        rows = self._database.read(
            f"""SELECT id, game FROM games WHERE {KNOWN_GAME} AND NOT won
            AND (verdict IS NULL OR (:retry AND verdict = 'unknown'))""",
            retry=retry,
        )
        return [game_id for game_id, name in rows if not GAMES[name].played_for_score]

    def note_verdict(self, record: Record, verdict: str) -> None:
        """Keep the solver's verdict on a deal's opening position. "unknown" replaces no proof."""
        self._amend(
            record,
            "verdict = :verdict",
            "rules IS :rules AND (verdict IS NULL OR :verdict != 'unknown')",
            verdict=verdict,
        )

    def note_review(self, record: Record, verdict: object = None) -> None:
        """A review gives cards away: its game stays as it is, but is assisted if played on."""
        self._amend(record, "reviewed = 1", "NOT won")
        if verdict in ("winnable", "lost"):
            self.note_verdict(record, str(verdict))

    def preference(self, key: str) -> str | None:
        with suppress(StoreError):
            rows = self._database.read("SELECT value FROM preferences WHERE key = :key", key=key)
            for (value,) in rows:
                return str(value)
        return None

    def set_preference(self, key: str, value: str) -> None:
        if self._save:
            with suppress(StoreError):
                self._database.write(
                    "REPLACE INTO preferences VALUES (:key, :value)", {"key": key, "value": value}
                )

    def close(self) -> None:
        """Optional: the file is closed at exit, and opened again if it is needed."""
        self._database.close()

    def _latest_unfinished(self) -> SavedGame | None:
        rows = self._database.read(f"{SUMMARY} AND NOT finished ORDER BY played_at DESC LIMIT 1")
        return next(map(SavedGame.from_row, rows), None)

    def _contents(self, game_id: int | None) -> Contents:
        which = "ORDER BY played_at DESC LIMIT 1" if game_id is None else "WHERE id = :id"
        for row in self._database.read(f"{CONTENTS} {which}", id=game_id):
            return Contents(*row)
        if game_id is None:
            raise InputError("there are no saved games yet")
        raise InputError(f"there is no saved game {game_id}; patience history lists them")

    def _amend(self, record: Record, change: str, condition: str, **values: object) -> None:
        """Change the saved games that have this record's cards, if there are any."""
        where = f"WHERE deck = :deck AND game = :game AND {condition}"
        values |= {"deck": deck_text(record.deck), "game": record.game.name, "rules": record.rules}
        with suppress(StoreError):
            if self._save and list(self._database.read(f"SELECT 1 FROM games {where}", **values)):
                self._database.write(f"UPDATE games SET {change} {where}", values)

    def _report(self, error: StoreError) -> None:
        if self._save and not self._warned:
            self._warned = True
            self._warn(f"This game is not being saved: {error}.")


def _origin(session: Session, winnable: bool) -> Origin:
    if session.record.deal is None:
        return Origin.FIXED_DECK
    return Origin.WINNABLE if winnable else Origin.DEALT


def _as_id(id_or_file: int | str) -> int | None:
    """A number is an ID. A file with a number for its name can be given as ./7."""
    digits = str(id_or_file).strip().removeprefix("#")
    if not (digits.isascii() and digits.isdigit()):
        return None
    if len(digits) <= _LONGEST_ID:
        return int(digits)
    if os.path.exists(str(id_or_file)):
        return None
    raise InputError(f"there is no saved game {quote(digits)}; patience history lists them")
