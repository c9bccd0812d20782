"""Teach the Blackjack Square coach by self-play.

Each position's target is the exact average, over the next card, of the best estimate after it.
"""

import argparse
import random
import time
from collections.abc import Iterator
from pathlib import Path

from learner import Learner, Sample, falling_rate

from patience._engine.network import UNIT, Network
from patience._games.blackjack_square.lookahead import FEATURES, Lookahead

VALUES = [min(rank, 10) for rank in range(1, 14)] * 4
GAMES_A_ROUND = 2000


def play(network: Network, chance: random.Random) -> Iterator[Sample]:
    grid = Lookahead(network)
    for value in chance.sample(VALUES, 20):
        grid.expected(0)
        yield network.features(), (grid.expected(1) - grid.banked()) / UNIT
        scores = grid.options(value)
        # The coach must also judge the placements that it turns down, and a player's blunders.
        noise = UNIT * chance.choices((0, 0.5, 2, 10), (75, 18, 6, 1))[0]
        if noise:
            scores = {spot: score + chance.gauss(0, noise) for spot, score in scores.items()}
        grid.place(max(scores, key=scores.__getitem__), value)
        if not grid.open_spots:
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--rounds", type=int, default=420)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    chance = random.Random(args.seed)
    learner = Learner(FEATURES, logistic=False, seed=args.seed)
    began = time.process_time()
    for done in range(args.rounds):
        network = Network(learner.quantised())
        samples = [sample for _ in range(GAMES_A_ROUND) for sample in play(network, chance)]
        rate = falling_rate(done / args.rounds, 0.002)
        error = learner.learn(samples, rate)
        learner.learn(samples, rate)
        if done % 20 == 0:
            opening = Lookahead(network).expected(1) / UNIT
            spent = time.process_time() - began
            print(f"{done}: expects {opening:.2f}, error {error:.3f}, {spent:.0f} s", flush=True)
            learner.save(args.out)
    learner.save(args.out)


if __name__ == "__main__":
    main()
