"""The screens with no board: the start screen, past games, statistics, options and rules."""

from base64 import b64decode
from functools import partial

from patience._contract.game import GameType
from patience._errors import InputError, without_tip
from patience._formats.deals import parse_deal
from patience._formats.files import decode, file_name, pieces_of
from patience._formats.records import Record
from patience._games import GAMES, find_game
from patience._play.game import deal_at_random, game_address
from patience._play.links import deal_address
from patience._play.messages import sentence
from patience._play.options import OPTIONS
from patience._play.searches import DIFFICULTIES, WINNABLE
from patience._play.statistics import history_row, sections
from patience._play.table import group_keys, pile_keys
from patience._play.view import Button, Dialog, Row, View
from patience._play.window import Screen, Window, whole_number
from patience._store import SavedGame, StoreError
from patience._wording import plural, share

_GAMES_A_PAGE = 100
_MOST_PROBLEMS_LISTED = 10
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
        self.window.open_dialog(Dialog("house rules", "House rules", [text], buttons), "h")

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
            if self.window.interface == "page":  # Its box is always on show.
                raise
            self.do_ask_number(typed, sentence(without_tip(error)))
        else:
            self.window.open(deal_address(record, self.options.practice))

    def view(self) -> View:
        games = [(game.name, game.title, game.emblem.split()) for game in GAMES.values()]
        return View("start", "Patience", content={"games": games, "chosen": self.options.game.name})

    def buttons(self) -> list[Button]:
        options, game, variants = self.options, self.options.game, self.options.variants()
        is_page = self.window.interface == "page"
        grades = [_item(g.capitalize(), ("new", g), group="picks") for g in DIFFICULTIES]
        by_difficulty = _item("Difficulty", ("difficulty",), "f", detail="easy, medium or hard")
        more = partial(_item, group="more")
        return [
            self._continue_button(),
            _item("New game", ("new",), "n", detail=game.title, primary=True, group="new"),
            self._daily_button(),
            _item(
                "Winnable" if is_page else "Winnable deal",
                ("new", WINNABLE),
                "w",
                detail="proved by the solver",
                group="picks",
            ),
            *(grades if is_page else [by_difficulty]),
            _item("Deal by number", ("ask_number",), "b,#"),
            _item(
                "Rule set",
                ("option", "variant", options.following("variant")),
                "r",
                enabled=len(variants) > 1,
                detail=variants[options["variant"]],
                choices=list(variants.items()),
                group="rules",
            ),
            Button(
                "House rules", ("house_rules",), "h", enabled=bool(game.house_rules), group="rules"
            ),
            Button("Game", ("option", "game", options.following("game")), "←→,right,tab,g", "keys"),
            Button(
                "Last game", ("option", "game", options.following("game", -1)), "left", "hidden"
            ),
            more("History" if is_page else "Past games", ("open", "/history"), "p"),
            more("Puzzles", ("open", f"/puzzles/{game.name}"), "z", detail="your mistakes, again"),
            more("Statistics", ("open", "/statistics"), "s"),
            Button("Options", ("open", "/options"), "o", group="more"),
            Button(
                "How to play" if is_page else "Help",
                ("open", f"/rules/{game.name}"),
                "?,f1",
                group="more",
            ),
        ]

    def _continue_button(self) -> Button:
        button = _item("Continue", (), "c,escape", group="continue")
        left = self.library.session  # It may have no saved copy, if saving is off or has failed.
        if left and left.has_moves and not left.is_over and not left.game_id:
            address, game, moves = game_address(left), left.deal.game, left.history.number
        elif saved := self.library.unfinished():
            address, game, moves = f"/game/{saved.id}", saved.game, saved.moves
        else:
            return button._replace(enabled=False, detail="no unfinished game")
        label = f"Continue {game.title}" if self.window.interface == "page" else "Continue"
        detail = f"{game.title}, move {moves}"
        return button._replace(label=label, command=("open", address), detail=detail)

    def _daily_button(self) -> Button:
        """Once today's deal is done, it opens the game that did it, whatever the rules chosen."""
        options, today = self.options, self.library.today()
        done, streak = self.library.daily(options.game)
        deal = Record.from_deal(options.game, today, options.rules)
        address = f"/game/{done}" if done else deal_address(deal, options.practice)
        label, status = "Daily deal", "done" if done else f"deal {today}"
        if self.window.interface == "page":
            label += " ✓" * bool(done) + f" · {streak}-day streak" * bool(streak)
        detail = f"{status}, {streak}-day streak" if streak else status
        return _item(label, ("open", address), "d", detail=detail, group="new")


