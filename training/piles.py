"""Teach Klondike's or Golf's evaluator by self-play, with temporal-difference targets.

One network serves all of a game's rules. See docs/dev/pile-coach.md.
"""

import argparse
import random
import time
from pathlib import Path

from learner import Learner, Sample, falling_rate

from patience._engine.memory import Allowance
from patience._engine.network import Network
from patience._games import GAMES
from patience._games.piles.coach import chains, evaluator, planner
from patience._games.piles.coach.turn import as_chance
from patience._games.piles.position import Position
from patience.cards import Deck

PUPILS = {
    "klondike": (planner.Planner, evaluator.FEATURES),
    "golf": (chains.Chains, chains.FEATURES),
}
GAMES_A_ROUND = {
    "klondike": {"draw-3": 870, "draw-1": 100, "draw=2": 10, "draw=4": 10, "draw=5": 10},
    "golf": {"standard": 700, "wrap": 300},
}
SETTLED = 0.01
LAPSES = 0.08
"""The share of turns taken at random, so that the evaluator also knows positions it would avoid."""
TRACE = 0.5
"""How much of a target comes from later turns, rather than from the next turn's estimate."""
_CARDS = list(Deck())


def play(
    luck: random.Random, start: Position, pupil: planner.Planner | chains.Chains, effort: int
) -> list[Sample]:
    """Play a game. Returns the position before each new card, with its target, from the last."""
    hidden = luck.sample(start.unseen_cards(), start.unseen)
    may_resign = luck.random() < 0.9  # The other games teach it about settled positions.
    pupil.start(start)
    pupil.plan(effort)
    turns = []
    while hidden and pupil.chosen >= 0:
        if may_resign and not SETTLED < as_chance(pupil.value) < 1 - SETTLED:
            break
        best, option = pupil.value, pupil.chosen
        if luck.random() < LAPSES:
            option = luck.randrange(len(pupil.values()))
        turns.append((pupil.features(option), as_chance(best), option != pupil.chosen))
        pupil.go_on(pupil, option, hidden.pop())
        pupil.plan(effort)
    samples, target = [], as_chance(pupil.value)
    for features, estimate, lapse in reversed(turns):
        samples += [(features, target)] * bool(features)
        target = estimate if lapse else TRACE * target + (1 - TRACE) * estimate
    return samples


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=PUPILS)
    parser.add_argument("out", type=Path)
    parser.add_argument("--rounds", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--rate", type=float, default=0.001, help="the highest learning rate")
    parser.add_argument("--effort", type=int, default=40, help="positions to search in a turn")
    args = parser.parse_args()

    luck, (kind, features) = random.Random(args.seed), PUPILS[args.game]
    learner = Learner(features.count, logistic=True, seed=args.seed)
    if args.start:
        learner.load(args.start)
    began = time.process_time()
    for done in range(1, args.rounds + 1):
        network, samples = Network(learner.quantised()), []
        for name, games in GAMES_A_ROUND[args.game].items():
            rules = GAMES[args.game].declaration(name)
            pupil = kind(rules, network, Allowance())
            for _ in range(games):
                start = Position.deal(rules, tuple(luck.sample(_CARDS, 52)))
                # With unlimited passes, the coach has looked through the stock.
                samples += play(luck, start._replace(turns=not rules.passes), pupil, args.effort)
        error = learner.learn(samples, falling_rate(done / args.rounds, args.rate))
        if done % 10 == 0 or done == args.rounds:
            spent = time.process_time() - began
            print(f"round {done}: error {error:.3f}, {spent:.0f} s", flush=True)
            learner.save(args.out)


if __name__ == "__main__":
    main()
