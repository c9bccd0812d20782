"""What a survey does with each deal."""

import time
from typing import NamedTuple

from patience._contract.game import State
from patience._contract.goal import Json, Par
from patience._formats.records import Record
from patience._games import GAMES
from patience._survey.summaries import SurveySummary
from patience._survey.summaries.points import ScoreSummary
from patience._survey.summaries.wins import WinSummary
from patience._version import VERSION


class SurveyKind(NamedTuple):
    """What a survey measures. Results of different kinds must never be mixed."""

    game: str
    rules: str | None
    player: str
    """Either "solver" or "coach"."""

    @property
    def title(self) -> str:
        return GAMES[self.game].title_under(self.rules)

    def __str__(self) -> str:
        return f"{self.title} by the {self.player}"

    def empty_summary(self) -> SurveySummary:
        game = GAMES[self.game]
        if isinstance(goal := game.goal_under(self.rules), Par):
            return ScoreSummary(self.player, goal.par)
        return WinSummary(self.player, game.grouping)

    def start(self, deal: str) -> State:
        return Record.from_deal(GAMES[self.game], deal, self.rules).start()


class SurveyJob(NamedTuple):
    kind: SurveyKind
    time_limit: float
    keep_moves: bool = False

    def result(self, deal: str) -> Json:
        summary, start = self.kind.empty_summary(), self.kind.start(deal)
        began = time.perf_counter()
        if summary.by_solver:
            solution = start.solve(self.time_limit)
            moves, fields = solution.moves, summary.solved(solution, self.time_limit)
            fields["positions"] = solution.positions
        else:
            playout = start.coach()
            moves, fields = playout.moves, summary.played(playout)
        fields["seconds"] = round(time.perf_counter() - began, 4)
        fields["moves"] = list(moves) if self.keep_moves else None
        return self._line(deal, fields)

    def give_up(self, deal: str) -> tuple[Json | None, str, str]:
        if fields := self.kind.empty_summary().unanswered():
            return self._line(deal, fields | {"positions": 0}), f"Deal {deal}", "counts as unknown"
        return None, f"Deal {deal}", "is left out, and a later run will try it again"

    def _line(self, deal: str, fields: Json) -> Json:
        dealt = self.kind.empty_summary().dealt(self.kind.start(deal))
        line = {"deal": deal, **self.kind._asdict(), **dealt, **fields, "version": VERSION}
        return {key: value for key, value in line.items() if value is not None}
