"""The player's results in words, and solving their deals to learn which could be won."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from patience._contract.advice import Principle
from patience._contract.game import SOLVER_SECONDS, GameType, Progress
from patience._play.library import Library
from patience._play.strategy import strategy_command
from patience._store import FAIR, Origin, SavedGame, Store, StoreError
from patience._store.tally import Result, Tally, new_tally
from patience._wording import columns, duration, plural, share

_TREND = 10
_COSTLIEST = 3
_COMPARABLE = FAIR, Origin.WINNABLE
"""The kinds of game in which a best means something."""
_MEANINGS = {
    "Played": "Games in which you made a move.",
    "Unfinished": "Those that you left. They count as played, and not won.",
    "Won": "Games won.",
    "At par": "Grids that scored par or more. That counts as a win.",
    "Rate": "Wins, as a share of the games played.",
    "Streak": "Wins in a row, up to now.",
    "Longest": "The longest streak.",
    "Best": "The highest score: cards put away or, in a grid, points.",
    "Mean": "The average score. A grid counts only once it is full.",
    "Accuracy": "A review's mark, of 100. It counts only the decisions with something at stake.",
    FAIR: "A first, unaided try at a deal.",
    "assisted": "With advice, or after seeing a card that was still face down.",
    "practice": "A grid game with undo.",
    Origin.WINNABLE: "On a deal that was picked for being winnable.",
    Origin.REPEATED: "On cards that you had played before.",
    Origin.FIXED_DECK: "On a deck from a file, or the test deck.",
    Origin.IMPORTED: "Read in from a file.",
}


class Weakness(NamedTuple):
    """What going against one principle has cost, in the reviewed games of one rule set."""

    game: GameType
    rules: str | None
    principle: Principle
    mistakes: int
    cost: float
    share: float
    """Of what all the graded moves cost."""

    @property
    def detail(self) -> str:
        moves = plural(self.mistakes, "graded move")
        return f"{moves}, {share(self.share, 0)} of what your mistakes cost"

    @property
    def drill(self) -> str:
        return f"{strategy_command(self.game, self.rules, self.principle.name)} --drill"

    def as_json(self) -> dict[str, object]:
        figures = {"mistakes": self.mistakes, "cost": round(self.cost, 2), "share": self.share}
        names = {"name": self.principle.name, "title": self.principle.title}
        return names | figures | {"drill": self.drill}


def weaknesses(kinds: Sequence[Tally]) -> list[Weakness]:
    """From the tallies of one rule set, the costliest first."""
    game, rules = kinds[0].game, kinds[0].rules
    mistakes = [mistake for tally in kinds for mistake in tally.mistakes]
    total = sum(cost for _, cost in mistakes)
    strategy = game.strategy(rules) if total else None
    found = [
        Weakness(game, rules, principle, len(costs), sum(costs), sum(costs) / total)
        for principle in (strategy.principles if strategy else ())
        if (costs := [cost for name, cost in mistakes if name == principle.name])
    ]
    return sorted(found, key=lambda weakness: -weakness.cost)


def costliest(tallies: Sequence[Tally]) -> Iterator[tuple[str, list[Weakness]]]:
    """For each rule set that has any, a heading and its few costliest principles."""
    for title, group in groupby(tallies, lambda tally: tally.title):
        kinds = list(group)
        if found := weaknesses(kinds)[:_COSTLIEST]:
            games = plural(sum(tally.reviewed for tally in kinds), "reviewed game")
            yield f"What costs you most: {title}, {games}", found


def sections(tallies: Sequence[Tally]) -> Iterator[tuple[str, str]]:
    """For each rule set, its title, and a row for each kind of game with the first in detail."""
    for title, group in groupby(tallies, lambda tally: tally.title):
        kinds = list(group)
        table = columns([("", *_headings(kinds[0])), *map(_row, kinds)], "<>>>>>>>>")
        yield title, "\n\n".join([table, *_trends(kinds), *kinds[0].details()])


def page_sections(tallies: Sequence[Tally]) -> Iterator[dict[str, object]]:
    """The same in parts, with numbers for the charts, and no command to type."""
    for title, group in groupby(tallies, lambda tally: tally.title):
        first, *_ = kinds = list(group)
        notes = first.details()
        chart = notes.pop().partition(":\n")[0] if first.scores else ""
        facts = [line.partition(". ")[0] for note in notes for line in note.splitlines()]
        yield {
            "title": title,
            "headings": _headings(first),
            "rows": list(map(_row, kinds)),
            "facts": facts,
            "chart": chart,
            "scores": first.scores,
            "trend": list(_trends(kinds)),
            "accuracies": next((tally.accuracies for tally in kinds if tally.accuracies), []),
        }


def glossary(tallies: Sequence[Tally]) -> list[tuple[str, str]]:
    """What the headings mean, and the kinds of game that the player has."""
    used = {word for tally in tallies for word in (*_headings(tally), tally.kind)}
    used |= {"Accuracy" for tally in tallies if tally.accuracies}
    return [(word, meaning) for word, meaning in _MEANINGS.items() if word in used]


def _headings(tally: Tally) -> tuple[str, ...]:
    return "Played", "Unfinished", tally.success, "Rate", "Streak", "Longest", "Best", "Mean"


def _trends(kinds: Sequence[Tally]) -> Iterator[str]:
    """For the first kind of game that has any reviews."""
    for tally in kinds:
        if series := tally.accuracies:
            span = min(len(series) // 2, _TREND)
            latest = " ".join(f"{accuracy:.0f}" for accuracy in series[-_TREND:])
            text = f"Accuracy in reviewed {tally.kind} games, the latest last: {latest}"
            if span > 1:
                now, then = sum(series[-span:]) / span, sum(series[-2 * span : -span]) / span
                text += f"\nThe last {span} average {now:.0f}; the {span} before, {then:.0f}."
            yield text
            return


def _row(tally: Tally) -> tuple[str, ...]:
    return (
        tally.kind,
        *(f"{count:,}" for count in (tally.played, tally.unfinished, tally.won)),
        share(tally.win_rate, 0),
        f"{tally.streak:,}",
        f"{tally.best_streak:,}",
        "-" if tally.best_score is None else str(tally.best_score),
        "-" if tally.mean_score is None else f"{tally.mean_score:.1f}",
    )


class HistoryRow(NamedTuple):
    id: int
    played: str
    game: str
    deal: str
    moves: int
    time: str
    score: int
    result: str


def history_row(library: Library, saved: SavedGame) -> HistoryRow:
    played = library.local_time("%Y-%m-%d %H:%M", saved.played_at)
    time = "-" if saved.seconds is None else duration(saved.seconds)
    return HistoryRow(
        saved.id,
        played,
        saved.title,
        saved.deal or "-",
        saved.moves,
        time,
        saved.score,
        saved.result,
    )


def personal_bests(store: Store, saved: SavedGame) -> str | None:
    """What a game that has just ended beats, among the others of its kind and rule set."""
    if saved.kind not in _COMPARABLE:
        return None
    others = new_tally(saved.game, saved.rules, saved.kind)
    with suppress(StoreError):
        for tally in store.tallies(saved.game, without=saved.id):
            if (tally.rules, tally.kind) == (saved.rules, saved.kind):
                others = tally
        result = Result(**{key: v for key, v in saved._asdict().items() if key in Result._fields})
        if bests := "; ".join(others.bests(result)):
            among = "" if saved.kind == FAIR else " among winnable deals"
            return f"Personal best{among}: {bests}."
    return None


def solve_deals(
    library: Library, time_limit: float | None, progress: Progress, game: GameType | None = None
) -> None:
    """Solve the deals that have no verdict and, given a time limit, the unknown ones too.

    Each verdict is kept as it comes, so stopping early wastes nothing.
    """
    games = [
        game_id
        for tally in library.store.tallies(game)
        for game_id, verdict in tally.unsettled.items()
        if verdict is None or time_limit
    ]
    for done, game_id in enumerate(games):
        progress(done, len(games))
        with suppress(StoreError):  # A damaged game stays unsettled.
            deal = library.store.contents(game_id).line.until(0)
            library.note_verdict(deal, deal.start().solve(time_limit or SOLVER_SECONDS).verdict)
