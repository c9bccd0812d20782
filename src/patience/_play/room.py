"""Where games are dealt, taken up again and left: one for each run of an interface."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from patience._contract.game import GameType, Progress
from patience._errors import IllegalMoveError, InputError, quote
from patience._formats.deals import daily_deal
from patience._formats.records import Record, read_record
from patience._play import questions
from patience._play.assistance import Assistance
from patience._play.clock import Clock
from patience._play.line import Line
from patience._play.preferences import Preferences
from patience._play.replay import Replay
from patience._play.searcher import Loop, Searcher, ignore
from patience._play.session import Session, branch_setup
from patience._store import Origin, SavedGame, Saver, Setup, Store, StoreError

_LONGEST_ID = 18  # Digits that always fit SQLite's integers.

Opened = Callable[[Session], None]


class Room:
    """`tell` gets a sentence when saving fails or a game changes its ID. Play always goes on."""

    def __init__(self, tell: Callable[[str], None] = ignore, *, save: bool = True) -> None:
        self.store = Store(save=save)
        self.preferences = Preferences(self.store)
        self.session: Session | None = None
        """The game that was opened last."""
        self.serve(tell, None)

    def serve(self, tell: Callable[[str], None], loop: Loop | None) -> None:
        """Hand the room to an interface. With a loop, searches run in the background."""
        self._tell = tell
        self.searcher = Searcher(loop)
        self.watcher = Searcher(loop)
        """For what nobody asked, such as the live light, so that a hint never queues behind it."""

    def tell(self, message: str) -> None:
        self._tell(message)

    def close(self) -> None:
        if self.session:
            self.session.leave()
        self.searcher.close()
        self.watcher.close()

    # New games.

    def deal(
        self,
        record: Record,
        *,
        practice: bool = False,
        pick: str | None = None,
        verdict: str | None = None,
    ) -> Session:
        """Begin a game on these cards. `pick` is what they were picked for."""
        setup = Setup(
            self._origin(record, pick), practice, pick, record.deal == daily_deal(), verdict
        )
        line = Line(record, practice=practice)
        return self._seat(Session(self, line, setup, Assistance.of_new_game(record, self.store)))

    def deal_at_random(
        self,
        game: GameType,
        rules: str | None,
        then: Opened,
        progress: Progress = ignore,
        *,
        practice: bool = False,
        pick: str | None = None,
    ) -> None:
        """`pick` asks for a deal that is "winnable", or is that and has a difficulty."""

        def begin(record: Record) -> None:
            then(
                self.deal(record, practice=practice, pick=pick, verdict=pick and questions.WINNABLE)
            )

        if pick:
            self.searcher.ask(partial(questions.picked_deal, game, rules, pick), begin, progress)
        else:
            begin(Record.from_deal(game, rules=rules))

    def deal_again(self, last: Session, then: Opened, progress: Progress = ignore) -> None:
        """Other cards, on the same setup."""
        rules, practice, pick = last.line.deal.rules, last.setup.practice, last.setup.pick
        self.deal_at_random(last.game, rules, then, progress, practice=practice, pick=pick)

    def deal_daily(self, game: GameType, rules: str | None, *, practice: bool = False) -> Session:
        """Today's game, from where it was left."""
        record = Record.from_deal(game, daily_deal(), rules)
        with suppress(StoreError):
            for saved in self.store.on_cards(record):
                is_alike = saved.rules == record.rules and (saved.kind == "practice") == practice
                if saved.daily and is_alike:
                    return self.open(saved.id)
        return self.deal(record, practice=practice)

    # Other games on the same cards. None changes the game that it comes from.

    def restart(self, last: Session) -> Session:
        return self.branch(last.line.deal, last.setup) if last.line.moves else last

    def branch(self, record: Record, setup: Setup) -> Session:
        """Play on from the end of a record, which is the first part of a game on these `setup`."""
        kept, line = len(record.moves), Line(record, practice=setup.practice)
        session = self._seat(
            Session(self, line, branch_setup(setup, kept), Assistance.of_branch(kept))
        )
        session.save()
        return session

    def go_back(self, last: Session, then: Opened, progress: Progress = ignore) -> None:
        """Open the last position that is proved winnable, which may be `last` as it stands."""
        record = last.line.record
        if last.state.won:
            raise IllegalMoveError("this game needs no saving")

        def answered(rescue: questions.Rescue) -> None:
            self.note_verdict(record, rescue.solution.verdict)
            if rescue.number == len(record.moves):
                last.note_advice()
                then(last)
            else:
                self.store.note_exposure(record)
                session = self.branch(record.until(rescue.number), last.setup)
                session.note_advice()
                then(session)

        self.searcher.ask(partial(questions.rescue, record), answered, progress)

    def show_win(
        self, session: Session, then: Callable[[Replay], None], progress: Progress = ignore
    ) -> None:
        """A winning line, from the last position that has one or, after a win, from the deal."""
        record = session.line.deal if session.state.won else session.line.record

        def answered(rescue: questions.Rescue) -> None:
            session.note_advice()
            self.note_verdict(record, rescue.solution.verdict)
            line = record._replace(moves=record.moves[: rescue.number] + rescue.solution.moves)
            then(Replay(self, line, session.setup, number=rescue.number))

        self.searcher.ask(partial(questions.rescue, record), answered, progress)

    # Saved games and record files.

    def unfinished(self) -> SavedGame | None:
        """The unfinished game that was played last, if it can be had."""
        with suppress(StoreError):
            return self.store.latest(unfinished=True)
        return None

    def open(self, id_or_file: int | str | None = None) -> Session:
        """Go on with a saved game or a record file; by default, the latest unfinished game."""
        if id_or_file is None:
            if (latest := self.store.latest(unfinished=True)) is None:
                raise InputError("there is no unfinished game to resume")
            id_or_file = latest.id
        if (game_id := _as_id(id_or_file)) is None:
            line = Line(record := read_record(str(id_or_file)))
            assistance = Assistance.of_new_game(record, self.store)
            return self._seat(Session(self, line, Setup(Origin.IMPORTED), assistance))
        if self.session and self.session.game_id == game_id:
            self.session.leave()  # It has time on its clock to save.
        game = self.store.contents(game_id)
        line = Line(game.line, practice=game.setup.practice)
        line.joined, line.cursor = game.joined, game.saved.moves
        saver = Saver(self.store.database, line.deal, game.setup, self.tell, game_id, game.revision)
        assistance = Assistance.of_saved_game(game)
        return self._seat(
            Session(self, line, game.setup, assistance, Clock(game.saved.seconds), saver)
        )

    def replay(self, id_or_file: int | str | None = None) -> Replay:
        """A saved game or a record file to step through; by default, the game played last."""
        if id_or_file is None:
            if (latest := self.store.latest()) is None:
                raise InputError("there are no saved games yet")
            id_or_file = latest.id
        if (game_id := _as_id(id_or_file)) is None:
            return Replay(self, read_record(str(id_or_file)), Setup(Origin.IMPORTED))
        game = self.store.contents(game_id)
        return Replay(self, game.record, game.setup, game_id=game_id)

    def note_verdict(self, record: Record, verdict: object) -> None:
        """Keep what the solver's verdict on the end of a record says of its deal."""
        # A win from there is a win for the deal, but a loss may be the player's doing.
        if verdict == "winnable" or (verdict and not record.moves):
            self.store.note_verdict(record, str(verdict))

    def _origin(self, record: Record, pick: str | None) -> Origin:
        if not record.deal:
            return Origin.FIXED_DECK
        if self.store.has_played(record):
            return Origin.REPEATED
        return Origin.WINNABLE if pick else Origin.DEALT

    def _seat(self, session: Session) -> Session:
        if self.session:
            self.session.leave()
        self.session = session
        session.attend()
        return session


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
