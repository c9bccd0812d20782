"""The contract between a game and everything above it.

A game is a `GameType`, which deals, and a `State`, which plays. A move is its notation.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, Self, TypeVar

from patience._contract.layout import (
    Cards,
    Hand,
    Layout,
    Move,
    Note,
    Paint,
    Pile,
    Step,
    run_between,
)
from patience._errors import IllegalMoveError, InputError, quote

if TYPE_CHECKING:
    from patience._contract.advice import Hint, Playout, Remark, Review, Solution
    from patience._contract.goal import Goal

SOLVER_SECONDS = 10.0
SOLVER_MEGABYTES = 500

Progress = Callable[[int, int], None]
"""Called with the number of steps done, and their total."""
Difficulty = Literal["easy", "medium", "hard"]


class Position(Protocol):
    """Where the cards lie. It never changes, and it can be hashed and pickled."""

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
        """Grade the moves, alike every time. `deep` may take longer, and use every core."""

    def judge(self, position: P_contra, moves: Sequence[str]) -> Remark | None:
        """Grade an attempt at an exercise as a review would. None until a move decides it.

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
    """The JSON key in a survey's rows. The summary uses its plural."""
    title: str
    names: Mapping[int, str]
    group: Callable[[Layout], int]


class GameType(ABC):
    """A game's names, rule sets and texts, and how it is dealt."""

    name: str
    title: str
    goal: Goal
    """The goal under the default rules."""
    rules_text: str
    rule_sets: Mapping[str, str] = {}
    """Each rule set's name and what sets it apart. The default comes first."""
    cards_needed = 52
    piles: tuple[tuple[str, int], ...] = ()
    """In dealing order: the labels that a deck file may give a pile, and its number of cards."""
    allows_undo = True
    """Whether moves can be taken back. In practice mode they always can."""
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
    """Shown under the first board, if the welcome is too long to stay on the screen."""
    moves_help = ""
    """The game's own lines in the list of commands."""
    deals_again = True
    """Whether the program goes on when a game ends."""

    @abstractmethod
    def begin(self, deck: Cards, rules: str | None) -> State: ...

    @abstractmethod
    def advisor(self) -> Advisor[Any]:
        """The game's advisor. Import it in this method, to keep start-up fast."""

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
        name = rules.strip().lower()
        if (name := "english" if name == "british" else name) in self.rule_sets:
            return name
        names = " or ".join(", ".join(self.rule_sets).rsplit(", ", 1))
        choices = f"use {names}" if names else "it has only one"
        raise InputError(f"{self.title} has no rule set {quote(rules)}; {choices}")

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other)  # A search's process has a copy of its own.

    def __hash__(self) -> int:
        return hash(self.name)


