"""The daily deal: whether it is done, the streak, and a line to share."""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from patience._contract.game import GameType
from patience._formats.records import Record
from patience._store import FAIR, Status, Store, StoreError
from patience._wording import duration


class Daily(NamedTuple):
    done: bool
    streak: int
    """Days in a row with the daily deal finished. It lasts until today is over."""


def daily(store: Store, game: GameType) -> Daily:
    finished: set[str] = set()
    with suppress(StoreError):
        finished = store.finished_dailies(game)

    def was_done(days_ago: int) -> bool:
        return f"{date.today() - timedelta(days_ago):%Y%m%d}" in finished

    days = 0
    while was_done(days + 1):
        days += 1
    return Daily(was_done(0), days + was_done(0))


def line_to_share(record: Record, status: Status, kind: str, coach_feat: str) -> str:
    """It names no card and no move."""
    game, day = record.game, date.fromisoformat(record.deal or "")
    time = "" if status.seconds is None else f" in {duration(status.seconds)}"
    caveat = "" if kind == FAIR else f" ({kind})"
    feat = game.goal.feat(status.score, status.won)
    heading = f"{game.title_under(record.rules)} daily {day}"
    return f"{heading}: I {feat}{time}{caveat}; the coach {coach_feat}."
