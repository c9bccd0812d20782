"""Hints, reviews and grades in the pile games."""

import pytest
from pile_positions import start

from patience import coach, hint, new_game, review, solve
from patience._games.piles.coach import work_left


@pytest.mark.parametrize(
    ("name", "rules", "deal"),
    [
        ("klondike", "draw-3", 3),
        ("freecell", None, 1),
        ("freecell", "cells=0", 1),
        ("golf", None, 2),
    ],
)
def test_every_hint_makes_progress_until_it_says_why_there_is_none(name, rules, deal):
    game = new_game(name, deal=deal, rules=rules)
    while (advice := hint(game)).moves:
        before, unseen = work_left(game._state.position), game.unseen
        assert (bool(advice.nudge), advice.chance) == (True, None)
        game.play(*advice.moves[:-1])
        assert game.unseen == unseen  # Else the last move would tell of a card not yet seen.
        game.play(advice.moves[-1])
        assert work_left(game._state.position) < before
    assert ("is won" in advice.reason) == game.won
    assert game.won or "no useful move" in advice.reason or "game is over" in advice.reason
    assert game.won or rules or name == "golf"


def test_a_hint_has_a_true_reason():
    advice = hint(new_game("klondike", deal=24))
    assert (advice.moves, advice.nudge) == (("m t3 f1",), "Look at the ace of clubs.")
    assert advice.reason == "This turns up a card in t3."


def test_the_coach_s_game_replays():
    game = new_game("four-seasons", deal=2, rules="classic,passes=2")
    playout = coach(game)
    game.play(*playout.moves)
    assert (game.won, game.score, game.unseen) == (playout.won, playout.score, 0)


def test_a_freecell_review_names_the_losing_move_and_an_exercise_agrees():
    game = new_game("freecell", deal=8, rules="cells=2")
    for column in "12":
        if solve(game).verdict == "winnable":
            game.play(f"{column} c")
    findings, number = review(game), len(game.moves)
    assert (findings.facts["turning_point"], findings.grades[-1]) == (number, "blunder")
    assert findings.course[-2:] == (100, 0)
    played = game.undo()
    assert game._state.judge([played]).grade == "blunder"
    game.play(*findings.remarks[-1].better)
    assert solve(game).verdict == "winnable"


def test_a_review_of_a_hidden_game_grades_on_the_cards_seen():
    game = new_game("golf", deal=2, rules="wrap")
    game.play(*"d" * 12)
    findings = review(game)
    assert findings.costs == review(game.sample(1)).costs
    assert len(findings.course) == 13
    assert findings.course[0] > findings.course[-1]
    assert any(findings.grades)


@pytest.mark.parametrize("name", ["klondike", "freecell", "golf"])
def test_deals_come_in_every_difficulty(name):
    grades = {start(name, deal=deal).difficulty() for deal in range(1, 31)}
    assert grades == {"easy", "medium", "hard"}
