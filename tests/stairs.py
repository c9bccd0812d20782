"""Stairs, a third game: deal eight cards onto three piles, each of which may only rise in rank.

This file is all there is of it. The tests put it in the registry, and touch nothing else.
"""

from typing import NamedTuple

from patience import Hint, IllegalMoveError, Playout, Review, Solution, UnreadableMoveError
from patience._contract.game import GameType, State
from patience._contract.goal import Win
from patience._contract.layout import Layout, Move, Pile

CARDS = 8


class Position(NamedTuple):
    hand: tuple
    piles: tuple = ((), (), ())

    unseen = property(lambda self: 52 - self.score - bool(self.hand))
    score = property(lambda self: CARDS - len(self.hand))
    won = property(lambda self: not self.hand)
    finished = property(lambda self: not self.legal_moves())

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

    def hint(self, position):
        """The highest stair that takes the card is always as good as any."""
        tops = [pile[-1].rank if pile else 0 for pile in position.piles]
        moves = sorted(position.legal_moves(), key=lambda move: -tops[move - 1])
        return Hint(moves=tuple(map(str, moves[:1])), reason="It wastes the least height.")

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

    def review(self, start, moves, progress, deep):
        positions = [start]
        for move in moves:
            positions.append(positions[-1].play(int(move)))
        course = tuple(100.0 * self.coach(position).won for position in positions)
        summary = ("The stairs stand." if course[-1] else "The stairs fell.",)
        return Review(summary=summary, remarks=(), course=course, measure="Chance of winning (%)")

    def judge(self, position, moves):
        return None

    def difficulty(self, start):
        return ("easy", "medium", "hard")[start.hand[0].rank % 3]


GAME = Stairs()
