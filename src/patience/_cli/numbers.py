"""Options that take a number."""

import math
from argparse import ArgumentTypeError
from collections.abc import Callable

from patience._errors import quote


def seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 < value < math.inf:
        raise ArgumentTypeError(f"{quote(text)} is not a number of seconds above 0")
    return value


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) <= len(str(most)) and least <= int(text) <= most):
            raise ArgumentTypeError(f"{quote(text)} is not a number from {least} to {most}")
        return int(text)

    return parse
