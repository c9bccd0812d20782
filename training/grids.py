"""Teach a grid game's coach by self-play.

A position's target is the best estimate after the next card, averaged over the cards that might
come: all of them in Blackjack Square, and a few drawn at random in the other games.
"""

import argparse
import random
import time
from collections.abc import Iterator
from pathlib import Path

from learner import Learner, Sample, falling_rate

from patience._engine.network import UNIT, Network
from patience._games import GRID_GAMES
from patience._games.blackjack_square import evaluator as blackjack
from patience._games.grids import square_evaluator as squares
from patience._games.grids.rules import Grid
from patience._games.grids.square import Square

VALUES = [min(rank, 10) for rank in range(1, 14)] * 4
DRAWS = 6

# Both kinds of game add noise to some moves, as the coach must also judge the placements that it
# turns down, and a player's blunders.


def play_blackjack(_grid: Grid, network: Network, chance: random.Random) -> Iterator[Sample]:
    board = blackjack.BlackjackEvaluator(network)
    deck = iter(chance.sample(VALUES, 20))
    while board.open_spots:
        board.expected(0)
        features, banked = network.features(), board.banked
        yield features, (board.expected(1) - banked) / UNIT
        scores = board.options(card := next(deck))
        if noise := UNIT * chance.choices((0, 0.5, 2, 10), (75, 18, 6, 1))[0]:
            scores = {spot: score + chance.gauss(0, noise) for spot, score in scores.items()}
        board.place(max(scores, key=scores.__getitem__), card, 1)


def play_square(grid: Square, network: Network, chance: random.Random) -> Iterator[Sample]:
    board = squares.SquareEvaluator(grid, network, grid.hand_evaluator())
    deck = chance.sample(range(52), 52)
    carelessness = chance.choices((0.02, 0.1, 0.5), (80, 16, 4))[0]
    while board.open_spots:
        board.expected(0)
        features, banked = network.features(), board.banked
        others = chance.choices(deck, k=DRAWS - 1)
        scores = board.options(card := deck.pop())
        total = max(scores.values()) + sum(max(board.best(other, 0), 0) for other in others)
        yield features, (total / DRAWS - banked) / UNIT / squares.SCALE
        if chance.random() < carelessness:
            scores = {spot: chance.gauss(score, 8 * UNIT) for spot, score in scores.items()}
        board.place(max(scores, key=scores.__getitem__), card, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GRID_GAMES)
    parser.add_argument("out", type=Path)
    parser.add_argument("--rules")
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    game = GRID_GAMES[args.game]
    grid = game.grids[game.choose_rules(args.rules)]
    if isinstance(grid, Square):
        play, features, rounds, games, passes = play_square, squares.FEATURES, 500, 1000, 1
    else:
        play, features, rounds, games, passes = play_blackjack, blackjack.FEATURES, 420, 2000, 2
    rounds = args.rounds or rounds
    chance = random.Random(args.seed)
    learner = Learner(features, logistic=False, seed=args.seed)
    began = time.process_time()
    for done in range(rounds):
        network = Network(learner.quantised())
        samples = [sample for _ in range(games) for sample in play(grid, network, chance)]
        rate = falling_rate(done / rounds, 0.002)
        error, *_ = [learner.learn(samples, rate) for _ in range(passes)]
        if done % 20 == 0:
            print(f"{done}: error {error:.3f}, {time.process_time() - began:.0f} s", flush=True)
            learner.save(args.out)
    learner.save(args.out)


if __name__ == "__main__":
    main()
