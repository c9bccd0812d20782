"""A month of one game's daily deals, from which any day can be played."""

from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from patience._contract.game import GameType
from patience._formats.days import YEARS, is_proved, parse_day, parse_month
from patience._formats.records import Record
from patience._games import GAMES, find_game
from patience._play import searches
from patience._play.daily import Dailies, Mark, in_words
from patience._play.links import daily_address
from patience._play.view import Button, Command, View
from patience._play.window import Screen, Window
from patience._store import FAIR, Origin, SavedGame
from patience._wording import plural

SIGNS = {Mark.WON: "★", Mark.FINISHED: "✓", Mark.BEGUN: "…", Mark.UNPLAYED: ""}
_LEGEND = {Mark.WON: "won", Mark.FINISHED: "finished, not won", Mark.BEGUN: "begun"}
_WEEKDAYS = "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"
_STEPS = {"left": -1, "right": 1, "up": -7, "down": 7}


class Day(NamedTuple):
    number: int
    sign: str
    mark: str
    """What the sign stands for: "won"."""
    detail: str
    """The date and its result, in full."""
    command: Command
    is_today: bool
    is_future: bool
    is_aimed: bool


class CalendarScreen(Screen):
    def __init__(self, window: Window, game: GameType, month: str | None) -> None:
        super().__init__(window)
        self._game = game
        self._aim = self.library.today()
        """The day under the cursor. Its month is the one on show."""
        self._ruled: set[int] = set()
        if month is not None:
            self.do_month(month)

    @property
    def address(self) -> str:
        return f"/calendar/{self._game.name}?month={self._aim:%Y-%m}"

    @property
    def turn(self) -> str:
        return "/calendar"

    def do_month(self, month: str) -> None:
        first, today = parse_month(month), self.library.today()
        self._aim = today if first == today.replace(day=1) else first

    def do_game(self, name: str) -> None:
        self._game = find_game(name)

    def do_play(self, day: str) -> None:
        """Open the day's best game, whatever the rules chosen, or else deal its cards."""
        self._aim, options = parse_day(day), self.options.for_game(self._game)
        dailies = Dailies(self.library, self._game)
        is_today = self._aim == self.library.today()  # A game begun early must not cost the streak.
        if saved := dailies.best(g for g in dailies.games_on(self._aim) if g.daily or not is_today):
            self.window.open(f"/game/{saved.id}")
        else:
            self.window.open(daily_address(self._game, options.rules, options.practice, self._aim))

    def press(self, key: str) -> bool:
        if key in _STEPS:
            self._aim = _moved(self._aim, _STEPS[key]) or self._aim
        return key in _STEPS

    def refresh(self) -> None:
        """Ask the solver, one game at a time, about days that may have been lost from the start."""
        if self.window.background.busy or not (saved := self._awaiting_ruling()):
            return
        deal = Record.from_deal(saved.game, saved.deal, saved.rules)

        def answered(ruling: searches.Ruling | None) -> None:
            self._ruled.add(saved.id)
            if ruling:
                Dailies(self.library, deal.game).note(deal, ruling)

        finish = self.window.later(answered)
        search = partial(searches.ruling, deal, False)
        self.window.background.start(search, finish, on_error=lambda _error: finish(None))

    def view(self) -> View:
        dailies = Dailies(self.library, self._game)
        days = [self._day(dailies, day) for day in self._days()]
        cells: list[Day | None] = [*[None] * self._aim.replace(day=1).weekday(), *days]
        content = {
            "month": f"{self._game.title}, {self._aim:%B %Y}",
            "weekdays": _WEEKDAYS,
            "weeks": [cells[n : n + 7] for n in range(0, len(cells), 7)],
            "keys": [(SIGNS[mark], words) for mark, words in _LEGEND.items()],
            "paragraphs": self._totals(dailies, days),
            "is_settled": self.window.interface != "text" or not self._awaiting_ruling(),
        }
        return View("calendar", "Calendar", content=content)

    def buttons(self) -> list[Button]:
        def to_month(label: str, day: date | None, keys: str) -> Button:
            command = "month", f"{day or self._aim:%Y-%m}"
            return Button(label, command, keys, enabled=day is not None, detail=f"{label} month")

        days, names = self._days(), list(GAMES)
        following = names[(names.index(self._game.name) + 1) % len(names)]
        games = tuple((game.name, game.title) for game in GAMES.values())
        return [
            Button("Day", (), "←→", "keys"),
            Button("Play", ("play", str(self._aim)), "enter", "keys"),
            to_month("Previous", _moved(days[0], -1), "p,pageup"),
            to_month("Next", _moved(days[-1], 1), "n,pagedown"),
            Button("Game", ("game", following), "g,tab", detail=self._game.title, choices=games),
            *super().buttons(),
        ]

    def _days(self) -> list[date]:
        month = (_moved(self._aim.replace(day=1), n) for n in range(31))
        return [day for day in month if day and day.month == self._aim.month]

    def _day(self, dailies: Dailies, day: date) -> Day:
        saved, today = dailies.best(dailies.games_on(day)), self.library.today()
        mark = dailies.mark(saved)
        detail = f"{in_words(day)}{', today' * (day == today)}: {_result(saved, mark)}"
        where = day == today, day > today, day == self._aim
        return Day(day.day, SIGNS[mark], mark.name.lower(), detail, ("play", str(day)), *where)

    def _totals(self, dailies: Dailies, days: list[Day]) -> list[str]:
        _, _, streak, winning_streak = dailies.standing()
        played, won = sum(bool(d.sign) for d in days), sum(d.mark == "won" for d in days)
        return [
            f"{self._aim:%B}: {plural(played, 'day')} played, {won} won.",
            f"Streaks: {plural(streak, 'day')} finished in a row, {winning_streak} won in a row.",
            "Every day's deal is proved winnable, except under house rules."
            if is_proved(self._game, self._game.choose_rules(None))
            else "If a deal cannot be won, doing as well as the coach wins the day.",
        ]

    def _awaiting_ruling(self) -> SavedGame | None:
        dailies = Dailies(self.library, self._game)
        games = (saved for day in self._days() for saved in dailies.games_on(day))
        return next((g for g in games if g.id not in self._ruled and dailies.needs_ruling(g)), None)


def _result(saved: SavedGame | None, mark: Mark) -> str:
    if not saved:
        return "not played"
    words = "won by doing as well as the coach" if mark == Mark.WON and not saved.won else ""
    notes = [saved.rules] * (len(saved.game.rule_sets) > 1)
    notes += [saved.kind] * (saved.kind not in (FAIR, Origin.WINNABLE))
    return (words or _LEGEND[mark]) + f" ({', '.join(map(str, notes))})" * bool(notes)


def _moved(day: date, days: int) -> date | None:
    """None beyond the first or the last day that has a deal."""
    with suppress(OverflowError):
        if (day := day + timedelta(days)).year in YEARS:
            return day
    return None