class State(ABC):
    """A game at one position. It never changes. A refused move raises a MoveError that says why.

    A game implements the four abstract methods, and overrides others where it has more to offer.
    """

    __slots__ = ("game", "position")

    def __init__(self, game: GameType, position: Position) -> None:
        self.game = game
        self.position = position

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self.position == other.position

    def __hash__(self) -> int:
        return hash(self.position)

    @abstractmethod
    def options(self) -> list[Move]:
        """The legal moves, each with its piles and its card."""

    @abstractmethod
    def make(self, text: str) -> tuple[Move, State]:
        """The move in its standard spelling, and the state that it leads to."""

    @abstractmethod
    def layout(self) -> Layout: ...

    @abstractmethod
    def with_deck(self, deck: Cards) -> State:
        """The same position, had it come from this deck, in which only the unseen cards differ."""

    @property
    def unseen(self) -> int:
        return self.position.unseen

    @property
    def score(self) -> int:
        return self.position.score

    @property
    def won(self) -> bool:
        return self.position.won

    @property
    def finished(self) -> bool:
        return self.position.finished

    def legal_moves(self) -> list[str]:
        return notation(self.options())

    def play(self, text: str) -> tuple[str, State]:
        """As `make`, with the move as plain text."""
        move, after = self.make(text)
        return str(move), after

    def after(self, *moves: str) -> State:
        state = self
        for move in moves:
            _, state = state.make(move)
        return state

    def greedy_value(self) -> int:
        """How good the position looks without searching. The greedy player maximises it."""
        return self.score

    def piles(self) -> tuple[Pile, ...]:
        """The piles of the layout. Override this if the rest of it is slow to work out."""
        return self.layout().piles

    def step(self, move: str, layout: Layout | None = None) -> Step:
        """What a legal move does. The `layout` spares working it out again."""
        layout = layout or self.layout()
        piles, (made, _) = layout.by_name(), self.make(move)
        placed = made.source == layout.dealt
        return Step(move, made.card, piles[made.source], piles[made.target], placed)

    def steps(self, moves: Iterable[str]) -> list[Step]:
        """What a line of moves does, with each run as one step."""
        steps, state = [], self
        for group in self.gather(moves):
            before, state = state, state.after(*group)
            steps.append(
                run_between(before.layout(), state.layout()) if group[1:] else before.step(group[0])
            )
        return steps

    def gather(self, moves: Iterable[str]) -> list[list[str]]:
        """A line of moves, cut into what a person does with one gesture each."""
        return [[move] for move in moves]

    def preview(self, move: str) -> tuple[Hand, ...]:
        """The hands that a move would change, as they would be. It gives no card away."""
        return ()

    def read(self, line: str) -> list[str]:
        """The moves that a line at the prompt stands for."""
        return [self.play(line)[0]]

    def carry(self, source: str, target: str, count: int | None = None) -> list[str]:
        """The moves that take `count` cards to a pile, or to one of the piles that share a key.

        No other card ends up elsewhere. Without a `count`, it is the run that fits.
        """
        moves = [m for m in self.options() if (m.source, m.target) == (source, target)]
        if not moves or count not in (None, 1):
            raise IllegalMoveError(f"that cannot go from {source} to {target}")
        return notation(moves[:1])

    def obvious_moves(self, source: str) -> list[str]:
        """The moves that send a pile's card, or a run from it, to its obvious place."""
        moves = [move for move in self.options() if move.source == source]
        if not moves:
            raise IllegalMoveError("that card has nowhere to go")
        return notation(moves[:1])

    def safe_moves(self) -> list[str]:
        """Moves that cannot hurt, and so can be made for the player."""
        return []

    def finishing_moves(self) -> list[str]:
        """The rest of a game that needs no more thought."""
        return []

    def warning(self) -> Note | None:
        """What a player should know of a game that is not over."""
        return None

    def announcement(self) -> str | None:
        """What the text game prints at or near the end."""
        if not self.finished:
            return None
        ending = self.game.goal.ending(self.score, self.won)
        return f"{ending.title}\n{ending.text}"

    def solve(
        self, time_limit: float = SOLVER_SECONDS, memory_mb: int = SOLVER_MEGABYTES, jobs: int = 1
    ) -> Solution:
        return self.game.advisor().solve(self.position, time_limit, memory_mb, jobs)

    def hint(self) -> Hint:
        return self.game.advisor().hint(self.position)

    def coach(self) -> Playout:
        return self.game.advisor().coach(self.position)

    def review(
        self, moves: Sequence[str], progress: Progress | None = None, deep: bool = False
    ) -> Review:
        return self.game.advisor().review(self.position, moves, progress, deep)

    def judge(self, moves: Sequence[str]) -> Remark | None:
        return self.game.advisor().judge(self.position, moves)

    def difficulty(self) -> Difficulty:
        return self.game.advisor().difficulty(self.position)


def notation(moves: Iterable[object]) -> list[str]:
    return list(map(str, moves))


class Replayable(Protocol):
    def after(self, text: str) -> Self: ...


R = TypeVar("R", bound=Replayable)


def replay(start: R, moves: Iterable[str]) -> list[R]:
    """The start and the position after each move."""
    positions = [start]
    for text in moves:
        positions.append(positions[-1].after(text))
    return positions
