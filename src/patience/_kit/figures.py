"""The coach's estimates, rounded alike in both interfaces."""

import math
from collections.abc import Sequence


def percent(chance: float) -> str:
    """As in "about 40%". An estimate never rounds to a certainty."""
    if 0 < chance < 0.01:
        return "under 1%"
    if 0.99 < chance < 1:
        return "over 99%"
    return f"about {chance:.0%}" if 0 < chance < 1 else f"{chance:.0%}"


def chart_scale(values: Sequence[float]) -> tuple[int, int]:
    """Round numbers on either side of the values, so that a level game draws level."""
    low = math.floor(min(values) / 10) * 10
    return low, max(math.ceil(max(values) / 10) * 10, low + 10)
