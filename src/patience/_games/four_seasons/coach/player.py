"""The coach's choice in any position, and its chance of winning."""

import math
from statistics import fmean
from typing import NamedTuple

from patience._game import Cards
from patience._games.four_seasons.coach.endgame import Endgame
from patience._games.four_seasons.coach.planner import Planner
from patience._games.four_seasons.engine.judge import trained_judge
from patience._games.four_seasons.engine.packing import pack, play_line
from patience._games.four_seasons.notation import Move
from patience._games.four_seasons.position import Position
from patience._network import UNIT
from patience.cards import Card

TURN_EFFORT = 2000
ENDGAME_EFFORT = 200_000
_OUTLOOK_EFFORT = 150
_OUTLOOK_CARDS = 16

# The judge learns from quick games, and the coach, which searches further, wins more of them.
# These map its logit to the coach's: (slope, shift by cards in the hand), without and with wrap.
_CALIBRATION = {False: (1.0, 0.0), True: (1.0, 0.0)}


class Plan(NamedTuple):
    moves: list[Move]
    end: Position
    chance: float | None
    """None if every card is known, but the search could not tell whether they can be won."""
    exact: bool
    """Whether the chance is certain, 0 or 1, because every card is known."""


def as_seen(position: Position) -> Position:
    """The position with its face-down cards in a fixed order, which tells the coach nothing."""
    return position._replace(hand=(*_in_order(position.hand[:-1]), *position.hand[-1:]))


def chance_of(logit: float, position: Position) -> float:
    slope, shift = _CALIBRATION[position.wrap]
    return 1 / (1 + math.exp(-slope * logit - shift * len(position.hand)))


class Player:
    def __init__(self, effort: int = TURN_EFFORT) -> None:
        self._judge = trained_judge()
        self._planner = Planner(self._judge, effort)
        self._endgame = Endgame(ENDGAME_EFFORT)

    def plan(self, position: Position) -> Plan:
        """The moves of this turn or, once every card is known, of the whole ending."""
        table = pack(as_seen(position))
        if position.unseen > 1:  # A last face-down card is known: it is the one not yet seen.
            self._judge.watch(table)
            moves, end = play_line(position, self._planner.plan(table))
            return Plan(moves, end, chance_of(self.logit, end), exact=False)
        if (line := self._endgame.winning_line(table)) or position.won:
            return Plan(*play_line(position, line), chance=1.0, exact=True)
        settled = not self._endgame.gave_up
        line = self._endgame.line_to_next_card(table)
        return Plan(*play_line(position, line), chance=0.0 if settled else None, exact=settled)

    @property
    def logit(self) -> float:
        """The judge's own opinion of the last turn that was planned."""
        return self._planner.value / UNIT

    def play_out(self, position: Position) -> tuple[list[Move], Position]:
        moves = []
        while (plan := self.plan(position)).moves:
            moves += plan.moves
            position = plan.end
        return moves, position


def outlook(position: Position) -> float:
    """The chance just after a hand card was played, over the cards that might be turned next."""
    player = Player(_OUTLOOK_EFFORT)
    unseen = _in_order(position.hand)
    chances = []
    for card in unseen[:: math.ceil(len(unseen) / _OUTLOOK_CARDS)]:
        hand = (*(other for other in unseen if other != card), card)
        chances.append(player.plan(position._replace(hand=hand)).chance or 0.0)
    return fmean(chances)


def _in_order(cards: Cards) -> list[Card]:
    return sorted(cards, key=lambda card: (card.rank, card.suit))
