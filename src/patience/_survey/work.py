"""What a worker does. It is the same on this machine and on a cluster."""

import threading
import time
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from patience._games import GAMES
from patience._kit.state import State
from patience._record import Record

Result = dict[str, Any]
"""One line of a survey file."""

# A cluster's worker may run several threads. Sharing one core would eat into each time limit.
_ONE_AT_A_TIME = threading.Lock()


class Subject(NamedTuple):
    """What a survey measures. Results with different subjects must never be mixed."""

    game: str
    rules: str | None
    player: Literal["solver", "coach"]

    @property
    def title(self) -> str:
        return GAMES[self.game].title_under(self.rules)

    def __str__(self) -> str:
        return f"{self.title} by the {self.player}"


class Job(NamedTuple):
    subject: Subject
    time_limit: float
    keep_moves: bool = False


def work(job: Job, deals: Sequence[int], seconds: float) -> list[Result]:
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


def unanswered(job: Job, deal: int) -> Result | None:
    """The line for a deal that no worker survives, if the survey has a way to say "unknown"."""
    game = GAMES[job.subject.game]
    if job.subject.player == "coach" or game.played_for_score:
        return None
    position = Record.from_deal(game, deal, job.subject.rules).start()
    return _heading(job, deal, position) | {"verdict": "unknown", "time_limit": 0, "seconds": 0}


def _heading(job: Job, deal: int, position: State) -> Result:
    start_rank = getattr(position._position, "start_rank", None)
    return {"deal": str(deal), **job.subject._asdict(), "start_rank": start_rank}


def _result(job: Job, deal: int) -> Result:
    game = GAMES[job.subject.game]
    position = Record.from_deal(game, deal, job.subject.rules).start()
    result = _heading(job, deal, position)
    began = time.perf_counter()
    if job.subject.player == "coach":
        playout = position.coach()
        moves = playout.moves
        result |= {"won": None if game.played_for_score else playout.won, "score": playout.score}
    else:
        solution = position.solve(job.time_limit)
        moves = solution.moves
        result |= {"verdict": solution.verdict, "score": solution.score}
        if solution.verdict == "unknown":
            result["time_limit"] = job.time_limit
    result["seconds"] = round(time.perf_counter() - began, 4)
    if job.keep_moves:
        result["moves"] = list(moves)
    return {key: value for key, value in result.items() if value is not None}
