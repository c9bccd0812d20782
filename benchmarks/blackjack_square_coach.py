"""The Blackjack Square coach's strength, calibration and speed, beside a greedy player.

Training draws its cards from its own generator, so it has met no numbered deal.
"""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import fmean, stdev

from patience._games.blackjack_square import advisor
from patience._games.blackjack_square.position import Position
from patience._games.blackjack_square.scoring import HANDS, hand_total, points
from patience._kit.deals import shuffled
from patience._kit.game import replay

BAND = 5
TIMED_GAMES = 100


def greedy(position: Position) -> Position:
    """Take the spot that gains most if hands are scored as they stand. A discard gains nothing."""

    def gain(spot: int) -> int:
        hands = [
            (position.cards_at(spots), len(spots)) for spots in HANDS.values() if spot in spots
        ]
        return sum(
            points(hand_total([*hand, position.card]), size) - points(hand_total(hand), size)
            for hand, size in hands
        )

    while not position.finished:
        position = position.play(max(position.legal_moves(), key=gain))
    return position


def interval(samples: Sequence[float]) -> str:
    return f"{fmean(samples):.2f} ± {1.96 * stdev(samples) / len(samples) ** 0.5:.2f}"


def report_strength(name: str, ends: list[Position]) -> None:
    scores, par = [end.score for end in ends], [100 * end.won for end in ends]
    print(f"{name}: mean score {interval(scores)}; {interval(par)}% reach par")


def report_calibration(games: list[list[Position]]) -> None:
    """One position from each game, so that the samples are independent."""
    chance = random.Random(1)
    bands = defaultdict(list)
    for *positions, end in games:
        expected = advisor.hint(chance.choice(positions)).expected_score
        bands[min(max(int(expected // BAND * BAND), 25), 55)].append((expected, end.score))
    print("Expected score | Positions | Mean expected | Mean actual")
    for low, pairs in sorted(bands.items()):
        expected, actual = zip(*pairs, strict=True)
        name = {25: "under 30", 55: "55 and over"}.get(low, f"{low}-{low + BAND}")
        if len(pairs) > 1:
            print(f"{name} | {len(pairs)} | {fmean(expected):.2f} | {interval(actual)}")


def report_time(name: str, call: Callable[..., object], cases: Sequence[tuple]) -> None:
    times = []
    for case in cases:
        began = time.perf_counter()
        call(*case)
        times.append((time.perf_counter() - began) * 1000)
    print(f"{name}: mean {fmean(times):.1f} ms, worst {max(times):.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000)
    deals = parser.parse_args().deals

    starts = [Position(shuffled(str(deal))) for deal in range(1, deals + 1)]
    report_time("First hint, with loading the weights", advisor.hint, [(starts[0],)])
    games = [replay(start, advisor.coach(start).moves) for start in starts]
    assert all(game[-1].finished for game in games)
    greedy_ends = [greedy(start) for start in starts]
    print(f"Deals 1-{deals}, with 95% intervals")
    report_strength("Coach", [game[-1] for game in games])
    report_strength("Greedy", greedy_ends)
    report_calibration(games)

    timed = games[:TIMED_GAMES]
    report_time("Hint", advisor.hint, [(position,) for game in timed for position in game[:-1]])
    report_time("Game", advisor.coach, [(game[0],) for game in timed])
    played = [(Position(end.deck), [*map(str, end.placed)]) for end in greedy_ends[:TIMED_GAMES]]
    report_time("Review of a greedy game", advisor.review, played)


if __name__ == "__main__":
    main()
