"""A review's findings, put together and into words."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import groupby

from patience._contract.advice import Remark, Review, Verdict
from patience._contract.game import Progress, replay
from patience._contract.layout import BLIND_DEAL, Step, in_words, run_between
from patience._engine.grading import Decision
from patience._engine.memory import needs_memory
from patience._engine.turning import VERDICTS
from patience._games.four_seasons import view
from patience._games.four_seasons.gestures import gather
from patience._games.four_seasons.lines import (
    CardMove,
    decisive_part,
    follow,
    without_filler,
)
from patience._games.four_seasons.notation import HAND, Move
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.reasons import NO_PRINCIPLE, compare, fault
from patience._games.four_seasons.review.costs import SCALE, Assessor, is_ending
from patience._games.four_seasons.review.probes import QUICK, Query, SafetyClock
from patience._games.four_seasons.review.turning import DEEP, USUAL, LosingMove

SAFETY_SECONDS = 60.0
DEEP_SAFETY_SECONDS = 900.0
_ADVICE_WORK = 10 * QUICK


@needs_memory("a review")
def review(
    start: Position, moves: Sequence[str], progress: Progress | None = None, deep: bool = False
) -> Review:
    def report(first: int, last: int) -> Callable[[float], None]:
        return lambda share: (
            progress(int(first + share * (last - first)), 100) if progress else None
        )

    clock = SafetyClock(DEEP_SAFETY_SECONDS if deep else SAFETY_SECONDS)
    reviewer = _Reviewer(start, moves, clock)
    marks = (0, 3, 10, 99) if deep else (0, 30, 99)
    reviewer.assess(report(*marks[:2]))
    reviewer.turning.take_over(reviewer.assessor.endings)
    for effort, first, last in zip((USUAL, DEEP), marks[1:], marks[2:], strict=False):
        reviewer.turning.search(effort, report(first, last))
    findings = reviewer.findings()
    report(0, 100)(1)
    return findings


@needs_memory("a review")
def judge(position: Position, moves: Sequence[str]) -> Remark | None:
    assessor = Assessor(SafetyClock(SAFETY_SECONDS), face_down=position.face_down)
    attempt, after = [], position
    for number, text in enumerate(moves, 1):
        attempt.append(move := after.parse_move(text))
        after = after.play(move)
        if not move.is_cross_move:
            cost = assessor.cost(position, after)
            if SCALE.grade(cost) or move.source == HAND or is_ending(position):
                return _remark(number, position, attempt, cost, assessor.advice(position))
    return None


def _remark(
    number: int, start: Position, attempt: Sequence[Move], cost: float, better: list[CardMove]
) -> Remark:
    """On the last move of an attempt. Both it and the better moves are made from `start`."""
    *earlier, move = attempt
    text, reason = "That is as good as the coach's move, or nearly.", None
    if SCALE.grade(cost):
        reason = compare(start, [step.move for step in better], attempt)
        loss = "gave up a certain win" if is_ending(start) else f"cost {cost:.0f} points of chance"
        wrong = fault(reduce(Position.play, earlier, start), move, reason)
        text = f"{wrong} That {loss}. {reason.moral if reason else NO_PRINCIPLE}"
    return Remark(
        number=number,
        played=str(move),
        better=_notation(better),
        text=text,
        cost=cost,
        grade=SCALE.grade(cost),
        principle=reason.name if reason else "",
    )


def _notation(line: Sequence[CardMove]) -> tuple[str, ...]:
    return tuple(str(step.move) for step in line)


def _in_words(position: Position, moves: Sequence[Move]) -> str:
    steps = []
    for move, *more in gather(position, moves):
        before, card = view.layout(position), position.top(move.source)
        position = reduce(Position.play, (move, *more), position)
        source, target = (before.by_name()[name] for name in move)
        single = Step(str(move), card, source, target, False, words="" if card else BLIND_DEAL)
        steps.append(run_between(before, view.layout(position)) if more else single)
    return in_words(steps)


class _Reviewer:
    """Reviews one game. Move `n` is `moves[n - 1]`, and leads to `positions[n]`."""

    def __init__(self, start: Position, moves: Sequence[str], clock: SafetyClock) -> None:
        self.positions = replay(start, moves)
        self.moves = list(map(Position.parse_move, self.positions, moves))
        self.clock = clock
        self.assessor = Assessor(clock, face_down=start.face_down)
        self.turning = LosingMove(self.positions, self.moves, clock)
        self.course: list[float] = []
        self.costs: list[float] = []

    def assess(self, report: Callable[[float], None]) -> None:
        chance = 0.0
        for number, position in enumerate(self.positions):
            is_passing = number and all(
                m.is_cross_move for m in self.moves[number - 1 : number + 1]
            )
            if not is_passing and (estimate := self.assessor.chance(position)) is not None:
                chance = estimate
            self.course.append(chance)
            if number:
                is_free = self.moves[number - 1].is_cross_move
                before = self.positions[number - 1]
                self.costs.append(0.0 if is_free else self.assessor.cost(before, position))
            report(number / len(self.positions))

    def findings(self) -> Review:
        turning = self.turning
        grades = tuple(map(SCALE.grade, self.costs))
        accuracy, report_card = SCALE.report_card(self._decisions(), grades)
        remarks = {n: self._remark(n) for n, grade in enumerate(grades, 1) if grade}
        rescue: list[CardMove] = []
        foreseeable = None
        if number := turning.number:
            rescue, could_have_known = self._rescue(number)
            remarks[number] = self._turning_remark(number, rescue, could_have_known)
            foreseeable = could_have_known if turning.is_proved else None
        summary = [*self._story(foreseeable), *report_card]
        if self.clock.has_acted:
            summary.append("The safety clock cut this review short, so another may find more.")
        return Review(
            summary=tuple(summary),
            remarks=tuple(remarks[number] for number in sorted(remarks)),
            course=tuple(self.course),
            measure="Chance of winning (%)",
            facts={
                "won": self.positions[-1].won,
                "verdict": self._verdict(),
                "last_winnable": turning.last_winnable,
                "first_lost": turning.first_lost,
                "rescue": list(_notation(rescue)),
                "foreseeable": foreseeable,
                "turning_point": turning.number,
                "turning_point_proved": turning.is_proved,
            },
            costs=tuple(self.costs),
            grades=grades,
            accuracy=accuracy,
            cut_short=self.clock.has_acted,
        )

    def _decisions(self) -> Iterator[Decision]:
        """The decisions that accuracy counts: one for each turn, and one for the ending."""
        played = zip(self.positions, self.moves, self.costs, strict=False)
        for _, group in groupby(played, key=lambda step: max(step[0].unseen, 1)):
            steps = list(group)
            position, move, _ = steps[0 if is_ending(steps[0][0]) else -1]
            is_decided = is_ending(position) or move.source == HAND
            if position.face_down:  # The new card is on the waste as the turn begins.
                position = steps[0][0]
            stake = self.assessor.stake(position, move) if is_decided else 0.0
            yield Decision(sum(cost for *_, cost in steps), stake)

    def _remark(self, number: int) -> Remark:
        before, move, cost = (
            self.positions[number - 1],
            self.moves[number - 1],
            self.costs[number - 1],
        )
        return _remark(number, before, [move], cost, self.assessor.advice(before))

    def _rescue(self, number: int) -> tuple[list[CardMove], bool]:
        """Moves that keep the win, and whether the cards seen were enough to find them."""
        before, line = self.positions[number - 1], self.turning.line
        if SCALE.grade(self.costs[number - 1]):
            advice = self.assessor.advice(before)
            end = reduce(Position.play, (step.move for step in advice), before)
            if (
                is_ending(before)
                or follow(end, line)
                or self.clock.run(Query(end, _ADVICE_WORK)).verdict == "winnable"
            ):
                return advice, True
        return decisive_part(before, without_filler(before, line)), is_ending(before)

    def _turning_remark(
        self, number: int, rescue: list[CardMove], could_have_known: bool
    ) -> Remark:
        before, remark = self.positions[number - 1], self._remark(number)
        text = "This lost the game." if self.turning.is_proved else "No win was found after this."
        if not remark.grade:  # Only hindsight tells the two apart, so no principle is to blame.
            did = fault(before, self.moves[number - 1], None)
            remark = replace(remark, better=_notation(rescue), text=did)
        text = f"{text} {remark.text}"
        if not (could_have_known and remark.grade):
            win = _in_words(before, [step.move for step in rescue])
            text += f" With every card known, the win was {win}."
        return replace(remark, text=text)

    def _verdict(self) -> Verdict:
        if self.turning.last_winnable is not None:
            return "winnable"
        return "lost" if self.turning.first_lost == 0 else "unknown"

    def _story(self, foreseeable: bool | None) -> Iterator[str]:
        number, first_lost = self.turning.number, self.turning.first_lost
        if self.positions[-1].won:
            yield f"You won in {len(self.moves)} moves."
            return
        yield VERDICTS[self._verdict()]
        if number:
            played = _in_words(self.positions[number - 1], [self.moves[number - 1]])
            if self.turning.is_proved:
                yield f"Move {number}, {played}, lost it."
                if foreseeable:
                    yield "You could have known, from the cards that you had seen."
                elif SCALE.grade(self.costs[number - 1]):
                    yield "It was weak, but the coach's move is not known to keep the win either."
                else:
                    yield "You could not have known: on the cards seen, it gave up little."
                return
            yield f"The solver finds a win before move {number}, {played}, and none after it."
        elif self.turning.last_winnable is not None:
            yield "The game can still be won."
        if first_lost:
            yield f"After move {first_lost} the game was certainly lost."
