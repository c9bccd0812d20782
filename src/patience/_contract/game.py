"""The contract between a game and everything above it.

A game is a `GameType`, which deals, and a `State`, which plays. A move is its notation.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, Self, TypeVar

from patience._contract.layout import (
    BLIND_DEAL,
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
from patience._wording import listing

if TYPE_CHECKING:
    from patience._contract.advice import Hint, Playout, Principle, Remark, Review, Solution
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
        """How many cards have never been face up. `Layout.unseen` says which."""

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


class Strategy(NamedTuple):
    """A game's strategy page, and a player that follows it and nothing else."""

    principles: Sequence[Principle]
    """In the order in which the player weighs them."""
    result: str
    """A sentence on how the player fares, as benchmarks/strategy.py shows."""
    choose: Callable[[State, str], Sequence[str]]
    """Its next moves, or none when it gives up. It ignores the principle named, if one is."""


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


class HouseRule(NamedTuple):
    """Something that a player may vary in any of a game's rule sets."""

    label: str
    values: tuple[str, ...]


class GameType(ABC):
    """A game's names, rule sets and texts, and how it is dealt."""

    name: str
    title: str
    goal: Goal
    """The goal under the default rules."""
    rules_text: str
    rule_sets: Mapping[str, str] = {}
    """Each rule set's name and what sets it apart. The default comes first."""
    house_rules: Mapping[str, HouseRule] = {}
    """By key, in the order in which they are spelled: "draw-3,passes=3,build=suit"."""
    microsoft_deals = 0
    """Plain deal numbers up to this one are Microsoft's, even where PySolFC's are not."""
    cards_needed = 52
    piles: tuple[tuple[str, int], ...] = ()
    """In dealing order: the labels that a deck file may give a pile, and its number of cards."""
    board: Mapping[str, int] = {}
    """For `piles`, if it deals columns: the sizes of "t1" and so on, "foundation" and "stock"."""
    allows_undo = True
    """Whether moves can be taken back. In practice mode they always can."""
    has_safe_moves = False
    test_deck: Cards | None = None
    emblem = "AS KH QC JD"
    """The cards that stand for the game where one is chosen."""
    blurb = ""
    """A line to go with them, that says what the game is."""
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

    def strategy(self, rules: str | None) -> Strategy | None:
        """The strategy page for these rules. Import it in this method, as with the advisor."""
        return None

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
        """The one spelling of a rule set and any house rules. None means the default."""
        return self.write_rules(*self.read_rules(rules)) or None

    def knows_rules(self, rules: object) -> bool:
        """Whether this is what `choose_rules` gives, as anything stored should be."""
        try:
            return isinstance(rules, str | None) and self.choose_rules(rules) == rules
        except InputError:
            return False

    def usual_values(self, rule_set: str) -> Mapping[str, str]:
        """The value that each house rule has in a rule set, unless the player chooses another."""
        return {}

    def read_rules(self, rules: str | None) -> tuple[str, dict[str, str]]:
        """The rule set, and the value of every house rule. A game without rule sets gives ""."""
        parts = [] if rules is None else [part.strip() for part in rules.lower().split(",")]
        names = [part for part in parts if part in self.rule_sets]
        if names[1:]:
            raise InputError(f"choose one rule set, not {listing(names)}")
        chosen: dict[str, str] = {}
        for part in parts:
            if part not in names:
                key, value = self._house_rule(part, rules or "")
                if chosen.setdefault(key, value) != value:
                    raise InputError(f"the house rule {key} is given twice")
        rule_set = next(iter(names or self.rule_sets), "")
        usual = self.usual_values(rule_set)
        return rule_set, {key: chosen.get(key, usual[key]) for key in self.house_rules}

    def write_rules(self, rule_set: str, values: Mapping[str, str]) -> str:
        """The reverse of `read_rules`. A house rule that changes nothing is left out."""
        is_named = len(self.rule_sets) > 1
        for key, value in values.items():
            if rule_set.startswith(f"{key}-"):  # A rule set such as draw-3 is just that value.
                is_named = f"{key}-{value}" in self.rule_sets
                rule_set = f"{key}-{value}" if is_named else rule_set
        usual = self.usual_values(rule_set)
        changed = (key for key in self.house_rules if values.get(key, usual[key]) != usual[key])
        changes = [f"{key}={values[key]}" for key in changed]
        return ",".join([rule_set] * (is_named or not changes) + changes)

    def _house_rule(self, part: str, whole: str) -> tuple[str, str]:
        key, _, value = (word.strip() for word in part.replace("-", "=").partition("="))
        if rule := self.house_rules.get(key):
            if (value := value.replace("color", "colour")) in rule.values:
                return key, value
            raise InputError(f"{key} cannot be {quote(value)}; use {listing(rule.values, 'or')}")
        choices = f"use {listing(list(self.rule_sets), 'or')}" if self.rule_sets else ""
        keys = listing([f"{key}=" for key in self.house_rules])
        if "=" in part:
            choices = f"it has {keys}" if keys else "it has none"
            raise InputError(f"{self.title} has no house rule {quote(key)}; {choices}")
        choices += f", or the house rules {keys}" if keys else ""
        raise InputError(
            f"{self.title} has no rule set {quote(part if ',' in whole else whole)}; "
            + (choices or "it has only one")
        )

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

    def key(self) -> str:
        """Equal for positions of one game that look the same to a player who forgets nothing."""
        piles = (pile.seen for pile in self.piles())
        return "/".join("".join(card.code for card in cards) for cards in piles)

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

    def turns(self) -> list[tuple[Move, ...]]:
        """The distinct ways to finish this turn, from the cards seen. By default it is one move."""
        return [(move,) for move in self.options()]

    def greedy_value(self) -> int:
        """How good the position looks without searching. The greedy player maximises it."""
        return self.score

    def piles(self) -> tuple[Pile, ...]:
        """The piles of the layout. Override this if the rest of it is slow to work out."""
        return self.layout().piles

    def seen(self) -> Cards:
        """The cards that have been face up, in any order."""
        return tuple([card for pile in self.piles() for card in pile.seen])

    def step(self, move: str, layout: Layout | None = None) -> Step:
        """What a legal move does. The `layout` spares working it out again."""
        layout = layout or self.layout()
        piles, (made, _) = layout.by_name(), self.make(move)
        placed = made.source == layout.dealt
        words = "" if made.card else BLIND_DEAL
        return Step(move, made.card, piles[made.source], piles[made.target], placed, words=words)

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

    def advisor(self) -> Advisor[Any]:
        return self.game.advisor()

    def solve(
        self, time_limit: float = SOLVER_SECONDS, memory_mb: int = SOLVER_MEGABYTES, jobs: int = 1
    ) -> Solution:
        return self.advisor().solve(self.position, time_limit, memory_mb, jobs)

    def hint(self) -> Hint:
        return self.advisor().hint(self.position)

    def coach(self) -> Playout:
        return self.advisor().coach(self.position)

    def review(
        self, moves: Sequence[str], progress: Progress | None = None, deep: bool = False
    ) -> Review:
        return self.advisor().review(self.position, moves, progress, deep)

    def judge(self, moves: Sequence[str]) -> Remark | None:
        return self.advisor().judge(self.position, moves)

    def difficulty(self) -> Difficulty:
        return self.advisor().difficulty(self.position)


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
