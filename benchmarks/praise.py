"""How often a review praises a move, and what looking for one adds to its CPU time."""

import argparse
import random
import time

from patience._contract.game import State
from patience._engine.praise import well_found
from patience._formats.records import Record
from patience._games import GAMES

MOST_MOVES = 100
"""Of a random player, who may never finish."""


def coachs_moves(start: State, _deal: int) -> list[str]:
    return list(start.coach().moves)


def random_moves(state: State, deal: int) -> list[str]:
    chance, moves = random.Random(deal), list[str]()
    while not state.finished and len(moves) < MOST_MOVES:
        moves.append(chance.choice(state.legal_moves()))
        state = state.after(moves[-1])
    return moves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--deals", type=int, default=10)
    args = parser.parse_args()

    for name in args.games:
        reviewing = praising = 0.0
        counts = []
        for player in coachs_moves, random_moves:
            praised = played = 0
            for deal in range(1, args.deals + 1):
                start = Record.from_deal(GAMES[name], deal).start()
                moves, began = player(start, deal), time.process_time()
                review, reviewed = start.review(moves), time.process_time()
                praised += len(well_found(review, start, moves))
                played += len(moves)
                reviewing += reviewed - began
                praising += time.process_time() - reviewed
            counts.append(f"{praised} of {played}")
        added = f"{praising / (2 * args.deals):.2f} s ({praising / reviewing:.0%})"
        print(f"{name}: coach {counts[0]}, random {counts[1]}; it adds {added}", flush=True)


if __name__ == "__main__":
    main()
