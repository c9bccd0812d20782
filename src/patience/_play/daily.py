"""How a player has done on the daily deals: the days won and played, and the streaks.

A day is won by winning its deal or, if that is proved to be lost, by doing as well as the coach.
"""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from enum import IntEnum
from typing import NamedTuple

from patience._contract.game import GameType
from patience._formats.daily_picks import PICKS
from patience._formats.days import daily_deal, is_proved
from patience._formats.records import Record
from patience._play.library import Library
from patience._play.searches import Ruling
from patience._play.session import Session
from patience._store import FAIR, Origin, SavedGame, StoreError
from patience._store.days import keep_score_to_match, score_to_match
from patience._wording import duration


class Mark(IntEnum):
    UNPLAYED = 0
    BEGUN = 1
    FINISHED = 2
    WON = 3


class Standing(NamedTuple):
    """A streak is of days in a row, each played on the day. It lasts until today is over."""

    done: int | None
    """The best game that finished today's deal."""
    is_won: bool
    streak: int
    """Of days finished."""
    winning_streak: int


class Dailies:
    """One game's daily deals, as they are saved now."""

    def __init__(self, library: Library, game: GameType) -> None:
        self._library, self._store, self._game = library, library.store, game
        self._preferences = self._store.preferences()

    def games_on(self, day: date) -> list[SavedGame]:
        """Under any rules, and whenever they were played."""
        record = Record.from_deal(self._game, daily_deal(self._game, day))
        with suppress(StoreError):
            return [saved for saved in self._store.on_cards(record) if saved.deal == record.deal]
        return []

    def mark(self, saved: SavedGame | None) -> Mark:
        if not (saved and saved.finished):
            return Mark.BEGUN if saved else Mark.UNPLAYED
        to_match = score_to_match(self._preferences, saved)
        is_won = saved.won or (to_match is not None and saved.score >= to_match)
        return Mark.WON if is_won else Mark.FINISHED

    def best(self, games: Iterable[SavedGame]) -> SavedGame | None:
        return max(games, key=lambda saved: (self.mark(saved), -saved.id), default=None)

    def standing(self) -> Standing:
        by_deal: dict[str | None, list[SavedGame]] = {}
        with suppress(StoreError):
            for saved in self._store.finished_dailies(self._game):
                by_deal.setdefault(saved.deal, []).append(saved)

        def in_time(day: date) -> SavedGame | None:
            """By the end of the next day, so that a game may run past midnight."""
            games = by_deal.get(daily_deal(self._game, day), ())
            date_of = self._library.local_date
            return self.best(g for g in games if abs((date_of(g.played_at) - day).days) <= 1)

        today = self._library.today()
        todays, earlier = in_time(today), list[Mark]()
        while last := in_time(today - timedelta(len(earlier) + 1)):
            earlier.append(self.mark(last))
        won = next((n for n, mark in enumerate(earlier) if mark != Mark.WON), len(earlier))
        is_won = self.mark(todays) == Mark.WON
        return Standing(todays and todays.id, is_won, len(earlier) + bool(todays), won + is_won)

    def needs_ruling(self, saved: SavedGame) -> bool:
        """It may have been imported, or left before the solver had answered."""
        is_ruled = score_to_match(self._preferences, saved) is not None
        is_open = saved.verdict in (None, "lost") and not is_ruled
        return is_open and self.mark(saved) == Mark.FINISHED

    def note(self, deal: Record, ruling: Ruling) -> Ruling:
        """Keep a ruling, and return the one that stands."""
        self._library.note_verdict(deal, ruling.verdict)
        if (score := score_to_match(self._preferences, deal)) is not None:
            return Ruling("lost", score, False)
        if ruling.verdict == "lost":
            keep_score_to_match(self._store, deal, ruling.coach_score)
        return ruling


def in_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def introduction(session: Session) -> str | None:
    """What a player should know on sitting down to a day's deal."""
    deal, setup = session.deal, session.setup
    if not setup.day or session.is_over:
        return None
    proof = ""
    if is_proved(deal.game, deal.rules):
        proof = ", proved winnable"
    elif deal.game.name in PICKS:
        proof = ", not proved winnable under house rules"
    streak = "" if setup.daily else " Only a deal played on its day counts for a streak."
    return f"The deal of {in_words(setup.day)}{proof}.{streak}"


def last_words(session: Session, kind: str, ruling: Ruling) -> tuple[str | None, str]:
    """What to say at the end if the deal was lost from the start, and the line to share."""
    deal, status, goal = session.deal, session.status, session.deal.goal
    time = "" if status.seconds is None else f" in {duration(status.seconds)}"
    is_first_try = kind == FAIR or (kind == Origin.WINNABLE and is_proved(deal.game, deal.rules))
    to_share = (
        f"{deal.game.title_under(deal.rules)} daily {session.setup.day}: "
        f"I {goal.feat(status.score, status.won)}{time}{'' if is_first_try else f' ({kind})'}; "
        f"the coach {goal.feat(ruling.coach_score, ruling.coach_won)}."
    )
    if ruling.verdict != "lost":
        return None, to_share
    lost, short = f"No play could {goal.success}", ruling.coach_score - status.score
    rule = f"{lost}, so doing as well as the coach wins the day"
    if short > 0:
        return f"{rule}. You fell {short} short.", to_share
    return f"{rule}. You did!", f"{to_share} {lost}, so I won the day."
