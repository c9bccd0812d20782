"""Deal numbers. A number means the same cards for ever, and the same as in PySolFC."""

import os
import random
import time
from collections.abc import Callable

from patience._errors import InputError, quote
from patience.cards import Card

MAX_DIGITS = 20
_FIRST_LONG_DEAL = 32_000  # Below it, deals follow Microsoft FreeCell's generator.
_MS_MODULUS = 2**31


def parse_deal(text: str | int) -> str:
    """The one spelling of a deal number: `24`, `#024` and `ms24` all give "24"."""
    if isinstance(text, int) and abs(text) >= 10**MAX_DIGITS:
        raise InputError(f"a deal number has at most {MAX_DIGITS} digits")
    word = str(text).strip().lower().removeprefix("#").strip()
    digits = word.removeprefix("ms")
    if not (digits.isascii() and digits.isdigit()):
        raise InputError(f"{quote(text)} is not a deal number; write one like 24 or ms24")
    digits = digits.lstrip("0")
    if not digits:
        raise InputError("deal numbers start at 1")
    if len(digits) > MAX_DIGITS:
        raise InputError(f"a deal number has at most {MAX_DIGITS} digits")
    if not word.startswith("ms") or int(digits) < _FIRST_LONG_DEAL:
        return digits
    if int(digits) >= _MS_MODULUS:
        raise InputError(f"ms deal numbers stop at ms{_MS_MODULUS - 1}")
    return f"ms{digits}"


def random_deal() -> str:
    return str(random.Random(os.urandom(32)).randrange(_FIRST_LONG_DEAL, 10**MAX_DIGITS))


def daily_deal() -> str:
    """Today's local date as a number, so that everyone gets the same cards: 20270131."""
    return time.strftime("%Y%m%d")


def shuffled(deal: str) -> tuple[Card, ...]:
    """The cards of a deal, as `parse_deal` spells it, in the order that they leave the deck."""
    number = int(deal.removeprefix("ms"))
    if deal.startswith("ms") or number < _FIRST_LONG_DEAL:
        cards = [Card(rank, suit) for rank in range(1, 14) for suit in "CDHS"]
        draw = _microsoft_draws(number)
    else:
        cards = [Card(rank, suit) for suit in "CSHD" for rank in range(1, 14)]
        draw = _twister_draws(number)
    for i in range(51, 0, -1):
        j = draw(i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return tuple(reversed(cards))


def _microsoft_draws(state: int) -> Callable[[int], int]:
    def draw(bound: int) -> int:
        nonlocal state
        state = (state * 214013 + 2531011) % _MS_MODULUS
        return (state >> 16) % bound

    return draw


def _twister_draws(seed: int) -> Callable[[int], int]:
    # Python promises a stable sequence for random() alone, not for randrange() or shuffle().
    twister = random.Random(seed)
    return lambda bound: int(twister.random() * bound)
