"""Estimates, rates and counts, worded alike in every interface."""

import math
from collections.abc import Sequence


def percent(chance: float) -> str:
    """As in "about 40%". An estimate never rounds to a certainty."""
    if 0 < chance < 0.01:
        return "under 1%"
    if 0.99 < chance < 1:
        return "over 99%"
    return f"about {chance:.0%}" if 0 < chance < 1 else f"{chance:.0%}"


def share(fraction: float, places: int = 1) -> str:
    """A counted rate, as in "87.6%". It takes more places if it would round to none or to all."""
    percentage = 100 * fraction
    while 0 < percentage < 100 and round(percentage, places) in (0, 100):
        places += 1
    return f"{percentage:.{places}f}%"


def chart_scale(values: Sequence[float]) -> tuple[int, int]:
    """Round numbers on either side of the values, so that a level game draws level."""
    low = math.floor(min(values) / 10) * 10
    return low, max(math.ceil(max(values) / 10) * 10, low + 10)


def duration(seconds: float) -> str:
    """As a clock shows it: "4:07", or "1:04:07"."""
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def plural(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listing(words: Sequence[str], last: str = "and") -> str:
    """As in "a, b and c"."""
    return f" {last} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))
