"""How well a player plays, and whether it plays better than another."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from patience._api import players
from patience._api.apart import Limits
from patience._api.game import variant
from patience._api.referee import FINISHED, MOVE_SECONDS, EvaluationJob
from patience._checks import check_time_limit, check_type, whole_number
from patience._errors import InputError
from patience._formats.deals import parse_deal
from patience._games import GAMES
from patience._search.pool import ProcessPool, can_start_processes
from patience._survey import runner
from patience._survey.selection import parse_selection
from patience._survey.summaries.figures import Scores, paired_rates, wilson
from patience._wording import share

_MOST_DEALS = 10**7  # Each has a row in memory.


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """One player's lead over another on the same deals. The intervals are paired, and 95%."""

    win_rate: float
    win_rate_interval: tuple[float, float]
    mean_score: float
    mean_score_interval: tuple[float, float] | None

    def __str__(self) -> str:
        return f"win rate {self._wins()}, mean score {self._scores()}"

    def _wins(self) -> str:
        return "{:+.1%} ({:+.1%} to {:+.1%})".format(self.win_rate, *self.win_rate_interval)

    def _scores(self) -> str:
        return _estimate(self.mean_score, self.mean_score_interval, "+.1f")


class Evaluation:
    """A player's games, from `evaluate`. The intervals are 95%."""

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        self._rows = rows

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One for each deal, ready for `pandas.DataFrame`. Each is also a record."""
        return self._rows

    @property
    def win_rate(self) -> float:
        return sum(self._column("won")) / len(self.rows)

    @property
    def win_rate_interval(self) -> tuple[float, float]:
        return wilson(sum(self._column("won")), len(self.rows))

    @property
    def mean_score(self) -> float:
        return Scores(Counter(self._column("score"))).mean

    @property
    def mean_score_interval(self) -> tuple[float, float] | None:
        """None for a single deal."""
        return Scores(Counter(self._column("score"))).interval

    def compare(self, other: Evaluation) -> Comparison:
        """This player's lead over the other, who must have played the same deals."""
        check_type(other, Evaluation, "the other player's result", "an Evaluation")
        if self._title() != other._title():
            raise InputError(f"{self._title()} cannot be compared with {other._title()}")
        theirs = {row["deal"]: row for row in other.rows}
        if theirs.keys() != set(self._column("deal")):
            raise InputError("the two players must have played the same deals")
        wins, scores = (
            Counter(row[key] - theirs[row["deal"]][key] for row in self.rows)
            for key in ("won", "score")
        )
        return Comparison(
            win_rate=Scores(wins).mean,
            win_rate_interval=paired_rates(wins[1], wins[-1], len(self.rows)),
            mean_score=Scores(scores).mean,
            mean_score_interval=Scores(scores).interval,
        )

    def __repr__(self) -> str:
        count, player = len(self.rows), self.rows[0]["player"]
        heading = f"{player} at {self._title()}, {count:,} deal{'s' * (count != 1)}"
        figures = f"win rate {self._wins()}, mean score {self._scores()}"
        return "\n  ".join((heading, figures, *self._early_endings()))

    def _column(self, key: str) -> list[int]:
        return [row[key] for row in self.rows]

    def _figures(self) -> dict[str, object]:
        return {
            "win_rate": self.win_rate,
            "win_rate_interval": self.win_rate_interval,
            "mean_score": self.mean_score,
            "mean_score_interval": self.mean_score_interval,
            "endings": Counter(row["ending"] for row in self.rows),
        }

    def _title(self) -> str:
        return GAMES[self.rows[0]["game"]].title_under(self.rows[0]["rules"])

    def _wins(self) -> str:
        return f"{share(self.win_rate)} ({' to '.join(map(share, self.win_rate_interval))})"

    def _scores(self) -> str:
        return _estimate(self.mean_score, self.mean_score_interval, ".1f")

    def _early_endings(self) -> list[str]:
        """How many games ended in each way, with the first as an example."""
        counts = Counter(row["ending"] for row in self.rows if row["ending"] != FINISHED)
        firsts = {row["ending"]: row for row in reversed(self.rows)}
        return [
            f"{ending} in {count:,} game{'s' * (count != 1)}; "
            f"on deal {firsts[ending]['deal']}, {firsts[ending]['reason']}"
            for ending, count in counts.most_common()
        ]


Comparison.__module__ = Evaluation.__module__ = "patience"  # For pickles.


def evaluate(
    player: players.Player | str,
    name: str,
    deals: Iterable[int | str] | str = range(1, 101),
    rules: str | None = None,
    jobs: int = 1,
    *,
    time_limit: float = MOVE_SECONDS,
) -> Evaluation:
    """Play `player(game) -> move` over the deals. The game that it gets reveals nothing hidden.

    The player may also be "random", "greedy", "strategy" or "coach". A fault of the player's, or a
    move that takes over `time_limit` seconds, ends that game alone, and its row gives the reason.
    """
    game, rules = variant(name, rules)
    numbers = _deal_numbers(deals)
    jobs = whole_number(jobs, "jobs", least=1)
    if isinstance(player, str):
        named = players.built_in(player, game, rules)
    elif callable(player):
        named = players.from_function(player, apart=jobs > 1 and can_start_processes())
    else:
        raise InputError("the player must be a function that takes a game and returns a move")
    job = EvaluationJob(named, game.name, rules, Limits(check_time_limit(time_limit)))
    if jobs == 1:
        return Evaluation([job.result(deal) for deal in numbers])
    with closing(ProcessPool(min(jobs, len(numbers), runner.MOST_JOBS))) as pool:
        batches = runner.results(job, iter(numbers), len(numbers), pool, lambda _warning: None)
        rows = {row["deal"]: row for batch in batches for row in batch}
    return Evaluation([rows[deal] for deal in numbers])


def check_size(count: int) -> None:
    if count > _MOST_DEALS:
        raise InputError(f"an evaluation takes at most {_MOST_DEALS:,} deals")


def _deal_numbers(deals: Iterable[int | str] | str) -> Sequence[str]:
    """Each once: a deal that counted twice would make the intervals too narrow."""
    check_type(deals, Iterable, "deals", 'a range, a list or text such as "1-100"')
    if isinstance(deals, str):
        deals = selection = parse_selection(deals)
        check_size(selection.count)
    elif isinstance(deals, range):
        check_size(len(deals[: _MOST_DEALS + 1]))
    numbers: dict[str, None] = {}
    for count, deal in enumerate(deals, 1):
        check_size(count)
        numbers[parse_deal(deal)] = None
    if not numbers:
        raise InputError("there are no deals to play")
    return list(numbers)


def _estimate(mean: float, interval: tuple[float, float] | None, spec: str) -> str:
    span = f" ({interval[0]:{spec}} to {interval[1]:{spec}})" if interval else ""
    return f"{mean:{spec}}{span}"
