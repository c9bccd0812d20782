"""What every shape of deck file is read into, and what the reading needs to know of a game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, Protocol

from patience._contract.layout import Cards
from patience._errors import InputError
from patience._formats.deck_files.words import read_cards
from patience.cards import Card


class Dealer(Protocol):
    """A game, as far as dealing goes."""

    @property
    def name(self) -> str: ...

    @property
    def cards_needed(self) -> int: ...

    @property
    def piles(self) -> tuple[tuple[str, int], ...]: ...

    @property
    def arrange(self) -> Callable[[Cards], Cards]: ...


class Line(NamedTuple):
    number: int
    text: str


class Entry(NamedTuple):
    """A card as the file gives it."""

    card: Card
    line: int
    label: str = ""
    """The last one before the card, such as "Cross"."""
    titles: tuple[Line, ...] = ()
    """The lines of prose since the card before."""
    after_gap: bool = False
    """Whether an empty line, a title or a heading has come since the card before."""


@contextmanager
def on_line(number: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"line {number}: {error}") from None


def refuse_prose(line: Line) -> None:
    """Raise the error for a line of words that stands where a card might."""
    try:
        read_cards(line.text.partition(":")[2])  # A label is the last thing to blame.
        read_cards(line.text)
    except InputError as error:
        raise InputError(f"line {line.number}: {error} (a remark needs a # before it)") from None
