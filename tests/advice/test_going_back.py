"""The search for the last winnable position, as going back uses it."""

import random

import pytest
import stairs

from patience import IllegalMoveError
from patience._contract.game import replay
from patience._engine.turning import last_winnable
from patience._formats.records import Record
from patience._games import GAMES


def careless_game(game, deal):
    chance, states = random.Random(deal), [Record.from_deal(game, deal).start()]
    while not states[-1].finished:
        states.append(states[-1].after(chance.choice(states[-1].legal_moves())))
    return states


def go_back(states):
    return last_winnable(states, states[0].game.goal, lambda done, total: None)


@pytest.mark.parametrize(("game", "deals"), [(stairs.GAME, 60), (GAMES["blackjack-square"], 3)])
def test_it_finds_what_solving_every_position_does(game, deals):
    found = set()
    for states in (careless_game(game, deal) for deal in range(1, deals + 1)):
        winnable = sum(game.goal.verdict(state.solve()) == "winnable" for state in states)
        if winnable:
            number, solution = go_back(states)
            assert number == winnable - 1
            assert states[number].after(*solution.moves).won
            found.add(number)
    assert len(found) > 1


def test_a_deal_that_was_never_winnable_is_refused():
    states = replay(Record.from_deal(GAMES["four-seasons"], 76).start(), ["d"] * 5)
    with pytest.raises(IllegalMoveError, match="there was never a way to win with these cards"):
        go_back(states)
