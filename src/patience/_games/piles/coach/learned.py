"""The coaches of the games that have networks. They give a chance of winning."""

import math
from functools import lru_cache, partial
from itertools import islice
from statistics import fmean

from patience._engine.grading import Scale
from patience._engine.memory import Allowance
from patience._engine.network import Network, load_weights
from patience._games.piles import gestures
from patience._games.piles.coach.chains import Chains
from patience._games.piles.coach.planner import Planner
from patience._games.piles.coach.player import Assessment, Coach, Plan
from patience._games.piles.coach.steps import Line, choices, is_in_step, is_open, samples
from patience._games.piles.coach.turn import Turn, glance
from patience._games.piles.position import Move, Position
from patience._games.piles.solver.stacks import suits_stacks

_STOCKS = 24  # Orders of the stock that are tried while some of it is unseen.
_NO_LOSS = 0.002

# A network learns from quick games, and the coach wins more. These map its logit to the coach's,
# as a slope and a base. By weights, cards drawn and wrap; training/pile_chances.py fits them.
_CALIBRATION = {
    ("klondike", 1, False): (0.9564, 0.0929),
    ("klondike", 2, False): (0.9552, 0.2757),
    ("klondike", 3, False): (0.9949, 0.4186),
    ("klondike", 4, False): (0.9138, 0.0431),
    ("klondike", 5, False): (0.947, -0.053),
    ("golf", 1, False): (1.3061, 0.1417),
    ("golf", 1, True): (1.1515, 0.1799),
}


def coach_for(position: Position) -> Coach:
    rules = position.rules
    if rules.foundations == "single" and (rules.columns, rules.draw) == ((5,) * 7, 1):
        return GolfCoach(position, "golf", Chains)
    if suits_stacks(rules) and (rules.build, rules.passes, len(rules.columns)) == ("colour", 0, 7):
        return KlondikeCoach(position)
    return Coach(position)


class LearnedCoach(Coach):
    measure = "Chance of winning (%)"
    loss = "That cost about {:.0f} points of the chance of winning."
    scale = Scale(inaccuracy=5, mistake=10, blunder=20)

    def __init__(self, position: Position, name: str, kind: type[Planner | Chains]) -> None:
        super().__init__(position)
        rules, network = position.rules, Network(load_weights(__package__, f"{name}.weights"))
        self._new_planner = partial(kind, rules, network, Allowance())
        self._turn = lru_cache(maxsize=2)(partial(Turn, new_planner=self._new_planner))
        self.calibration = _CALIBRATION[name, rules.draw, rules.wrap]

    def _choose(self, position: Position, *, is_lost: bool) -> Plan:
        turn = self._turn(position)
        lines = [turn.line(option) for option, _ in turn.ranking]
        if len(lines) < 2:
            return Plan(lines[0] if lines else [], is_forced=True)
        best, second = (self._calibrated(chance) for _, chance in turn.ranking)
        return Plan(lines[0], rival=lines[1], lead=100 * (best - second))

    def chance(self, position: Position) -> float:
        return self._calibrated(self._turn(next(samples(position))).chance)

    def outlook(self, position: Position) -> float:
        return 100 * self.chance(position)

    def assess(self, before: Position, move: Move) -> Assessment:
        """The fall in the chance. If the move turns a card, that is the mean over all it might."""
        if is_open(before):
            return super().assess(before, move)
        before = next(samples(before))
        turn, after, sequel = self._turn(before), before.play(move), Line()
        better, best = self._line(before), self.chance(before)
        if better[:1] == [move]:
            left, sequel = best, better[1:]
        elif after.unseen < before.unseen:
            left = self._calibrated(turn.chance_after(move))
        else:
            left, sequel = self.chance(after), self._line(after)
        stake = 100 * (best - self._calibrated(turn.least_chance))
        return Assessment(round(100 * max(best - left, 0), 1), stake, better or [move], sequel)

    def _line(self, position: Position) -> Line:
        turn = self._turn(position)
        return turn.line(turn.ranking[0][0]) if turn.ranking else []

    def _calibrated(self, chance: float) -> float:
        slope, base = self.calibration
        return 1 / (1 + math.exp(-slope * math.log(chance / (1 - chance)) - base))


class GolfCoach(LearnedCoach):
    scale = Scale(inaccuracy=2.5, mistake=5, blunder=10)  # Its chances are far below Klondike's.


class KlondikeCoach(LearnedCoach):
    """The planner needs the whole stock, so until that is seen it is asked about many orders."""

    def __init__(self, position: Position) -> None:
        super().__init__(position, "klondike", Planner)
        self._planner = self._new_planner()

    def _choose(self, position: Position, *, is_lost: bool) -> Plan:
        if position.unseen_in_stock:
            return self._before_the_stock_is_known(position)
        if is_open(position):
            return Coach._choose(self, position, is_lost=is_lost)
        plan = super()._choose(position, is_lost=is_lost)
        return plan if plan.moves else Coach._choose(self, position, is_lost=True)

    def chance(self, position: Position) -> float:
        if position.unseen_in_stock:
            return fmean(self._chance_after(sample, []) for sample in _stocks(position))
        return super().chance(position)

    def is_decision(self, before: Position, move: Move) -> bool:
        """Dealing gives something up only while the draws are out of step with the next pass."""
        if move == before.dealing():
            return not is_in_step(before)
        return super().is_decision(before, move)

    def assess(self, before: Position, move: Move) -> Assessment:
        if not before.unseen_in_stock:
            return super().assess(before, move)
        better, stocks = self._before_the_stock_is_known(before).moves, _stocks(before)
        if move in (*better[:1], *gestures.safe_moves(before)):
            return Assessment(better=[move])
        loss = fmean(self._chance_after(s, better) - self._chance_after(s, [move]) for s in stocks)
        cost = round(100 * max(loss, 0), 1)
        return Assessment(cost, self.scale.inaccuracy, better)

    def _before_the_stock_is_known(self, position: Position) -> Plan:
        """Deal on, unless a play does better or, where it turns a card, just as well."""
        stock, deal = position.places.stock, [*filter(None, [position.dealing()])]
        lines = [line for line in choices(position, rearrangements=0) if line[-1].source != stock]
        if is_free := is_in_step(position):
            lines = [line for line in lines if position.after(line).unseen < position.unseen]
        losses = dict.fromkeys(range(len(lines)), 0.0)
        for sample in _stocks(position) if lines else ():
            dealt = self._chance_after(sample, deal)
            for n in losses:
                losses[n] += (dealt - self._chance_after(sample, lines[n])) / _STOCKS
            if is_free and not (losses := {n: x for n, x in losses.items() if x < _NO_LOSS}):
                break
        best = min(losses, key=losses.__getitem__, default=None)
        return Plan(deal if best is None or losses[best] >= _NO_LOSS else lines[best])

    def _chance_after(self, sample: Position, line: Line) -> float:
        """In a sample whose stock counts as seen."""
        end = sample.after(line)
        if end.unseen < sample.unseen:
            return self._calibrated(glance(self._planner, sample.after(line[:-1]), line[-1]))
        return self._calibrated(glance(self._planner, end))


def _stocks(position: Position) -> list[Position]:
    return [sample._replace(turns=1) for sample in islice(samples(position), _STOCKS)]
