"""How a player that follows a strategy page fares, and how it fares without each principle.

python benchmarks/strategy.py GAME DEALS [RULES]
"""

import sys
from statistics import fmean, stdev

import patience
from patience._contract.game import State, Strategy


def play(strategy: Strategy, state: State, without: str) -> State:
    while moves := strategy.choose(state, without):
        state = state.after(*moves)
    return state


def _mean(values: list[float]) -> str:
    return f"{fmean(values):.1f} ± {1.96 * stdev(values) / len(values) ** 0.5:.1f}"


def main(name: str, count: str, rules: str | None = None) -> None:
    starts = [patience.new_game(name, deal=n + 1, rules=rules)._state for n in range(int(count))]
    strategy = starts[0].game.strategy(rules)
    assert strategy
    for without in ("", *(principle.name for principle in strategy.principles)):
        ends = [play(strategy, start, without) for start in starts]
        wins, scores = [100.0 * end.won for end in ends], [float(end.score) for end in ends]
        label = f"Without {without}" if without else "The whole page"
        print(f"{label}: wins {_mean(wins)}%, scores {_mean(scores)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
