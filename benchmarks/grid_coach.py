"""A grid game's coach: its strength, calibration and speed, beside a greedy and a random player.

Training draws its cards from its own generator, so it has met no numbered deal.
"""

import argparse
import random
import time
from collections.abc import Callable, Sequence
from statistics import fmean, stdev

from patience._contract.game import replay
from patience._formats.deals import shuffled
from patience._games import GRID_GAMES
from patience._games.grids.game import GridGame
from patience._games.grids.rules import Position

BANDS = 5
TIMED_GAMES = 100
REVIEWS = 20


def dealt(description: str, deals: int) -> tuple[GridGame, list[Position], argparse.Namespace]:
    """The game that the command line names, and its first deals."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("game", choices=GRID_GAMES)
    parser.add_argument("--rules")
    parser.add_argument("--deals", type=int, default=deals)
    parser.add_argument("--time-limit", type=float, default=10, help="for the solver")
    args = parser.parse_args()
    game = GRID_GAMES[args.game]
    decks = (game.arrange(shuffled(str(deal))) for deal in range(1, args.deals + 1))
    return game, [game.begin(deck, game.choose_rules(args.rules)).position for deck in decks], args


def greedy(position: Position) -> Position:
    """Take the first spot that gains most if hands are scored as they stand."""
    while not position.finished:
        position = max(map(position.play, position.legal_moves()), key=Position.greedy_value)
    return position


def at_random(position: Position, chance: random.Random) -> Position:
    while not position.finished:
        position = position.play(chance.choice(position.legal_moves()))
    return position


def interval(samples: Sequence[float]) -> str:
    return f"{fmean(samples):.2f} ± {1.96 * stdev(samples) / len(samples) ** 0.5:.2f}"


def report_strength(name: str, ends: list[Position]) -> None:
    scores, par = [end.score for end in ends], [100 * end.won for end in ends]
    print(f"{name}: mean score {interval(scores)}; {interval(par)}% reach par")


def report_calibration(pairs: list[tuple[float, int]]) -> None:
    print("Expected score | Positions | Mean expected | Mean actual")
    pairs = sorted(pairs, key=lambda pair: pair[0])
    for band in range(BANDS):
        part = pairs[band * len(pairs) // BANDS : (band + 1) * len(pairs) // BANDS]
        expected, actual = zip(*part, strict=True)
        name = f"{expected[0]:.0f}-{expected[-1]:.0f}"
        print(f"{name} | {len(part)} | {fmean(expected):.2f} | {interval(actual)}")


def report_time(name: str, call: Callable[..., object], cases: Sequence[tuple]) -> None:
    times = []
    for case in cases:
        began = time.process_time()
        call(*case)
        times.append((time.process_time() - began) * 1000)
    print(f"{name}: mean {fmean(times):.1f} ms, worst {max(times):.1f} ms")


def main() -> None:
    game, starts, _ = dealt(__doc__, 2000)
    advisor, chance = game.advisor(), random.Random(1)
    report_time("First hint, with loading the weights", advisor.hint, [(starts[0],)])
    games = [replay(start, advisor.coach(start).moves) for start in starts]
    greedy_ends = [greedy(start) for start in starts]
    print(f"Deals 1-{len(starts)}, with 95% intervals")
    report_strength("Coach", [end for *_, end in games])
    report_strength("Greedy", greedy_ends)
    report_strength("Random", [at_random(start, chance) for start in starts])
    # One position from each game, so that the samples are independent.
    report_calibration(
        [(advisor.hint(chance.choice(way)).expected_score, end.score) for *way, end in games]
    )

    timed = games[:TIMED_GAMES]
    report_time("Hint", advisor.hint, [(position,) for *way, _ in timed for position in way])
    report_time("Game", advisor.coach, [(start,) for start, *_ in timed])
    played = [(end._replace(placed=()), [*map(str, end.placed)]) for end in greedy_ends[:REVIEWS]]
    report_time("Review of a greedy game", advisor.review, played)


if __name__ == "__main__":
    main()
