"""Nudges, stored reviews, the trend of accuracy, and exercises."""

import re

from controlled import Tab
from driver import lines, run, spawn
from saved_games import IN_ORDER, play, report, seasons, square

from patience._play import searches


def test_a_terminal_gets_a_nudge_before_the_moves():
    hint = seasons(2).start().hint()
    with spawn("four-seasons", "--deal", 2) as child:
        child.send("hint\rhint\r")
        child.expect_exact("Ask again")
        assert hint.nudge in " ".join(child.before.split())
        assert hint.moves[0] not in child.before.rpartition("Hint:")[2]
        child.expect_exact("Chance of winning")
        assert hint.moves[-1] in child.before


def test_a_review_is_stored_and_a_deep_one_replaces_it(library, monkeypatch):
    play(library, square(3), *IN_ORDER)
    asked, review = [], searches.review
    monkeypatch.setattr(searches, "review", lambda *a: asked.append(a[1]) or review(*a))
    first, second = Tab("/review/1"), Tab("/review/1")
    assert (asked, first.view.timeline.review) == ([False], second.view.timeline.review)
    first.press("Think longer")
    Tab("/review/1").press("Think longer")
    assert asked == [False, True]


def test_json_grades_every_move_and_stats_shows_the_trend(library):
    accuracies = []
    for deal in range(1, 5):
        play(library, square(deal), *(IN_ORDER if deal < 3 else square(deal).start().coach().moves))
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


def test_puzzles_are_your_own_mistakes_and_leave_the_results_alone(library):
    play(library, square(3), *IN_ORDER)
    remarks = {r.number: r for r in square(3).start().review(IN_ORDER).remarks}
    tab = Tab("/puzzles/blackjack-square")
    mistake = remarks[tab.view.board.number + 1]
    assert (tab.view.details[0], mistake.grade in ("mistake", "blunder")) == ("deal 3", True)
    assert tab.type(mistake.played).message.title == "Not that"
    assert tab.type(*mistake.better).message.title == "Solved"
    assert [(game.kind, game.moves) for game in library.store.history()] == [("fair", 16)]


def test_a_newcomer_gets_fresh_positions():
    assert "Find the best play" in run("puzzles", "blackjack-square", stdin="q").stdout


def test_retrying_at_the_prompt_hides_the_answer_until_it_is_asked_for(library):
    play(library, square(3), *IN_ORDER)
    first = next(r for r in square(3).start().review(IN_ORDER).remarks if r.grade)
    output = run("review", "--retry", stdin=lines(first.played, "x", "answer", "", "q")).stdout
    hidden, _, shown = output.partition("q): answer")
    assert re.search(r"Find a better move.*Try again.*Error: 'x'", hidden, re.DOTALL)
    assert "Better" not in hidden
    assert f"Better: spot {first.better[0]}" in shown
    assert shown.count("Find a better move") == 1
