"""The player's results, with fair games kept apart from the rest."""

from textual.app import ComposeResult
from textual.widgets import Static

from patience._play.statistics import sections
from patience._store import StoreError
from patience._tui.drawing.note import sentence
from patience._tui.page import Sheet


class Statistics(Sheet):
    HEADING = "Statistics"

    def compose_sheet(self) -> ComposeResult:
        try:
            tallies = self.room.store.tallies()
        except StoreError as error:
            yield Static(sentence(str(error)), markup=False, classes="refusal")
            return
        if not tallies:
            yield Static("No games yet. Your results will appear here.")
        for title, text in sections(tallies):
            yield Static(title, classes="heading")
            yield Static(text, markup=False)
