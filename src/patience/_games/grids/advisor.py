"""Hints and reviews for any grid. A placement is judged without the cards that followed it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from patience._contract.advice import Hint, Playout, Remark, Review, Solution
from patience._contract.game import Difficulty, Progress, replay
from patience._engine.grading import Decision, Scale, report_card
from patience._engine.memory import needs_memory
from patience._games.grids.rules import Position


class Coach(Protocol):
    """Weighs the spots for the waiting card. Its estimates are of the final score."""

    def choose(self) -> int: ...

    def estimate(self, spot: int) -> float:
        """With the card on this spot and the coach playing on."""

    def estimate_before_card(self) -> float:
        """Over every card that might have been dealt."""


class _Placement(NamedTuple):
    position: Position
    played: int
    advised: int
    estimate: float
    """After the move that was played."""
    cost: float
    stake: float


class GridAdvisor(ABC):
    """A game gives its coach, its solver and its words."""

    @abstractmethod
    def coach_at(self, position: Position) -> Coach: ...

    @abstractmethod
    def solve(
        self, position: Position, time_limit: float, memory_mb: int, jobs: int
    ) -> Solution: ...

    @abstractmethod
    def best(self, start: Position, deep: bool) -> Solution:
        """For a review, and so the same on every machine."""

    @abstractmethod
    def difficulty(self, start: Position) -> Difficulty: ...

    @abstractmethod
    def scale(self, position: Position) -> Scale: ...

    @abstractmethod
    def reason(self, position: Position, spot: int) -> str: ...

    @abstractmethod
    def nudge(self, position: Position, spot: int) -> str:
        """The idea behind a placement, without naming a spot, a row or a column."""

    @abstractmethod
    def contrast(self, position: Position, played: int, advised: int) -> str:
        """What a placement spoiled, and what a better one would have done."""

    @needs_memory("a hint")
    def hint(self, position: Position) -> Hint:
        if position.finished:
            reason = "The grid is full and the game is over."
            return Hint(moves=(), reason=reason, expected_score=float(position.score))
        coach = self.coach_at(position)
        spot = coach.choose()
        return Hint(
            moves=(str(spot),),
            reason=self.reason(position, spot),
            expected_score=round(coach.estimate(spot), 2),
            nudge=self.nudge(position, spot),
        )

    @needs_memory("the coach")
    def coach(self, position: Position) -> Playout:
        end = position
        while not end.finished:
            end = end.play(self.coach_at(end).choose())
        moves = tuple(map(str, end.placed[len(position.placed) :]))
        return Playout(moves=moves, won=end.won, score=end.score)

    @needs_memory("a review")
    def judge(self, position: Position, moves: Sequence[str]) -> Remark | None:
        if not moves:
            return None
        return self._remark(1, self._weigh(position, position.after(moves[0]).placed[-1]))

    @needs_memory("a review")
    def review(
        self,
        start: Position,
        moves: Sequence[str],
        progress: Progress | None = None,
        deep: bool = False,
    ) -> Review:
        positions, scale = replay(start, moves), self.scale(start)
        end = positions[-1]
        placements = []
        for position in positions[:-1]:
            placements.append(self._weigh(position, end.placed[len(position.placed)]))
            if progress:
                progress(len(placements), len(moves) + 1)
        coach_score = self.coach(start).score
        best = self.best(start, deep)
        best_score = max(best.score or 0, coach_score, end.score)
        if progress:
            progress(len(moves) + 1, len(moves) + 1)

        course = [round(self.coach_at(start).estimate_before_card(), 2)] if start.card else [0.0]
        course += [placement.estimate for placement in placements]
        if end.finished:
            course[-1] = float(end.score)  # With the luck of any starter.
        costs = tuple(placement.cost for placement in placements)
        grades = tuple(map(scale.grade, costs))
        accuracy = scale.accuracy(Decision(each.cost, each.stake) for each in placements)
        cost = round(sum(costs), 2)
        luck = round(course[-1] - course[0] + cost, 2)
        summary = [
            f"You scored {end.score}."
            if end.finished
            else f"The game is not over. You have {end.score} so far, "
            f"and the coach would expect to finish with {course[-1]:.1f}.",
            f"On the same deal the coach scores {coach_score}, and the best possible with every "
            f"card known is {'' if best.exact else 'at least '}{best_score}.",
            *report_card(accuracy, grades),
        ]
        if placements:
            summary.append(
                f"From an expected {course[0]:.1f}, the fall of the cards "
                f"{'added' if luck >= 0 else 'took away'} {abs(luck):.1f}, "
                f"and your placements cost {cost:.1f}."
            )
        numbered = enumerate(placements, 1)
        return Review(
            summary=tuple(summary),
            remarks=tuple(self._remark(n, each) for n, each in numbered if grades[n - 1]),
            course=tuple(course),
            measure="Expected score",
            facts={
                "score": end.score,
                "finished": end.finished,
                "coach_score": coach_score,
                "best_score": best_score,
                "exact": best.exact,
                "luck": luck,
                "cost": cost,
                "costs": list(costs),
            },
            costs=costs,
            grades=grades,
            accuracy=accuracy,
        )

    def _weigh(self, position: Position, played: int) -> _Placement:
        coach = self.coach_at(position)
        advised = coach.choose()
        estimates = {spot: round(coach.estimate(spot), 2) for spot in position.legal_moves()}
        cost = round(max(estimates[advised] - estimates[played], 0.0), 2)
        stake = estimates[advised] - min(estimates.values())
        return _Placement(position, played, advised, estimates[played], cost, stake)

    def _remark(self, number: int, placement: _Placement) -> Remark:
        position, played, advised, _, cost, _ = placement
        grade = self.scale(position).grade(cost)
        return Remark(
            number=number,
            played=str(played),
            better=(str(advised),),
            text=f"{self.contrast(position, played, advised)} That cost {cost:.1f} expected points."
            if grade
            else "That is as good as the coach's move, or nearly.",
            cost=cost,
            grade=grade,
        )
