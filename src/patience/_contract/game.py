"""The contract between a game and everything above it.

A game subclasses `Solitaire`, which is typed in its position and its move. Above the games nobody
knows those types: a game is a `GameType`, a position is a `State`, and a move is its notation.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Generic, Literal, NamedTuple, Protocol, Self, TypeVar

from patience._contract.layout import Cards, Hand, Layout, Note, Paint, Pile
from patience._contract.state import GameState, State
from patience._errors import IllegalMoveError, InputError, quote

if TYPE_CHECKING:
    from patience._contract.advice import Hint, Playout, Remark, Review, Solution
    from patience._contract.goal import Goal
    from patience.cards import Card

Progress = Callable[[int, int], None]
"""Told how many steps are done, and how many there are."""
Difficulty = Literal["easy", "medium", "hard"]


class Position(Protocol):
    """A moment in a game. It never changes, and it can be hashed and pickled."""

    @property
    def unseen(self) -> int:
        """How many cards are still face down. They are the last of the deck."""

    @property
    def score(self) -> int: ...

    @property
    def won(self) -> bool: ...

    @property
    def finished(self) -> bool:
        """Whether the result is settled, for better or worse."""


P = TypeVar("P", bound=Position)
M = TypeVar("M")
"""A move. It can be hashed, and its `str` is its notation."""
P_contra = TypeVar("P_contra", contravariant=True)


class Advisor(Protocol[P_contra]):
    """A game's solver, coach and review. A module will do."""

    def solve(
        self, position: P_contra, time_limit: float, memory_mb: int, jobs: int
    ) -> Solution: ...

    def hint(self, position: P_contra) -> Hint: ...

    def coach(self, position: P_contra) -> Playout: ...

    def review(
        self, start: P_contra, moves: Sequence[str], progress: Progress | None, deep: bool
    ) -> Review:
        """The same every time. A `deep` one may think for longer, and on every core."""

    def judge(self, position: P_contra, moves: Sequence[str]) -> Remark | None:
        """An attempt, by the review's measure. None while it has decided nothing.

        The remark numbers the deciding move within the attempt, and its better moves replace the
        whole attempt. With no grade, the attempt is as good as any, or nearly.
        """

    def difficulty(self, start: P_contra) -> Difficulty: ...


class Shortcut(NamedTuple):
    """A key of the table that stands for a line at the prompt."""

    keys: tuple[str, ...]
    line: str
    label: str
    help: str


class Grouping(NamedTuple):
    """Something that a deal shows from the start, and by which a survey splits its win rate."""

    key: str
    """In a survey's lines. Its summary has the plural."""
    title: str
    names: Mapping[int, str]
    group: Callable[[Layout], int]


class GameType(ABC):
    """What can be said of a game without a position."""

    name: str
    title: str
    goal: Goal
    """Under the default rules."""
    rules_text: str
    rule_sets: Mapping[str, str] = {}
    """Each with what sets it apart. The default comes first."""
    cards_needed = 52
    piles: tuple[tuple[str, int], ...] = ()
    """In dealing order: the labels that a deck file may give a pile, and its number of cards."""
    allows_undo = True
    """Outside practice, where every game does."""
    has_safe_moves = False
    test_deck: Cards | None = None
    emblem = "AS KH QC JD"
    """The cards that stand for the game where one is chosen."""
    shortcuts: Sequence[Shortcut] = ()
    grouping: Grouping | None = None

    # The text game.
    prompt = "=> "
    welcome = ""
    first_tip = ""
    """For under the first board, where the welcome is too long to stay on the screen."""
    moves_help = ""
    """The game's own lines in the list of commands."""
    deals_again = True
    """Whether the program goes on when a game ends."""

    @abstractmethod
    def begin(self, deck: Cards, rules: str | None) -> State: ...

    def arrange(self, cards: Cards) -> Cards:
        """Turn the shuffle of a deal number into this game's dealing order."""
        return cards

    def draw(self, layout: Layout, paint: Paint) -> str:
        return "\n".join(
            f"{pile.label}: {paint(pile.top, str(pile.top)) if pile.top else '--'}"
            for pile in layout.piles
        )

    def describe(self, layout: Layout) -> str:
        """The board in sentences."""
        return "\n".join(
            f"{pile.title or pile.label}: {pile.top_in_words}." for pile in layout.piles
        )

    def status(self, layout: Layout) -> str | None:
        """The counts that the drawn board does not show."""
        return None

    def goal_under(self, rules: str | None) -> Goal:
        return self.goal

    def title_under(self, rules: str | None) -> str:
        """As in "Four Seasons (strict)"."""
        return f"{self.title} ({rules})" if rules else self.title

    def choose_rules(self, rules: str | None) -> str | None:
        """The rule set of that name, or the default."""
        if rules is None:
            return next(iter(self.rule_sets), None)
        if (name := rules.strip().lower()) in self.rule_sets:
            return name
        names = " or ".join(", ".join(self.rule_sets).rsplit(", ", 1))
        choices = f"use {names}" if names else "it has only one"
        raise InputError(f"{self.title} has no rule set {quote(rules)}; {choices}")

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other)  # A search's process has a copy of its own.

    def __hash__(self) -> int:
        return hash(self.name)


