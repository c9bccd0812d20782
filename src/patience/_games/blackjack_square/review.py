"""Skill and luck in a game: what each placement cost, judged without the cards that followed."""

from collections.abc import Sequence
from typing import NamedTuple

from patience._games.blackjack_square.coach import Coach, play_out
from patience._games.blackjack_square.contrast import contrast
from patience._games.blackjack_square.position import Position
from patience._games.blackjack_square.solver import solve
from patience._kit.advice import Remark, Review
from patience._kit.game import Progress, replay
from patience._kit.grading import Decision, Scale, report_card
from patience._kit.memory import needs_memory

SCALE = Scale(inaccuracy=0.5, mistake=1.5, blunder=3)


class _Placement(NamedTuple):
    position: Position
    played: int
    advised: int
    estimate: float
    """After the move that was played."""
    cost: float
    stake: float


@needs_memory("a review")
def review(
    start: Position, moves: Sequence[str], progress: Progress | None = None, deep: bool = False
) -> Review:
    """No search here is ever left unfinished, so a `deep` review is the same."""
    positions = replay(start, moves)
    end = positions[-1]
    placements = []
    for position in positions[:-1]:
        placements.append(_weigh(position, end.placed[len(position.placed)]))
        if progress:
            progress(len(placements), len(moves) + 1)
    coach_score = play_out(start).score
    best_score = solve(start).score
    if progress:
        progress(len(moves) + 1, len(moves) + 1)

    opening = start.score if start.finished else round(Coach(start).estimate_before_card(), 2)
    course = (opening, *(placement.estimate for placement in placements))
    costs = tuple(placement.cost for placement in placements)
    grades = tuple(map(SCALE.grade, costs))
    accuracy = SCALE.accuracy(Decision(each.cost, each.stake) for each in placements)
    cost = round(sum(costs), 2)
    luck = round(course[-1] - opening + cost, 2)
    summary = [
        f"You scored {end.score}."
        if end.finished
        else f"The game is not over. You have {end.score} so far, "
        f"and the coach would expect to finish with {course[-1]:.1f}.",
        f"On the same deal the coach scores {coach_score}, "
        f"and the best possible with every card known is {best_score}.",
        *report_card(accuracy, grades),
    ]
    if placements:
        summary.append(
            f"From an expected {opening:.1f}, the fall of the cards "
            f"{'added' if luck >= 0 else 'took away'} {abs(luck):.1f}, "
            f"and your placements cost {cost:.1f}."
        )
    return Review(
        summary=tuple(summary),
        remarks=tuple(_remark(n, each) for n, each in enumerate(placements, 1) if grades[n - 1]),
        course=course,
        measure="Expected score",
        facts={
            "score": end.score,
            "finished": end.finished,
            "coach_score": coach_score,
            "best_score": best_score,
            "luck": luck,
            "cost": cost,
            "costs": list(costs),
        },
        costs=costs,
        grades=grades,
        accuracy=accuracy,
    )


@needs_memory("a review")
def judge(position: Position, moves: Sequence[str]) -> Remark | None:
    return _remark(1, _weigh(position, position.after(moves[0]).placed[-1])) if moves else None


def _weigh(position: Position, played: int) -> _Placement:
    coach = Coach(position)
    advised = coach.choose()
    estimates = {spot: round(coach.estimate(spot), 2) for spot in position.legal_moves()}
    cost = round(max(estimates[advised] - estimates[played], 0.0), 2)
    stake = estimates[advised] - min(estimates.values())
    return _Placement(position, played, advised, estimates[played], cost, stake)


def _remark(number: int, placement: _Placement) -> Remark:
    position, played, advised, _, cost, _ = placement
    grade = SCALE.grade(cost)
    return Remark(
        number=number,
        played=str(played),
        better=(str(advised),),
        text=f"{contrast(position, played, advised)} That cost {cost:.1f} expected points."
        if grade
        else "That is as good as the coach's move, or nearly.",
        cost=cost,
        grade=grade,
    )
