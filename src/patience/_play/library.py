"""A player's games: dealing new ones, and opening the saved ones."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from patience._contract.game import GameType
from patience._errors import IllegalMoveError, InputError, quote
from patience._formats.days import daily_deal, day_of, is_proved
from patience._formats.records import Record, read_record
from patience._play.options import Options
from patience._play.session import Session, branch_setup
from patience._search.searcher import ignore
from patience._store import Origin, SavedGame, Setup, Store, StoreError
from patience._store.store import Contents, no_such_game

_LONGEST_ID = 18  # Digits that always fit SQLite's integers.


class PastGame(NamedTuple):
    """A game to look back on."""

    record: Record
    setup: Setup = Setup(Origin.IMPORTED)
    game_id: int | None = None


class Library:
    def __init__(self, tell: Callable[[str], None] = ignore, *, save: bool = True) -> None:
        """`tell` gets a sentence when saving fails or a game changes its ID."""
        self.tell = tell
        self.store = Store(save=save)
        self.options = Options(self.store)
        self.session: Session | None = None
        """The game that was opened last."""
        self.utc_offset: int | None = None
        """In seconds, for a player whose time zone is not this machine's."""
        self._awaits_daily = False

    def close(self) -> None:
        if self.session:
            self.session.pause()
        self.store.close()

    def local_time(self, form: str, moment: float | None = None) -> str:
        """A moment, by default the present one, in the player's time zone."""
        moment = time.time() if moment is None else moment
        if self.utc_offset is None:
            return time.strftime(form, time.localtime(moment))
        return time.strftime(form, time.gmtime(moment + self.utc_offset))

    def local_date(self, moment: float | None = None) -> date:
        return date.fromisoformat(self.local_time("%Y-%m-%d", moment))

    # New games. None changes the game that it comes from.

    def deal(
        self,
        record: Record,
        *,
        practice: bool = False,
        pick: str | None = None,
        verdict: str | None = None,
        day: date | None = None,
    ) -> Session:
        """Begin a game on these cards. `pick` is what they were picked for, or else `day` is."""
        day = day or day_of(record.game, record.deal, self.today())
        if is_picked := bool(day) and is_proved(record.game, record.rules):
            verdict = "winnable"
        origin = Origin.WINNABLE if pick or is_picked else Origin.DEALT
        if not record.deal:
            origin = Origin.FIXED_DECK
        elif self.store.has_played(record):
            origin = Origin.REPEATED
        is_daily = self.is_todays(record)
        session = self._begin(record, Setup(origin, practice, pick, is_daily, verdict, day))
        self._awaits_daily = is_daily and not self._saved_daily(record, practice)
        return session

    def branch(self, record: Record, setup: Setup) -> Session:
        """Play on from the end of a record, which is the first part of a game with this setup."""
        if record.end().finished:
            raise IllegalMoveError("the game is over here; step back first")
        kept = len(record.moves)
        # To go on from the middle of another game is to undo, knowing how that one went.
        session = self._begin(record, branch_setup(setup, kept), assisted=kept > 0)
        session.save()
        return session

    # The daily deal.

    def today(self) -> date:
        return self.local_date()

    def is_todays(self, record: Record) -> bool:
        return record.deal == daily_deal(record.game, self.today())

    def deal_daily(
        self, game: GameType, rules: str | None, day: date | None = None, *, practice: bool = False
    ) -> Session:
        """A day's game, by default today's, from where it was left."""
        day = day or self.today()
        record = Record.from_deal(game, daily_deal(game, day), rules)
        if not (game_id := self._saved_daily(record, practice)):
            return self.deal(record, practice=practice, day=day)
        session = self.open(game_id)
        session.setup = session.setup._replace(day=day)
        return session

    # Saved games and record files.

    def unfinished(self) -> SavedGame | None:
        """The unfinished game that was played last, if it can be had."""
        with suppress(StoreError):
            return self.store.latest(unfinished=True)
        return None

    def open(self, id_or_file: int | str | None = None, deal: str | None = None) -> Session:
        """Go on with a saved game or a record file; by default, the latest unfinished game."""
        _check_choice(id_or_file, deal)
        if id_or_file is None:
            if (latest := self.store.latest(unfinished=True)) is None:
                raise InputError("there is no unfinished game to resume")
            id_or_file = latest.id
        if (game_id := _as_id(id_or_file)) is None:
            return self._begin(read_record(str(id_or_file), deal), Setup(Origin.IMPORTED))
        if self.session and self.session.game_id == game_id:
            self.session.pause()  # It has time on its clock to save.
        saved = self.store.contents(game_id)
        return self._begin(saved.line, saved.setup, assisted=saved.assisted, saved=saved)

    def find(self, id_or_file: int | str | None = None, deal: str | None = None) -> PastGame:
        """A saved game or a record file; by default, the game played last."""
        _check_choice(id_or_file, deal)
        if id_or_file is None:
            if (latest := self.store.latest()) is None:
                raise InputError("there are no saved games yet")
            id_or_file = latest.id
        if (game_id := _as_id(id_or_file)) is None:
            return PastGame(read_record(str(id_or_file), deal))
        saved = self.store.contents(game_id)
        return PastGame(saved.record, saved.setup, game_id)

    def catch_up(self, session: Session) -> Session | None:
        """The same game as it now stands, if it has been played on in another tab or terminal."""
        if session.is_behind() and session.game_id:
            return self.open(session.game_id)
        is_untouched_daily = self._awaits_daily and not session.has_moves
        game_id = is_untouched_daily and self._saved_daily(session.deal, session.setup.practice)
        return self.open(game_id) if game_id else None

    def note_verdict(self, record: Record, verdict: object) -> None:
        """Keep what the solver's verdict on the end of a record says of its deal."""
        # A win from there is a win for the deal, but a loss may be the player's doing.
        if verdict == "winnable" or (verdict and not record.moves):
            self.store.note_verdict(record, str(verdict))

    def _saved_daily(self, record: Record, practice: bool) -> int | None:
        """A game of today's deal that was begun ahead of the day is not today's game."""
        is_todays = self.is_todays(record)
        with suppress(StoreError):
            for saved in self.store.on_cards(record):
                is_alike = saved.rules == record.rules and (saved.kind == "practice") == practice
                if is_alike and (saved.daily if is_todays else saved.deal):
                    return saved.id
        return None

    def _begin(
        self, record: Record, setup: Setup, *, assisted: bool = False, saved: Contents | None = None
    ) -> Session:
        if self.session:
            self.session.pause()
        self._awaits_daily = False
        setup = setup._replace(day=setup.day or day_of(record.game, record.deal, self.today()))
        self.session = Session(
            self.store, self.options, self._tell, record, setup, assisted=assisted, saved=saved
        )
        self.session.run_clock()
        return self.session

    def _tell(self, sentence: str) -> None:
        """`tell` may be replaced while a session lasts."""
        self.tell(sentence)


def _check_choice(id_or_file: int | str | None, deal: str | None) -> None:
    if deal is not None and (id_or_file is None or _as_id(id_or_file) is not None):
        raise InputError("--deal picks a game from a file of many, so name the file too")


def _as_id(id_or_file: int | str) -> int | None:
    """A number is an ID. A file with a number for its name can be given as ./7."""
    digits = str(id_or_file).strip().removeprefix("#")
    if not (digits.isascii() and digits.isdigit()):
        return None
    if len(digits) <= _LONGEST_ID:
        return int(digits)
    if os.path.exists(str(id_or_file)):
        return None
    raise no_such_game(quote(digits))
