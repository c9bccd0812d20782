"""Past games, to resume, replay or review."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList, Static

from patience._play.room import Room
from patience._play.statistics import history_row
from patience._store import SavedGame, StoreError
from patience._tui.bars import Key
from patience._tui.drawing.note import sentence
from patience._tui.messages import Play
from patience._tui.page import Dialog
from patience._tui.replay import Opening, ReplayScreen
from patience._wording import columns

_MOST_LISTED = 500


class History(Dialog):
    HEADING = "Past games"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("c,C", "resume"),
        Binding("p,P", "replay('start')"),
        Binding("v,V", "replay('review')"),
    ]
    KEYS = (
        Key("↑↓", "Choose"),
        Key("Enter", "Resume", "resume"),
        Key("p", "Replay", "replay('start')"),
        Key("v", "Review", "replay('review')"),
        *Dialog.KEYS,
    )

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._games: list[SavedGame] = []
        self._list = OptionList()
        self._details = Static(markup=False, id="advice")

    def compose_dialog(self) -> ComposeResult:
        try:
            self._games = self.room.store.history(_MOST_LISTED)
        except StoreError as error:
            yield Static(sentence(str(error)), markup=False, classes="refusal")
            return
        if not self._games:
            yield Static("No games yet. Each one that you play is kept here.")
            return
        rows = [
            (row.id, row.played[:10], row.game, row.score, row.result)
            for row in map(history_row, self._games)
        ]
        headings, *lines = columns(
            [("ID", "Played", "Game", "Score", "Result"), *rows], "><<><"
        ).split("\n")
        self._list.add_options(Content(f"  {row}") for row in lines)
        self._list.highlighted = 0
        yield Static(f"  {headings}", classes="columns")
        yield self._list
        yield self._details

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        saved = self._games[event.option_index]
        row = history_row(saved)
        facts = [f"deal {saved.deal}" if saved.deal else "fixed deck", f"move {row.moves}"]
        if saved.seconds is not None:
            facts.append(f"time {row.time}")
        if saved.accuracy is not None:
            facts.append(f"accuracy {saved.accuracy:.0f}")
        caution = "" if saved.finished else "  After a review, playing on counts as assisted."
        self._details.update(f"► Game {saved.id}: {', '.join(facts)}\n{caution}")

    def on_option_list_option_selected(self) -> None:
        self.action_resume()

    def action_resume(self) -> None:
        with self.refusals():
            if self._games:
                self.post_message(Play(self.room.open(self._chosen)))

    def action_replay(self, opening: Opening) -> None:
        with self.refusals():
            if self._games:
                self.app.push_screen(ReplayScreen(self.room.replay(self._chosen), opening=opening))

    @property
    def _chosen(self) -> int:
        return self._games[self._list.highlighted or 0].id
