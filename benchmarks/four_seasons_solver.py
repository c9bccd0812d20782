"""How many Four Seasons deals the solver decides, and how fast, beside a plain search."""

import argparse
import math
import resource
import sys
import time
from collections import Counter
from statistics import fmean, median

from patience._formats.deals import shuffled
from patience._games.four_seasons import GAME, advisor
from patience._games.four_seasons.position import Position

MARKS = (0.02, 0.1, 0.5, 2, 10)


def plain_search(start: Position, time_limit: float) -> str:
    """Depth first over the rules, foundation moves first, never seeing a position twice."""
    deadline = time.perf_counter() + time_limit
    stack, seen = [start], set()
    while stack:
        position = stack.pop()
        if position.won:
            return "winnable"
        if time.perf_counter() > deadline:
            return "unknown"
        key = len(position.hand), position.waste, frozenset(position.cross)
        if key not in seen:
            seen.add(key)
            moves = sorted(position.legal_moves(), key=lambda move: move.target.startswith("f"))
            stack += map(position.play, moves)
    return "lost"


def tally(verdicts: list[str]) -> str:
    counts = Counter(verdicts)
    parts = ", ".join(f"{counts[name]} {name}" for name in ("winnable", "lost", "unknown"))
    return f"{1 - counts['unknown'] / len(verdicts):.1%} decided ({parts})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=("strict", "wrap"), default="strict")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--plain-deals", type=int, default=50)
    parser.add_argument("--time-limit", type=float, default=2)
    parser.add_argument("--cpu-time", action="store_true", help="for a busy machine")
    args = parser.parse_args()
    if args.cpu_time:
        time.perf_counter = time.process_time

    decks = (GAME.arrange(shuffled(str(deal))) for deal in range(1, args.deals + 1))
    starts = [Position.deal(deck, wrap=args.rules == "wrap") for deck in decks]
    solutions = [advisor.solve(start, args.time_limit) for start in starts]
    times = [math.inf if found.verdict == "unknown" else found.seconds for found in solutions]
    lengths = [len(found.moves) for found in solutions if found.moves]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak * (1 if sys.platform == "darwin" else 1024) / 1e6

    print(f"{args.rules}, deals 1-{args.deals}, {args.time_limit:g} s each")
    print("  solver:", tally([found.verdict for found in solutions]))
    for mark in MARKS:
        if mark <= args.time_limit:
            print(f"    within {mark:g} s: {fmean(taken <= mark for taken in times):.1%}")
    print(f"    median {median(times) * 1000:.1f} ms, counting unknown deals as slowest")
    print(f"    longest call {max(found.seconds for found in solutions):.3f} s")
    print(f"    lines: mean {fmean(lengths):.0f} moves, from {min(lengths)} to {max(lengths)}")
    print(f"    peak memory {megabytes:.0f} MB", flush=True)
    if plain := [plain_search(start, args.time_limit) for start in starts[: args.plain_deals]]:
        print(f"  plain search, deals 1-{len(plain)}:", tally(plain))


if __name__ == "__main__":
    main()
