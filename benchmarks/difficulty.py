"""How fallible players fare on winnable deals of each grade, and how long one takes to find.

The deals are drawn at random from numbers above those on which the grades' limits were set.
"""

import argparse
import random
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from blackjack_square_coach import greedy, interval
from four_seasons_coach import rate

from patience._games import blackjack_square, four_seasons
from patience._games.blackjack_square import advisor as square_advisor
from patience._games.blackjack_square.position import Position as Square
from patience._games.blackjack_square.scoring import PAR
from patience._games.four_seasons import advisor as seasons_advisor
from patience._games.four_seasons.notation import HAND
from patience._games.four_seasons.position import Position as Seasons
from patience._kit.deals import shuffled
from patience._kit.game import replay

P = TypeVar("P")

GRADES = ("easy", "medium", "hard")
SLIPS = 0.2
SOLVER_SECONDS = 0.2


def careless_seasons(position: Seasons, chance: random.Random) -> Seasons:
    """Follow the hints, but play one hand card in five at random."""
    while True:
        if position.hand and chance.random() < SLIPS:
            moves = [move for move in position.legal_moves() if move.source == HAND]
            position = position.play(chance.choice(moves))
        elif hinted := seasons_advisor.hint(position).moves:
            position = replay(position, hinted)[-1]
        else:
            return position


def careless_square(position: Square, chance: random.Random) -> Square:
    """Follow the hints, but place one card in five at random."""
    while not position.finished:
        if chance.random() < SLIPS:
            position = position.play(chance.choice(position.legal_moves()))
        else:
            position = replay(position, square_advisor.hint(position).moves)[-1]
    return position


def seasons_deal(grade: str, chance: random.Random, *, wrap: bool) -> Seasons:
    while True:
        start = Seasons.deal(four_seasons.GAME.arrange(shuffled(number(chance))), wrap=wrap)
        if (
            seasons_advisor.difficulty(start) == grade
            and seasons_advisor.solve(start, SOLVER_SECONDS).verdict == "winnable"
        ):
            return start


def square_deal(grade: str, chance: random.Random) -> Square:
    while True:
        start = Square(blackjack_square.GAME.arrange(shuffled(number(chance))))
        if square_advisor.difficulty(start) == grade and square_advisor.solve(start).score >= PAR:
            return start


def number(chance: random.Random) -> str:
    return str(chance.randrange(10**5, 10**9))


def find(deal: Callable[[], P], count: int) -> tuple[list[P], str]:
    """So many deals, and the CPU time that each took."""
    starts, seconds = [], []
    for _ in range(count):
        began = time.process_time()
        starts.append(deal())
        seconds.append(time.process_time() - began)
    return starts, f"{interval(seconds)} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=120, help="for each grade")
    deals = parser.parse_args().deals
    chance = random.Random(1)

    print("Blackjack Square | Careless coach scores | Greedy player scores | Time to find")
    for grade in GRADES:
        squares, taken = find(partial(square_deal, grade, chance), deals)
        careless = interval([careless_square(start, chance).score for start in squares])
        print(grade, careless, interval([greedy(at).score for at in squares]), taken, sep=" | ")
    for rules in ("strict", "wrap"):
        print(f"Four Seasons, {rules} | Careless coach wins | Time to find")
        for grade in GRADES:
            starts, taken = find(partial(seasons_deal, grade, chance, wrap=rules == "wrap"), deals)
            wins = [careless_seasons(start, chance).won for start in starts]
            print(grade, rate(wins), taken, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
