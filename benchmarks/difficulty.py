"""How fallible players fare on winnable deals of each grade, and how long one takes to find.

The deals are the random ones that `--difficulty` gives, so each run has others. Their numbers lie
above those on which the grades' limits were set.
"""

import argparse
import random
import time

from four_seasons_coach import rate
from grid_coach import greedy, interval

from patience._games import blackjack_square, four_seasons
from patience._games.blackjack_square.advisor import ADVISOR
from patience._games.four_seasons import advisor as seasons_advisor
from patience._games.four_seasons.notation import HAND
from patience._games.four_seasons.position import Position as Seasons
from patience._kit.game import M, P, Solitaire, replay
from patience._kit.grid.rules import Position as Square
from patience._play.questions import DIFFICULTIES, picked_deal
from patience._play.searcher import ignore

SLIPS = 0.2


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
            position = replay(position, ADVISOR.hint(position).moves)[-1]
    return position


def find(game: Solitaire[P, M], rules: str | None, grade: str, count: int) -> tuple[list[P], str]:
    """So many deals, and the CPU time that each took."""
    starts, seconds = [], []
    for _ in range(count):
        began = time.process_time()
        record = picked_deal(game, rules, grade, ignore)
        seconds.append(time.process_time() - began)
        starts.append(game.start(record.deck, rules))
    return starts, f"{interval(seconds)} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=120, help="for each grade")
    deals = parser.parse_args().deals
    chance = random.Random(1)

    print("Blackjack Square | Careless coach scores | Greedy player scores | Time to find")
    for grade in DIFFICULTIES:
        squares, taken = find(blackjack_square.GAME, None, grade, deals)
        careless = interval([careless_square(start, chance).score for start in squares])
        print(grade, careless, interval([greedy(at).score for at in squares]), taken, sep=" | ")
    for rules in ("strict", "wrap"):
        print(f"Four Seasons, {rules} | Careless coach wins | Time to find")
        for grade in DIFFICULTIES:
            starts, taken = find(four_seasons.GAME, rules, grade, deals)
            wins = [careless_seasons(start, chance).won for start in starts]
            print(grade, rate(wins), taken, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
