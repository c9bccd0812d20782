"""Numbers, lists and tables as text, alike in every interface."""

import locale
import math
import os
import sys
from collections import Counter
from collections.abc import Mapping, Sequence

_LONGEST_BAR = 40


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
    if low == max(values) > 0:  # Or a sure win would be drawn at the foot of 100 to 110.
        return low - 10, low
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


def printable(text: str) -> str:
    """The text on one line, with its control codes spelled out."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def columns(rows: Sequence[Sequence[object]], alignment: str) -> str:
    """`alignment` has a "<" or a ">" for each column. Nothing is ever wrapped or cut."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    template = "  ".join(
        f"{{:{side}{width}}}" for side, width in zip(alignment, widths, strict=True)
    )
    return "\n".join(template.format(*row).rstrip() for row in cells)


def histogram(counts: Mapping[int, int], step: int = 1, top: int | None = None) -> str:
    """A bar for every `step` values. `top`, a perfect score, gets a bar to itself."""

    def first_of_bar(value: int) -> int:
        return value if value == top else value - value % step

    bars: Counter[int] = Counter()
    for value, count in counts.items():
        bars[first_of_bar(value)] += count
    tallest = max(bars.values())
    rows = []
    for first in sorted({*bars, *range(min(bars), max(bars), step)}):
        last = first if first == top else first + step - 1
        if top is not None and first < top <= last:
            last = top - 1
        length = -(-bars[first] * min(_LONGEST_BAR, tallest) // tallest)  # Up: one game shows.
        label = f"{first}-{last}" if last > first else first
        rows.append((label, f"{bars[first]:,}", "#" * length))
    return columns(rows, ">><")


def shows_unicode() -> bool:
    """By the locale. A stream's encoding cannot tell: under LANG=C, Python writes UTF-8."""
    if sys.platform == "win32":
        return True
    # Python answers LANG=C by setting LC_CTYPE to a UTF-8 locale, but the terminal is unchanged.
    coerced = sys.flags.utf8_mode and os.environ.get("LC_CTYPE") in {"C.UTF-8", "C.utf8", "UTF-8"}
    if coerced and os.environ.get("LANG") in {"C", "POSIX"}:
        return False
    return locale.getencoding().upper().replace("-", "") == "UTF8"
