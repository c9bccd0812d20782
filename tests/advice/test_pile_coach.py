"""Hints, reviews and grades in the pile games."""

import random

import pytest
from interpreted import run_interpreted
from pile_positions import start

from patience import coach, hint, new_game, review, solve
from patience._games.piles.coach.learned import coach_for
from patience._games.piles.coach.reasons import contrast
from patience._games.piles.coach.steps import samples, work_left
from patience._games.piles.coach.turn import Turn, glance
from patience._games.piles.notation import read_line


def after_random_moves(name, rules, deal, count):
    game, luck = new_game(name, deal=deal, rules=rules), random.Random(deal)
    for _ in range(count):
        game.play(luck.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize(
    ("name", "rules", "deal", "has_chance"),
    [
        ("klondike", "draw-3", 3, True),
        ("klondike", "draw=5", 3, True),
        ("klondike", "draw-1,passes=1,build=suit", 3, False),
        ("freecell", None, 1, True),
        ("freecell", "cells=0", 1, True),
        ("golf", None, 2, True),
    ],
)
def test_every_hint_makes_progress_until_it_says_why_there_is_none(name, rules, deal, has_chance):
    game = new_game(name, deal=deal, rules=rules)
    assert (hint(game).chance is not None) == has_chance or not hint(game).moves
    while (advice := hint(game)).moves:
        before, unseen = work_left(game._state.position), game.unseen
        assert advice.nudge
        game.play(*advice.moves[:-1])
        assert game.unseen == unseen  # Else the last move would tell of a card not yet seen.
        game.play(advice.moves[-1])
        assert work_left(game._state.position) < before
    assert ("is won" in advice.reason) == game.won
    assert game.won or "no useful move" in advice.reason or "game is over" in advice.reason
    assert game.won or rules or name != "freecell"


@pytest.mark.parametrize("deal", [30003, 30012])
def test_asking_again_after_every_move_wins_freecell_with_no_circle(deal):
    game, passed = new_game("freecell", deal=deal), set()
    while moves := hint(game).moves:
        assert game.key not in passed
        passed.add(game.key)
        game.play(moves[0])
    assert game.won


@pytest.mark.parametrize(
    ("name", "rules", "moves"),
    [("klondike", "draw-3", 6), ("klondike", "draw-1", 90), ("golf", "wrap", 5)],
)
def test_the_same_cards_seen_give_the_same_hint(name, rules, moves):
    game = after_random_moves(name, rules, 5, moves)
    assert game.unseen > 5
    assert hint(game) == hint(game.sample(1)) == hint(game.sample(2))


@pytest.mark.parametrize("draw", "12345")
def test_every_way_to_end_a_turn_is_legal_and_turns_one_card(draw):
    ways = 0
    for deal in range(1, 9):
        position = after_random_moves("klondike", f"draw={draw}", deal, 25 * deal)._state.position
        position = next(samples(position))._replace(turns=1)
        turn = Turn(position, coach_for(position)._new_planner)
        for option in range(len(turn._values))[:12]:
            assert position.after(turn.line(option)).unseen == position.unseen - 1
            ways += 1
    assert ways > 8


def test_the_networks_agree_compiled_or_not():
    code = (
        "from patience import new_game\n"
        "from patience._games.piles.coach.learned import coach_for, glance\n"
        "for name in 'klondike', 'golf':\n"
        "    position = new_game(name, deal=1)._state.position\n"
        "    print(glance(coach_for(position)._new_planner(), position))"
    )
    positions = [start(name).position for name in ("klondike", "golf")]
    chances = [glance(coach_for(position)._new_planner(), position) for position in positions]
    assert run_interpreted(code).split() == list(map(str, chances))


def test_hints_cite_the_principle_that_applies():
    game = new_game("klondike", deal=3, rules="draw-3")
    advice = hint(game)
    assert (advice.moves, advice.nudge) == (("m t3 f1",), "Look at the ace of spades.")
    assert advice.reason.startswith(
        "This turns up one of the 2 cards under the ace of spades. Put up only"
    )
    game.play("m t3 f1", "m t5 f2")
    advice = hint(game)
    assert (advice.moves, advice.principle) == (("d",), "look-first")
    assert "24 cards still unseen" in advice.reason


def test_a_hint_that_begins_by_dealing_says_what_for():
    game = new_game("klondike", deal=7, rules="draw-1")
    game.play(*coach(game).moves[:28])
    assert game.legal_moves() == ["d"]
    assert hint(game).reason.startswith("This takes 2 cards from the stock, and turns up one of")


def test_a_freecell_hint_does_not_praise_room_that_the_next_one_uses_up():
    game, rooms, principles = new_game("freecell", deal=1), [], []
    while (advice := hint(game)).moves:
        game.play(*advice.moves)
        empty = [name[0] for name, pile in game.piles.items() if not pile]
        rooms.append(empty.count("c") + 2 * empty.count("t"))
        principles.append(advice.principle)
    changes = [
        b - a for name, a, b in zip(principles, rooms, rooms[1:], strict=False) if name == "room"
    ]
    assert changes
    assert min(changes) >= 0


def test_a_card_that_is_dug_out_may_end_in_a_cell():
    position = start("freecell", deal=11).position
    better, worse = (read_line(position, [f"m {t} c1", f"m {t} c2"]) for t in ("t8", "t2"))
    assert "it uncovers the ace of hearts" in contrast(position, better, worse, "")[1]


def test_the_coach_wins_far_more_klondike_than_chance_would():
    games = [new_game("klondike", deal=deal, rules="draw-3") for deal in range(1, 7)]
    for game in games:
        game.play(*coach(game).moves)
    assert sum(game.won for game in games) >= 3  # The greedy player wins one in fifty.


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


@pytest.mark.parametrize(
    ("name", "rules", "deal"), [("golf", "wrap", 2), ("klondike", "draw-1,passes=1", 1)]
)
def test_a_review_of_a_hidden_game_grades_on_the_cards_seen(name, rules, deal):
    game = new_game(name, deal=deal, rules=rules)
    game.play(*"d" * 12)
    findings = review(game)
    assert findings.costs == review(game.sample(1)).costs
    assert len(findings.course) == 13
    assert findings.course[0] > findings.course[-1]
    assert any(findings.grades)


def test_the_course_follows_the_chance_as_the_stock_comes_to_light():
    game = new_game("klondike", deal=11, rules="draw-3")
    game.play(*"d" * 8)
    assert review(game).course[-1] == pytest.approx(100 * hint(game).chance, abs=0.06)


def test_a_card_laid_on_one_that_is_safe_to_go_up_is_no_mistake():
    game = new_game("klondike", deal=22, rules="draw-3")
    game.play("m t4 f1", "m t5 t1")  # The ace of hearts, on the two of spades.
    assert not any(review(game).grades)


@pytest.mark.parametrize(("name", "rules", "deal"), [("golf", None, 4), ("klondike", "draw-3", 8)])
def test_a_review_finds_no_fault_in_the_coach_s_game(name, rules, deal):
    game = new_game(name, deal=deal, rules=rules)
    stated = hint(game).chance
    game.play(*coach(game).moves)
    findings = review(game)
    assert not any(findings.grades)
    assert findings.course[0] == pytest.approx(100 * stated, abs=0.06)


@pytest.mark.parametrize("name", ["klondike", "freecell", "golf"])
def test_deals_come_in_every_difficulty(name):
    grades = {start(name, deal=deal).difficulty() for deal in range(1, 31)}
    assert grades == {"easy", "medium", "hard"}
