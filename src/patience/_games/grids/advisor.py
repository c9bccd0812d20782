"""Hints, reviews and solutions for any grid. A move is judged without the cards that followed."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from patience._contract.advice import Hint, Playout, Remark, Review, Solution
from patience._contract.game import Difficulty, Progress, replay
from patience._engine.grading import Decision, Scale
from patience._engine.memory import needs_memory
from patience._games.grids.coach import GridCoach
from patience._games.grids.evaluator import GridEvaluator
from patience._games.grids.guide import Guide
from patience._games.grids.reasons import Explainer
from patience._games.grids.rules import Grid, Position

# A review limits the solver's work and not its time, so that every machine says the same.
_REVIEW_WORK = 500_000_000
_DEEP_REVIEW_WORK = 30 * _REVIEW_WORK


class BestGrid(NamedTuple):
    """What a game's solver found."""

    end: Position
    is_proved: bool
    positions: int


class _Placement(NamedTuple):
    position: Position
    played: int
    advised: int
    estimate: float
    """After the move that was played."""
    cost: float
    stake: float
    """What the worst of the spots weighed would have cost."""


class GridAdvisor(ABC):
    """A game supplies its evaluator, its solver and its principles."""

    opening_depth = 1
    """How many cards a review looks ahead for the score to expect at the start."""

    @abstractmethod
    def evaluator(self, grid: Grid) -> GridEvaluator: ...

    @abstractmethod
    def search(self, position: Position, should_stop: Callable[[int], bool]) -> BestGrid:
        """Fill an unfinished grid with every card known. `should_stop` is told the work done."""

    @abstractmethod
    def guide(self, grid: Grid) -> Guide: ...

    @needs_memory("the solver")
    def solve(
        self, position: Position, time_limit: float = 0.0, memory_mb: int = 0, jobs: int = 1
    ) -> Solution:
        """It needs one core, and less memory than the least limit."""
        deadline = time.monotonic() + time_limit
        return self._solve(position, lambda _work: time.monotonic() >= deadline)

    def difficulty(self, start: Position) -> Difficulty:
        score, (medium, easy) = self.quick_score(start), start.grid.difficulty_scores
        return "easy" if score >= easy else "medium" if score >= medium else "hard"

    def quick_score(self, start: Position) -> int:
        """What the coach scores without looking ahead, which is quick even if not compiled."""
        evaluator, placed = self.evaluator(start.grid), []
        cards = map(evaluator.number, start.deck)
        while evaluator.open_spots:
            options = evaluator.options(card := next(cards))
            index = max(options, key=options.__getitem__)
            evaluator.place(index, card, 1)
            placed.append(index + 1)  # All discards land on one spot, which changes no score.
        return start._replace(placed=tuple(placed)).score

    def coach_at(self, position: Position) -> GridCoach:
        return GridCoach(position, self.evaluator(position.grid))

    @needs_memory("a hint")
    def hint(self, position: Position) -> Hint:
        if position.finished:
            reason = "The grid is full and the game is over."
            return Hint(moves=(), reason=reason, expected_score=float(position.score))
        coach = self.coach_at(position)
        spot = coach.choose()
        # A reason sets the spot against the next best or, in a close call, one clearly worse.
        least = position.grid.grade_costs[0]
        rivals = coach.rivals(spot, least)
        close = next((rival for rival in rivals[:1] if coach.cost(rival, spot) < least), 0)
        worse = next((rival for rival in rivals if coach.cost(rival, spot) >= least), 0)
        principle, reason, nudge = self.explainer(position).recommend(spot, close, worse)
        return Hint(
            moves=(str(spot),),
            reason=reason,
            expected_score=round(coach.estimate(spot), 2),
            nudge=nudge,
            principle=principle,
        )

    def explainer(self, position: Position) -> Explainer:
        return Explainer(self.guide(position.grid), position)

    @needs_memory("the coach")
    def coach(self, position: Position) -> Playout:
        coach = self.coach_at(position)
        while not coach.position.finished:
            coach.play(coach.choose())
        end = coach.position
        return Playout(moves=_moves_between(position, end), won=end.won, score=end.score)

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
        positions, scale = replay(start, moves), Scale(*start.grid.grade_costs)
        end = positions[-1]
        placements = []
        for position in positions[:-1]:
            played = end.placed[len(position.placed)]
            placements.append(self._weigh(position, played, position.legal_moves()))
            if progress:
                progress(len(placements), len(moves) + 1)
        coach_score = self.coach(start).score
        limit = _DEEP_REVIEW_WORK if deep else _REVIEW_WORK
        best = self._solve(start, lambda work: work >= limit)
        best_score = max(best.score or 0, coach_score, end.score)
        if progress:
            progress(len(moves) + 1, len(moves) + 1)

        opening = self.coach_at(start).estimate_before_card(self.opening_depth)
        course = [round(opening, 2), *(placement.estimate for placement in placements)]
        if end.finished:
            course[-1] = float(end.score)  # With the luck of any starter.
        costs = tuple(placement.cost for placement in placements)
        grades = tuple(map(scale.grade, costs))
        decisions = (Decision(each.cost, each.stake) for each in placements)
        accuracy, report_card = scale.report_card(decisions, grades)
        cost = round(sum(costs), 2)
        luck = round(course[-1] - course[0] + cost, 2)
        summary = [
            f"You scored {end.score}."
            if end.finished
            else f"The game is not over. You have {end.score} so far, "
            f"and the coach would expect to finish with {course[-1]:.1f}.",
            f"On the same deal the coach scores {coach_score}, and the best possible with every "
            f"card known is {'' if best.exact else 'at least '}{best_score}.",
            *report_card,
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

    def _solve(self, position: Position, should_stop: Callable[[int], bool]) -> Solution:
        if position.finished:
            return Solution(score=position.score)
        began = time.perf_counter()
        end, is_proved, positions = self.search(position, should_stop)
        return Solution(
            score=end.score,
            exact=is_proved,
            moves=_moves_between(position, end),
            seconds=time.perf_counter() - began,
            positions=positions,
        )

    def _weigh(self, position: Position, played: int, others: Sequence[int] = ()) -> _Placement:
        coach = self.coach_at(position)
        advised = coach.choose()
        costs = {spot: coach.cost(spot, advised) for spot in (played, *others)}
        estimate = round(coach.estimate(played), 2)
        return _Placement(position, played, advised, estimate, costs[played], max(costs.values()))

    def _remark(self, number: int, placement: _Placement) -> Remark:
        position, played, advised, _, cost, _ = placement
        grade = Scale(*position.grid.grade_costs).grade(cost)
        principle, text = "", "That is as good as the coach's move, or nearly."
        if grade:
            principle, text, _ = self.explainer(position).contrast(advised, played)
            text += f" That cost {cost:.1f} expected points."
        return Remark(
            number=number,
            played=str(played),
            better=(str(advised),),
            text=text,
            cost=cost,
            grade=grade,
            principle=principle,
        )


def _moves_between(start: Position, end: Position) -> tuple[str, ...]:
    return tuple(map(str, end.placed[len(start.placed) :]))
