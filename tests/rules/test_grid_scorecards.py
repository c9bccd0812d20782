"""At the end of a grid game, what is listed adds up to the score."""

import random
import re

import pytest

import patience
from patience._formats.deals import shuffled
from patience._games import GRID_GAMES

VARIANTS = [(name, rules) for name, game in GRID_GAMES.items() for rules in game.grids]


def played_at_random(name, rules, deal):
    game, chance = GRID_GAMES[name], random.Random(deal)
    state = game.begin(game.arrange(shuffled(str(deal))), rules)
    while options := state.options():
        _, state = state.make(chance.choice(options))
    return state


@pytest.mark.parametrize(("name", "rules"), VARIANTS)
def test_the_legend_and_the_text_account_for_every_point(name, rules):
    bonuses = 0
    for deal in range(1, 41):
        end = played_at_random(name, rules, deal)
        layout, score = end.layout(), end.position.score
        assert sum(points for _, points in layout.legend) == score
        named = [words.partition(":")[0].replace("Col", "Column") for words, _ in layout.legend]
        assert named[: len(layout.hands)] == [hand.name for hand in layout.hands]
        bonuses += len(layout.legend) - len(layout.hands)

        *lines, _, total = end.announcement().splitlines()
        listed = [int(re.search(r"\d+(?= point)|(?<=adds )\d+", line)[0]) for line in lines]
        assert (listed, total) == ([points for _, points in layout.legend], f"Score: {score}")
    assert (bonuses > 0) == (name == "cribbage-squares")


def test_a_jack_as_starter_is_listed():
    game = patience.new_game("cribbage-squares", deal=8)
    game.play(*range(1, 17))
    layout = game._state.layout()
    assert game.score == 24
    assert layout.legend[0] == ("Row 1: 15s 4, pair 2", 6)
    assert layout.legend[-1] == ("Jack as starter", 2)
    spoken = GRID_GAMES["cribbage-squares"].describe(layout)
    assert sum(map(int, re.findall(r"(\d+) point", spoken))) == 24
