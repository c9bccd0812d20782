"""Statistics, worked out afresh from the saved games."""

from __future__ import annotations

from collections import Counter

from patience._games import GAMES
from patience._kit.game import Game
from patience._store.database import Database
from patience._store.rows import KIND, KINDS, KNOWN_GAME

_RESULTS = f"""
    SELECT game, rules, {KIND}, finished, won, CAST(score AS INTEGER), verdict
    FROM games WHERE {KNOWN_GAME} ORDER BY id"""


class Tally:
    """The results of one kind of game under one rule set, added in the order they were begun.

    A game left unfinished counts as played and not won, or walking away would raise the rate.
    """

    def __init__(self, game: Game, rules: str | None, kind: str) -> None:
        self.game = game
        self.rules = rules
        self.kind = kind
        self.played = 0
        self.won = 0
        """For a game that is played for points, how many reached par."""
        self.unfinished = 0
        self.streak = 0
        self.best_streak = 0
        self.scores: Counter[int] = Counter()
        self.verdicts: Counter[str | None] = Counter()
        """How many deals were winnable, lost or unknown. None counts those not yet solved."""
        self._left_open = False

    def add(self, finished: bool, won: bool, score: int, verdict: str | None) -> None:
        self.played += 1
        self.verdicts["winnable" if won else verdict] += 1
        # The last game may yet be won, so it ends the streak only once another is begun.
        if self._left_open or (finished and not won):
            self.streak = 0
        self._left_open = not finished
        self.unfinished += not finished
        if won:
            self.won += 1
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
        # Half a grid has no score to speak of, but cards on the foundations always count.
        if finished or not self.game.played_for_score:
            self.scores[score] += 1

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

    @property
    def unsettled(self) -> int:
        """How many deals are not known to be either winnable or lost."""
        return self.played - self.verdicts["winnable"] - self.verdicts["lost"]

    @property
    def winnable_win_rate(self) -> tuple[float, float] | None:
        """The share of winnable deals won: if every unsettled deal is winnable, and if none is.

        Every win proves its deal winnable, so the second figure alone would flatter.
        """
        winnable = self.verdicts["winnable"]
        if self.game.played_for_score or not winnable:
            return None
        return self.won / (winnable + self.unsettled), self.won / winnable


def tallies(database: Database) -> list[Tally]:
    """In the order of the games, then of their rule sets, with fair games first."""
    groups = {
        (game.name, rules, kind): Tally(game, rules, kind)
        for game in GAMES.values()
        for rules in game.rule_sets or (None,)
        for kind in KINDS
    }
    for row in database.read(_RESULTS):
        if tally := groups.get(row[:3]):
            tally.add(*row[3:])
    return [tally for tally in groups.values() if tally.played]
