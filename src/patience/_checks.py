"""Checks of the arguments to public functions, with plain messages."""

import math
import random
from numbers import Integral, Real
from types import UnionType
from typing import TypeVar

from patience._errors import InputError, quote

T = TypeVar("T")


def check_type(value: T, kind: type | UnionType, what: str, wanted: str) -> T:
    if not isinstance(value, kind):
        raise InputError(f"{what} must be {wanted}, not {quote(type(value).__name__)}")
    return value


def whole_number(value: int, what: str, *, least: int) -> int:
    """The value as an int, if it is one of at least `least`. NumPy's integers count."""
    if check_type(value, Integral, what, "a whole number") < least:
        raise InputError(f"{what} must be {least} or more, not {value}")
    return int(value)


def check_time_limit(seconds: float) -> float:
    if not 0 < check_type(seconds, Real, "the time limit", "a number of seconds") < math.inf:
        raise InputError(f"the time limit {quote(seconds)} is not a number of seconds above 0")
    return float(seconds)


def shuffle(items: list[T], seed: int | None) -> None:
    """Shuffle in place. Without a seed it uses `random`, so `random.seed` repeats it."""
    if seed is None:
        random.shuffle(items)
    else:
        check_type(seed, Integral | float | str | bytes | bytearray, "a seed", "a whole number")
        random.Random(int(seed) if isinstance(seed, Integral) else seed).shuffle(items)
