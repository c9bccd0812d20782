"""One turn of a game that has a network: the moves up to the next new card.

The network rates every way to end the turn. The leaders are then tried on the same orders of the
unseen cards, each time by playing a few more turns as the network would, with no hindsight.
"""

import math
import random
from collections.abc import Callable
from functools import cached_property
from statistics import fmean
from typing import Any

from patience._engine.network import UNIT
from patience._games.piles.coach.steps import Line, to_new_card
from patience._games.piles.position import Move, Position
from patience._games.piles.solver.search import PLACES
from patience._games.piles.solver.solving import legal_moves

_EFFORT, _QUICK_EFFORT = 200, 30  # Positions to search in this turn, and in a later one.
_LEADERS, _CLOSE, _SETTLED, _CERTAIN = 8, UNIT, 4 * UNIT, 12 * UNIT
_TRIFLE = 0.001
_DEPTH = 3  # The turns in a trial.
_ROUNDS = ((16, 0.08), (48, 0.04), (112, 0.0))
"""After so many trials the worse half drops out, with any that are this far behind."""
_TRIALS_FOR_A_CHANCE = 64


class Turn:
    """Its chances are the network's own, and so not yet calibrated."""

    def __init__(self, position: Position, new_planner: Callable[[], Any]) -> None:
        self._position, self._new_planner = position, new_planner
        self._planner, self._sequel = new_planner(), new_planner()
        self._planner.start(position)
        self._sequel.start(position)
        self._planner.plan(_EFFORT)
        self._values: list[int] = self._planner.values()
        self._results: dict[tuple[Any, int, bytes], float] = {}

    @cached_property
    def ranking(self) -> list[tuple[int, float]]:
        """The best option and the next best, if there are so many, each with a rough chance."""
        shortest = {value: n for n, value in reversed(list(enumerate(self._values)))}
        values = sorted(shortest, reverse=True)[:_LEADERS]
        ranked = [(shortest[value], as_chance(value)) for value in values]
        close = [shortest[v] for v in values if v > values[0] - _CLOSE and abs(v) < _SETTLED]
        if values and _SETTLED <= values[0] < _CERTAIN:
            return self._soonest(ranked)
        if not values or abs(values[0]) >= _SETTLED:
            return ranked[:2]
        for trials, margin in _ROUNDS:
            if len(close) < 2:
                break
            chances = {option: self._tried(self._planner, option, trials) for option in close}
            ranked = sorted(chances.items(), key=lambda each: -each[1])
            half = ranked[: max(len(ranked) // 2, 2)]
            close = [option for option, chance in half if chance > ranked[0][1] - margin]
        return ranked[:2]

    def _soonest(self, ranked: list[tuple[int, float]]) -> list[tuple[int, float]]:
        """In a game that is all but won, a long line is not worth a trifle."""
        options = enumerate(map(as_chance, self._values))
        soonest = next(option for option in options if option[1] > ranked[0][1] - _TRIFLE)
        return [soonest, *(option for option in ranked if option != soonest)][:2]

    @cached_property
    def chance(self) -> float:
        if not self.ranking:
            return as_chance(self._planner.value)
        return self._tried(self._planner, self.ranking[0][0], _TRIALS_FOR_A_CHANCE)

    @property
    def least_chance(self) -> float:
        return as_chance(min(self._values, default=self._planner.value))

    def chance_after(self, move: Move) -> float:
        """For a move that turns a card, whichever that may be."""
        planner = self._new_planner()
        glance(planner, self._position, move)
        return self._tried(planner, planner.chosen, _TRIALS_FOR_A_CHANCE)

    def line(self, option: int) -> Line:
        plays = self._planner.line_to(option)
        return to_new_card(self._position, legal_moves(self._position, plays))

    def _tried(self, planner: Any, option: int, trials: int) -> float:
        """The mean of at least so many trials, in which each card comes first equally often."""
        cards, chances = self._position.unseen_cards(), []
        if not cards:
            return as_chance(planner.values()[option])
        for order in self._orders[: math.ceil(trials / len(cards)) * len(cards)]:
            if (key := (planner, option, order)) not in self._results:
                self._results[key] = self._play_on(planner, option, order)
            chances.append(self._results[key])
        return fmean(chances)

    @cached_property
    def _orders(self) -> list[bytes]:
        """Every card comes once in each place, before any comes there again."""
        cards, luck, orders = self._position.unseen_cards(), random.Random(1), list[bytes]()
        while len(orders) < _ROUNDS[-1][0]:
            ring = bytes(sorted(cards, key=lambda _: luck.random()))
            orders += [(ring[n:] + ring[:n])[:_DEPTH] for n in range(len(ring))]
        return orders

    def _play_on(self, planner: Any, option: int, order: bytes) -> float:
        sequel = self._sequel
        for card in order:
            sequel.go_on(planner, option, card)
            value = sequel.plan(_QUICK_EFFORT)
            planner, option = sequel, sequel.chosen
            if option < 0 or abs(value) > _SETTLED:
                break
        return as_chance(value)


def glance(planner: Any, position: Position, move: Move | None = None) -> float:
    """The chance from a quick search or, if one is given, after a move that turns a card."""
    planner.start(position)
    if move is None:
        return as_chance(planner.plan(_QUICK_EFFORT))
    place = PLACES["up" if move.target in position.places.foundations else "tableau"]
    return as_chance(planner.plan_only(64 * position.piles[move.source][-move.size] + place))


def as_chance(value: int) -> float:
    return 1 / (1 + math.exp(-value / UNIT))
