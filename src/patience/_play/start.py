"""The start screen. The terminal chooses one game at a time, and the page lists them all."""

from functools import partial

from patience._errors import InputError, without_tip
from patience._formats.deals import parse_deal
from patience._formats.records import Record
from patience._games import GAMES, find_game
from patience._play.calendar import SIGNS
from patience._play.daily import Dailies, Mark, in_words
from patience._play.game import deal_at_random, game_address
from patience._play.links import daily_address, deal_address
from patience._play.messages import sentence
from patience._play.options import Options
from patience._play.searches import DIFFICULTIES, WINNABLE
from patience._play.view import Button, Dialog, Row, View
from patience._play.window import Screen

_item = partial(Button, place="menu")


class StartScreen(Screen):
    _address = "/"

    def do_new(self, pick: str = "") -> None:
        options = self.options
        deal_at_random(self.window, options.game, options.rules, options.practice, pick or None)

    def do_difficulty(self) -> None:
        text = "Each is proved winnable, and graded for a player who cannot see ahead."
        grades = [_item(grade.capitalize(), ("new", grade), grade[0]) for grade in DIFFICULTIES]
        self.window.open_dialog(Dialog("menu", "Difficulty", [text], grades))

    def do_house_rules(self, key: str = "", value: str = "") -> None:
        """Show the game's house rules, after setting one."""
        game = self.options.game
        rule_set, values = game.read_rules(self.options.rules)
        if key in values and value in game.house_rules[key].values:
            values[key] = value
            self.options["rules"] = game.write_rules(rule_set, values)
        buttons = []
        for name, (label, choices) in game.house_rules.items():
            following = choices[(choices.index(values[name]) + 1) % len(choices)]
            command, pairs = ("house_rules", name, following), [(c, c) for c in choices]
            buttons.append(_item(label, command, name[0], detail=values[name], choices=pairs))
        text = f"{game.title_under(self.options.rules)}. Each way to play has its own statistics."
        dialog = Dialog("house rules", "House rules", [text], buttons)
        self.window.open_dialog(dialog, "h", dismiss=self._after_house_rules)

    def _after_house_rules(self) -> None:
        """The terminal has no dialog to go back to."""

    def do_ask_number(self, typed: str = "", text: str = "") -> None:
        buttons = [Button("Deal", ("number",), "enter"), Button("Cancel", ("dismiss",), "escape")]
        text = text or "A number always gives the same cards."
        self.window.open_dialog(Dialog("entry", "Deal by number", [text], buttons, entry=typed))

    def do_number(self, typed: str = "") -> None:
        try:
            if not typed.strip():
                raise InputError("type a deal number")
            record = Record.from_deal(self.options.game, parse_deal(typed), self.options.rules)
        except InputError as error:
            self.do_ask_number(typed, sentence(without_tip(error)))
        else:
            self.window.open(deal_address(record, self.options.practice))

    def view(self) -> View:
        games = [(game.name, game.title, game.emblem.split()) for game in GAMES.values()]
        return View("start", "Patience", content={"games": games, "chosen": self.options.game.name})

    def buttons(self) -> list[Button]:
        options, game = self.options, self.options.game
        return [
            self._continue_button(),
            _item("New game", ("new",), "n", detail=game.title, primary=True),
            self._daily_button(options),
            _item("Calendar", ("open", f"/calendar/{game.name}"), "a", detail="other days' deals"),
            _item("Winnable deal", ("new", WINNABLE), "w", detail="proved by the solver"),
            _item("Difficulty", ("difficulty",), "f", detail="easy, medium or hard"),
            _item("Deal by number", ("ask_number",), "b,#"),
            self._rule_set_button("option", "variant"),
            Button("House rules", ("house_rules",), "h", enabled=bool(game.house_rules)),
            Button("Game", ("option", "game", options.following("game")), "←→,right,tab,g", "keys"),
            Button(
                "Last game", ("option", "game", options.following("game", -1)), "left", "hidden"
            ),
            _item("Past games", ("open", "/history"), "p"),
            _item("Puzzles", ("open", f"/puzzles/{game.name}"), "z", detail="your mistakes, again"),
            _item("Statistics", ("open", "/statistics"), "s"),
            Button("Strategy", ("open", f"/strategy/{game.name}"), "t"),
            Button("Options", ("open", "/options"), "o"),
            Button("Help", ("open", f"/rules/{game.name}"), "?,f1"),
        ]

    def _rule_set_button(self, *command: str) -> Button:
        options, variants = self.options, self.options.variants()
        return _item(
            "Rule set",
            (*command, options.following("variant")),
            "r",
            enabled=len(variants) > 1,
            detail=variants[options["variant"]],
            choices=list(variants.items()),
        )

    def _continue_button(self) -> Button:
        button = _item("Continue", (), "c,escape", group="continue")
        left = self.library.session  # It may have no saved copy, if saving is off or has failed.
        if left and left.has_moves and not left.is_over and not left.game_id:
            address, game, moves = game_address(left), left.deal.game, left.history.number
        elif saved := self.library.unfinished():
            address, game, moves = f"/game/{saved.id}", saved.game, saved.moves
        else:
            return button._replace(enabled=False, detail="no unfinished game")
        return button._replace(command=("open", address), detail=f"{game.title}, move {moves}")

    def _daily_button(self, options: Options) -> Button:
        """Once today's deal is done, it opens the game that did it, whatever the rules chosen."""
        game = options.game
        done, is_won, streak, _ = Dailies(self.library, game).standing()
        address = f"/game/{done}" if done else daily_address(game, options.rules, options.practice)
        status = "won" if is_won else "done" if done else in_words(self.library.today())
        detail = f"{status}, {streak}-day streak" if streak else status
        button = _item("Daily deal", ("open", address), "d", detail=detail, group="today")
        if self.window.interface != "page":
            return button
        sign = SIGNS[Mark.WON if is_won else Mark.FINISHED]
        label = game.title + f" {sign}" * bool(done) + f" · {streak} days" * (streak > 1)
        return button._replace(label=label, detail=f"Today's {label}")


