import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import patience
import patience.gym
from patience._games import GAMES
from patience.cards import Deck

pytestmark = pytest.mark.filterwarnings("error")


def make(name, **options):
    return gymnasium.make(f"patience/{GAMES[name].title.replace(' ', '')}-v0", **options)


@pytest.mark.parametrize(
    ("name", "rules"),
    [(game.name, rules) for game in GAMES.values() for rules in game.rule_sets or [None]],
)
def test_every_game_passes_the_checker_and_masks_just_its_legal_moves(name, rules):
    check_env(make(name, rules=rules).unwrapped)
    env = make(name, rules=rules, render_mode="ansi")
    _, info = env.reset(options={"deal": 3})
    twin, table = patience.new_game(name, deal=3, rules=rules), env.unwrapped
    env.action_space.seed(1)
    score, over = twin.score, False
    while not over:
        legal = {(move.source, move.target): move for move in twin.legal_moves()}
        assert {table.actions[n] for n in np.flatnonzero(info["action_mask"])} == legal.keys()
        action = env.action_space.sample(info["action_mask"])
        twin.play(legal[table.actions[action]])
        observation, reward, finished, truncated, info = env.step(action)
        score, over = score + reward, finished or truncated
        assert np.count_nonzero(observation[:, :52]) == 52 - twin.unseen
    assert (score, finished, info["won"]) == (twin.score, twin.finished, twin.won)
    assert env.render() == str(twin)


def test_a_game_with_columns_counts_its_face_down_cards():
    observation, _ = make("klondike").reset(options={"deal": 24})
    assert list(observation[:, 52]) == [24, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6]


def test_an_observation_gives_depths_and_an_illegal_action_changes_nothing():
    env = make("four-seasons")
    env.reset(options={"deal": 2})
    deal, game = env.unwrapped.actions.index(("h", "w")), env.unwrapped.game
    env.step(deal)
    before, *_ = env.step(deal)
    assert [before[1, list(Deck()).index(card)] for card in game.piles["w"]] == [2, 1]
    after, reward, _, _, info = env.step(env.unwrapped.actions.index(("w", "h")))
    assert (np.array_equal(before, after), reward, info["illegal"]) == (True, 0, True)
    with pytest.raises(patience.InputError, match="not an action"):
        env.step(-1)


def test_a_seed_fixes_the_deals_that_follow():
    def deals(seed):
        env = make("blackjack-square")
        return [(env.reset(seed=each), env.unwrapped.game.deal)[1] for each in (seed, None)]

    assert deals(5) == deals(np.int64(5)) != deals(6)
    assert len(set(deals(5))) == 2
