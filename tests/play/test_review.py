"""The review's screen, and the ways from it and from a lost game to trying again."""

import re
from itertools import count

import pytest
import stairs
from controlled import Tab
from driver import TIMEOUT, lines, run
from saved_games import IN_ORDER, play, report, seasons, square

import patience
from patience._api.players import greedy_player
from patience._contract.advice import Solution
from patience._contract.game import State
from patience._formats.records import Record
from patience._games import GAMES
from patience._play.controller import Controller
from patience._search.searcher import Searcher
from patience._store import exercises

UNLUCKY = "m w3 w4", "m w5 w2", "m h w3", "m h w3"
"""In deal 13 the last of these looks sound, and loses."""


def unlucky_game(library):
    return play(library, seasons(13), *UNLUCKY)


def careless_square(library):
    """A game of Blackjack Square whose last move is graded, and its review."""
    deal = next(n for n in count(1) if square(n).start().after(*IN_ORDER[:15]).judge(["16"]).grade)
    play(library, square(deal), *IN_ORDER)
    return Tab("/review/1")


def watch_to_the_end(tab):
    assert (tab.view.screen, tab.view.timeline.running) == ("solution", True)
    assert "has seen every card" in tab.view.message.text
    return tab.keys("end").board


def test_an_ungraded_turning_point_is_retried_until_the_win_is_kept(library, monkeypatch):
    monkeypatch.setattr("patience._play.searches._ATTEMPT_SECONDS", TIMEOUT)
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
    assert exercises.standing(library.store, seasons(13)._replace(moves=UNLUCKY[:3])).due is None


def test_an_attempt_that_the_solver_cannot_decide_neither_passes_nor_fails(library, monkeypatch):
    unlucky_game(library)
    tab = Tab("/retry/1?move=4", ask="off")
    monkeypatch.setattr(State, "solve", lambda *_: Solution(verdict="unknown"))
    assert tab.type(UNLUCKY[-1]).message.title == "Not proved"
    assert (tab.view.board.number, tab.view.board.movable) == (3, True)


def test_a_review_is_gone_through_at_the_prompt(library):
    unlucky_game(library)
    typed = "review", "4", "answer", "retry", "d", "watch", "q", "play", "log", "q"
    _, summary, arrival, answer, _, solved, watched, _, begun, log, _ = re.split(
        r"(?:=>|q\):) .*\n", run("resume", stdin=lines(*typed)).stdout
    )
    assert "Move 4: turning point" in summary
    assert "What was better?" in " ".join(arrival.split())
    assert ("Better:" in arrival, "Better:" in answer) == (False, True)
    assert ("Solved" in solved, "You won" in watched, "assisted" in begun) == (True, True, True)
    assert log.strip() == f"Played: {', '.join(UNLUCKY[:3])}"


def test_the_review_shows_the_win_from_the_last_position_that_has_one(library):
    play(library, seasons(13), *UNLUCKY, "d", "d")
    tab = Tab("/review/1", ask="off")
    assert tab.view.timeline.marks[4] == "turning"
    assert tab.press("Watch the win").timeline.number == 3
    assert watch_to_the_end(tab).won


def test_after_an_exercise_in_a_lost_position_the_win_starts_earlier(library):
    play(library, seasons(13), *UNLUCKY, "m h w5")
    view = Tab("/retry/1?move=5", ask="off").press("Answer", "Watch the win")
    assert (view.timeline.number, "goes back to move 3" in view.notices[0]) == (3, True)
    assert Tab(view.address).keys("end").board.won


def test_a_deal_with_no_win_has_none_to_watch(library):
    play(library, seasons(76), "d")
    tab = Tab("/review/1", ask="off")
    assert not tab.button("Watch the win").enabled
    assert "found no win" in tab.send("watch").message.text


def test_a_remark_hides_its_answer_until_it_is_asked_for(library):
    tab = careless_square(library)
    for remark in tab.view.timeline.review.remarks:
        view = tab.send("see", remark.number)
        assert (view.board.number, view.board.hint) == (remark.number - 1, None)
        assert remark.text not in view.message.text
        view = tab.press("Answer")
        assert (view.board.hint.moves, remark.text in view.message.text) == (remark.better, True)


