"""The player's results, with fair games kept apart from the rest."""

from itertools import groupby
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.widgets import Static

from patience._store import StoreError
from patience._tui.drawing.note import sentence
from patience._tui.page import Sheet

if TYPE_CHECKING:
    from patience._store.tally import Tally

_ROW = "{:<14}{:>7}{:>7}{:>7}{:>8}{:>9}{:>7}{:>7}"


class Statistics(Sheet):
    HEADING = "Statistics"

    def compose_sheet(self) -> ComposeResult:
        try:
            tallies = self.context.store.stats()
        except StoreError as error:
            yield Static(sentence(str(error)), markup=False, classes="refusal")
            return
        if not tallies:
            yield Static("No games yet. Your results will appear here.")
        for title, group in groupby(tallies, lambda tally: tally.title):
            kinds = list(group)
            won = "At par" if kinds[0].game.played_for_score else "Won"
            yield Static(title, classes="heading")
            columns = _ROW.format("", "Played", won, "Rate", "Streak", "Longest", "Best", "Mean")
            yield Static(columns, classes="columns")
            yield Static("\n".join(map(_row, kinds)), markup=False)


def _row(tally: "Tally") -> str:
    return _ROW.format(
        tally.kind.replace("-", " "),
        tally.played,
        tally.won,
        f"{tally.win_rate:.0%}",
        tally.streak,
        tally.best_streak,
        "-" if tally.best_score is None else tally.best_score,
        "-" if tally.mean_score is None else f"{tally.mean_score:.1f}",
    )
