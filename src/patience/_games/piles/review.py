"""Grading a game's moves on the cards seen, and finding the move that lost it."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from patience._contract.advice import Remark, Review, Solution
from patience._contract.game import Progress
from patience._contract.goal import Win
from patience._engine.grading import Decision
from patience._engine.turning import VERDICTS, Effort, Probe, TurningPoint
from patience._games.piles import notation
from patience._games.piles.coach import reasons
from patience._games.piles.coach.learned import coach_for
from patience._games.piles.coach.player import Assessment, Coach
from patience._games.piles.coach.steps import Line, is_open
from patience._games.piles.coach.winning import first_step
from patience._games.piles.position import Move, Position
from patience._games.piles.solver.solving import solve

_PROBE_WORK = 30_000
_USUAL = Effort(budget=100, ladder=(Probe(1, 10), Probe(1, 50)))
_DEEP = Effort(budget=1000, ladder=(Probe(1, 10), Probe(2, 50), Probe(1, 200)))


def _remark(coach: Coach, number: int, before: Position, move: Move, found: Assessment) -> Remark:
    grade = coach.scale.grade(found.cost)
    principle, text = "", "That is as good as any move that I tried, or nearly."
    if grade:
        other = "the other play" + ", as I would finish it," * bool(found.sequel)
        principle, why = reasons.contrast(before, found.better, [move, *found.sequel], other)
        loss = "That gave up a certain win." if is_open(before) else coach.loss.format(found.cost)
        better = f"The better play {reasons.effect(before, found.better)}."
        text = f"{loss} {better} {why or 'No rule of thumb explains the difference.'}"
    return Remark(
        number=number,
        played=notation.write(before, move),
        better=tuple(notation.write_line(before, list(found.better))),
        text=text,
        cost=found.cost,
        grade=grade,
        principle=principle,
    )


def judge(position: Position, moves: Sequence[str]) -> Remark | None:
    """The first graded move decides, or else the one that ends the turn."""
    before, line, coach = position, notation.read_line(position, moves), coach_for(position)
    for number, move in enumerate(line, 1):
        if coach.is_decision(before, move):
            found = coach.assess(before, move)
            if coach.scale.grade(found.cost) or not found.sequel:
                remark = _remark(coach, number, before, move, found)
                better = notation.write_line(position, [*line[: number - 1], *found.better])
                return replace(remark, better=tuple(better))
        before = before.play(move)
    return None


def _follows_hints(coach: Coach, positions: Sequence[Position], line: Line) -> bool:
    """Whether the last position's turn went as hinted, up to and with the move made there.

    Asked again in mid-turn, the coach may find better, but it cannot blame the player for that.
    """
    done = [position.unseen for position in positions].index(positions[-1].unseen)
    while done < len(positions):
        hinted = coach.plan(positions[done]).moves[: len(positions) - done]
        if not hinted or hinted != line[done : done + len(hinted)]:
            return False
        done += len(hinted)
    return True


class _LosingMove(TurningPoint):
    """Each position is a stage. `line` wins from the last that is known to be winnable."""

    def __init__(self, positions: Sequence[Position]) -> None:
        super().__init__(Win(), len(positions))
        self._positions = positions
        self.line = Line()
        if positions[-1].won:
            self.won = self.lost - 1

    def solve(self, probes: Sequence[Probe], *, at_once: bool) -> Generator[Solution]:
        for stage, work, _ in probes:
            verdict, self._latest, _ = solve(self._positions[stage], work=work * _PROBE_WORK)
            yield Solution(verdict=verdict)

    def keep_win(self, solution: Solution) -> None:
        self.line = self._latest

    @property
    def number(self) -> int | None:
        """The move after which no win is known, if one was known before it."""
        return self.won + 1 if 0 <= self.won < len(self._positions) - 1 else None

    @property
    def first_lost(self) -> int | None:
        return self.lost if self.lost < len(self._positions) else None

    @property
    def is_proved(self) -> bool:
        return self.number == self.lost

    @property
    def verdict(self) -> str:
        return "winnable" if self.won >= 0 else "unknown" if self.lost else "lost"


def review(
    start: Position, moves: Sequence[str], progress: Progress | None = None, deep: bool = False
) -> Review:
    report = progress or (lambda _done, _total: None)
    line = notation.read_line(start, moves)
    positions = list(accumulate(line, Position.play, initial=start))
    coach, turning = coach_for(start), _LosingMove(positions)
    turning.search(_DEEP if deep else _USUAL, lambda share: report(int(20 * share), 100))

    def outlook(number: int) -> float:
        if is_open(positions[number]):
            return 100.0 * (number <= turning.won)
        return round(coach.outlook(positions[number]), 1)

    course, found = [outlook(0)], []
    for number, (before, move) in enumerate(zip(positions, line, strict=False), 1):
        is_decision = coach.is_decision(before, move)
        matters = is_decision and (course[-1] or not is_open(before))
        found.append(coach.assess(before, move) if matters else Assessment())
        if coach.scale.grade(found[-1].cost) and _follows_hints(coach, positions[:number], line):
            found[-1] = Assessment(0.0, found[-1].stake, [move])
        is_news = is_decision or is_open(before) or positions[number].unseen < before.unseen
        course.append(outlook(number) if is_news else course[-1])
        report(20 + 79 * number // len(line), 100)

    rescue, foreseeable = Line(), None
    if lost_at := turning.number:
        before = positions[lost_at - 1]
        rescue = first_step(before, turning.line)
        if turning.is_proved and is_open(before):
            found[lost_at - 1] = Assessment(100.0, 100.0, rescue)
        if turning.is_proved:
            foreseeable = bool(coach.scale.grade(found[lost_at - 1].cost))
    grades = tuple(coach.scale.grade(each.cost) for each in found)
    remarks = {
        number: _remark(coach, number, positions[number - 1], line[number - 1], found[number - 1])
        for number in range(1, len(line) + 1)
        if grades[number - 1] or number == lost_at
    }
    rescue_moves = notation.write_line(positions[turning.won], rescue)
    if lost_at:
        remark = remarks[lost_at]
        lead = "This lost the game." if turning.is_proved else "No win was found after this."
        way = f"With every card known, a winning play {reasons.effect(before, rescue)}."
        remarks[lost_at] = replace(
            remark,
            text=f"{lead} {remark.text if remark.grade else way}",
            better=remark.better if remark.grade else tuple(rescue_moves),
        )
    decisions = (Decision(each.cost, each.stake) for each in found)
    accuracy, report_card = coach.scale.report_card(decisions, grades)
    story = (
        [f"You won in {len(line)} moves."] if positions[-1].won else _story(turning, foreseeable)
    )
    report(100, 100)
    return Review(
        summary=(*story, *report_card),
        remarks=tuple(remarks.values()),
        course=tuple(course),
        measure="Proved winnable (%)" if is_open(start) else coach.measure,
        facts={
            "won": positions[-1].won,
            "verdict": turning.verdict,
            "last_winnable": turning.won if turning.won >= 0 else None,
            "first_lost": turning.first_lost,
            "rescue": rescue_moves,
            "foreseeable": foreseeable,
            "turning_point": lost_at,
            "turning_point_proved": turning.is_proved and lost_at is not None,
        },
        costs=tuple(each.cost for each in found),
        grades=grades,
        accuracy=accuracy,
    )


def _story(turning: _LosingMove, foreseeable: bool | None) -> Iterator[str]:
    yield VERDICTS[turning.verdict]
    if foreseeable is not None:
        yield f"Move {turning.number} lost it."
        if foreseeable:
            yield "On the cards that you had seen, another move was better."
        else:
            yield "On the cards that you had seen, I found no move that was clearly better."
        return
    if turning.number:
        yield f"The solver finds a win before move {turning.number}, and none after it."
    elif turning.won >= 0:
        yield "The game can still be won."
    if turning.first_lost:
        yield f"After move {turning.first_lost} the game was certainly lost."
