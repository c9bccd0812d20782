"""How often a review of Four Seasons proves which move lost, and what that costs.

The games are the coach's, but it is made to play one hand card in five at random. Of those, the
first that were lost on a deal that the review finds winnable are counted.
"""

import argparse
import os
import random
from collections import Counter
from itertools import count
from statistics import fmean, median

from patience._contract.game import replay
from patience._formats.deals import shuffled
from patience._games.four_seasons import GAME, advisor
from patience._games.four_seasons.coach.player import Coach
from patience._games.four_seasons.notation import HAND
from patience._games.four_seasons.position import Position


def careless_game(position: Position, chance: random.Random) -> tuple[list[str], bool]:
    player, moves = Coach(), []
    while True:
        if position.hand and chance.random() < 1 / 5:
            turn = [chance.choice([m for m in position.legal_moves() if m.source == HAND])]
        elif not (turn := player.plan(position).moves):
            return moves, position.won
        for move in turn:
            position = position.play(move)
            moves.append(str(move))


def cpu_seconds() -> float:
    return sum(os.times()[:4])  # With those of a deep review's processes.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--first-deal", type=int, default=1)
    parser.add_argument("--deep", action="store_true")
    args = parser.parse_args()

    reviews, times, judging = [], [], []
    for deal in count(args.first_deal):
        start = Position.deal(GAME.arrange(shuffled(str(deal))), wrap=False)
        moves, won = careless_game(start, random.Random(deal))
        if won:
            continue
        began = cpu_seconds()
        review = advisor.review(start, moves, deep=args.deep)
        seconds = cpu_seconds() - began
        print(f"deal {deal}, {seconds:.1f} s:", *review.summary[:2], flush=True)
        if review.facts["verdict"] != "winnable":
            continue
        reviews.append(review)
        times.append(seconds)
        positions = replay(start, moves)
        for remark in (remark for remark in review.remarks if remark.grade):
            began = cpu_seconds()
            verdict = advisor.judge(positions[remark.number - 1], [remark.played])
            judging.append(cpu_seconds() - began)
            assert verdict.grade == remark.grade
        if len(reviews) == args.games:
            break

    named = sum(review.facts["turning_point"] is not None for review in reviews)
    proved = sum(review.facts["turning_point_proved"] for review in reviews)
    grades = Counter(grade for review in reviews for grade in review.grades if grade)
    print(f"{len(reviews)} games lost on winnable deals, of deals {args.first_deal}-{deal}")
    print(f"  a move named in {named}, proved in {proved} ({proved / len(reviews):.0%})")
    print(f"  cut short: {sum(review.cut_short for review in reviews)}")
    print(f"  CPU: mean {fmean(times):.1f} s, median {median(times):.1f}, most {max(times):.1f}")
    print("  a game:", ", ".join(f"{n / len(reviews):.1f} {grade}" for grade, n in grades.items()))
    print(f"  mean accuracy {fmean(review.accuracy or 0 for review in reviews):.0f}")
    print(f"  judging a graded move: mean {fmean(judging):.2f} s, most {max(judging):.2f}")


if __name__ == "__main__":
    main()
