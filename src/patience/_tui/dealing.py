"""Starting a game on a new deal: a random one, a graded one, or one given by its number."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, Static

from patience._contract.game import Progress
from patience._errors import InputError
from patience._formats.deals import MAX_DIGITS, parse_deal
from patience._play.questions import DIFFICULTIES
from patience._play.room import Opened, Room
from patience._play.searcher import ignore
from patience._play.session import Session
from patience._tui.bars import Key
from patience._tui.drawing.note import sentence
from patience._tui.menu import Choice, Item
from patience._tui.messages import Play
from patience._tui.page import QUIT, Dialog, Page
from patience._tui.searching import Searching


def deal(page: Page, dealer: Callable[[Opened, Progress], None], pick: str | None) -> None:
    """Play what the dealer deals. A deal that must be picked takes a search."""

    def begin(session: Session) -> None:
        page.app.post_message(Play(session))

    if pick:
        heading = f"{pick.capitalize()} deal"
        page.app.push_screen(
            Searching(page.room, heading, "Looking for one", partial(dealer, begin))
        )
    else:
        dealer(begin, ignore)


class ByDifficulty(Choice):
    HEADING = "Difficulty"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(f"{grade[0]},{grade[0].upper()}", f"deal('{grade}')") for grade in DIFFICULTIES
    ]

    def __init__(self, room: Room, begin: Callable[[str], None]) -> None:
        super().__init__(room)
        self._begin = begin

    def items(self) -> list[Item]:
        return [Item(grade[0], grade.capitalize(), f"deal('{grade}')") for grade in DIFFICULTIES]

    def compose_dialog(self) -> ComposeResult:
        yield from super().compose_dialog()
        yield Static(
            "Each is proved winnable, and graded for a player who cannot see ahead.", id="advice"
        )

    def action_deal(self, grade: str) -> None:
        self.action_close()
        self._begin(grade)


class DealByNumber(Dialog):
    HEADING = "Deal by number"
    KEYS = (Key("Enter", "Deal", "submit"), Key("Esc", "Cancel", "close"), QUIT)

    def __init__(self, room: Room, begin: Callable[[str], None]) -> None:
        super().__init__(room)
        self._begin = begin
        self._number = _NumberInput(placeholder="24", compact=True, max_length=3 * MAX_DIGITS)
        self._advice = Static("A number always gives the same cards.", markup=False, id="advice")

    def compose_dialog(self) -> ComposeResult:
        yield self._number
        yield self._advice

    def on_input_submitted(self) -> None:
        self.action_submit()

    def action_submit(self) -> None:
        try:
            self._begin(parse_deal(self._number.value))
        except InputError as error:
            self._advice.update(sentence(str(error)))
            self._advice.add_class("refusal")


class _NumberInput(Input):
    """No deal number has a q in it, so that key can quit here as it does everywhere."""

    def on_key(self, event: events.Key) -> None:
        if event.key in ("q", "Q"):
            event.prevent_default()

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return key not in ("q", "Q") and super().check_consume_key(key, character)
