"""Teach the coach of Poker Squares or Cribbage Squares by self-play.

A position's target is the best estimate after the next card, averaged over a few that might come.
"""

import argparse
import random
import time
from collections.abc import Iterator
from pathlib import Path

from learner import Learner, Sample, falling_rate

from patience._engine.network import UNIT, Network
from patience._games import find_game
from patience._games.grids.squares.glance import FEATURES, GRAIN, Glance
from patience._games.grids.squares.lookahead import Lookahead
from patience._games.grids.squares.reader import Reader

GAMES_A_ROUND = 1000


def play(reader: Reader, network: Network, chance: random.Random, draws: int) -> Iterator[Sample]:
    grid = Glance(reader, network)
    sight = Lookahead(grid)
    deck = chance.sample(range(52), 52)
    # The coach must also judge the placements that it turns down, and a player's blunders.
    carelessness = chance.choices((0.02, 0.1, 0.5), (80, 16, 4))[0]
    while grid.open_spots:
        grid.estimate()
        features, banked = network.features(), grid.banked
        others = chance.choices(deck, k=draws - 1)
        card = deck.pop()
        scores = sight.options(card)
        total = max(scores.values()) + sum(sight.best(other) for other in others)
        yield features, (total / draws - banked) / UNIT / GRAIN
        if chance.random() < carelessness:
            scores = {spot: chance.gauss(score, 8 * UNIT) for spot, score in scores.items()}
        grid.change(max(scores, key=scores.__getitem__), card, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--rules")
    parser.add_argument("--rounds", type=int, default=500)
    parser.add_argument("--draws", type=int, default=6, help="cards to average each target over")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()

    game = find_game(args.game)
    reader = game.grids[game.choose_rules(args.rules)].reader()
    chance = random.Random(args.seed)
    learner = Learner(FEATURES, logistic=False, seed=args.seed)
    began = time.process_time()
    for done in range(args.rounds):
        network = Network(learner.quantised())
        games = (play(reader, network, chance, args.draws) for _ in range(GAMES_A_ROUND))
        samples = [sample for game in games for sample in game]
        error = learner.learn(samples, falling_rate(done / args.rounds, 0.002))
        if done % 20 == 0:
            opening = Lookahead(Glance(reader, network)).expected() / UNIT
            spent = time.process_time() - began
            print(f"{done}: expects {opening:.2f}, error {error:.3f}, {spent:.0f} s", flush=True)
            learner.save(args.out)
    learner.save(args.out)


if __name__ == "__main__":
    main()
