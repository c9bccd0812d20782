"""Starting a game on a new deal: a random one, a winnable one, or one given by its number."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.widgets import Input, Static

from patience._errors import InputError
from patience._kit.deals import MAX_DIGITS, parse_deal
from patience._kit.game import Game
from patience._record import Record
from patience._session import Session
from patience._tui.bars import Key
from patience._tui.consultant import NoAnswerError
from patience._tui.context import Context, Play
from patience._tui.drawing.note import sentence
from patience._tui.page import QUIT, Dialog, Page


def deal(
    page: Page,
    game: Game,
    rules: str | None,
    number: str | None = None,
    *,
    practice: bool = False,
    winnable: bool = False,
) -> None:
    def begin(chosen: str | None) -> None:
        session = Session(Record.from_deal(game, chosen, rules), practice=practice)
        page.app.post_message(Play(session, winnable))

    if winnable:
        page.app.push_screen(WinnableDeal(page.context, game, rules, begin))
    else:
        begin(number)


class WinnableDeal(Dialog):
    """Closing it ends the search."""

    HEADING = "Winnable deal"
    KEYS = (Key("Esc", "Cancel", "close"), QUIT)

    def __init__(
        self, context: Context, game: Game, rules: str | None, begin: Callable[[str], None]
    ) -> None:
        super().__init__(context)
        self._game, self._rules, self._begin = game, rules, begin
        self._status = Static("Looking for a deal that the solver can win...", markup=False)

    def compose_dialog(self) -> ComposeResult:
        yield self._status

    def on_mount(self) -> None:
        self.begin("search", self._search)

    async def _search(self) -> None:
        try:
            self._begin(await self.context.consultant.ask(self._game, "winnable_deal", self._rules))
        except NoAnswerError as error:
            self._status.update(sentence(str(error)))


class DealByNumber(Dialog):
    HEADING = "Deal by number"
    KEYS = (Key("Enter", "Deal", "submit"), Key("Esc", "Cancel", "close"), QUIT)

    def __init__(self, context: Context, begin: Callable[[str], None]) -> None:
        super().__init__(context)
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
