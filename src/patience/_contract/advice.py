"""What solvers and coaches answer. Moves are in the notation that a player types."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Verdict = Literal["winnable", "lost", "unknown"]
Grade = Literal["inaccuracy", "mistake", "blunder"]


class Example(NamedTuple):
    """A position to try. The moves are written as one line, with commas between them."""

    deal: int
    moves: str
    """From the deal to the position."""
    mistake: str
    """An attempt from there, which `Advisor.judge` grades and blames on the principle."""
    rules: str | None = None


class Principle(NamedTuple):
    """One rule of thumb, from a game's strategy page."""

    name: str
    """A word or two, such as "deepest-pile". Stored remarks cite it, so it keeps its meaning."""
    title: str
    """A short command with no full stop: "Dig into the deepest pile"."""
    text: str
    """When it applies, what to do and why, in a few sentences."""
    gain: str
    """A sentence on what the page's player loses without it, as benchmarks/strategy.py shows."""
    example: Example


@dataclass(frozen=True, kw_only=True)
class Solution:
    """The answer with every card known. Its moves have been replayed through the rules."""

    verdict: Verdict | None = None
    """Four Seasons: "winnable" comes with a line, "lost" is proved, "unknown" is neither."""
    score: int | None = None
    """In a game of points: the best score that is still possible, or the best that was found."""
    exact: bool = True
    """False if the time ran out before `score` was proved to be the best."""
    moves: tuple[str, ...] = ()
    seconds: float = 0.0
    positions: int = 0
    """How many positions the search looked at."""


@dataclass(frozen=True, kw_only=True)
class Hint:
    """The coach's advice, from the cards that the player has seen."""

    moves: tuple[str, ...]
    """The move to make, then any that complete its plan. Empty only when no move can help."""
    reason: str
    chance: float | None = None
    """In a game of piles: the coach's chance of winning from here, from 0 to 1, if it knows it."""
    expected_score: float | None = None
    """In a game of points: the coach's mean final score from here."""
    nudge: str = ""
    """One sentence that names the card or the idea, but not the moves. Empty if there are none."""
    principle: str = ""
    """The name of the principle that the reason cites, if any."""


@dataclass(frozen=True, kw_only=True)
class Playout:
    """The coach's play from a position to the end of the game."""

    moves: tuple[str, ...]
    won: bool
    score: int


@dataclass(frozen=True, kw_only=True)
class Remark:
    """What a review has to say about one of the player's moves."""

    number: int
    """Counted from 1: the move leads from position `number - 1` to position `number`."""
    played: str
    better: tuple[str, ...]
    """Moves to make instead, from position `number - 1`."""
    text: str
    cost: float = 0.0
    """As in `Review.costs`."""
    grade: Grade | None = None
    principle: str = ""
    """The name of the principle that separates the better moves from the one played, if any."""


@dataclass(frozen=True, kw_only=True)
class Review:
    """Where a game was won or lost."""

    summary: tuple[str, ...]
    """The findings, a sentence or two each."""
    remarks: tuple[Remark, ...]
    """In the order of play."""
    course: tuple[float, ...]
    """The coach's estimate at the start and after each move."""
    measure: str
    """What `course` measures, as a chart's title: "Chance of winning (%)"."""
    facts: Mapping[str, object] = field(default_factory=dict)
    """The game's own findings, as JSON values."""
    costs: tuple[float, ...] = ()
    """What each move gave up, on the cards seen, in the units of `course`."""
    grades: tuple[Grade | None, ...] = ()
    """For each move. Every graded move has a remark."""
    accuracy: float | None = None
    """From 0 to 100. None if no move could have gone wrong."""
    cut_short: bool = False
    """Whether the safety clock stopped the search, so that another review might say more."""
    praise: tuple[Remark, ...] = ()
    """For each good move that was hard to find, the remark that the tempting move would have got.

    Its `played` is that tempting move, and its `better` the move that was made.
    """

    def _repr_html_(self) -> str:
        from patience._pictures.notebook import review_html

        rows = [
            (each.number, each.played, each.grade or "", ", ".join(each.better), each.text)
            for each in self.remarks
        ]
        return review_html(self.summary, rows, self.course, self.measure)
