"""What the survey's runner does with each entry: playing its games, and reviewing a few."""

import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict
from hashlib import sha256
from typing import Any, NamedTuple

from patience._api import players
from patience._api.apart import CRASH, NOT_LOADED, Limits, SeatApart
from patience._api.referee import Referee
from patience._api.seat import Ending
from patience._contract.goal import Json
from patience._errors import InputError
from patience._formats.records import record_from_fields
from patience._marking.entries import Work, read_work
from patience._marking.export import Submission
from patience._survey.selection import Selection
from patience._version import VERSION

REVIEWED_MOVES = 150
_REVIEW_SECONDS = 2.0  # Of the processor's, after which no other game of the student's is begun.

Result = dict[str, Any]
"""An entry's `key`, `submission` and `file`, the `rows` of its games, its own `seconds`, what it
`printed`, and any `problem` that stopped it playing. Feedback adds `reviews`, by deal."""


class Entry(NamedTuple):
    name: str
    submission: str | None = None
    """The names of the student's files or folder. None for one of our players."""
    work: Work | None = None
    problem: str = ""
    """Why no work was found in the submission."""
    key: str = ""
    """Differs if anything does that could change the result."""


class MarkingJob(NamedTuple):
    """An entry plays every deal in one task, so its result owes nothing to how work is shared."""

    game: str
    rules: str | None
    deals: Selection
    function: str
    file: str | None
    limits: Limits

    def entry(self, who: Submission | str) -> Entry:
        """For a student's files as they now stand, or for one of our players."""
        settings: list[object] = [VERSION, self.game, self.rules, self.deals.ranges]
        if isinstance(who, str):
            return Entry(who, key=digest(settings, who))
        entry = Entry(who.student, who.name)
        try:
            work = read_work(who, self.function, self.file)
        except InputError as error:
            return entry._replace(problem=str(error), key=digest(settings, entry, str(error)))
        settings += self.function, self.limits, work.main
        settings += ((name, sha256(data).digest()) for name, data in work.files.items())
        return entry._replace(work=work, key=digest(settings, entry))

    def result(self, entry: Entry) -> Json:
        if entry.problem:
            return self._unplayed(entry, Ending(NOT_LOADED, entry.problem))
        referee = Referee(entry.name, self.game, self.rules)
        if entry.work is None:
            player = players.BUILT_IN[entry.name]
            rows = [referee.play_here(player, str(deal)) for deal in self.deals]
            return _result(entry, rows)
        printed = bytearray()
        student = entry.work.player(entry.name, self.function)
        with closing(SeatApart(student, self.limits, printed.extend)) as seat:
            try:
                seat.load()
                result = _result(entry, [referee.play(seat, str(deal)) for deal in self.deals])
            except Ending as ending:
                result = self._unplayed(entry, ending)
        text = printed.decode(errors="replace")
        return result | {"seconds": round(seat.seconds, 3), "printed": text}

    def give_up(self, entry: Entry) -> tuple[Json, str, str]:
        ending = Ending(CRASH, "it kills the worker that marks it")
        return self._unplayed(entry, ending), entry.name, "is not ranked"

    def _unplayed(self, entry: Entry, ending: Ending) -> Json:
        referee = Referee(entry.name, self.game, self.rules)
        rows = [referee.unplayed(str(deal), ending) for deal in self.deals]
        return _result(entry, rows) | {"problem": ending.reason}


class Games(NamedTuple):
    """Some rows from the result with this key."""

    key: str
    rows: Sequence[Json]


class ReviewJob:
    def result(self, games: Games) -> Json:
        reviews, began = {}, time.process_time()
        for record in map(record_from_fields, games.rows):
            review = record.start().review(record.moves[:REVIEWED_MOVES])
            reviews[record.deal] = list(map(asdict, review.remarks))
            if time.process_time() - began > _REVIEW_SECONDS:
                break
        return {"key": games.key, "reviews": reviews}

    def give_up(self, games: Games) -> tuple[Json, str, str]:
        result: Json = {"key": games.key, "reviews": {}}
        return result, f"The review of {games.rows[0]['player']}", "is left out"


def digest(*values: object) -> str:
    return sha256(ascii(values).encode()).hexdigest()[:32]


def _result(entry: Entry, rows: list[Json]) -> Json:
    return {
        "key": entry.key,
        "submission": entry.submission,
        "file": entry.work and entry.work.main,
        "rows": rows,
        "seconds": None,
        "printed": "",
        "problem": None,
    }
