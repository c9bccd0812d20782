"""Students in order, beside our players, with the gaps that luck could explain."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from itertools import combinations, groupby, pairwise
from operator import sub

from patience._api.evaluation import Comparison, Evaluation
from patience._api.referee import FINISHED
from patience._contract.goal import Json
from patience._marking.job import Result
from patience._survey.summaries.figures import Scores, paired_rates
from patience._wording import printable

CSV_OPENING = '"student","rank",'

# A spreadsheet would take these for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"[\W\d]|(true|false)\s*$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/. ]*\d",
    re.IGNORECASE,
)


@dataclass(eq=False)
class Standing:
    name: str
    games: Evaluation
    submission: str | None
    """As in `Entry`."""
    file: str | None
    key: str
    seconds: float | None
    problem: str | None
    """What kept it from playing, and so from a rank."""
    rank: int | None = None
    """Among the students. Equal results share one."""
    lead: Comparison | None = None
    """Over the next one down."""
    level_with: list[Standing] = field(default_factory=list)
    """Those from whom it differs by no more than noise."""

    @classmethod
    def of(cls, result: Result) -> Standing:
        rows = [row | {"moves": None} for row in result["rows"]]  # They are most of the memory.
        facts = {key: result[key] for key in ("submission", "file", "key", "seconds", "problem")}
        return cls(rows[0]["player"], Evaluation(rows), **facts)

    @property
    def is_ours(self) -> bool:
        return self.submission is None

    @property
    def label(self) -> str:
        """A student may have the name of one of our players."""
        return f"{self.name} (ours)" if self.is_ours else self.name

    @property
    def peers(self) -> str:
        """As in "2-4, 6, greedy"."""
        ranks = sorted({each.rank for each in self.level_with if each.rank})
        runs = ([r for _, r in run] for _, run in groupby(enumerate(ranks), lambda p: p[1] - p[0]))
        spans = [f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs]
        return ", ".join(spans + [each.name for each in self.level_with if each.is_ours])

    def as_json(self) -> Json:
        figures = self.games._figures()
        if self.problem:
            figures = dict.fromkeys(figures) | {"endings": figures["endings"]}
        figures["lead"] = self.lead and asdict(self.lead)
        figures["level_with"] = [each.label for each in self.level_with]
        if self.is_ours:
            return {"player": self.name, **figures}
        keys = "seconds", "problem", "submission", "file"
        facts = {key: getattr(self, key) for key in keys}
        return {"student": self.name, "rank": self.rank, **figures, **facts}


def ranked(standings: Iterable[Standing], *, by_wins: bool) -> list[Standing]:
    """From the best, and then those who could not play. It fills in ranks, leads and peers."""
    everyone = sorted(standings, key=lambda each: each.name.casefold())
    measures = ("won", "score") if by_wins else ("score", "won")
    totals = {each: [sum(each.games._column(key)) for key in measures] for each in everyone}
    order = sorted(
        (each for each in everyone if not each.problem), key=totals.__getitem__, reverse=True
    )
    students = [each for each in order if not each.is_ours]
    for each in students:
        each.rank = 1 + sum(totals[other] > totals[each] for other in students)
    for upper, lower in pairwise(order):
        upper.lead = upper.games.compare(lower.games)
    results = {each: each.games._column(measures[0]) for each in order}
    for upper, lower in combinations(order, 2):
        gaps = Counter(map(sub, results[upper], results[lower]))
        span = paired_rates(gaps[1], gaps[-1], gaps.total()) if by_wins else Scores(gaps).interval
        if span is None or span[0] <= 0:
            upper.level_with.append(lower)
            lower.level_with.append(upper)
    return order + [each for each in everyone if each.problem]


def as_csv(standings: Sequence[Standing]) -> bytes:
    rows = [_csv_row(each) for each in standings if not each.is_ours]
    writer = csv.DictWriter(text := io.StringIO(), rows[0], quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    writer.writerows(rows)
    # Without a byte-order mark, Excel garbles accents.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def _csv_row(student: Standing) -> Json:
    games = student.games
    scores = games.mean_score, *(games.mean_score_interval or (None, None))
    values = *scores, games.win_rate, *games.win_rate_interval
    names = (name + end for name in ("mean_score", "win_rate") for end in ("", "_low", "_high"))
    figures = {
        name: None if student.problem or value is None else round(value, 4)
        for name, value in zip(names, values, strict=True)
    }
    return {
        "student": _cell(student.name),
        "rank": student.rank,
        **figures,
        "level_with": re.sub(r"^(?=\d)", "rank ", student.peers),
        "deals": len(games.rows),
        "finished": sum(row["ending"] == FINISHED for row in games.rows),
        "seconds": student.seconds,
        "problem": _cell(student.problem or " | ".join(games._early_endings())),
        "submission": _cell(student.submission or ""),
        "file": _cell(student.file or ""),
    }


def _cell(text: str) -> str:
    # Where the list separator is a semicolon, a spreadsheet begins a cell after each.
    text = re.sub(r";(?=[\s\"]*[-+=@])", ";'", printable(text))
    return f"'{text}" if _NOT_TEXT.match(text) else text