class HistoryScreen(Screen):
    def __init__(self, window: Window, page: int) -> None:
        super().__init__(window)
        self._page = max(page, 1)
        self._has_older = False

    @property
    def address(self) -> str:
        return f"/history?page={self._page}".removesuffix("?page=1")

    def do_page(self, number: str) -> None:
        self._page = max(whole_number(number), 1)

    def do_export(self) -> None:
        from patience._store.transfer import export_games

        problems: list[str] = []
        text = "".join(f"{line}\n" for line in export_games(problems.append))
        self.window.news["export"] = text
        self._report("Export", [] if text else ["There are no games to export."], problems)

    def do_import(self, name: str, data: str) -> None:
        """Import a file, whose bytes come in base 64."""
        from patience._store.transfer import import_games

        try:
            pieces = pieces_of(decode(b64decode(data)))
        except ValueError:
            raise InputError("that file could not be read") from None
        problems: list[str] = []
        counts = import_games(self.library.store, [(file_name(name), pieces)], problems.append)
        self._report("Import", [str(counts)], problems)

    def _report(self, title: str, outcome: list[str], problems: list[str]) -> None:
        if (unlisted := len(problems) - _MOST_PROBLEMS_LISTED) > 0:
            problems[_MOST_PROBLEMS_LISTED:] = [f"And {unlisted:,} more."]
        if text := outcome + [problem.removesuffix(".") + "." for problem in problems]:
            self.window.open_dialog(Dialog("report", title, text))

    def view(self) -> View:
        title = "History" if self.window.interface == "page" else "Past games"
        newer = (self._page - 1) * _GAMES_A_PAGE
        try:
            games = self.library.store.history(_GAMES_A_PAGE + 1, skip=newer)
            text = "" if games else "No games yet. Each one that you play is kept here."
        except StoreError as error:
            games, text = [], sentence(str(error))
        self._has_older = len(games) > _GAMES_A_PAGE
        rows = list(map(self._row, games[:_GAMES_A_PAGE]))
        content = {"text": text, "headings": ("ID", "Played", "Game", "Score", "Result")}
        return View("history", title, rows=rows, content=content)

    def buttons(self) -> list[Button]:
        newer, older = str(self._page - 1), str(self._page + 1)
        paging = [
            Button("Newer", ("page", newer), "←,left", enabled=self._page > 1),
            Button("Older", ("page", older), "→,right", enabled=self._has_older),
        ]
        return [
            *(paging if self._page > 1 or self._has_older else ()),
            Button("Export", ("export",)),
            Button("Import", ("import",)),
            *super().buttons(),
        ]

    def _row(self, saved: SavedGame) -> Row:
        row = history_row(self.library, saved)
        facts = [
            row.played,
            f"deal {saved.deal}" if saved.deal else "fixed deck",
            plural(saved.moves, "move"),
            None if saved.seconds is None else row.time,
            f"score {saved.score}",
            None if saved.accuracy is None else f"accuracy {saved.accuracy:.0f}",
        ]
        ways = (
            ("Open" if saved.finished else "Resume", "game", "enter,c"),
            ("Replay", "replay", "p"),
            ("Review", "review", "v"),
        )
        buttons = [
            Button(label, ("open", f"/{kind}/{saved.id}"), keys, detail=f"{label} game {saved.id}")
            for label, kind, keys in ways
        ]
        cells = row.id, row.played[:10], row.game, row.score, row.result
        return Row(f"{row.game}: {row.result}", " · ".join(filter(None, facts)), cells, buttons)


