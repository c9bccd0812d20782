"""Nudges, stored reviews, the trend of accuracy, and exercises."""

import re

from driver import lines, run, spawn
from saved_games import IN_ORDER, SQUARE, play, report, seasons, square

from patience._play import questions
from patience._play.exercise import Exercise
from patience._play.puzzles import Puzzles


def sitting(room, game=SQUARE):
    puzzles, served = Puzzles(room, game), []
    while True:
        puzzles.serve(served.append)
        yield served.pop()


def where(exercise):
    return exercise.line.deal.deal, exercise.snapshot().number + 1


def test_a_terminal_gets_a_nudge_before_the_moves():
    hint = seasons(2).start().hint()
    with spawn("four-seasons", "--deal", 2) as child:
        child.send("hint\rhint\r")
        child.expect_exact("Ask again")
        assert hint.nudge in " ".join(child.before.split())
        assert hint.moves[0] not in child.before.rpartition("Hint:")[2]
        child.expect_exact("Chance of winning")
        assert hint.moves[-1] in child.before


def test_a_review_is_stored_and_a_deep_one_replaces_it(room, monkeypatch):
    play(room, square(3), *IN_ORDER)
    asked, review = [], questions.review
    monkeypatch.setattr(questions, "review", lambda *a: asked.append(a[1]) or review(*a))
    found = []
    for deep in False, False, True, False, True:
        room.replay(1).ask_review(found.append, deep=deep)
    assert asked == [False, True]
    assert found[0] == found[1]


def test_json_grades_every_move_and_stats_shows_the_trend(room):
    accuracies = []
    for deal in range(1, 5):
        play(room, square(deal), *(IN_ORDER if deal < 3 else square(deal).start().coach().moves))
        review = report("review")
        accuracies.append(review["accuracy"])
        graded = {
            move["number"]: (move["cost"], move["grade"])
            for move in review["moves"]
            if move["grade"]
        }
        assert graded == {
            r["number"]: (r["cost"], r["grade"]) for r in review["remarks"] if r["grade"]
        }
        assert (len(review["moves"]), bool(graded)) == (len(review["course"]) - 1, deal < 3)
    assert report("stats")[0]["accuracies"] == accuracies
    before = f"{sum(accuracies[:2]) / 2:.0f}"
    assert f"The last 2 average 100; the 2 before, {before}." in run("stats").stdout


def test_puzzles_are_your_own_mistakes_and_the_missed_ones_come_back(room):
    play(room, square(3), *IN_ORDER)
    mistakes = [
        r for r in square(3).start().review(IN_ORDER).remarks if r.grade in ("mistake", "blunder")
    ]
    first = sitting(room)
    for mistake in mistakes:
        exercise = next(first)
        assert where(exercise) == ("3", mistake.number)
        if mistake is mistakes[1]:
            exercise.play(mistake.played)
            assert not exercise.is_settled
        exercise.play(*mistake.better)
        assert exercise.snapshot().note.title == "Solved"
    assert where(next(first))[0] != "3"
    second = sitting(room)
    assert where(next(second)) == ("3", mistakes[1].number)
    assert where(next(second))[0] != "3"
    assert [(game.kind, game.moves) for game in room.store.history()] == [("fair", 16)]


def test_a_newcomer_gets_positions_from_the_coachs_games(room):
    record, mistake = questions.puzzle(seasons().game, lambda *_: None)
    assert record.moves == record.start().coach().moves[: len(record.moves)]
    exercise = Exercise(room, record, mistake)
    exercise.play(*mistake.better)
    assert exercise.snapshot().note.title in ("Solved", "Go on")
    assert "Find a better move" in run("puzzles", stdin="q").stdout


def test_retrying_at_the_prompt_hides_the_answer_until_it_is_asked_for(room):
    play(room, square(3), *IN_ORDER)
    first = next(r for r in square(3).start().review(IN_ORDER).remarks if r.grade)
    output = run("review", "--retry", stdin=lines(first.played, "x", "answer", "", "q")).stdout
    hidden, _, shown = output.partition("q): answer")
    assert re.search(r"Find a better move.*Try again.*Error: 'x'", hidden, re.DOTALL)
    assert "Better" not in hidden
    assert f"Better: spot {first.better[0]}" in shown
    assert shown.count("Find a better move") == 1
