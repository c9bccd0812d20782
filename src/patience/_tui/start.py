"""The start screen."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center

from patience._formats.deals import daily_deal
from patience._formats.records import Record
from patience._play.daily import daily
from patience._play.puzzles import Puzzles
from patience._play.questions import WINNABLE
from patience._play.room import Room
from patience._tui.bars import Key
from patience._tui.chooser import GameChooser
from patience._tui.dealing import ByDifficulty, DealByNumber, deal
from patience._tui.exercise import begin_drill
from patience._tui.help import Help
from patience._tui.history import History
from patience._tui.menu import Item, Menu
from patience._tui.messages import Play
from patience._tui.options import Options
from patience._tui.page import QUIT, Page
from patience._tui.statistics import Statistics


class StartScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "switch_game(-1)"),
        Binding("right,tab,g,G", "switch_game(1)"),
        Binding("c,C,escape", "continue"),
        Binding("n,N", "new"),
        Binding("d,D", "daily"),
        Binding("w,W", f"new('{WINNABLE}')"),
        Binding("f,F", "by_difficulty"),
        Binding("b,B,number_sign", "by_number"),
        Binding("r,R", "rules"),
        Binding("p,P", "history"),
        Binding("z,Z", "puzzles"),
        Binding("s,S", "statistics"),
        Binding("o,O", "options"),
        Binding("question_mark,f1", "help"),
    ]
    KEYS = (
        Key("←→", "Game", "switch_game(1)"),
        Key("↑↓", "Choose"),
        Key("Enter", "Go"),
        Key("o", "Options", "options"),
        Key("?", "Help", "help"),
        QUIT,
    )

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._choices = room.preferences
        self._chooser = GameChooser(self.look, self._choices.game.name)
        self._menu = Menu()
        # The game just left may have no saved copy, if saving is off or has failed.
        last = room.session
        self._left = last if last and last.line.moves and not last.is_over else None
        self._saved = None if self._left else room.unfinished()

    def compose_page(self) -> ComposeResult:
        yield self._chooser
        yield Center(self._menu)

    def on_mount(self) -> None:
        self._redraw()

    def on_game_chooser_chosen(self, choice: GameChooser.Chosen) -> None:
        self._choices["game"] = choice.game
        self._redraw()

    def action_switch_game(self, step: int) -> None:
        self._choices.cycle("game", step)
        self._redraw()

    def action_rules(self) -> None:
        self._choices.cycle("variant")
        self._redraw()

    def action_continue(self) -> None:
        left, saved = self._left, self._saved
        with self.refusals():
            # The saved copy is preferred, since it may have been reviewed or played on since.
            if game_id := (left.game_id if left else saved and saved.id):
                self.post_message(Play(self.room.open(game_id)))
            elif left:
                self.post_message(Play(left))

    def action_new(self, pick: str | None = None) -> None:
        game, rules, practice = self._choices.game, self._choices.rules, self._choices.practice
        dealer = partial(self.room.deal_at_random, game, rules, practice=practice, pick=pick)
        deal(self, dealer, pick)

    def action_daily(self) -> None:
        game, rules, practice = self._choices.game, self._choices.rules, self._choices.practice
        self.post_message(Play(self.room.deal_daily(game, rules, practice=practice)))

    def action_by_difficulty(self) -> None:
        self.app.push_screen(ByDifficulty(self.room, self.action_new))

    def action_by_number(self) -> None:
        def begin(number: str) -> None:
            record = Record.from_deal(self._choices.game, number, self._choices.rules)
            self.post_message(Play(self.room.deal(record, practice=self._choices.practice)))

        self.app.push_screen(DealByNumber(self.room, begin))

    def action_history(self) -> None:
        self.app.push_screen(History(self.room))

    def action_puzzles(self) -> None:
        begin_drill(self, Puzzles(self.room, self._choices.game))

    def action_statistics(self) -> None:
        self.app.push_screen(Statistics(self.room))

    def action_options(self) -> None:
        self.app.push_screen(Options(self.room))

    def action_help(self) -> None:
        self.app.push_screen(Help(self.room, self._choices.game))

    def _redraw(self) -> None:
        game, variants = self._choices.game, self._choices.variants()
        self._chooser.chosen = game.name
        self._chooser.repaint()
        waiting = self._waiting()
        self._menu.show(
            [
                Item("c", "Continue", "continue", waiting or "no unfinished game", bool(waiting)),
                Item("n", "New game", "new", game.title),
                Item("d", "Daily deal", "daily", self._today()),
                Item("w", "Winnable deal", f"new('{WINNABLE}')", "proved by the solver"),
                Item("f", "Difficulty", "by_difficulty", "easy, medium or hard"),
                Item("b", "Deal by number", "by_number"),
                Item(
                    "r", "Rule set", "rules", variants[self._choices["variant"]], len(variants) > 1
                ),
                Item("p", "Past games", "history"),
                Item("z", "Puzzles", "puzzles", "your mistakes, to try again"),
                Item("s", "Statistics", "statistics"),
            ]
        )

    def _waiting(self) -> str:
        if self._left:
            return f"{self._left.game.title}, move {self._left.line.cursor}"
        return f"{self._saved.game.title}, move {self._saved.moves}" if self._saved else ""

    def _today(self) -> str:
        done, streak = daily(self.room.store, self._choices.game)
        today = "done" if done else f"deal {daily_deal()}"
        return f"{today}, {streak}-day streak" if streak else today