class StatisticsScreen(Screen):
    _address = "/statistics"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._tallies = self.library.store.tallies()  # Once, as it reads every game.

    def view(self) -> View:
        tallies = self._tallies
        content: dict[str, object] = {
            "text": "" if tallies else "No games yet. Your results will appear here.",
            "tallies": [
                t.as_json() | {"title": t.title, "success": t.success, "rate": share(t.win_rate, 0)}
                for t in tallies
            ],
        }
        if self.window.interface == "terminal":
            content["sections"] = list(sections(tallies))
        return View("statistics", "Statistics", content=content)


class OptionsScreen(Screen):
    _address = "/options"

    def view(self) -> View:
        text = (
            "The live light sees the face-down cards, so it comes on by itself only in a game that "
            "is assisted already."
        )
        return View("options", "Options", content={"text": text})

    def buttons(self) -> list[Button]:
        items = [
            _item(
                option.label,
                ("option", name, self.options.following(name)),
                option.key,
                detail=self.options[name],
                choices=[(choice, choice) for choice in option.choices],
            )
            for name, option in OPTIONS.items()
            if option.only_for in (None, self.window.interface)
        ]
        return [*items, Button("Close", ("close",), "escape,o", "keys")]


class RulesScreen(Screen):
    def __init__(self, window: Window, name: str) -> None:
        super().__init__(window)
        self._game = find_game(name)
        self._address = f"/rules/{self._game.name}"

    def view(self) -> View:
        game, is_page = self._game, self.window.interface == "page"
        paragraphs = [  # An indented paragraph is a table, and keeps its lines.
            part if part.startswith(" ") else part.replace("\n", " ")
            for part in game.rules_text.split("\n\n")
        ]
        pointing, keys = _controls(game, is_page)
        content = {"paragraphs": paragraphs, "text": pointing, "keys": keys}
        return View("rules", game.title, content=content)

    def buttons(self) -> list[Button]:
        lesson = "open", f"/lesson/{self._game.name}"
        return [
            Button("Play a guided first game", lesson, "g", primary=True),
            Button("Close", ("close",), "escape,?,f1,enter,space", "keys"),
        ]


def _controls(game: GameType, is_page: bool) -> tuple[str, list[tuple[str, str]]]:
    """How to move cards by pointing, and what each key does."""
    layout, tap = Record.from_deal(game, 1).start().layout(), "tap" if is_page else "click"
    if layout.dealt:
        pointing = f"{tap.capitalize()} a spot, or drag the card to it."
        moving = [
            (pile_keys(layout), "Aim at a spot, to see what the card would make there"),
            ("Arrows", "Aim at the next spot"),
            ("Enter", "Place the card on that spot"),
            *((key, f"{verb} the card") for key, verb in group_keys(layout).items()),
        ]
    else:
        pointing = (
            f"Drag a card, or {tap} it and then its place. A buried card brings the cards on it. "
            f"A double {tap} sends a card to its obvious place."
        )
        moving = [
            (pile_keys(layout), "Pick a pile; a second key moves the card or run that fits"),
            ("Twice", "The same key again sends the card to its obvious place"),
            *[("x", "Put the held card in any free cell")] * any(p.group_key for p in layout.piles),
            ("+ -", "Hold more or fewer cards"),
            ("Arrows", "Go from pile to pile; Enter picks up and puts down"),
        ]
    when = "" if game.allows_undo else "; only in practice"
    return pointing, [
        *moving,
        *((", ".join(k.title() if k[1:] else k for k in s.keys), s.help) for s in game.shortcuts),
        ("u, r", f"Undo and redo, as do Ctrl-Z and Ctrl-Y{when}"),
        ("Esc", "Put the card back, or drop the hint"),
        ("i", "A nudge; again, the moves; again, play them (assisted)"),
        ("s", "See the cards that are still unseen, and the moves so far"),
        ("t", "Try again: restart, go back, or be shown how"),
        ("l", "The live light, which sees the face-down cards (assisted)"),
        ("v", "Review the game so far"),
        ("n, m, o", f"A new deal, the {'menu' if is_page else 'start screen'}, the options"),
        *([] if is_page else [("q, Ctrl-C", "Quit")]),
    ]
