"""Each day's deal. It is the same on every machine, and for ever.

Its number is the date, as in 20270131. A game in `PICKS` has only deals that are proved winnable:
the date if that one is, or else the date and two more digits. Those were picked for eight years,
and every other year repeats one of the eight.
"""

import re
from contextlib import suppress
from datetime import date
from functools import cache

from patience._contract.game import GameType
from patience._errors import InputError, quote
from patience._formats.daily_picks import PICKS

YEARS = range(1970, 10_000)
PICKED_YEARS = range(2026, 2034)  # A multiple of four, so that a leap year repeats a leap year.
SIGNS = "0123456789abcdefghijklmnopqrstuvwxyz"
"""How `PICKS` writes the number of a day's candidate."""


def parse_day(text: str) -> date:
    """The year comes first, as no other order means the same day to everyone."""
    words = text.strip()
    match = re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", words, re.ASCII)
    match = match or re.fullmatch(r"(\d{4})(\d\d)(\d\d)", words, re.ASCII)
    if not match:
        raise InputError(f"{quote(text)} is not a day; write year, month and day, as in 2027-03-01")
    first = _month(text, int(match[1]), int(match[2]))
    try:
        return first.replace(day=int(match[3]))
    except ValueError:
        raise InputError(f"{first:%B %Y} has no day {int(match[3])}") from None


def parse_month(text: str) -> date:
    """Its first day."""
    match = re.fullmatch(r"(\d{4})[-/.](\d\d?)", text.strip(), re.ASCII)
    if not match:
        raise InputError(f"{quote(text)} is not a month; write year and month, as in 2027-03")
    return _month(text, int(match[1]), int(match[2]))


def _month(text: str, year: int, month: int) -> date:
    if year not in YEARS:
        raise InputError(f"{quote(text)} is too early; daily deals begin in {YEARS.start}")
    if not 1 <= month <= 12:
        raise InputError(f"{quote(text)} has no month {month}; the month follows the year")
    return date(year, month, 1)


def daily_deal(game: GameType, day: date) -> str:
    if game.name not in PICKS:
        return candidate(day, 0)
    day = day.replace(year=PICKED_YEARS[(day.year - PICKED_YEARS.start) % len(PICKED_YEARS)])
    sign = _signs(game.name)[(day - date(PICKED_YEARS.start, 1, 1)).days]
    return candidate(day, SIGNS.index(sign))


def candidate(day: date, number: int) -> str:
    """Ten digits or eight, so that no random deal is a day's."""
    return f"{day:%Y%m%d}{number:02}" if number else f"{day:%Y%m%d}"


def day_of(game: GameType, deal: str | None, near: date) -> date | None:
    """The day whose deal this is. If it comes round again, the one in the nearest year."""
    with suppress(ValueError):
        day = parse_day((deal or "")[:8])
        if daily_deal(game, day) == deal:
            rounds = round((near.year - day.year) / len(PICKED_YEARS)) * (game.name in PICKS)
            with suppress(ValueError):  # 2100 is no leap year.
                return day.replace(year=day.year + rounds * len(PICKED_YEARS))
            return day
    return None


def is_proved(game: GameType, rules: str | None) -> bool:
    """Whether every day's deal is proved winnable. Under house rules none is."""
    return game.name in PICKS and rules in game.rule_sets


@cache
def _signs(name: str) -> str:
    return "".join(PICKS[name].split())
