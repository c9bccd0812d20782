"""Fit the coach's chance to the evaluator's logit: `_CALIBRATION` in coach/player.py."""

import argparse
import random

from learner import fit_chances

from patience._games.four_seasons import GAME
from patience._games.four_seasons.coach.player import Coach
from patience._games.four_seasons.position import Position
from patience.cards import Deck


def play(coach: Coach, position: Position) -> list[tuple[float, float, int, bool]]:
    """For each turn: the evaluator's logit, its bend, the size of the hand, and the result."""
    turns = []
    while not (plan := coach.plan(position)).exact and position.unseen > 1:
        position = plan.end
        bend = min(coach.logit, 0) * position.face_down  # Only classic's is too gloomy when behind.
        turns.append((coach.logit, bend, len(position.hand)))
    return [(*turn, plan.end.won) for turn in turns]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1500, help="under each rule set")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", nargs="+", choices=GAME.rule_sets, default=GAME.rule_sets)
    args = parser.parse_args()

    chance = random.Random(args.seed)
    cards = list(Deck())
    for rules in args.rules:
        coach = Coach(face_down=rules == "classic")
        decks = (tuple(chance.sample(cards, 52)) for _ in range(args.games))
        games = [play(coach, GAME.begin(deck, rules).position) for deck in decks]
        wins = sum(game[0][-1] for game in games) / args.games
        line = fit_chances([sample for game in games for sample in game])
        print(f"{rules}: {line}, from games of which {wins:.1%} were won", flush=True)


if __name__ == "__main__":
    main()
