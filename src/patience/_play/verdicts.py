"""What the solver has said of the positions of one game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from patience._contract.state import State

if TYPE_CHECKING:
    from patience._contract.advice import Solution


class Verdicts:
    """Answers are filed by position, so one can never be shown for another."""

    def __init__(self) -> None:
        self._solutions: dict[State, Solution] = {}

    def get(self, state: State) -> Solution | None:
        return self._solutions.get(state) if self._solutions else None

    def put(self, state: State, solution: Solution) -> None:
        self._solutions[state] = solution

    def carry_over(self, before: State, move: str, after: State) -> None:
        """No move saves a lost game, and the solver's own move keeps to its line."""
        known = self.get(before)
        if known and known.verdict == "lost":
            self.put(after, known)
        elif known and known.moves[:1] == (move,):
            from dataclasses import replace

            self.put(after, replace(known, moves=known.moves[1:]))
