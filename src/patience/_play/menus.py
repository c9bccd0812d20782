"""The screens for reading: past games, statistics, options and rules."""

from base64 import b64decode
from functools import partial

from patience._contract.game import GameType
from patience._contract.layout import Layout
from patience._errors import InputError
from patience._formats.files import decode, file_name, pieces_of
from patience._formats.records import Record
from patience._games import find_game
from patience._play.links import strategy_address
from patience._play.messages import sentence
from patience._play.options import OPTIONS
from patience._play.places import kind_of
from patience._play.reviews import fetch_review, games_to_review, readable
from patience._play.statistics import (
    Weakness,
    costliest,
    glossary,
    history_row,
    page_sections,
    sections,
)
from patience._play.strategy import principle_button
from patience._play.table import group_keys, pile_keys
from patience._play.view import Board, Button, Dialog, Row, View
from patience._play.window import Screen, Window, whole_number
from patience._store import SavedGame, StoreError
from patience._wording import plural

_GAMES_A_PAGE = 100
_GAMES_TO_REVIEW = 20
_PICTURED_DEAL = 10**19 + 8  # One that nobody would choose.
_MOST_PROBLEMS_LISTED = 10
_item = partial(Button, place="menu")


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
            empty = (
                "No more games." if newer else "No games yet. Each one that you play is kept here."
            )
            text = "" if games else empty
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
        self._read()

    def _read(self) -> None:
        """Only when there is news, as it reads every game."""
        self._tallies = self.library.store.tallies()
        self._costliest = list(costliest(self._tallies))
        self._unreviewed = games_to_review(self.library, None)[:_GAMES_TO_REVIEW]

    def do_review(self) -> None:
        """Review the latest games that need it. Each is kept, so stopping wastes nothing."""
        games = list(readable(self.library, self._unreviewed))

        def review(number: int, _review: object = None) -> None:
            self._read()
            if games[number:]:
                wait = "Reviewing", f"Game {number + 1} of {len(games)}"
                fetch_review(self.window, games[number], partial(review, number + 1), wait=wait)

        review(0)

    def buttons(self) -> list[Button]:
        label = f"Review {plural(len(self._unreviewed), 'game')}"
        review = [Button(label, ("review",), "r")] * bool(self._unreviewed)
        drill = [Button("Drill", ("drill",), "d", "keys")] * bool(self._costliest)
        return [*review, *drill, *super().buttons()]

    def do_drill(self) -> None:
        """For the terminal, where the statistics scroll and so have no buttons among them."""
        found = (weakness for _, each in self._costliest for weakness in each)
        buttons = [
            _item(
                principle.title,
                ("open", strategy_address(game, rules, principle.name, "drill")),
                str(number) * (number < 10),
                detail=game.title_under(rules),
            )
            for number, (game, rules, principle, *_) in enumerate(found, 1)
        ]
        text = "Your own mistakes come first, and then fresh positions."
        self.window.open_dialog(Dialog("drills", "Drill", [text], buttons), "d")

    def _row(self, weakness: Weakness) -> Row:
        game, rules, principle, *_ = weakness
        buttons = [
            principle_button("Drill it", "drill", "", game, rules, principle),
            principle_button("Read it", "strategy", "", game, rules, principle),
        ]
        return Row(principle.title, weakness.detail, (), buttons)

    def view(self) -> View:
        tallies = self._tallies
        is_page = self.window.interface == "page"
        text = "Review your games to learn which principles cost you most." * bool(self._unreviewed)
        content = {
            "text": text if tallies else "No games yet. Your results will appear here.",
            "costliest": [(title, list(map(self._row, each))) for title, each in self._costliest],
            "sections": list(page_sections(tallies) if is_page else sections(tallies)),
            "keys": glossary(tallies),
        }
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
                group=option.group,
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
        deal = Record.from_deal(game, _PICTURED_DEAL)
        board = Board.of(deal, deal.start(), 0, None)
        pointing, keys = _controls(game, board.layout, is_page)
        kinds: dict[str, list[str]] = {}
        for pile in board.layout.piles:
            kind = "card to place" if pile.name == board.layout.dealt else kind_of(pile)
            kinds.setdefault(kind, []).append(pile.name)
        named = [
            (kind.capitalize() + "s" * (len(names) > 1 and not kind.endswith("s")), names)
            for kind, names in kinds.items()
            if kind
        ]
        words = {"paragraphs": paragraphs, "text": pointing, "keys": keys}
        return View("rules", game.title, content={**words, "picture": board, "piles": named})

    def buttons(self) -> list[Button]:
        lesson = "open", f"/lesson/{self._game.name}"
        return [
            Button("Play a guided first game", lesson, "g", primary=True),
            Button("Strategy", ("open", f"/strategy/{self._game.name}"), "s"),
            Button("Close", ("close",), "escape,?,f1,enter,space", "keys"),
        ]


def _controls(game: GameType, layout: Layout, is_page: bool) -> tuple[str, list[tuple[str, str]]]:
    """How to move cards by pointing, and what each key does."""
    tap = "tap" if is_page else "click"
    if layout.dealt:
        pointing = f"{tap.capitalize()} a spot, or drag the card to it."
        moving = [
            (pile_keys(layout), "Aim at a spot, to see what the card would make there"),
            ("Arrows", "Aim at the next spot"),
            ("Enter", "Place the card on that spot"),
            *((key, f"{verb} the card") for key, verb in group_keys(layout).items()),
        ]
    else:
        has_runs = sum(kind_of(pile) == "foundation" for pile in layout.piles) > 1  # Not in Golf.
        has_stock = any(pile.face_down and not pile.cards for pile in layout.piles)
        pointing = f"Drag a card, or {tap} it and then its place. "
        pointing += "A buried card brings the cards on it. " * has_runs
        pointing += f"A double {tap} sends a card to its obvious place."
        pointing += f" A {tap} on the stock deals." * has_stock
        moving = [
            (pile_keys(layout), "Pick a pile; a second key moves the card or run that fits"),
            ("Twice", "The same key again sends the card to its obvious place"),
            *[("x", "Put the held card in any free cell")] * any(p.group_key for p in layout.piles),
            *[("+ -", "Hold more or fewer cards")] * has_runs,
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
