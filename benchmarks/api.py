"""Random play through the public API, beside OpenSpiel's Klondike if `open_spiel` is installed.

Times are the processor's, so that other work on the machine counts for little.
"""

import argparse
import random
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec

import patience

MOST_MOVES = 200


def our_game(name: str, rng: random.Random) -> int:
    game = patience.new_game(name, deal=rng.randrange(1, 10**9))
    for made in range(MOST_MOVES):
        if not (moves := game.legal_moves()):
            return made
        game.play(rng.choice(moves))
    return MOST_MOVES


def open_spiel_game(new_state: Callable, rng: random.Random) -> int:
    """Turning a card is a step of its own there. It takes time, but is not counted as a move."""
    state, made = new_state(), 0
    while not state.is_terminal() and made < MOST_MOVES:
        made += not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    return made


def per_second(work: Callable[[], int], seconds: float) -> float:
    began, done = time.process_time(), 0
    while (spent := time.process_time() - began) < seconds:
        done += work()
    return done / spent


def microseconds(call: Callable[[], object], seconds: float) -> float:
    return 1e6 / per_second(lambda: len([call() for _ in range(100)]), seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3.0, help="for each figure")
    seconds = parser.parse_args().seconds

    games = {name: partial(our_game, name) for name in ("four-seasons", "blackjack-square")}
    if find_spec("pyspiel"):
        import pyspiel

        klondike = pyspiel.load_game("solitaire")
        games["OpenSpiel's solitaire"] = partial(open_spiel_game, klondike.new_initial_state)
    for name, play in games.items():
        print(f"{name}: {per_second(partial(play, random.Random(1)), seconds):,.0f} moves a second")

    # Shuffling one card to and fro makes a game long, and leaves as many cards face down.
    game = patience.new_game("four-seasons", deal=2)
    game.play("m h f", "m w1 f")
    for _ in range(2):
        copy, sample = (microseconds(call, seconds / 4) for call in (game.copy, game.sample))
        print(f"after {len(game.moves):,} moves: copy {copy:.1f} us, sample {sample:.1f} us")
        game.play(*["m w2 w1", "m w1 w2"] * 5000)


if __name__ == "__main__":
    main()
