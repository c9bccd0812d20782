"""Where a game of Four Seasons was lost, and whether that was skill or luck."""

import time
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace

from patience._games.four_seasons.coach.player import Plan, Player
from patience._games.four_seasons.coach.reasons import explain
from patience._games.four_seasons.notation import HAND, Move, first_commitment, read_move
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.solver.search import solve
from patience._kit.advice import Remark, Review, Solution, Verdict
from patience._kit.game import Progress, replay
from patience._kit.grading import Scale
from patience._kit.memory import needs_memory

_SECOND_LOOK_SECONDS = 3.0
_SOLVER_SECONDS = 5.0
_PROBES = 12  # About the most that two bisections of one game take.
_NOTICEABLE = 0.05  # A smaller loss of chance is within the coach's own error.
_WORTH_A_SECOND_LOOK = 0.02
_HOPELESS = 0.002
SCALE = Scale(5, 10, 20)


@needs_memory("a review")
def review(
    start: Position, moves: Sequence[str], progress: Progress | None = None, deep: bool = False
) -> Review:
    game = _Game(start, moves, progress or (lambda _done, _total: None))
    last_alive, first_lost = game.turning_point()
    verdict = game.solution(0).verdict if last_alive is None else "winnable"
    fatal = first_lost if last_alive is not None and first_lost == last_alive + 1 else None

    remarks = {number: game.remark(number) for number in game.costly_moves()}
    summary = [_DEAL_VERDICTS[verdict or "unknown"]]
    rescue: tuple[str, ...] = ()
    foreseeable = None
    if game.positions[-1].won:
        summary = [f"You won in {len(moves)} moves."]
    elif last_alive == len(moves):
        summary.append("The game can still be won.")
    elif last_alive is not None:
        rescue = game.rescue(last_alive)
        summary.append(_where_lost(moves, last_alive, first_lost))
        summary.append(f"To keep it alive {_when(last_alive)}: {', '.join(rescue)}.")
    elif first_lost:
        summary.append(f"After move {first_lost} the game was certainly lost.")
    if fatal:
        foreseeable, judgement = game.could_have_known(fatal)
        summary.append(judgement)
        text = f"This lost the game. {judgement}"
        remarks[fatal] = replace(game.remark(fatal), better=rescue, text=text)
    summary.append(game.skill_and_luck())
    game.finish()
    costs = tuple(map(game.points, range(1, len(moves) + 1)))
    turned = last_alive is not None and last_alive < len(moves)

    return Review(
        summary=tuple(summary),
        remarks=tuple(remarks[number] for number in sorted(remarks)),
        course=tuple(100 * chance for chance in game.chances),
        measure="Chance of winning (%)",
        facts={
            "won": game.positions[-1].won,
            "verdict": verdict,
            "last_winnable": last_alive,
            "first_lost": first_lost,
            "rescue": list(rescue),
            "foreseeable": foreseeable,
            "turning_point": (last_alive or 0) + 1 if turned else None,
            "turning_point_proved": fatal is not None,
        },
        costs=costs,
        grades=tuple(map(SCALE.grade, costs)),
        accuracy=SCALE.accuracy(costs, costs),
    )


@needs_memory("a review")
def judge(position: Position, moves: Sequence[str]) -> Remark | None:
    game = _Game(position, moves, lambda _done, _total: None)
    for number, move in enumerate(game.moves, 1):
        known = game.positions[number - 1].unseen <= 1
        if (
            move.source == HAND
            or SCALE.grade(game.points(number))
            or (known and not move.is_shuffle)
        ):
            return game.remark(number)
    return None


_DEAL_VERDICTS: dict[Verdict, str] = {
    "winnable": "The deal was winnable.",
    "lost": "The deal could not be won, whatever you played.",
    "unknown": "The solver could not tell in time whether the deal was winnable.",
}


def _when(number: int) -> str:
    return f"after move {number}" if number else "at the start"


def _where_lost(moves: Sequence[str], last_alive: int, first_lost: int | None) -> str:
    if first_lost is None:
        return f"It could still be won {_when(last_alive)}; the solver cannot tell after that."
    if first_lost == last_alive + 1:
        return f"Move {first_lost} ({moves[first_lost - 1]}) lost it."
    return (
        f"It was lost between moves {last_alive + 1} and {first_lost}; "
        "the solver cannot tell at which."
    )


