"""Grading a game's moves on the cards seen, and finding the move that lost it."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, islice
from typing import NamedTuple

from patience._contract.advice import Remark, Review, Solution
from patience._contract.game import Progress
from patience._contract.goal import Win
from patience._engine.grading import Decision, Scale, report_card
from patience._engine.turning import VERDICTS, Effort, Probe, TurningPoint
from patience._games.piles import notation, reasons
from patience._games.piles.coach import (
    Coach,
    Line,
    choices,
    first_step,
    is_open,
    samples,
    work_left,
)
from patience._games.piles.position import Move, Position
from patience._games.piles.solver.solving import solve

SCALE = Scale(inaccuracy=12, mistake=20, blunder=35)
_SAMPLES = 24
_SAMPLE_STEPS = 500
_LONG_STEPS = 10_000
_OPEN_STEPS = 5_000
_PROBE_WORK = 30_000
_USUAL = Effort(budget=100, ladder=(Probe(1, 10), Probe(1, 50)))
_DEEP = Effort(budget=1000, ladder=(Probe(1, 10), Probe(2, 50), Probe(1, 200)))


class _Assessment(NamedTuple):
    """In percent of the deals that fit the cards seen."""

    cost: float = 0.0
    stake: float = 0.0
    better: Sequence[Move] = ()


def _is_decision(before: Position, move: Move) -> bool:
    uses_a_pass = move == before.dealing() and before.rules.passes > 0
    return uses_a_pass or work_left(before.play(move)) < work_left(before)


def _deals(position: Position) -> list[Position]:
    return list(islice(samples(position), 1 if is_open(position) else _SAMPLES))


def _wins(coach: Coach, deals: list[Position], line: Line) -> list[Position]:
    """The deals in which a short search finds a win after the line."""
    steps = _SAMPLE_STEPS if deals[1:] else _OPEN_STEPS
    return [deal for deal in deals if coach.verdict(deal.after(line), steps) == "winnable"]


def _assess(coach: Coach, before: Position, move: Move) -> _Assessment:
    """A move is charged for the deals that a better one wins, less those that it alone wins."""
    deals = _deals(before)
    others = [line for line in choices(deals[0]) if line != [move]]
    if not others:
        return _Assessment()

    def lost(line: Line, won: list[Position], won_otherwise: list[Position]) -> int:
        """A far longer search must fail too and, if every card is known, prove the loss."""
        missed = (deal.after(line) for deal in won_otherwise if deal not in won)
        failures = ("lost",) if is_open(before) else ("lost", "unknown")
        return sum(coach.verdict(deal, _LONG_STEPS) in failures for deal in missed)

    kept, wins = _wins(coach, deals, [move]), [_wins(coach, deals, line) for line in others]
    best = max(wins, key=len)
    better, charged = others[wins.index(best)], 0
    if len(best) > len(kept) and (charged := lost([move], kept, best)):
        charged = max(charged - lost(better, best, kept), 0)
    counts = [len(kept), *map(len, wins)]
    cost, stake = (100 * n / len(deals) for n in (charged, max(counts) - min(counts)))
    return _Assessment(round(cost, 1), stake, better if cost else [move])


def _remark(number: int, before: Position, move: Move, found: _Assessment) -> Remark:
    better, grade = list(found.better), SCALE.grade(found.cost)
    text = "That is as good as any move that I tried, or nearly."
    if grade:
        loss = f"That cost {found.cost:.0f} points, in my trials of deals that fit the cards seen."
        loss = "That gave up a certain win." if is_open(before) else loss
        text = f"{loss} The better play {reasons.effect(before, better)}."
    return Remark(
        number=number,
        played=notation.write(before, move),
        better=tuple(notation.write_line(before, better)),
        text=text,
        cost=found.cost,
        grade=grade,
    )


def judge(position: Position, moves: Sequence[str]) -> Remark | None:
    before, line = position, notation.read_line(position, moves)
    for number, move in enumerate(line, 1):
        if _is_decision(before, move):
            found = _assess(Coach(before), before, move)
            remark = _remark(number, before, move, found)
            better = notation.write_line(position, [*line[: number - 1], *found.better])
            return replace(remark, better=tuple(better))
        before = before.play(move)
    return None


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
    coach, turning = Coach(start), _LosingMove(positions)
    turning.search(_DEEP if deep else _USUAL, lambda share: report(int(20 * share), 100))

    def outlook(number: int) -> float:
        if is_open(positions[number]):
            return 100.0 * (number <= turning.won)
        return round(100 * len(_wins(coach, _deals(positions[number]), [])) / _SAMPLES, 1)

    course, found = [outlook(0)], []
    for number, (before, move) in enumerate(zip(positions, line, strict=False), 1):
        is_decision = _is_decision(before, move)
        matters = is_decision and (course[-1] or not is_open(before))
        found.append(_assess(coach, before, move) if matters else _Assessment())
        course.append(outlook(number) if is_decision or is_open(before) else course[-1])
        report(20 + 79 * number // len(line), 100)

    rescue, foreseeable = Line(), None
    if lost_at := turning.number:
        before = positions[lost_at - 1]
        rescue = first_step(before, turning.line)
        if turning.is_proved and is_open(before):
            found[lost_at - 1] = _Assessment(100.0, 100.0, rescue)
        if turning.is_proved:
            foreseeable = bool(SCALE.grade(found[lost_at - 1].cost))
    grades = tuple(SCALE.grade(each.cost) for each in found)
    remarks = {
        number: _remark(number, positions[number - 1], line[number - 1], found[number - 1])
        for number in range(1, len(line) + 1)
        if grades[number - 1] or number == lost_at
    }
    rescue_moves = notation.write_line(positions[turning.won], rescue)
    if lost_at:
        remark = remarks[lost_at]
        lead = "This lost the game." if turning.is_proved else "No win was found after this."
        way = f"With every card known, the win began {', '.join(rescue_moves)}."
        remarks[lost_at] = replace(
            remark,
            text=f"{lead} {remark.text if remark.grade else way}",
            better=remark.better if remark.grade else tuple(rescue_moves),
        )
    accuracy = SCALE.accuracy(Decision(each.cost, each.stake) for each in found)
    story = (
        [f"You won in {len(line)} moves."] if positions[-1].won else _story(turning, foreseeable)
    )
    report(100, 100)
    return Review(
        summary=(*story, *report_card(accuracy, grades)),
        remarks=tuple(remarks.values()),
        course=tuple(course),
        measure="Deals won with hindsight (%)",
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
