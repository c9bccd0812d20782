"""What a worker does. It is the same on this machine and on a cluster."""

import threading
import time
from collections.abc import Sequence
from typing import NamedTuple

from patience._games import GAMES
from patience._kit.goal import Json
from patience._kit.state import State
from patience._kit.surveys import Survey
from patience._record import Record

# A cluster's worker may run several threads. Sharing one core would eat into each time limit.
_ONE_AT_A_TIME = threading.Lock()


class Subject(NamedTuple):
    """What a survey measures. Results with different subjects must never be mixed."""

    game: str
    rules: str | None
    player: str
    """Either "solver" or "coach"."""

    @property
    def title(self) -> str:
        return GAMES[self.game].title_under(self.rules)

    def __str__(self) -> str:
        return f"{self.title} by the {self.player}"

    def survey(self) -> Survey:
        """With no deals in it yet."""
        return GAMES[self.game].goal.survey(GAMES[self.game], self.player)

    def start(self, deal: int) -> State:
        return Record.from_deal(GAMES[self.game], deal, self.rules).start()


class Job(NamedTuple):
    subject: Subject
    time_limit: float
    keep_moves: bool = False


def work(job: Job, deals: Sequence[int], seconds: float) -> list[Json]:
    """Results for the first of the deals: one at least, and more until the time is up.

    Quick deals thus share the cost of a task, and none is held up behind a slow one.
    """
    results = []
    with _ONE_AT_A_TIME:
        deadline = time.monotonic() + seconds
        for deal in deals:
            results.append(_result(job, deal))
            if time.monotonic() > deadline:
                break
    return results


def unanswered(job: Job, deal: int) -> Json | None:
    """The line for a deal that no worker survives, if the survey has a way to say "unknown"."""
    fields = job.subject.survey().unanswered()
    return _line(job.subject, deal, fields) if fields else None


def _result(job: Job, deal: int) -> Json:
    survey, start = job.subject.survey(), job.subject.start(deal)
    began = time.perf_counter()
    if survey.by_solver:
        solution = start.solve(job.time_limit)
        moves, fields = solution.moves, survey.solved(solution, job.time_limit)
    else:
        playout = start.coach()
        moves, fields = playout.moves, survey.played(playout)
    fields["seconds"] = round(time.perf_counter() - began, 4)
    fields["moves"] = list(moves) if job.keep_moves else None
    return _line(job.subject, deal, fields)


def _line(subject: Subject, deal: int, fields: Json) -> Json:
    dealt = subject.survey().dealt(subject.start(deal))
    line = {"deal": str(deal), **subject._asdict(), **dealt, **fields}
    return {key: value for key, value in line.items() if value is not None}
