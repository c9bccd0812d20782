"""Columns and histograms in plain ASCII, which reads alike on a terminal, in a pipe and aloud."""

from collections import Counter
from collections.abc import Mapping, Sequence

_LONGEST_BAR = 40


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
