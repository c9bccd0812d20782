import random

import pytest

from patience._formats.deals import shuffled
from patience._games.four_seasons import GAME

PAGE = GAME.strategy(None)


def begin(deal, rules=None):
    return GAME.begin(GAME.arrange(shuffled(str(deal))), rules)


def game_by_the_page(state, without=""):
    states = [state]
    while moves := PAGE.choose(states[-1], without):
        states.append(states[-1].after(*moves))
        assert len(states) < 400
    return states


@pytest.mark.parametrize("principle", PAGE.principles, ids=lambda principle: principle.name)
def test_an_example_is_blamed_on_its_principle_and_solved_by_the_page(principle):
    deal, moves, mistake, rules = principle.example
    state = begin(deal, rules).after(*filter(None, moves.split(", ")))
    remark = state.judge(mistake.split(", "))
    assert remark.grade
    assert remark.principle == principle.name
    assert remark.text.endswith(f"{principle.title}.")

    attempt = []
    while not (verdict := state.judge(attempt)):
        attempt += PAGE.choose(state.after(*attempt), "")
    assert not verdict.grade


def test_the_page_wins_its_share_and_each_principle_changes_its_play():
    games = [game_by_the_page(begin(deal)) for deal in range(1, 21)]
    assert sum(game[-1].won for game in games) >= 4
    assert not any(game[-1].position.hand for game in games)
    for principle in PAGE.principles:
        states = (state for game in games for state in game)
        assert any(PAGE.choose(at, principle.name) != PAGE.choose(at, "") for at in states)


@pytest.mark.parametrize("rules", GAME.rule_sets)
def test_the_page_sees_no_face_down_card(rules):
    chance = random.Random(1)
    for state in game_by_the_page(begin(3, rules)):
        hand, unseen = state.position.hand, state.unseen
        reordered = (*chance.sample(hand[:unseen], unseen), *hand[unseen:])
        other = state.with_deck(reordered[::-1])
        assert PAGE.choose(other, "") == PAGE.choose(state, "")


def test_a_face_down_hand_leaves_no_choice_about_dealing_first():
    names = {principle.name for principle in GAME.strategy("classic").principles}
    assert {principle.name for principle in PAGE.principles} - names == {"deal-first"}
