"""A pile game's coach: its strength, calibration and speed, and the reviews of a careless player.

Training draws its cards from its own generator, so it has met no numbered deal.
"""

import argparse
import random
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from four_seasons_coach import rate, report_bands, spread, timed

import patience
from patience._api.players import greedy_player
from patience._contract.game import State

SLIPS = 0.2


def start(name: str, rules: str, deal: int) -> State:
    return patience.new_game(name, deal=deal, rules=rules)._state


def coached(name: str, rules: str, deal: int) -> tuple[bool, float, float | None]:
    """The result, the CPU time, and the chance that was stated at one random turn, if any."""
    state, began = start(name, rules, deal), time.process_time()
    playout, seconds = state.coach(), time.process_time() - began
    # A random move would not do, as won games have more of them.
    unseen, stated = random.Random(deal).randint(2, max(state.unseen, 2)), None
    for move in playout.moves:
        if state.unseen <= unseen:
            stated = state.hint().chance if state.unseen > 1 else None
            break
        state = state.after(move)
    return playout.won, seconds, stated


def careless(state: State, luck: random.Random, slips: float, times: list[float]) -> list[str]:
    """Follow the hints, but now and then make a random move that is not a deal."""
    line = []
    while moves := timed(times, state.hint).moves:
        if luck.random() < slips:
            moves = [luck.choice([m for m in state.legal_moves() if m != "d"] or ["d"])]
        line += moves
        state = state.after(*moves)
    return line


def greedy(name: str, rules: str, deal: int) -> list[str]:
    """The greedy player's moves, until it would repeat a position."""
    game, seen = patience.new_game(name, deal=deal, rules=rules), set()
    while game.key not in seen and (move := greedy_player(game)):
        seen.add(game.key)
        game.play(move)
    return list(game.moves)


def report_strength(name: str, rules: str, deals: range, jobs: int) -> None:
    with ProcessPoolExecutor(jobs) as pool:
        games = list(pool.map(partial(coached, name, rules), deals, chunksize=10))
    wins, seconds, _ = zip(*games, strict=True)
    print(f"Coach: {rate(wins)}, {fmean(seconds):.2f} s a game", flush=True)
    report_bands([(stated, won) for won, _, stated in games if stated is not None])


def report_advice(name: str, rules: str, deals: range) -> None:
    hints, reviews, gestures, graded, lost, false_alarms = [], [], [], [], [], 0
    for deal in deals:
        state, luck = start(name, rules, deal), random.Random(deal)
        line = careless(state, luck, 0, hints)
        gestures += [len(state.gather(line))] * state.after(*line).won
        false_alarms += sum(map(bool, state.review(line).grades))
        for line in (careless(state, luck, SLIPS, []), greedy(name, rules, deal)):
            review = timed(reviews, state.review, line)
            graded += [bool(remark.principle) for remark in review.remarks if remark.grade]
            lost += [review.facts["turning_point_proved"]] * bool(review.facts["turning_point"])
    print(f"A hint, CPU ms over {len(hints)}: {spread(hints)}")
    print(f"Following hints: {len(gestures)} wins, of {fmean(gestures or [0]):.0f} gestures")
    print(f"Reviews of those games grade {false_alarms} moves in all")
    print(
        f"A careless or greedy game's review, CPU ms: mean {fmean(reviews):.0f}, {spread(reviews)}"
    )
    print(f"A principle explains {sum(graded)} of {len(graded)} graded moves")
    print(f"The losing move is proved in {sum(lost)} of {len(lost)} lost games")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("rules")
    parser.add_argument("--deals", type=int, default=2000, help="for the coach")
    parser.add_argument("--greedy", type=int, default=200, help="deals for the greedy player")
    parser.add_argument("--reviews", type=int, default=20, help="deals for hints and reviews")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    if args.deals:
        report_strength(args.game, args.rules, range(1, args.deals + 1), args.jobs)
    if args.greedy:
        game = args.game, args.rules
        lines = {deal: greedy(*game, deal) for deal in range(1, args.greedy + 1)}
        print("Greedy:", rate([start(*game, deal).after(*lines[deal]).won for deal in lines]))
    if args.reviews:
        report_advice(args.game, args.rules, range(1, args.reviews + 1))


if __name__ == "__main__":
    main()
