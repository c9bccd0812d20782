"""Deal numbers. A number means the same cards for ever, and the same as in PySolFC."""

import random
import re
from collections.abc import Callable
from functools import cache

from patience._errors import InputError, quote
from patience.cards import Card

LAST_DEAL = 10**20
MAX_DIGITS = len(str(LAST_DEAL))
_FIRST_LONG_DEAL = 32_000  # Below it, deals follow Microsoft FreeCell's generator.
_LAST_MS_DEAL = 2**33 - 1
_TOO_LARGE = "deal numbers stop at 10^20, a 1 and 20 zeros"
# Digits may be grouped, but only in threes: "1.5" and "24 25" are not deals 15 and 2425.
_NUMBER = r"#?\s*(ms)?\s*([0-9]+|[0-9]{1,3}([\s,._'\u2019])[0-9]{3}(?:\3[0-9]{3})*)"
_card = cache(Card)  # Deals share their cards, which are then quick to make and to compare.


def parse_deal(text: str | int) -> str:
    """The one spelling of a deal number: `1024`, `#01024`, `1,024` and `ms1024` give "1024"."""
    if isinstance(text, int) and abs(text) > LAST_DEAL:
        raise InputError(_TOO_LARGE)
    match = re.fullmatch(_NUMBER, str(text).strip().lower())
    if not match:
        raise InputError(f"{quote(text)} is not a deal number; write one like 24 or ms24")
    digits = "".join(filter(str.isdigit, match[2])).lstrip("0")
    if not digits:
        raise InputError("deal numbers start at 1")
    if len(digits) > MAX_DIGITS or int(digits) > LAST_DEAL:
        raise InputError(_TOO_LARGE)
    if not match[1] or int(digits) < _FIRST_LONG_DEAL:
        return digits
    if int(digits) > _LAST_MS_DEAL:
        raise InputError(f"ms deal numbers stop at ms{_LAST_MS_DEAL}")
    return f"ms{digits}"


def random_deal() -> str:
    """Nine digits: few enough to read aloud, and never a daily deal's."""
    return str(random.SystemRandom().randrange(10**8, 10**9))


def shuffled(deal: str, microsoft_deals: int = 0) -> tuple[Card, ...]:
    """The cards of a deal, as `parse_deal` spells it, in the order that they leave the deck."""
    number = int(deal.removeprefix("ms"))
    if deal.startswith("ms") or number < _FIRST_LONG_DEAL or number <= microsoft_deals:
        cards = [_card(rank, suit) for rank in range(1, 14) for suit in "CDHS"]
        draw = _microsoft_draws(number)
    else:
        cards = [_card(rank, suit) for suit in "CSHD" for rank in range(1, 14)]
        draw = _twister_draws(number)
    for i in range(51, 0, -1):
        j = draw(i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return tuple(reversed(cards))


def _microsoft_draws(seed: int) -> Callable[[int], int]:
    state = seed

    def draw(bound: int) -> int:
        nonlocal state
        state = (state * 214013 + 2531011) % 2**32
        bits = state >> 16
        # Microsoft's generator has only 2**31 seeds, so larger ones vary what it draws.
        if seed >= 2**32:
            return (bits + 1) % bound
        return (bits | 0x8000 if seed >= 2**31 else bits & 0x7FFF) % bound

    return draw


def _twister_draws(seed: int) -> Callable[[int], int]:
    # Python promises a stable sequence for random() alone, not for randrange() or shuffle().
    twister = random.Random(seed)
    return lambda bound: int(twister.random() * bound)