class Solitaire(GameType, Generic[P, M]):
    """The rules of a game. Whatever refuses a move raises a MoveError that says why."""

    @abstractmethod
    def start(self, deck: Cards, rules: str | None, /) -> P: ...

    @abstractmethod
    def redeal(self, position: P, deck: Cards, /) -> P:
        """The same position, had it come from this deck, in which only the unseen cards differ."""

    @abstractmethod
    def legal_moves(self, position: P, /) -> Sequence[M]: ...

    @abstractmethod
    def parse_move(self, position: P, text: str, /) -> M: ...

    @abstractmethod
    def play(self, position: P, move: M, /) -> P: ...

    @abstractmethod
    def layout(self, position: P, /) -> Layout: ...

    @abstractmethod
    def route(self, move: M, /) -> tuple[str, str]:
        """The names of the piles that a move's card leaves and joins."""

    @abstractmethod
    def advisor(self) -> Advisor[P]:
        """Import it here, so that no game waits for a solver or a coach."""

    def begin(self, deck: Cards, rules: str | None) -> State:
        return GameState(self, self.start(deck, rules))

    def moved(self, position: P, move: M, /) -> Card | None:
        """The card that a legal move takes, if it is face up. Override this for speed."""
        return self.layout(position).by_name()[self.route(move)[0]].top

    def piles_of(self, position: P, /) -> tuple[Pile, ...]:
        """Override this if the rest of a layout is slow to work out."""
        return self.layout(position).piles

    def standing(self, position: P, /) -> int:
        """What a position is worth at a glance. The greedy player goes by it."""
        return position.score

    def preview(self, position: P, move: M, /) -> tuple[Hand, ...]:
        """The hands that a move would change, as they would be. It gives no card away."""
        return ()

    def read(self, position: P, line: str, /) -> Sequence[M]:
        """The moves that a line at the prompt stands for."""
        return [self.parse_move(position, line)]

    def carry(self, position: P, source: str, target: str, count: int | None, /) -> Sequence[M]:
        """The moves that take cards to a pile, or to one of the piles that share a key.

        Without a `count`, they are the cards that fit, or else the top one.
        """
        moves = [m for m in self.legal_moves(position) if self.route(m) == (source, target)]
        if not moves or count not in (None, 1):
            raise IllegalMoveError(f"that cannot go from {source} to {target}")
        return moves[:1]

    def gather(self, position: P, moves: Sequence[M], /) -> Sequence[Sequence[M]]:
        """A line of moves, cut into what a person does with one gesture each."""
        return [[move] for move in moves]

    def obvious_moves(self, position: P, source: str, /) -> Sequence[M]:
        """What one gesture on a pile does."""
        moves = [m for m in self.legal_moves(position) if self.route(m)[0] == source]
        if not moves:
            raise IllegalMoveError("that card has nowhere to go")
        return moves[:1]

    def safe_moves(self, position: P, /) -> Sequence[M]:
        """Moves that cannot hurt, and so can be made for the player."""
        return ()

    def finishing_moves(self, position: P, /) -> Sequence[M]:
        """The rest of a game that needs no more thought."""
        return ()

    def warning(self, position: P, /) -> Note | None:
        """What a player should know of a game that is not over."""
        return None

    def announcement(self, position: P, /) -> str | None:
        """What the text game prints at or near the end."""
        if not position.finished:
            return None
        ending = self.goal.ending(position.score, position.won)
        return f"{ending.title}\n{ending.text}"


class Replayable(Protocol):
    def after(self, text: str) -> Self: ...


R = TypeVar("R", bound=Replayable)


def replay(start: R, moves: Iterable[str]) -> list[R]:
    """The start and the position after each move."""
    positions = [start]
    for text in moves:
        positions.append(positions[-1].after(text))
    return positions
