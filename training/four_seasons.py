"""Teach a Four Seasons judge by self-play, with temporal-difference targets.

The coach's judge does not know the order of the hand; the solver's does. One network serves both
rule sets.
"""

import argparse
import math
import random
import time
from pathlib import Path

from learner import Learner, Sample, falling_rate

from patience._games.four_seasons.coach.endgame import Endgame
from patience._games.four_seasons.coach.planner import Planner
from patience._games.four_seasons.engine import judge
from patience._games.four_seasons.engine.table import Table
from patience._games.four_seasons.solver import seer
from patience._network import UNIT, Network

JUDGES = {"coach": (judge.Judge, judge.FEATURES), "solver": (seer.Seer, seer.FEATURES)}
GAMES_A_ROUND = 500
TURN_EFFORT = 80
ENDGAME_EFFORT = 3000
WRAP_SHARE = 0.2
SETTLED = 0.004
TRACE = 0.6
"""How much of a target comes from later turns, rather than from the next turn's estimate."""


def random_table(chance: random.Random) -> Table:
    cards = chance.sample(range(1, 52), 51)  # Card 0 starts the first foundation.
    ace = 13 if chance.random() < WRAP_SHARE else chance.randrange(13)
    return Table(ace, [[card] for card in cards[:5]], [], cards[5:])


def play(
    chance: random.Random, pupil: judge.Judge, planner: Planner, endgame: Endgame
) -> list[Sample]:
    """Play a game, and return the position after each turn with its target."""
    table = random_table(chance)
    may_resign = chance.random() < 0.75  # The other games keep the judge honest about lost causes.
    pupil.watch(table)
    turns = []
    while table.hand_size() > 1:
        for move in planner.plan(table):
            table.play(move)
        target = 1 / (1 + math.exp(-planner.value / UNIT))
        turns.append((pupil.features(), target))
        if may_resign and not SETTLED < target < 1 - SETTLED:
            break
    else:
        # An undecided ending counts as lost, or the judge learns to steer into them.
        target = float(bool(endgame.winning_line(table)))
    samples = []
    for features, estimate in reversed(turns):
        samples.append((features, target))
        target = TRACE * target + (1 - TRACE) * estimate
    return samples


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judge", choices=JUDGES)
    parser.add_argument("out", type=Path)
    parser.add_argument("--rounds", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    kind, features = JUDGES[args.judge]
    chance = random.Random(args.seed)
    learner = Learner(features, logistic=True, seed=args.seed)
    endgame = Endgame(ENDGAME_EFFORT)
    began = time.process_time()
    wins = 0.0
    earlier: list[Sample] = []
    for done in range(1, args.rounds + 1):
        pupil = kind(Network(learner.quantised()))
        planner = Planner(pupil, TURN_EFFORT)
        games = [play(chance, pupil, planner, endgame) for _ in range(GAMES_A_ROUND)]
        wins += sum(samples[0][1] for samples in games)
        rate = falling_rate(done / args.rounds, 0.002)
        fresh = [sample for samples in games for sample in samples]
        learner.learn(fresh + earlier, rate)  # Playing costs far more than a second look.
        earlier = fresh
        if done % 10 == 0 or done == args.rounds:
            share, wins = wins / (10 * GAMES_A_ROUND), 0.0
            spent = time.process_time() - began
            print(f"round {done}: wins {share:.1%}, {spent:.0f} s", flush=True)
            learner.save(args.out)


if __name__ == "__main__":
    main()
