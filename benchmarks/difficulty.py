"""How fallible players fare on winnable deals of each grade, and how long one takes to find.

The deals are the random ones that `--difficulty` gives, so each run has others. Their numbers lie
above those on which the grades' limits were set.
"""

import argparse
import random
import time

from four_seasons_coach import rate
from grid_coach import greedy, interval
from strategy import play

from patience._contract.game import GameType, replay
from patience._games import GAMES, GRID_GAMES
from patience._games.four_seasons import advisor as seasons_advisor
from patience._games.four_seasons.notation import HAND
from patience._games.four_seasons.position import Position as Seasons
from patience._games.grids.rules import Position as Square
from patience._games.piles.game import PileState
from patience._play.searches import DIFFICULTIES, picked_deal
from patience._search.searcher import ignore

SLIPS = 0.2


def careless_seasons(position: Seasons, chance: random.Random) -> Seasons:
    """Follow the hints, but play one new card in five at random."""
    seen = None
    while True:
        # Under classic the new card is on the waste, and a turn takes several hints.
        is_new = not position.face_down or seen != position.unseen
        seen = position.unseen
        if position.hand and is_new and chance.random() < SLIPS:
            sources = HAND, position.new_card_pile
            moves = [move for move in position.legal_moves() if move.source in sources]
            position = position.play(chance.choice(moves))
        elif hinted := seasons_advisor.hint(position).moves:
            position = replay(position, hinted)[-1]
        else:
            return position


def careless_square(game: GameType, position: Square, chance: random.Random) -> Square:
    """Follow the hints, but place one card in five at random."""
    while not position.finished:
        if chance.random() < SLIPS:
            position = position.play(chance.choice(position.legal_moves()))
        else:
            position = replay(position, game.advisor().hint(position).moves)[-1]
    return position


def find(game: GameType, rules: str | None, grade: str, count: int) -> tuple[list, str]:
    """So many deals, and the CPU time that each took."""
    starts, seconds = [], []
    for _ in range(count):
        began = time.process_time()
        record = picked_deal(game, rules, grade, ignore)
        seconds.append(time.process_time() - began)
        starts.append(record.start())
    return starts, f"{interval(seconds)} s"


def results(game: GameType, rules: str | None, states: list) -> str:
    chance, starts = random.Random(1), [state.position for state in states]
    if isinstance(states[0], PileState):
        page = game.strategy(rules)
        return f"page's player wins {rate([play(page, state, '').won for state in states])}"
    if game.name not in GRID_GAMES:
        return f"careless coach wins {rate([careless_seasons(at, chance).won for at in starts])}"
    careless = interval([careless_square(game, at, chance).score for at in starts])
    return (
        f"careless coach scores {careless} | greedy {interval([greedy(at).score for at in starts])}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=120, help="for each grade")
    parser.add_argument("games", nargs="*", default=list(GAMES))
    args = parser.parse_args()
    for name in args.games:
        for rules in GAMES[name].rule_sets or [None]:
            print(GAMES[name].title_under(rules))
            for grade in DIFFICULTIES:
                starts, taken = find(GAMES[name], rules, grade, args.deals)
                print(
                    grade,
                    results(GAMES[name], rules, starts),
                    f"found in {taken}",
                    sep=" | ",
                    flush=True,
                )


if __name__ == "__main__":
    main()
