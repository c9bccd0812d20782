"""Fit the marks on a grid game's strategy page, and print them to be copied into its rules.

The page's player plays deals from 20,001, now and then at random. Each mark then moves a step at a
time, for as long as that lessens what its choices in those positions cost by the coach's estimate.
"""

import argparse
import random

import numpy as np

from patience._engine.network import UNIT
from patience._formats.deals import shuffled
from patience._games import GRID_GAMES
from patience._games.grids.guide import hand_changes

FIRST_DEAL = 20_001
CARELESSNESS = 0.08
LARGEST = 20
LEAST_GAIN = 0.005  # Points a game. Smaller steps only fit noise.


def gather(game, rules, deals):
    """By position and spot: how many of its hands fit each rule, and its cost (NaN if taken)."""
    advisor, grid, chance = game.advisor(), game.grids[rules], random.Random(1)
    guide, counts, costs = advisor.guide(grid), [], []
    every_rule = [rule for topic in guide.topics for rule in topic.rules]
    for deal in range(FIRST_DEAL, FIRST_DEAL + deals):
        state = game.begin(game.arrange(shuffled(str(deal))), rules)
        board = advisor.evaluator(grid)
        while not state.finished:
            card = board.number(state.position.card)
            fits = np.zeros((len(grid.spots), len(every_rule)), np.float32)
            scores = np.full(len(grid.spots), np.nan)
            for spot in state.position.legal_moves():
                scores[spot - 1] = board.after(min(spot - 1, board.cells), card, 0) / UNIT
                for finding in guide.findings(hand_changes(state.position, [spot])):
                    fits[spot - 1, every_rule.index(finding.rule)] += 1
            counts.append(fits)
            costs.append(np.nanmax(scores) - scores)
            is_careless = chance.random() < CARELESSNESS
            move = chance.choice(state.legal_moves() if is_careless else guide.choose(state))
            board.place(min(int(move) - 1, board.cells), card, 1)
            state = state.after(move)
    return every_rule, np.array(counts), np.array(costs)


def fit(marks, counts, costs, deals):
    def loss(marks):
        choices = np.where(np.isnan(costs), -np.inf, counts @ marks).argmax(1)
        return costs[np.arange(len(costs)), choices].sum() / deals

    steps = [
        step * size for step in np.eye(len(marks), dtype=np.float32) for size in (1, -1, 2, -2)
    ]
    least, is_better = loss(marks), True
    while is_better:
        is_better = False
        for step in steps:
            trial = marks + step
            if abs(trial).max() <= LARGEST and (cost := loss(trial)) < least - LEAST_GAIN:
                marks, least, is_better = trial, cost, True
    return marks, least


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GRID_GAMES)
    parser.add_argument("--rules")
    parser.add_argument("--deals", type=int, default=800)
    args = parser.parse_args()
    game = GRID_GAMES[args.game]
    rules, counts, costs = gather(game, game.choose_rules(args.rules), args.deals)
    marks, cost = fit(np.float32([rule.marks for rule in rules]), counts, costs, args.deals)
    print(f"These give up {cost:.2f} points a game:")
    for rule, mark in zip(rules, marks, strict=True):
        print(f"{mark:+3.0f} (now {rule.marks:+3}) {rule.words()}")


if __name__ == "__main__":
    main()