def test_stepping_shows_every_board_and_every_remark_in_both_directions(library):
    tab = careless_square(library)
    marks = tab.view.timeline.marks
    assert (tab.view.board.finished, 16 in marks) == (True, True)
    tab.send("dismiss")
    stops = [(n, b) for n in range(17) for b in (n - 1, n) if b == n or n in marks]
    for key, expected in ("left", stops[-2::-1] + stops[:1]), ("right", stops[1:] + stops[-1:]):
        views = (tab.keys(key) for _ in stops)
        assert [(view.timeline.number, view.board.number) for view in views] == expected
    assert tab.keys("up").board.number == 15
    assert tab.keys("end").board.finished


def test_thinking_longer_is_cancelled_and_the_review_stays(library):
    class Endless(Searcher):
        def _run(self, *_):
            self.busy = True

        def cancel(self):
            self.busy = False

    review = careless_square(library).view.timeline.review
    controller = Controller(library, "terminal", Endless)
    controller.handle("open", "/review/1")
    assert "Thinking longer" in controller.handle("key", "d").message.text
    controller.handle("see", "16")
    assert review.remarks[-1].text in controller.handle("answer").message.text  # Meanwhile.
    view = controller.handle("key", "escape")
    assert (view.screen, view.searching, view.timeline.review) == ("review", False, review)


def test_a_remark_leads_to_the_principle_that_it_cites(library, monkeypatch):
    monkeypatch.setitem(GAMES, "stairs", stairs.GAME)
    play(library, Record.from_deal(stairs.GAME, 2), "1", "2")
    tab = Tab("/review/1", ask="off")
    assert "Why" not in [button.label for button in tab.send("see", 2).buttons]
    title = stairs.PRINCIPLES[0].title
    assert title in tab.press("Answer").message.text
    assert [row.title for row in tab.press("Why").rows] == [f"1. {title}"]


@pytest.mark.parametrize("game", ["blackjack-square", "cribbage-squares"])
def test_praise_is_for_a_faultless_move_where_the_greedy_one_is_graded(library, game):
    record = Record.from_deal(GAMES[game], 1)
    states = play(library, record, *(moves := record.start().coach().moves)).history.states()
    review = Tab("/review/1").view.timeline.review
    assert 1 <= len(review.praise) <= 2
    assert review.remarks == ()
    for avoided in review.praise:
        state = states[avoided.number - 1]
        gains = {move: state.after(move).greedy_value() for move in state.legal_moves()}
        assert avoided.better == (moves[avoided.number - 1],)
        assert gains[avoided.played] == max(gains.values()) > gains[avoided.better[0]]
        assert state.judge([avoided.played]).grade == avoided.grade is not None
    tab = Tab("/review/1")
    assert tab.view.timeline.review == review  # From the store.
    assert "Well found" in tab.send("see", avoided.number).message.text
    assert avoided.text in tab.press("Reason").message.text
    assert [each["number"] for each in report("review")["praise"]] == sorted(
        tab.view.timeline.marks
    )


def test_a_player_who_never_resists_a_gain_is_not_praised():
    game = patience.new_game("blackjack-square", deal=1)
    while not game.finished:
        game.play(greedy_player(game))
    assert patience.review(game).praise == ()


@pytest.mark.parametrize("deal", [seasons(13), square(3)], ids=["to win", "to make par"])
def test_after_going_back_the_hints_are_the_solvers_and_they_win(library, deal):
    play(library, deal, *(IN_ORDER if deal == square(3) else UNLUCKY))
    tab = Tab("/game/1", ask="off")
    assert "has seen every card" in tab.send("back").message.text
    for move in count():
        if tab.view.board.finished:
            break
        if move == 1:
            tab = Tab(tab.view.address)  # The choice outlasts the sitting.
        assert "has seen every card" in tab.send("hint").message.text
        tab.press("Play it")
    assert (tab.view.board.won, tab.view.game.assisted) == (True, True)


def test_the_solvers_hints_say_when_the_win_has_gone_and_can_be_switched_off(library):
    unlucky_game(library)
    tab = Tab("/game/1", ask="off")
    tab.send("back")
    tab.type(UNLUCKY[-1])
    assert "finds no way to win from here" in tab.send("hint").message.text
    tab.press("Menu", "Take the coach's hints")
    assert tab.send("hint", "whole").board.hint.reason == tab.session.state.hint().reason
