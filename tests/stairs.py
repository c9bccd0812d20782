"""Stairs, a third game: deal eight cards onto three piles, each of which may only rise in rank.

This file is all there is of it. The tests put it in the registry, and touch nothing else.
"""

from bisect import bisect_right
from dataclasses import replace
from functools import cache
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from patience import Hint, IllegalMoveError, Playout, Remark, Review, Solution, UnreadableMoveError
from patience._contract.advice import Example, Principle
from patience._contract.game import GameType, State, Strategy
from patience._contract.goal import Win
from patience._contract.layout import Layout, Move, Pile
from patience._engine.grading import Scale

CARDS = 8
SCALE = Scale(inaccuracy=5, mistake=10, blunder=20)
PRINCIPLES = (
    Principle(
        "space",
        "Save the empty stairs",
        "An empty stair takes any card, so use one only for a card that fits nowhere else.",
        "Without it, fewer deals are won.",
        Example(2, "1", "2"),
    ),
    Principle(
        "height",
        "Climb by small steps",
        "Of two stairs that take a card, choose the higher.",
        "Without it, fewer deals are won.",
        Example(11, "1, 2", "2"),
    ),
)


class Position(NamedTuple):
    hand: tuple
    piles: tuple = ((), (), ())

    unseen = property(lambda self: 52 - self.score - bool(self.hand))
    score = property(lambda self: CARDS - len(self.hand))
    won = property(lambda self: not self.hand)
    finished = property(lambda self: not self.legal_moves())
    tops = property(lambda self: tuple(pile[-1].rank if pile else 0 for pile in self.piles))

    def chances(self):
        """What each legal move leaves."""
        after = {move: self.play(move) for move in self.legal_moves()}
        return {move: chance(tuple(sorted(at.tops)), len(at.hand)) for move, at in after.items()}

    def legal_moves(self):
        piles = enumerate(self.piles, 1) if self.hand else ()
        return [n for n, pile in piles if not pile or pile[-1].rank <= self.hand[0].rank]

    def play(self, move):
        if move not in self.legal_moves():
            raise IllegalMoveError("a stair only rises")
        card, *rest = self.hand
        piles = (pile + (card,) * (n == move) for n, pile in enumerate(self.piles, 1))
        return Position(tuple(rest), tuple(piles))


class StairsState(State):
    def options(self):
        return [self.make(str(stair))[0] for stair in self.position.legal_moves()]

    def make(self, text):
        if (stair := text.strip()) not in ("1", "2", "3"):
            raise UnreadableMoveError("type 1, 2 or 3")
        after = StairsState(self.game, self.position.play(int(stair)))
        return Move(stair, "h", f"s{stair}", self.position.hand[0]), after

    def with_deck(self, deck):
        return StairsState(self.game, self.position._replace(hand=deck[self.score : CARDS]))

    def layout(self):
        cards, piles = self.position
        hand = Pile("h", "hand", cards[:1], 0, 0, aside=True, key="h", face_down=len(cards[1:]))
        stairs = (
            Pile(f"s{n}", f"s{n}", pile, n - 1, 0, key=str(n), gives=False, spread=True)
            for n, pile in enumerate(piles, 1)
        )
        return Layout((hand, *stairs))


class Stairs(GameType):
    name = "stairs"
    title = "Stairs"
    goal = Win(CARDS)
    rules_text = __doc__.splitlines()[0]
    cards_needed = CARDS

    def begin(self, deck, rules):
        return StairsState(self, Position(deck[:CARDS]))

    def advisor(self):
        return self

    def strategy(self, rules):
        return Strategy(PRINCIPLES, "No player does better.", choose)

    def hint(self, position):
        """The highest stair that takes the card is always as good as any."""
        moves = sorted(position.legal_moves(), key=lambda move: -position.tops[move - 1])
        best, principle = (
            tuple(map(str, moves[:1])),
            broken(position, moves[1]) if moves[1:] else "",
        )
        return Hint(moves=best, reason="It wastes the least height.", principle=principle)

    def coach(self, position):
        moves = ()
        while hinted := self.hint(position).moves:
            moves, position = moves + hinted, position.play(int(hinted[0]))
        return Playout(moves=moves, won=position.won, score=position.score)

    def solve(self, position, time_limit, memory_mb, jobs):
        best = self.coach(position)
        return (
            Solution(verdict="winnable", moves=best.moves) if best.won else Solution(verdict="lost")
        )

    def judge(self, position, moves):
        """The first move, against the best, by the chance that each leaves on the cards seen."""
        if not moves:
            return None
        chances = position.chances()
        cost = round(max(chances.values()) - chances[int(moves[0])], 2)
        grade = SCALE.grade(cost)
        text = f"That cost {cost:.0f} points of chance." if grade else "That is as good as any."
        better = self.hint(position).moves
        remark = Remark(number=1, played=moves[0], better=better, text=text, cost=cost, grade=grade)
        return replace(remark, principle=broken(position, int(moves[0]))) if grade else remark

    def review(self, start, moves, progress, deep):
        positions = list(accumulate(map(int, moves), Position.play, initial=start))
        judged = [self.judge(at, [move]) for at, move in zip(positions, moves, strict=False)]
        remarks = [replace(remark, number=n) for n, remark in enumerate(judged, 1)]
        return Review(
            summary=("The stairs stand." if self.coach(positions[-1]).won else "The stairs fell.",),
            remarks=tuple(remark for remark in remarks if remark.grade),
            course=tuple(max(at.chances().values(), default=100.0 * at.won) for at in positions),
            measure="Chance of winning (%)",
            costs=tuple(remark.cost for remark in remarks),
            grades=tuple(remark.grade for remark in remarks),
        )

    def difficulty(self, start):
        """By how often a player wins who picks any stair that takes the card."""
        luck = random_wins(start)
        return "easy" if luck >= 1 / 2 else "medium" if luck >= 1 / 6 else "hard"


def broken(position, move):
    """The name of the principle that a move goes against, if any."""
    top = position.tops[move - 1]
    if top == max(position.tops[other - 1] for other in position.legal_moves()):
        return ""
    return "height" if top else "space"


def choose(state, without):
    moves = state.position.legal_moves()
    allowed = (m for name in (without, "") for m in moves if broken(state.position, m) == name)
    return [str(next(allowed))]


def random_wins(position):
    after = [random_wins(position.play(move)) for move in position.legal_moves()]
    return fmean(after) if after else position.won


@cache
def chance(tops, to_come):
    """Of placing so many more cards, in percent, if every rank were as likely each time."""
    if not to_come:
        return 100.0
    total = 0.0
    for rank in range(max(tops[0], 1), 14):
        highest = bisect_right(tops, rank) - 1
        total += chance((*tops[:highest], rank, *tops[highest + 1 :]), to_come - 1)
    return total / 13


GAME = Stairs()