class _Game:
    """A played game, with the coach's view of each position and the solver's of a few."""

    def __init__(self, start: Position, moves: Sequence[str], progress: Progress) -> None:
        self.moves = [read_move(move) for move in moves]
        self.positions = replay(start, moves)
        # A shuffle can be taken back, so only the other moves change what can be won.
        self._stages = [0, *(n for n, move in enumerate(self.moves, 1) if not move.is_shuffle)]
        self._progress = progress
        self._solutions: dict[int, Solution] = {}
        self._player = Player()
        self._plans: dict[int, Plan] = {}
        self.chances: list[float] = []
        self.costs: dict[int, float] = {}
        self._deadline = time.perf_counter() + _SECOND_LOOK_SECONDS
        for number, position in enumerate(self.positions):
            if number in self._stages:
                self._plans[number] = self._player.plan(position)
                if number:
                    self.costs[number] = self._cost(number)
                self._report()
            self.chances.append(self._plans[self._stage_of(number)].chance or 0.0)
        self._deadline = time.perf_counter() + _SOLVER_SECONDS

    def _stage_of(self, number: int) -> int:
        return max(stage for stage in self._stages if stage <= number)

    def _report(self) -> None:
        # Half of the bar is the coach's work, and half the solver's.
        coach = len(self._plans) / len(self._stages)
        self._progress(round(50 * coach + 49 * min(len(self._solutions) / _PROBES, 1)), 100)

    def finish(self) -> None:
        self._progress(100, 100)

    def _solve(self, position: Position) -> Solution:
        return solve(position, max((self._deadline - time.perf_counter()) / 4, 0.05))

    def solution(self, number: int) -> Solution:
        stage = self._stage_of(number)
        if stage not in self._solutions:
            self._solutions[stage] = self._solve(self.positions[stage])
            self._report()
        return self._solutions[stage]

    def turning_point(self) -> tuple[int | None, int | None]:
        """The last position proved winnable and the first proved lost, by their move numbers."""
        if self.positions[-1].won:
            return len(self.moves), None
        stages = self._stages
        if self.solution(0).verdict == "lost":
            return None, 0
        # A lost game stays lost, so bisection works. Each bound is a position that was settled.
        lost = self._bisect(len(stages), lambda verdict: verdict == "lost")
        alive = self._bisect(lost, lambda verdict: verdict != "winnable")
        ends = [*stages, len(self.moves) + 1]
        return ends[alive] - 1 if alive else None, stages[lost] if lost < len(stages) else None

    def _bisect(self, end: int, is_late: Callable[[Verdict | None], bool]) -> int:
        return bisect_left(
            self._stages, True, hi=end, key=lambda stage: is_late(self.solution(stage).verdict)
        )

    def rescue(self, number: int) -> tuple[str, ...]:
        """Moves that keep a winnable position alive, up to the first that cannot be taken back."""
        stage = self._stage_of(number)
        line = self._solve(self.positions[number]).moves if number > stage else ()
        if not line:  # Take back the player's shuffles, and follow the line that is known.
            back = [Move(move.target, move.source) for move in reversed(self.moves[stage:number])]
            line = (*map(str, back), *self.solution(stage).moves)
        return tuple(map(str, first_commitment([read_move(move) for move in line])))

    def _cost(self, number: int) -> float:
        """The chance that a move gave up, judged before any new card was seen."""
        plan, after = self._plans[self._stage_of(number - 1)], self.positions[number]
        before = self.chances[number - 1]
        if self.moves[number - 1].source != HAND or after.unseen == 0:
            return before - (self._plans[number].chance or 0.0)
        if after == plan.end or before < _HOPELESS:
            return 0.0
        # A move that was only put off can be made next turn, so look one card further.
        cost = self._gap(plan.end, after, thorough=False)
        if cost >= _WORTH_A_SECOND_LOOK and time.perf_counter() < self._deadline:
            cost = self._gap(plan.end, after, thorough=True)
        return min(cost, before)

    def _gap(self, best: Position, played: Position, *, thorough: bool) -> float:
        outlook = self._player.outlook
        return outlook(best, thorough=thorough) - outlook(played, thorough=thorough)

    def points(self, number: int) -> float:
        return round(100 * max(self.costs.get(number, 0.0), 0.0), 2)

    def costly_moves(self) -> list[int]:
        return [number for number in self.costs if SCALE.grade(self.points(number))]

    def _advice(self, number: int) -> Plan:
        """What the coach would have played instead of a move."""
        plan = self._player.plan(self.positions[number - 1])
        return plan._replace(moves=first_commitment(plan.moves)) if plan.exact else plan

    def remark(self, number: int) -> Remark:
        better = self._advice(number).moves
        before = self.chances[number - 1]
        text = f"Your chance fell from {before:.0%} to {before - self.costs[number]:.0%}."
        return Remark(
            number=number,
            played=str(self.moves[number - 1]),
            better=tuple(map(str, better)),
            text=f"{text} {explain(self.positions[number - 1], better)}" if better else text,
            cost=self.points(number),
            grade=SCALE.grade(self.points(number)),
        )

    def could_have_known(self, number: int) -> tuple[bool, str]:
        if self.positions[number - 1].unseen <= 1:
            return True, "You could have known: every card was seen or could be worked out."
        cost = self.costs[number]
        advice = self._advice(number)
        if cost >= _NOTICEABLE and self._solve(advice.end).verdict == "winnable":
            choice = ", ".join(map(str, advice.moves))
            return True, (
                f"You could have known: on the cards seen it cost {100 * cost:.0f} points of "
                f"chance, and the coach's choice ({choice}) keeps the win."
            )
        if cost >= _NOTICEABLE:
            return False, (
                "It was a weak move, but the coach's choice is not known to keep the win either."
            )
        return False, "You could not have known: on the cards seen, it was about as good as any."

    def skill_and_luck(self) -> str:
        """Split the change in the chance of winning between the moves and the cards that came."""
        skill = -sum(self.costs.values())
        luck = self.chances[-1] - self.chances[0] - skill
        return (
            f"The coach wins such an opening {self.chances[0]:.0%} of the time. From there your "
            f"moves changed the chance by {round(100 * skill):+} points, and the cards that came "
            f"by {round(100 * luck):+}."
        )
