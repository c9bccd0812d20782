"""The Four Seasons coach's strength, calibration and speed, beside a greedy player.

Training draws its cards from its own generator, so it has met no numbered deal.
"""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import fmean, median
from typing import Any

from patience._contract.game import replay
from patience._formats.deals import shuffled
from patience._games.four_seasons import GAME, advisor
from patience._games.four_seasons.gestures import gather
from patience._games.four_seasons.notation import CROSS, DEAL, HAND, WASTE, Move, read_move
from patience._games.four_seasons.position import Position
from patience._survey.summaries.figures import wilson

TIMED_GAMES = 15
REVIEWED_GAMES = 10


def greedy(position: Position) -> list[str]:
    """Put a card up; else bring the waste's or the hand's into the cross; else deal."""
    line = []
    while True:
        building = [Move(source, pile) for source in (WASTE, HAND) for pile in CROSS]
        building.sort(key=lambda move: not position.pile(move.target))  # Spaces last.
        moves = [*position.foundation_moves(), *building, DEAL]
        if (move := next((m for m in moves if not position.objection(m)), None)) is None:
            return line
        line.append(str(move))
        position = position.play(move)


def rate(wins: Sequence[bool]) -> str:
    """With its 95% Wilson interval."""
    low, high = wilson(sum(wins), len(wins))
    return f"{fmean(wins):.1%} ({low:.1%} to {high:.1%})"


def spread(values: Sequence[float]) -> str:
    high = sorted(values)[len(values) * 99 // 100]
    return f"median {median(values):.1f}, 99th percentile {high:.0f}, worst {max(values):.0f}"


def timed(times: list[float], call: Callable[..., Any], *arguments: object) -> Any:
    began = time.process_time()
    result = call(*arguments)
    times.append((time.process_time() - began) * 1000)
    return result


def report_calibration(games: list[list[Position]]) -> None:
    """One turn from each game. A random move would not do: won games have more of them."""
    chance = random.Random(1)
    forecasts = []
    for game in games:
        unseen = chance.randint(2, game[0].unseen)
        stated = advisor.hint(next(at for at in game if at.unseen == unseen)).chance
        forecasts.append((stated, game[-1].won))
    report_bands(forecasts)


def report_bands(forecasts: list[tuple[float, bool]]) -> None:
    """Each is a stated chance, and whether the game was won."""
    bands = defaultdict(list)
    for stated, won in forecasts:
        bands[min(int(stated * 10), 9) * 10].append((stated, won))
    print("Stated chance | Positions | Mean stated | Won")
    for low, pairs in sorted(bands.items()):
        stated, wins = zip(*pairs, strict=True)
        print(f"{low}-{low + 10}% | {len(pairs)} | {fmean(stated):.1%} | {rate(wins)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000, help="under strict")
    parser.add_argument("--wrap-deals", type=int, default=300)
    parser.add_argument("--classic-deals", type=int, default=2000)
    args = parser.parse_args()

    times: dict[str, list[float]] = defaultdict(list)
    gestures = []
    counts = {"strict": args.deals, "wrap": args.wrap_deals, "classic": args.classic_deals}
    for rules, deals in counts.items():
        if not deals:
            continue
        decks = (GAME.arrange(shuffled(str(deal))) for deal in range(1, deals + 1))
        starts = [GAME.begin(deck, rules).position for deck in decks]
        if not times:
            timed(times["First hint, with loading the weights"], advisor.hint, starts[0])
        games = [replay(at, timed(times["Game"], advisor.coach, at).moves) for at in starts]
        print(f"{rules}, deals 1-{deals}, with 95% intervals")
        print("  Coach:", rate([game[-1].won for game in games]))
        print("  Greedy:", rate([replay(at, greedy(at))[-1].won for at in starts]), flush=True)
        report_calibration(games)
        for game in games[:TIMED_GAMES]:
            for position in game:
                hint = timed(times["Hint"], advisor.hint, position)
                gestures.append(len(gather(position, list(map(read_move, hint.moves)))))
        for start in starts[:REVIEWED_GAMES]:
            timed(times["Review of a greedy game"], advisor.review, start, greedy(start))
    print(f"Gestures in a hint: {spread(gestures)}")
    for name, taken in times.items():
        print(f"{name}, CPU ms over {len(taken)}: {spread(taken)}")


if __name__ == "__main__":
    main()
