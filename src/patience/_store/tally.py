"""A player's results at one game, added up as its goal requires."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from patience._contract.game import GameType
from patience._contract.goal import Clear, Par
from patience._wording import duration, histogram, share

_SCORES_PER_BAR = 5


class Result(NamedTuple):
    id: int
    finished: bool
    won: bool
    score: int
    moves: int = 0
    seconds: float | None = None
    verdict: str | None = None
    started_at: float = 0.0
    accuracy: float | None = None
    mistakes: str | None = None
    """As JSON, the principle and the cost of each graded move."""


class Tally(ABC):
    """The results of one kind of game under one rule set, added in the order they were begun.

    A game left unfinished counts as played and not won, or walking away would raise the rate.
    """

    success: str
    """The heading over the number won."""

    def __init__(self, game: GameType, rules: str | None, kind: str) -> None:
        self.game = game
        self.rules = rules
        self.kind = kind
        self.played = self.won = self.unfinished = self.streak = self.best_streak = 0
        self.scores: Counter[int] = Counter()
        self.accuracies: list[float] = []
        """Of the games that have been reviewed."""
        self.reviewed = 0
        self.mistakes: list[tuple[str, float]] = []
        """The principle, if any, and the cost of each graded move in those."""
        self.unsettled: dict[int, str | None] = {}
        """The games whose deals the solver should look at, with any verdict of "unknown"."""
        self._left_open = False
        self._newest = 0.0

    def add(self, result: Result) -> None:
        self.played += 1
        if result.accuracy is not None:
            self.accuracies.append(result.accuracy)
        if result.mistakes:
            with suppress(ValueError, TypeError):
                self.mistakes += [(str(n), float(cost)) for n, cost in json.loads(result.mistakes)]
                self.reviewed += 1
        # The last game may yet be won, so it ends the streak only once another is begun.
        if self._left_open or (result.finished and not result.won):
            self.streak = 0
        self._left_open = not result.finished
        self._newest = result.started_at
        self.unfinished += not result.finished
        if result.won:
            self.won += 1
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)

    def bests(self, result: Result) -> Iterator[str]:
        """The personal bests that a finished game sets, where it has not been added."""
        extends_streak = result.won and not self._left_open and result.started_at > self._newest
        if extends_streak and 0 < self.streak == self.best_streak:
            yield f"longest streak, {self.streak + 1}"

    @abstractmethod
    def details(self) -> list[str]:
        """Paragraphs to go under the table of statistics."""

    @property
    def title(self) -> str:
        return self.game.title_under(self.rules)

    @property
    def win_rate(self) -> float:
        return self.won / self.played

    @property
    def best_score(self) -> int | None:
        return max(self.scores, default=None)

    @property
    def mean_score(self) -> float | None:
        total = sum(score * count for score, count in self.scores.items())
        return total / self.scores.total() if self.scores else None

    def as_json(self) -> dict[str, object]:
        return {
            "game": self.game.name,
            "rules": self.rules,
            "kind": self.kind,
            "played": self.played,
            "unfinished": self.unfinished,
            "won": self.won,
            "win_rate": self.win_rate,
            "streak": self.streak,
            "best_streak": self.best_streak,
            "best_score": self.best_score,
            "mean_score": self.mean_score,
            "scores": dict(sorted(self.scores.items())),
            "accuracies": self.accuracies,
        }

    def _histogram(self, label: str, top: int | None = None) -> list[str]:
        if not self.scores:
            return []
        return [f"{label} in {self.kind} games:\n{histogram(self.scores, _SCORES_PER_BAR, top)}"]


class WinTally(Tally):
    success = "Won"

    def __init__(self, game: GameType, rules: str | None, kind: str, cards: int) -> None:
        super().__init__(game, rules, kind)
        self._cards = cards
        self._winnable = self._unwinnable = 0
        self._wins: list[Result] = []

    def add(self, result: Result) -> None:
        super().add(result)
        self.scores[result.score] += 1  # Cards that are up count, finished or not.
        if result.won:
            self._wins.append(result)
        if result.won or result.verdict == "winnable":
            self._winnable += 1
        elif result.verdict == "lost":
            self._unwinnable += 1
        else:
            self.unsettled[result.id] = result.verdict

    def bests(self, result: Result) -> Iterator[str]:
        if result.won and not self._wins:
            yield "first win"
        elif result.won:
            times = [win.seconds for win in self._wins if win.seconds is not None]
            if times and result.seconds is not None and int(result.seconds) < int(min(times)):
                yield f"fastest win, {duration(result.seconds)}"
            if result.moves < min(win.moves for win in self._wins):
                yield f"fewest moves, {result.moves}"
        elif self.scores and result.score > max(self.scores):
            yield f"most cards up, {result.score}"
        yield from super().bests(result)

    @property
    def winnable_win_rate(self) -> tuple[float, float] | None:
        """The share of winnable deals won: if every unsettled deal is winnable, and if none is.

        Every win proves its deal winnable, so the second figure alone would flatter.
        """
        if not self._winnable:
            return None
        return self.won / (self._winnable + len(self.unsettled)), self.won / self._winnable

    def details(self) -> list[str]:
        lines = []
        if rates := self.winnable_win_rate:
            rate = " to ".join(dict.fromkeys(share(rate, 0) for rate in rates))
            lines.append(
                f"Win rate over winnable deals in {self.kind} games: {rate} "
                f"({self.won:,} won of {self._winnable:,} proved winnable)"
            )
        verdicts = Counter(self.unsettled.values())
        if count := verdicts[None]:
            lines.append(f"Deals not solved yet: {count:,}. To solve them: patience stats --solve")
        if count := verdicts["unknown"]:
            lines.append(
                f"Deals that the solver left unknown: {count:,}. Try a longer --time-limit."
            )
        notes = ["\n".join(lines)] if lines else []
        where = "cleared" if isinstance(self.game.goal, Clear) else "on the foundations"
        return notes + self._histogram(f"Cards {where}", self._cards)

    def as_json(self) -> dict[str, object]:
        return super().as_json() | {
            "winnable": self._winnable,
            "unwinnable": self._unwinnable,
            "unsettled": len(self.unsettled),
            "winnable_win_rate": self.winnable_win_rate,
        }


class ParTally(Tally):
    success = "At par"

    def __init__(self, game: GameType, rules: str | None, kind: str, par: int) -> None:
        super().__init__(game, rules, kind)
        self._par = par

    def add(self, result: Result) -> None:
        super().add(result)
        if result.finished:  # Half a grid has no score to speak of.
            self.scores[result.score] += 1

    def bests(self, result: Result) -> Iterator[str]:
        if self.scores and result.score > max(self.scores):
            yield f"highest score, {result.score}"
        yield from super().bests(result)

    def details(self) -> list[str]:
        return self._histogram(f"Scores (par is {self._par})")

    def as_json(self) -> dict[str, object]:
        return super().as_json() | {"par": self._par}


def new_tally(game: GameType, rules: str | None, kind: str) -> Tally:
    """An empty tally of the type that the game's goal needs."""
    goal = game.goal_under(rules)
    if isinstance(goal, Par):
        return ParTally(game, rules, kind, goal.par)
    return WinTally(game, rules, kind, goal.gauge(0).out_of or 0)
