"""A survey's summary, and the fields of a result that it reads. Both depend on the game's goal."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple, TypeVar

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from patience._contract.advice import Playout, Solution
    from patience._contract.game import State
    from patience._contract.goal import Json

UNKNOWN = -1

# From Okabe and Ito's palette, whose colours stay apart for colour-blind readers.
BLUE, ORANGE = "#0072B2", "#E69F00"
INK, GREY = "#222222", "#666666"

T = TypeVar("T")


class Outcome(NamedTuple):
    """All that the summary needs from one line."""

    value: int
    """A score; or 1 for a win, 0 for a loss, or UNKNOWN."""
    group: int | None
    seconds: float
    time_limit: float
    """For an unknown deal, the time that was not enough."""


class SurveySummary(ABC):
    """Running totals, whose size does not depend on the number of deals."""

    def __init__(self, player: str) -> None:
        self.by_solver = player == "solver"
        self.seconds = 0.0
        self.counts: Counter[tuple[int | None, int]] = Counter()
        """By group and value."""

    def add(self, outcome: Outcome, times: int = 1) -> None:
        self.counts[outcome.group, outcome.value] += times
        self.seconds += outcome.seconds * times

    @property
    def deals(self) -> int:
        return self.counts.total()

    # The fields of a line.

    def dealt(self, start: State) -> Json:
        """The fields that depend on the deal alone."""
        return {}

    @abstractmethod
    def solved(self, solution: Solution, time_limit: float) -> Json: ...

    @abstractmethod
    def played(self, playout: Playout) -> Json: ...

    def unanswered(self) -> Json:
        """For a deal that no worker survives. Empty if there is no way to say "unknown"."""
        return {}

    @abstractmethod
    def read(self, line: Json) -> tuple[int, int | None]:
        """The value and the group of its Outcome. A bad line raises KeyError or ValueError."""

    # The summary, of one deal or more.

    @abstractmethod
    def estimate(self) -> str:
        """The result so far, short enough to stand beside a progress bar."""

    @abstractmethod
    def as_text(self) -> str: ...

    @abstractmethod
    def as_json(self) -> Json: ...

    @abstractmethod
    def plot(self, axes: Axes) -> tuple[str, str]:
        """Draw it, and return the finding and a subtitle."""


def one_of(allowed: Iterable[T], value: object) -> T:
    for each in allowed:
        if each == value:
            return each
    raise ValueError(value)