class StartPage(StartScreen):
    """One tap deals a game. Its other choices are in a dialog."""

    def do_play(self, name: str) -> None:
        self._choose(name)
        self.do_new()

    def do_choices(self, name: str, variant: str | None = None) -> None:
        """Show a game's choices, after setting its rule set."""
        self._choose(name)
        if variant is not None:
            self.options["variant"] = variant
        self._show_choices()

    def do_ask_number(self, typed: str = "", text: str = "") -> None:
        self._show_choices()  # The box is there, with what was typed.
        self.window.notify(text)

    def _after_house_rules(self) -> None:
        self._show_choices()

    def _choose(self, name: str) -> None:
        self.options["game"] = find_game(name).name
        self.options.assume("game", self.options["game"])  # Whatever another tab chooses.

    def _show_choices(self) -> None:
        game = self.options.game
        pick = partial(_item, group="A deal that is proved winnable")
        buttons = [
            self._rule_set_button("choices", game.name),
            _item("New game", ("new",), primary=True),
            *[_item("House rules", ("house_rules",))] * bool(game.house_rules),
            _item("How to play", ("open", f"/rules/{game.name}")),
            _item("Strategy", ("open", f"/strategy/{game.name}")),
            _item("Puzzles", ("open", f"/puzzles/{game.name}")),
            pick("Any", ("new", WINNABLE)),
            *(pick(grade.capitalize(), ("new", grade)) for grade in DIFFICULTIES),
        ]
        self.window.open_dialog(Dialog("choices", game.title, [game.blurb], buttons))

    def view(self) -> View:
        rows = []
        for game in GAMES.values():
            options = self.options.for_game(game)
            is_usual = options["variant"] == options.choices("variant")[0]
            buttons = [
                Button(game.title, ("play", game.name)),
                Button("More", ("choices", game.name), detail=f"More of {game.title}"),
            ]
            cells = "" if is_usual else options["variant"], *game.emblem.split()
            rows.append(Row(game.title, game.blurb, cells, buttons))
        return View("start", "Patience", rows=rows)

    def buttons(self) -> list[Button]:
        pages = "Calendar", "History", "Statistics", "Options"
        return [
            self._continue_button()._replace(primary=True),
            *(self._daily_button(self.options.for_game(game)) for game in GAMES.values()),
            *(Button(page, ("open", f"/{page.lower()}"), group="more") for page in pages),
        ]
