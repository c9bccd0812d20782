"""Teach the Four Seasons evaluator by self-play, with temporal-difference targets.

One network serves strict and wrap, and another classic. See docs/dev/four-seasons-coach.md.
"""

import argparse
import math
import random
import time
from pathlib import Path

from learner import Learner, Sample, falling_rate

from patience._engine.network import UNIT, Network
from patience._games.four_seasons.coach.endgame import Endgame
from patience._games.four_seasons.coach.planner import Planner
from patience._games.four_seasons.engine.bitboard import Bitboard
from patience._games.four_seasons.engine.evaluator import FEATURES, Evaluator

GAMES_A_ROUND = 500
ENDGAME_EFFORT = 3000
WRAP_SHARE = 0.2
SETTLED = 0.004
LAPSES = 0.01
"""The share of turns that just deal, so that the evaluator also knows positions it would avoid."""
TRACE = 0.6
"""How much of a target comes from later turns, rather than from the next turn's estimate."""
_WASTE = 54  # As a target in the engine's moves.


def play(
    chance: random.Random, pupil: Evaluator, planner: Planner, endgame: Endgame, *, classic: bool
) -> tuple[list[Sample], float]:
    """Play a game. Returns the position before each new card with its target, and the result."""
    cards = chance.sample(range(1, 52), 51)  # Card 0 starts the first foundation.
    ace = 13 if classic or chance.random() < WRAP_SHARE else chance.randrange(13)
    board = Bitboard(ace, [[card] for card in cards[:5]], [], cards[5:])
    board.face_down = classic
    may_resign = chance.random() < 0.75  # The other games teach it about lost positions.
    pupil.watch(board)
    turns = []
    for card in cards[5:] if classic else cards[5:-1]:
        moves = planner.plan(board)
        result = 1 / (1 + math.exp(-planner.value / UNIT))
        lapse = chance.random() < LAPSES
        *preparation, last = [card * 64 + _WASTE] if lapse else moves
        for move in preparation:
            board.play(move)
        before = pupil.features() if classic else None
        board.play(last)
        turns.append((before or pupil.features(), result, lapse))
        if may_resign and not lapse and not SETTLED < result < 1 - SETTLED:
            break
    else:
        # An undecided ending counts as lost, or the evaluator learns to steer into them.
        result = float(bool(endgame.winning_line(board)))
    samples = []
    target = result
    for features, estimate, lapse in reversed(turns):
        samples.append((features, target))
        target = estimate if lapse else TRACE * target + (1 - TRACE) * estimate
    return samples, result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--rounds", type=int, default=900)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--classic", action="store_true", help="play with the hand face down")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--rate", type=float, default=0.002, help="the highest learning rate")
    parser.add_argument("--effort", type=int, default=80, help="positions to search in a turn")
    args = parser.parse_args()

    chance = random.Random(args.seed)
    learner = Learner(FEATURES.count, logistic=True, seed=args.seed)
    if args.start:
        learner.load(args.start)
    endgame = Endgame(ENDGAME_EFFORT)
    began = time.process_time()
    wins = 0.0
    earlier: list[Sample] = []
    for done in range(1, args.rounds + 1):
        pupil = Evaluator(Network(learner.quantised()))
        planner = Planner(pupil, args.effort)
        games = [
            play(chance, pupil, planner, endgame, classic=args.classic)
            for _ in range(GAMES_A_ROUND)
        ]
        wins += sum(result for _, result in games)
        fresh = [sample for samples, _ in games for sample in samples]
        rate = falling_rate(done / args.rounds, args.rate)
        learner.learn(fresh + earlier, rate)  # Playing costs far more than a second look.
        earlier = fresh
        if done % 10 == 0 or done == args.rounds:
            share, wins = wins / (10 * GAMES_A_ROUND), 0.0
            spent = time.process_time() - began
            print(f"round {done}: wins {share:.1%}, {spent:.0f} s", flush=True)
            learner.save(args.out)


if __name__ == "__main__":
    main()
