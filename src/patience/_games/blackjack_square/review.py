"""Skill and luck in a game: what each placement cost, judged without the cards that followed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from patience._games.blackjack_square.coach import Coach, play_out
from patience._games.blackjack_square.position import DISCARDS, Position
from patience._games.blackjack_square.reasons import effects
from patience._games.blackjack_square.solver import solve
from patience._kit.advice import Remark, Review
from patience._kit.game import Progress, replay
from patience._kit.grading import Scale
from patience._kit.memory import needs_memory

SCALE = Scale(0.5, 1.5, 3.0)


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

    opening = start.score if start.finished else Coach(start).estimate_before_card()
    course = (opening, *(placement.estimate for placement in placements))
    cost = sum(placement.cost for placement in placements)
    luck = course[-1] - opening + cost
    numbered = sorted(enumerate(placements, 1), key=lambda pair: -pair[1].cost)
    costly = [pair for pair in numbered if SCALE.grade(pair[1].cost)]
    summary = [
        f"You scored {end.score}."
        if end.finished
        else f"The game is not over. You have {end.score} so far, "
        f"and the coach would expect to finish with {course[-1]:.1f}.",
        f"On the same deal the coach scores {coach_score}, "
        f"and the best possible with every card known is {best_score}.",
        *(_account(opening, luck, cost, costly) if placements else ()),
    ]
    return Review(
        summary=tuple(summary),
        remarks=tuple(_remark(number, placement) for number, placement in sorted(costly)),
        course=tuple(round(estimate, 2) for estimate in course),
        measure="Expected score",
        facts={
            "score": end.score,
            "finished": end.finished,
            "coach_score": coach_score,
            "best_score": best_score,
            "luck": round(luck, 2),
            "cost": round(cost, 2),
            "costs": [round(placement.cost, 2) for placement in placements],
        },
        costs=tuple(placement.cost for placement in placements),
        grades=tuple(SCALE.grade(placement.cost) for placement in placements),
        accuracy=SCALE.accuracy((p.cost for p in placements), (p.stake for p in placements)),
    )


@needs_memory("a review")
def judge(position: Position, moves: Sequence[str]) -> Remark | None:
    if not moves:
        return None
    return _remark(1, _weigh(position, position.after(moves[0]).placed[-1]))


def _weigh(position: Position, played: int) -> _Placement:
    coach = Coach(position)
    advised = coach.choose()
    estimate = coach.estimate(played)
    best = coach.estimate(advised)
    worst = min(map(coach.estimate, position.legal_moves()))
    cost = round(max(best - estimate, 0.0), 2)
    return _Placement(position, played, advised, estimate, cost, best - worst)


def _account(
    opening: float, luck: float, cost: float, costly: Sequence[tuple[int, _Placement]]
) -> Iterator[str]:
    yield (
        f"An average deal is worth {opening:.1f} to the coach. "
        f"The fall of the cards {'added' if luck >= 0 else 'took away'} {abs(luck):.1f}, "
        f"and your placements cost {cost:.1f}."
    )
    if costly:
        number, worst = costly[0]
        yield f"Move {number} cost the most: {worst.cost:.1f} expected points."
    else:
        yield f"No placement cost as much as {SCALE.inaccuracy} expected points."


def _remark(number: int, placement: _Placement) -> Remark:
    position, played, advised, _, cost, _ = placement
    card = position.card
    action = f"Discarding the {card}" if played in DISCARDS else f"The {card} on spot {played}"
    advice = (
        f"The coach would discard it. On spot {played}, {effects(position, played)}"
        if advised in DISCARDS
        else f"The coach prefers spot {advised}, where {effects(position, advised)}"
    )
    return Remark(
        number=number,
        played=str(played),
        better=(str(advised),),
        text=f"{action} cost {cost:.1f} expected points. {advice}.",
        cost=cost,
        grade=SCALE.grade(cost),
    )
