"""How often the pile games' coach wins, by difficulty and beside the greedy player, and its speed.

python benchmarks/pile_coach.py GAME RULES DEALS
"""

import sys
import time
from statistics import fmean, quantiles

import patience
from patience._api.players import greedy_player
from patience._survey.summaries.figures import wilson
from patience._wording import share

HINTED_DEALS = 5


def main(name: str, rules: str, count: str) -> None:
    deals = range(1, int(count) + 1)
    games = [patience.new_game(name, deal=deal, rules=rules) for deal in deals]
    began = time.process_time()
    playouts = list(map(patience.coach, games))
    seconds = (time.process_time() - began) / len(games)
    wins = sum(playout.won for playout in playouts)
    interval = " to ".join(map(share, wilson(wins, len(games))))
    print(f"Coach: {share(wins / len(games))} ({interval}), {seconds:.2f} s a game")
    print(f"Greedy: {share(patience.evaluate(greedy_player, name, deals, rules).win_rate)}")

    grades: dict[str, list[bool]] = {"easy": [], "medium": [], "hard": []}
    for game, playout in zip(games, playouts, strict=True):
        if playout.won or patience.solve(game, 0.2).verdict == "winnable":
            grades[game._state.difficulty()].append(playout.won)
    print("Of winnable deals:", *(f"{g} {sum(won)}/{len(won)}" for g, won in grades.items()))

    hints, reviews = [], []
    for game in games[:HINTED_DEALS]:
        began = time.process_time()
        while moves := patience.hint(game).moves:
            hints.append(time.process_time() - began)
            game.play(*moves)
            began = time.process_time()
        began = time.process_time()
        patience.review(game)
        reviews.append(time.process_time() - began)
    print(f"A hint: {fmean(hints):.3f} s, 99th percentile {quantiles(hints, n=100)[-1]:.2f} s")
    print(f"A review: {fmean(reviews):.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
