"""Time the exact Blackjack Square solver, which replays each of its lines through the rules."""

import argparse
import random
from statistics import fmean, median, stdev

from patience._games.blackjack_square import advisor
from patience._games.blackjack_square.position import SPOTS, Position
from patience._kit.deals import shuffled


def report(title: str, positions: list[Position]) -> None:
    solutions = [advisor.solve(position) for position in positions]
    times = [solution.seconds * 1000 for solution in solutions]
    scores = [solution.score for solution in solutions]
    print(title)
    print(
        f"  time: mean {fmean(times):.1f} ms, median {median(times):.1f} ms, "
        f"worst {max(times):.0f} ms (deal {times.index(max(times)) + 1})"
    )
    print(f"  positions: mean {fmean(solution.positions for solution in solutions):,.0f}")
    print(
        f"  best score: mean {fmean(scores):.2f} ± {1.96 * stdev(scores) / len(scores) ** 0.5:.2f} "
        f"(95%), from {min(scores)} to {max(scores)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    deals = parser.parse_args().deals

    decks = [shuffled(str(deal)) for deal in range(1, deals + 1)]
    report(f"Deals 1-{deals}", [Position(deck) for deck in decks])
    chance = random.Random(1)
    begun = [Position(deck, tuple(chance.sample(SPOTS, chance.randint(1, 8)))) for deck in decks]
    report("The same deals after 1-8 random moves", begun)


if __name__ == "__main__":
    main()
