"""How long a grid game's solver takes, and how often it proves its answer."""

import random
from statistics import fmean, median

from grid_coach import dealt, interval

from patience._contract.advice import Solution


def report(name: str, solutions: list[Solution]) -> None:
    times = [solution.seconds * 1000 for solution in solutions]
    print(
        f"{name}: best score {interval([solution.score for solution in solutions])}; "
        f"{sum(solution.exact for solution in solutions)} of {len(solutions)} exact; "
        f"median {median(times):.1f} ms, mean {fmean(times):.1f} ms, worst {max(times):.0f} ms"
    )


def main() -> None:
    game, starts, args = dealt(__doc__, 1000)
    chance = random.Random(1)
    begun = [
        start._replace(placed=tuple(chance.sample(start.grid.spots, chance.randint(1, 8))))
        for start in starts
    ]
    for name, positions in (("From the deal", starts), ("After 1-8 random moves", begun)):
        report(name, [game.advisor().solve(each, args.time_limit, 500, 1) for each in positions])


if __name__ == "__main__":
    main()
