"""What a game is played for, a win or a par score, and the words for its results."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from patience._contract.layout import Note

if TYPE_CHECKING:
    from patience._contract.advice import Playout, Solution, Verdict

Json = dict[str, object]


class Gauge(NamedTuple):
    """The score, as the table shows it."""

    label: str
    score: int
    out_of: int | None = None


class Goal(ABC):
    success: str
    """What a player must do, to end a sentence: "win"."""
    watch: str
    """The label of a button that plays the solver's line."""

    @abstractmethod
    def gauge(self, score: int) -> Gauge: ...

    @abstractmethod
    def result(self, won: bool) -> str:
        """A finished game in a word or two."""

    @abstractmethod
    def feat(self, score: int, won: bool) -> str:
        """What a player did: "scored 41"."""

    @abstractmethod
    def ending(self, score: int, won: bool) -> Note: ...

    def afterword(self, score: int, solve: Callable[[], Solution]) -> str | None:
        """A last line about the best possible result, if any. `solve` solves the deal."""
        return None

    @abstractmethod
    def verdict(self, solution: Solution) -> Verdict:
        """Whether the goal can still be reached."""

    @abstractmethod
    def prospects(self, solution: Solution) -> Note:
        """The solver's answer without its moves: in brief, and in a sentence."""

    @abstractmethod
    def report_solution(self, solution: Solution) -> tuple[str, Json]:
        """For `solve`: in words, and for programs."""

    @abstractmethod
    def report_playout(self, playout: Playout) -> Json: ...


class Win(Goal):
    """Put every card away. The score is how many are."""

    success = "win"
    watch = "Watch the win"

    def __init__(self, cards: int = 52) -> None:
        self.cards = cards

    def gauge(self, score: int) -> Gauge:
        return Gauge("Foundations", score, self.cards)

    def result(self, won: bool) -> str:
        return "won" if won else "lost"

    def feat(self, score: int, won: bool) -> str:
        return "won" if won else f"did not win, with {score} of {self.cards} cards up"

    def ending(self, score: int, won: bool) -> Note:
        if won:
            return Note("You won!", f"All {self.cards} cards are up.", "accent")
        return Note(
            "Game over", f"No other card can go up. You built {score} of {self.cards}.", "bad"
        )

    def verdict(self, solution: Solution) -> Verdict:
        return solution.verdict or "unknown"

    def prospects(self, solution: Solution) -> Note:
        return _PROSPECTS[self.verdict(solution)]

    def report_solution(self, solution: Solution) -> tuple[str, Json]:
        return self.verdict(solution), {"verdict": solution.verdict}

    def report_playout(self, playout: Playout) -> Json:
        return {"won": playout.won}


class Clear(Win):
    """Clear the tableau. The score is how many cards have left it."""

    def gauge(self, score: int) -> Gauge:
        return Gauge("Cleared", score, self.cards)

    def feat(self, score: int, won: bool) -> str:
        return "won" if won else f"did not win, with {score} of {self.cards} cards cleared"

    def ending(self, score: int, won: bool) -> Note:
        if won:
            return Note("You won!", f"All {self.cards} cards are cleared.", "accent")
        text = f"No other card can be played. You cleared {score} of {self.cards}."
        return Note("Game over", text, "bad")


_PROSPECTS = {
    "winnable": Note("still winnable", "Winnable: there is a way to win from here.", "good"),
    "lost": Note("lost", "Lost: no play can win from here.", "bad"),
    "unknown": Note(
        "unknown",
        "Unknown: the search stopped with neither a win nor a proof that there is none.",
        "accent",
    ),
}


class Par(Goal):
    """Score points. Reaching par counts as a win."""

    success = "make par"
    watch = "Watch the solver"

    def __init__(self, par: int) -> None:
        self.par = par

    def gauge(self, score: int) -> Gauge:
        return Gauge("Score", score)

    def result(self, won: bool) -> str:
        return "made par" if won else "below par"

    def feat(self, score: int, won: bool) -> str:
        return f"scored {score}"

    def ending(self, score: int, won: bool) -> Note:
        lead = score - self.par
        standing = f"{abs(lead)} {'over' if lead > 0 else 'under'}" if lead else "Level with"
        return Note(f"Final score: {score}", f"{standing} par.", "accent")

    def afterword(self, score: int, solve: Callable[[], Solution]) -> str:
        best = solve()
        if not best.exact:
            return f"Best possible with every card known: at least {max(best.score or 0, score)}"
        perfect = ". A perfect game!" if score == best.score else ""
        return f"Best possible with every card known: {best.score}{perfect}"

    def verdict(self, solution: Solution) -> Verdict:
        if solution.score is not None and solution.score >= self.par:
            return "winnable"
        return "lost" if solution.score is not None and solution.exact else "unknown"

    def prospects(self, solution: Solution) -> Note:
        if solution.score is None:
            return _PROSPECTS["unknown"]
        best = _best(solution)
        return Note(f"best possible {best}", f"Best score still possible: {best}.", "good")

    def report_solution(self, solution: Solution) -> tuple[str, Json]:
        return f"best score {_best(solution)}", {"score": solution.score, "exact": solution.exact}

    def report_playout(self, playout: Playout) -> Json:
        return {"score": playout.score}


def _best(solution: Solution) -> str:
    return f"{'' if solution.exact else 'at least '}{solution.score}"
