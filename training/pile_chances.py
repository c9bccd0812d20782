"""Fit a pile coach's chance to its network's: `_CALIBRATION` in piles/coach/learned.py."""

import argparse
import math
import random

from learner import fit_chances

from patience._games import GAMES
from patience._games.piles.coach.learned import LearnedCoach, coach_for
from patience._games.piles.position import Position
from patience.cards import Deck


def play(coach: LearnedCoach, position: Position) -> list[tuple[float, ...]]:
    """For each turn of a game: the network's logit, and the result."""
    logits, unseen = [], 0
    while moves := coach.plan(position).moves:
        if unseen != position.unseen > 1:
            chance, unseen = coach.chance(position), position.unseen
            logits.append(math.log(chance / (1 - chance)))
        position = position.after(moves)
    return [(logit, position.won) for logit in logits]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("klondike", "golf"))
    parser.add_argument("rules")
    parser.add_argument("--games", type=int, default=500)
    args = parser.parse_args()

    luck, cards = random.Random(1), list(Deck())
    decks = (tuple(luck.sample(cards, 52)) for _ in range(args.games))
    starts = [GAMES[args.game].begin(deck, args.rules).position for deck in decks]
    coach = coach_for(starts[0])
    coach.calibration = 1.0, 0.0
    games = [play(coach, start) for start in starts]
    wins = sum(game[0][-1] for game in games) / args.games
    line = fit_chances([turn for game in games for turn in game])
    print(f"{args.rules}: {line}, from games of which {wins:.1%} were won")


if __name__ == "__main__":
    main()
