"""Games to save, for the tests of the store and its commands."""

import json
from functools import cache

from driver import run

from patience._formats.records import Record
from patience._games import GAMES
from patience._games.four_seasons import TEST_DECK

SEASONS, SQUARE = GAMES["four-seasons"], GAMES["blackjack-square"]
IN_ORDER = [str(spot) for spot in range(1, 17)]


def seasons(deal=24, rules=None):
    return Record.from_deal(SEASONS, deal, rules)


def square(deal=1):
    return Record.from_deal(SQUARE, deal)


def fixed_deck():
    return Record.from_deck(SEASONS, TEST_DECK)


@cache
def best_line(deal):
    """Moves that make par on a Blackjack Square deal."""
    solution = square(deal).start().solve()
    assert solution.score >= 30
    return solution.moves


def play(library, record, *moves, **setup):
    session = library.deal(record, **setup)
    for move in moves:
        session.play(move)
    return session


def report(*arguments):
    done = run(*arguments, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)
