"""The review's screen, and the ways from it and from a lost game to trying again."""

from controlled import Tab
from driver import lines, run
from saved_games import play, seasons

from patience._contract.advice import Solution
from patience._contract.game import State
from patience._store import reviews

UNLUCKY = "m w3 w4", "m w5 w2", "m h w3", "m h w3"
"""In deal 13 the last of these looks sound, and loses."""


def unlucky_game(library):
    return play(library, seasons(13), *UNLUCKY)


def watch_to_the_end(tab):
    assert (tab.view.screen, tab.view.timeline.running) == ("solution", True)
    assert "has seen every card" in tab.view.message.text
    return tab.keys("end").board


def test_an_ungraded_turning_point_is_retried_until_the_win_is_kept(library):
    unlucky_game(library)
    tab = Tab("/review/1", ask="off")
    review = tab.view.timeline.review
    assert (review.facts["turning_point"], review.grades[3]) == (4, None)
    tab.send("retry", 4)
    assert tab.send("watch").refused
    assert tab.type(UNLUCKY[-1]).message.title == "Not that"
    assert tab.type("d").message.title == "Solved"
    assert tab.press("Watch the win").timeline.number == 3
    assert watch_to_the_end(tab).won
    assert Tab(tab.view.address).keys("end").board.won
    assert tab.press("Close").message.title == "Solved"
    assert all(remark.grade for _, remark in reviews.due_exercises(library.store, None, 9))


def test_an_attempt_that_the_solver_cannot_decide_neither_passes_nor_fails(library, monkeypatch):
    unlucky_game(library)
    tab = Tab("/retry/1?move=4", ask="off")
    monkeypatch.setattr(State, "solve", lambda *_: Solution(verdict="unknown"))
    assert tab.type(UNLUCKY[-1]).message.title == "Not proved"
    assert (tab.view.board.number, tab.view.board.movable) == (3, True)


def test_the_win_is_watched_after_an_exercise_at_the_prompt(library):
    unlucky_game(library)
    output = run("review", "--retry", stdin=lines("answer", "watch", "q")).stdout
    assert "You won" in output.partition("q): watch")[2]
