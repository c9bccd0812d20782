"""What a game must offer to the sessions, interfaces and commands above it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, Self, TypeVar, cast

from patience._errors import InputError, quote
from patience.cards import Card

if TYPE_CHECKING:
    from patience._kit.advice import Hint, Playout, Review, Solution

Cards = tuple[Card, ...]
Progress = Callable[[int, int], None]
"""Told how many steps are done, and how many there are."""
Paint = Callable[[Card, str], str]
"""Gives a card's label the card's colour, where there is colour."""


class Position(Protocol):
    """A moment in a game. It never changes. `str` of a move is its notation in a record."""

    def parse_move(self, text: str) -> Any:
        """The move that a player means, or a MoveError."""

    def play(self, move: Any) -> Self:
        """The position after a move, or an IllegalMoveError that says why not."""

    def legal_moves(self) -> Sequence[Any]: ...

    @property
    def unseen(self) -> int:
        """How many cards are still face down."""

    @property
    def score(self) -> int: ...

    @property
    def won(self) -> bool: ...

    @property
    def finished(self) -> bool:
        """Whether the result is settled, for better or worse."""


P = TypeVar("P", bound=Position)


class Advisor(Protocol):
    """A game's solver, coach and review: the `advisor` module in its folder."""

    def solve(self, position: Any, time_limit: float = ...) -> Solution: ...

    def hint(self, position: Any) -> Hint: ...

    def coach(self, position: Any) -> Playout: ...

    def review(
        self, start: Any, moves: Sequence[str], progress: Progress | None = None
    ) -> Review: ...


class View(Protocol):
    """A game as text: the `view` module in its folder."""

    PROMPT: str
    WELCOME: str
    RULES_TEXT: str
    COMMANDS_TEXT: str

    def draw(self, position: Any, paint: Paint) -> str: ...

    def describe(self, position: Any) -> str:
        """The board in sentences, for screen readers."""

    def status(self, position: Any) -> str | None:
        """The counts that the board does not show."""

    def outcome(self, position: Any) -> str | None:
        """What to announce at or near the end of the game."""

    def face_up(self, position: Any) -> dict[str, Cards]:
        """The cards that the player has seen, by pile, each with its top card last."""


class Game(NamedTuple):
    """One kind of solitaire."""

    name: str
    title: str
    package: str
    rule_sets: tuple[str, ...]
    """The default comes first. Empty when there is only one way to play."""
    cards_needed: int
    allows_undo: bool
    """Outside practice, where every game does."""
    arrange: Callable[[Cards], Cards]
    """Turns the shuffle of a deal number into this game's dealing order."""
    start: Callable[[Cards, str | None], Position]
    par: int | None = None
    """The score to aim for, in a game that is played for points rather than won or lost."""
    piles: tuple[tuple[str, int], ...] = ()
    """In dealing order: the labels that a deck file may give a pile, and its number of cards."""

    @property
    def played_for_score(self) -> bool:
        return self.par is not None

    def title_under(self, rules: str | None) -> str:
        """As in "Four Seasons (strict)"."""
        return f"{self.title} ({rules})" if rules else self.title

    def choose_rules(self, rules: str | None) -> str | None:
        """The rule set of that name, or the default."""
        if rules is None:
            return self.rule_sets[0] if self.rule_sets else None
        if (name := rules.strip().lower()) in self.rule_sets:
            return name
        choices = f"use {' or '.join(self.rule_sets)}" if self.rule_sets else "it has only one"
        raise InputError(f"{self.title} has no rule set {quote(rules)}; {choices}")

    def view(self) -> View:
        return cast("View", import_module(f"{self.package}.view"))

    def advisor(self) -> Advisor:
        """Imported on first use, so that no game waits for a solver or a coach."""
        return cast("Advisor", import_module(f"{self.package}.advisor"))


def replay(start: P, moves: Iterable[str]) -> list[P]:
    """The start and the position after each move."""
    positions = [start]
    for text in moves:
        positions.append(positions[-1].play(positions[-1].parse_move(text)))
    return positions
