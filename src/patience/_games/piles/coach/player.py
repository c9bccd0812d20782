"""A coach for any declaration, which tries each next step on deals that fit the cards seen."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from patience._contract.advice import Verdict
from patience._engine.grading import Scale
from patience._engine.memory import Allowance
from patience._games.piles import gestures
from patience._games.piles.coach.steps import (
    Line,
    choices,
    is_open,
    samples,
    to_new_card,
    work_left,
)
from patience._games.piles.coach.winning import first_step, outcome
from patience._games.piles.position import Move, Position
from patience._games.piles.solver.solving import new_search

_ROUNDS = (16, 24, 40)  # Samples for each choice. The worse half drops out after each round.
_SAMPLE_STEPS = 200
_TURNING_BONUS = 0.02  # A sample is played with hindsight, so it sees no gain in learning a card.
_REVIEW_SAMPLES, _REVIEW_STEPS, _LONG_STEPS, _OPEN_STEPS = 24, 500, 10_000, 5_000


class Plan(NamedTuple):
    moves: Line
    verdict: Verdict | None = None
    """If every card is known. The moves of a winnable plan are the whole win."""
    rival: Sequence[Move] = ()
    """The next best choice, if there was one."""
    lead: float = 0.0
    """Over the rival, in the units of an `Assessment`."""
    is_forced: bool = False


class Assessment(NamedTuple):
    """Of a move that was played, in the units of the coach's `measure`."""

    cost: float = 0.0
    stake: float = 0.0
    better: Sequence[Move] = ()
    sequel: Sequence[Move] = ()
    """How the coach would go on after the move, as far as `better` goes."""


class Coach:
    """Each method first replaces the unseen cards by a fixed shuffle of them, so none can peek."""

    measure = "Deals won with hindsight (%)"
    loss = "That cost {:.0f} points, in my trials of deals that fit the cards seen."
    scale = Scale(inaccuracy=12, mistake=20, blunder=35)

    def __init__(self, position: Position) -> None:
        self._search = new_search(position.rules, Allowance())

    def plan(self, position: Position) -> Plan:
        position, verdict = next(samples(position)), None
        if position.won:
            return Plan([])
        if is_open(position):
            verdict, line, _ = outcome(position)
            if line:
                return Plan([*line], verdict)
        if safe := gestures.safe_moves(position):
            return Plan(to_new_card(position, safe), verdict)
        plan = self._choose(position, is_lost=verdict == "lost")
        return Plan(plan.moves, verdict, is_forced=plan.is_forced) if verdict else plan

    def play_out(self, position: Position) -> Line:
        played = Line()
        while moves := self.plan(position).moves:
            played += moves
            position = position.after(moves)
        return played

    def chance(self, position: Position) -> float | None:
        """Of winning, with cards still unseen. Hindsight overrates that, so this gives none."""
        return None

    def _choose(self, position: Position, *, is_lost: bool) -> Plan:
        lines = [] if position.finished else choices(position)
        if is_lost:
            lines = [line for line in lines if _gains(position, position.after(line))]
        plan, deals = Plan(lines[0] if lines else [], is_forced=True), samples(position)
        totals, tried = dict.fromkeys(range(len(lines)), 0.0), 0
        bonus = [_preference(position, line) for line in lines]
        for count in (1,) if is_open(position) else _ROUNDS:
            if len(totals) < 2:
                break
            for sample in islice(deals, count):
                for n in totals:
                    totals[n] += self._value(sample.after(lines[n]))
            tried += count
            merits = {n: totals[n] / tried + bonus[n] for n in totals}
            best, rival, *_ = ranked = sorted(totals, key=lambda n: -merits[n])
            plan = Plan(lines[best], None, lines[rival], 100 * (merits[best] - merits[rival]))
            totals = {n: totals[n] for n in ranked[: (len(ranked) + 1) // 2]}
        return plan

    def _verdict(self, position: Position, steps: int) -> str:
        self._search.start(position)
        return self._search.run(steps)

    def _value(self, sample: Position) -> float:
        """1 for a win. Short of that, a little for coming near one."""
        verdict = self._verdict(sample, _SAMPLE_STEPS)
        if verdict == "winnable":
            return 1.0
        return (0.2 if verdict == "lost" else 0.6) / (1 + self._search.best / 30)

    # For the review.

    def outlook(self, position: Position) -> float:
        """The `measure`, with cards still unseen."""
        return 100 * len(self._wins(_deals(position), [])) / _REVIEW_SAMPLES

    def is_decision(self, before: Position, move: Move) -> bool:
        """Whether the move cannot be taken back."""
        uses_a_pass = move == before.dealing() and before.rules.passes > 0
        return uses_a_pass or work_left(before.play(move)) < work_left(before)

    def assess(self, before: Position, move: Move) -> Assessment:
        """A move is charged for the deals that a better one wins, less those that it alone wins."""
        deals = _deals(before)
        others = [line for line in choices(deals[0]) if line != [move]]
        if not others:
            return Assessment()

        def lost(line: Line, won: list[Position], won_otherwise: list[Position]) -> int:
            """A far longer search must fail too and, if every card is known, prove the loss."""
            missed = (deal.after(line) for deal in won_otherwise if deal not in won)
            failures = ("lost",) if is_open(before) else ("lost", "unknown")
            return sum(self._verdict(deal, _LONG_STEPS) in failures for deal in missed)

        kept, wins = self._wins(deals, [move]), [self._wins(deals, line) for line in others]
        best = max(wins, key=len)
        better, charged = others[wins.index(best)], 0
        if len(best) > len(kept) and (charged := lost([move], kept, best)):
            charged = max(charged - lost(better, best, kept), 0)
        counts = [len(kept), *map(len, wins)]
        cost, stake = (100 * n / len(deals) for n in (charged, max(counts) - min(counts)))
        if cost and is_open(before) and (win := outcome(deals[0]).line):
            better = first_step(deals[0], win)
        return Assessment(round(cost, 1), stake, better if cost else [move])

    def _wins(self, deals: list[Position], line: Line) -> list[Position]:
        """The deals in which a short search finds a win after the line."""
        steps = _REVIEW_STEPS if deals[1:] else _OPEN_STEPS
        return [deal for deal in deals if self._verdict(deal.after(line), steps) == "winnable"]


def _deals(position: Position) -> list[Position]:
    return list(islice(samples(position), 1 if is_open(position) else _REVIEW_SAMPLES))


def _gains(before: Position, after: Position) -> bool:
    return after.score > before.score or after.unseen < before.unseen


def _preference(position: Position, line: Line) -> float:
    """Between choices that fare alike: turn a card in the deepest pile, and take the short way."""
    source = line[-1].source
    turns_a_card = sum(position.after(line).down) < sum(position.down)
    depth = position.down[source] if turns_a_card else 0
    return _TURNING_BONUS * (turns_a_card + depth / 10) - len(line) / 10_000
