"""What an address means. Every screen has one, so that links, Back and reload all work."""

from datetime import date
from functools import partial
from urllib.parse import parse_qsl, unquote

from patience._contract.game import GameType
from patience._errors import InputError, quote
from patience._formats.days import daily_deal, parse_day
from patience._formats.records import Record
from patience._games import find_game
from patience._play import menus
from patience._play.calendar import CalendarScreen
from patience._play.game import UNSAVED, GameScreen, game_address
from patience._play.lesson import Lesson
from patience._play.library import PastGame
from patience._play.links import record_from_token
from patience._play.puzzles import Puzzles, try_example
from patience._play.replay import open_replay
from patience._play.searches import PICKS
from patience._play.session import Session
from patience._play.start import StartPage, StartScreen
from patience._play.strategy import StrategyScreen, find_principle
from patience._play.window import Window

_NOT_SAVED = "that game was not saved, so it cannot be opened again"


def open_address(window: Window, address: str) -> None:
    library = window.library
    for screen in window.screens:
        if screen.address == address:
            return None if screen is window.screen else window.show(screen, instead_of=screen)
    if library.session and game_address(library.session) == address:
        return window.play(library.session)  # Dealing again would lose its clock and its help.

    path, _, options = address.partition("?")
    query = dict(parse_qsl(options))
    match [unquote(part) for part in path.strip("/").split("/")]:
        case [""]:
            start = StartPage if window.interface == "page" else StartScreen
            window.show(start(window), instead_of=window.screens[0])
        case ["history"]:
            window.show(menus.HistoryScreen(window, _number(query.get("page", "")) or 1))
        case ["statistics"]:
            window.show(menus.StatisticsScreen(window))
        case ["options"]:
            window.show(menus.OptionsScreen(window))
        case ["rules", name]:
            window.show(menus.RulesScreen(window, name))
        case ["lesson", name]:
            window.show(Lesson(window, find_game(name)))
        case ["strategy", name, *only] if not only[1:]:
            game, rules = _game_and_rules(window, name, query)
            window.show(StrategyScreen(window, address, game, rules, next(iter(only), None)))
        case ["example", name, principle]:
            try_example(window, *_game_and_rules(window, name, query), principle)
        case ["puzzles"]:
            Puzzles(window, None).show_next()
        case ["puzzles", name]:
            Puzzles(window, *_game_and_rules(window, name, query)).show_next()
        case ["drill", name, principle]:
            game, rules = _game_and_rules(window, name, query)
            Puzzles(window, game, rules, find_principle(game, rules, principle).name).show_next()
        case ["calendar", *names] if not names[1:]:
            game = find_game(names[0]) if names else library.options.game
            last = next((each for each in window.screens if isinstance(each, CalendarScreen)), None)
            window.show(CalendarScreen(window, game, query.get("month")), instead_of=last)
        case ["daily", name, *days] if not days[1:]:
            day = parse_day(days[0]) if days else library.today()
            _deal(window, name, daily_deal(find_game(name), day), query, day)
        case ["deal", name, number]:
            _deal(window, name, number, query)
        case ["game", which]:
            window.ask_if_losing(lambda: window.play(_session(window, which)))
        case ["solution", which] if which != UNSAVED:
            window.ask_if_losing(lambda: _show_solution(window, which))
        case ["solution", _]:  # The game on the table may not be the one that was solved.
            raise InputError(_NOT_SAVED)
        case ["replay" | "review" | "retry" as kind, which]:
            open_replay(
                window, _past_game(window, which), kind, which, _number(query.get("move", ""))
            )
        case _:
            raise InputError(f"there is no page {quote(path)}")
    return None


def _game_and_rules(
    window: Window, name: str, query: dict[str, str]
) -> tuple[GameType, str | None]:
    """Unless the address names the rules, they are those that the player has chosen."""
    game = find_game(name)
    return game, game.choose_rules(query.get("rules", window.library.options.for_game(game).rules))


def _deal(
    window: Window, name: str, number: str, query: dict[str, str], day: date | None = None
) -> None:
    library, pick = window.library, query.get("pick")
    if pick and pick not in PICKS:
        raise InputError(f"no deal is picked for being {quote(pick)}")
    record = Record.from_deal(find_game(name), number, query.get("rules"))
    practice = query.get("practice") == "on" and not record.game.allows_undo
    deal = partial(library.deal, record, pick=pick)
    if day or library.is_todays(record):
        deal = partial(library.deal_daily, record.game, record.rules, day)
    window.ask_if_losing(lambda: window.play(deal(practice=practice)))


def _show_solution(window: Window, which: str) -> None:
    window.play(_session(window, which))
    if isinstance(window.screen, GameScreen):
        window.screen.do_show()


def _session(window: Window, which: str) -> Session:
    last = window.library.session
    if last and which == str(last.game_id or UNSAVED):
        return last
    if (game_id := _number(which)) is None:  # Anything else would be taken for a file's name.
        raise InputError(
            _NOT_SAVED if which == UNSAVED else f"there is no saved game {quote(which)}"
        )
    return window.library.open(game_id)


def _past_game(window: Window, which: str) -> PastGame:
    if which == UNSAVED:
        session = _session(window, which)
        return PastGame(session.record, session.setup)
    if (game_id := _number(which)) is None:
        return PastGame(record_from_token(which))
    return window.library.find(game_id)


def _number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 15 else None
