"""The start screen."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center

from patience._errors import PatienceError
from patience._games import GAMES, four_seasons
from patience._kit.deals import daily_deal
from patience._kit.game import Game
from patience._tui.bars import Key
from patience._tui.chooser import GameChooser
from patience._tui.context import Context, Play
from patience._tui.dealing import DealByNumber, deal
from patience._tui.drawing.note import sentence
from patience._tui.games import TABLES
from patience._tui.help import Help
from patience._tui.menu import Item, Menu
from patience._tui.options import Options
from patience._tui.page import QUIT, Page
from patience._tui.statistics import Statistics

_RULE_SETS = {"strict": "strict: no King on an Ace", "wrap": "wrap: a King may go on an Ace"}
_PRACTICE = {"off": "standard: no undo", "on": "practice: undo is allowed"}


class StartScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "switch_game(-1)"),
        Binding("right,tab,g,G", "switch_game(1)"),
        Binding("c,C,escape", "continue"),
        Binding("n,N", "new"),
        Binding("d,D", "daily"),
        Binding("w,W", "winnable"),
        Binding("b,B,number_sign", "by_number"),
        Binding("r,R", "rules"),
        Binding("s,S", "statistics"),
        Binding("o,O", "options"),
        Binding("question_mark,f1", "help"),
    ]
    KEYS = (
        Key("←→", "Game", "switch_game(1)"),
        Key("↑↓", "Choose"),
        Key("Enter", "Go"),
        Key("?", "Help", "help"),
        QUIT,
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._chooser = GameChooser(self.look, self._game.name)
        self._menu = Menu()
        # The game just left may have no saved copy: it has no moves yet, or saving is off.
        last = context.session
        self._left = last if last and last.line and not last.position.finished else None
        self._saved = None if self._left else context.store.unfinished()

    def compose_page(self) -> ComposeResult:
        yield self._chooser
        yield Center(self._menu)

    def on_mount(self) -> None:
        self._redraw()

    def on_game_chooser_chosen(self, choice: GameChooser.Chosen) -> None:
        self.context.preferences["game"] = choice.game
        self._redraw()

    def action_switch_game(self, step: int) -> None:
        self.context.preferences.cycle("game", step)
        self._redraw()

    def action_rules(self) -> None:
        self.context.preferences.cycle("rules" if self._game.rule_sets else "practice")
        self._redraw()

    def action_continue(self) -> None:
        try:
            if session := self._left or (self._saved and self.context.store.open(self._saved.id)):
                self.post_message(Play(session))
        except PatienceError as error:
            self.notify(sentence(str(error)), severity="error", markup=False)

    def action_new(self) -> None:
        self._deal()

    def action_daily(self) -> None:
        self._deal(daily_deal())

    def action_winnable(self) -> None:
        if self._game is four_seasons.GAME:
            self._deal(winnable=True)

    def action_by_number(self) -> None:
        self.app.push_screen(DealByNumber(self.context, self._deal))

    def action_statistics(self) -> None:
        self.app.push_screen(Statistics(self.context))

    def action_options(self) -> None:
        self.app.push_screen(Options(self.context))

    def action_help(self) -> None:
        self.app.push_screen(Help(self.context, self._game, TABLES[self._game.name].CONTROLS))

    @property
    def _game(self) -> Game:
        return GAMES[self.context.preferences["game"]]

    def _deal(self, number: str | None = None, *, winnable: bool = False) -> None:
        game, preferences = self._game, self.context.preferences
        rules = preferences["rules"] if game.rule_sets else None
        practice = not game.allows_undo and preferences.is_on("practice")
        deal(self, game, rules, number, practice=practice, winnable=winnable)

    def _redraw(self) -> None:
        game, preferences = self._game, self.context.preferences
        self._chooser.chosen = game.name
        self._chooser.repaint()
        waiting = ""
        if self._left:
            waiting = f"{self._left.game.title}, move {self._left.cursor}"
        elif self._saved:
            waiting = f"{self._saved.game.title}, move {self._saved.moves}"
        solvable = game is four_seasons.GAME
        rules = (
            _RULE_SETS[preferences["rules"]]
            if game.rule_sets
            else _PRACTICE[preferences["practice"]]
        )
        self._menu.show(
            [
                Item("c", "Continue", "continue", waiting or "no unfinished game", bool(waiting)),
                Item("n", "New game", "new", game.title),
                Item("d", "Daily deal", "daily", f"deal {daily_deal()}"),
                Item(
                    "w",
                    "Winnable deal",
                    "winnable",
                    "one that the solver has won" if solvable else "Four Seasons only",
                    solvable,
                ),
                Item("b", "Deal by number", "by_number"),
                Item("r", "Rule set", "rules", rules),
                Item("s", "Statistics", "statistics"),
                Item("o", "Options", "options"),
            ]
        )
