"""Puzzles: their mix, their themes, their return, and the principles that cost a player most."""

import json
import random
import shutil
import sqlite3
import time
from collections import Counter
from contextlib import closing
from dataclasses import replace

import pytest
import stairs
from controlled import Tab
from driver import ROOT
from saved_games import play, seasons

import patience
from patience._formats.records import Record
from patience._games import GAMES
from patience._play import mixing, searches
from patience._play.history import History
from patience._store import Store
from patience._store.transfer import export_games, import_games

DAY = 24 * 60 * 60
SPACE, HEIGHT = stairs.PRINCIPLES
OWN = "deal 2"


@pytest.fixture(autouse=True)
def with_stairs(monkeypatch):
    monkeypatch.setitem(GAMES, "stairs", stairs.GAME)


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """Fresh positions are the same in every run, and on a machine of any speed."""
    random.seed(1)
    monkeypatch.setattr(
        "patience._formats.records.random_deal", lambda: str(random.getrandbits(30))
    )
    monkeypatch.setattr(mixing, "_ENOUGH", (mixing._ENOUGH[0], 0))
    monkeypatch.setattr(mixing, "_SECONDS_BEFORE_SPARE", 600)


@pytest.fixture
def wait(monkeypatch):
    """It is noon until so many days are waited."""
    now = [time.mktime((2030, 6, 1, 12, 0, 0, 0, 0, -1))]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return lambda days: now.append(now.pop() + days * DAY)


def blunder(library, deal=2, moves=("1", "2")):
    """By default, the second card takes an empty stair. A later game takes it off the table."""
    library.options["ask"] = "off"
    play(library, Record.from_deal(stairs.GAME, deal), *moves)
    play(library, Record.from_deal(stairs.GAME, 1000 + deal), "1")
    library.store.try_to_write("UPDATE games SET started_at = id, played_at = id")


def served(address="/puzzles/stairs", count=5):
    tab = Tab(address)
    return [tab.view.details[0], *(tab.press("Next").details[0] for _ in range(count - 1))]


def own_puzzle(waiting=1):
    tab = Tab("/puzzles/stairs")
    for _ in range(4 * waiting):  # Each may be passed over three times.
        if tab.view.details[0] == OWN:
            return tab
        tab.press("Next")
    raise AssertionError("it did not come")


def test_the_theme_is_held_back_and_both_a_miss_and_a_solve_are_explained(library):
    blunder(library)
    tab = own_puzzle()
    assert SPACE.title not in tab.view.message.text
    assert tab.press("Theme").rows[0].detail == SPACE.text
    tab.press("Close")
    reason = tab.controller.screen.state.judge(["2"]).text
    _, first, _ = tab.type("2").message  # The reason would give the second try away.
    assert (SPACE.title in first, SPACE.text in first, reason in first) == (True, True, False)
    stray = tab.type("x")
    assert (stray.message.text, stray.refused, len(stray.notices)) == (first, True, 1)
    assert reason in tab.type("2").message.text
    title, last, _ = tab.type("1").message
    assert (title, SPACE.title in last, reason in last) == ("Solved", True, True)


def test_a_miss_returns_at_growing_intervals_and_the_player_is_told(library, wait):
    blunder(library)
    assert "Puzzles tomorrow" in own_puzzle().press("Answer").message.text
    for days, told in (1, "in 3 days"), (3, "in 7 days"), (7, "in 21 days"), (21, "not come back"):
        wait(days - 0.6)  # The evening before.
        assert OWN not in served()
        wait(0.6)
        assert told in own_puzzle().type("1").message.text
    wait(1000)
    assert OWN not in served()


def test_a_later_miss_starts_again_and_a_clean_solve_is_the_end(library, wait):
    blunder(library)
    own_puzzle().type("2")
    wait(1)
    own_puzzle().type("1")
    wait(3)
    assert "tomorrow" in own_puzzle().type("2").message.text
    assert "come" not in Tab("/example/stairs/height").type("1").message.text.lower()
    wait(1)
    assert served().count("deal 11") == 0


@pytest.mark.parametrize("way", ["again", "undo", "close", "retry", "other tab", "other tab first"])
def test_nothing_erases_a_miss(library, wait, way):
    blunder(library)
    tab, other = own_puzzle(), own_puzzle()
    if way == "other tab first":
        other.type("1")
    tab.type("2")
    if way == "undo":
        assert tab.send("undo").refused
    elif way == "close":
        tab.press("Close")
        tab.send("open", "/example/stairs/space")
    elif way == "retry":
        tab = Tab("/retry/1")
    elif way == "other tab":
        tab = other
    message = tab.type("1").message
    assert (message.title, "tomorrow" in message.text) == ("Solved", True)
    wait(1)
    assert "missed this before" in own_puzzle().view.message.text


def test_misses_and_their_dates_move_to_another_machine(library, wait, monkeypatch, tmp_path):
    def take(lines):
        with closing(Store()) as store:
            import_games(store, [("file", lines)], problems.append)

    blunder(library)
    own_puzzle().type("2")
    Tab("/example/stairs/height").press("Answer")  # No saved game has this position.
    problems = []
    earlier = list(export_games(problems.append))
    wait(1)
    own_puzzle().type("1")
    later = list(export_games(problems.append))
    monkeypatch.setenv("PATIENCE_HOME", str(tmp_path / "new"))
    for lines in earlier, later, earlier:
        take(lines)
    Tab(ask="off")
    puzzles = served()
    assert ("deal 11" in puzzles, OWN in puzzles, problems) == (True, False, [])
    wait(3)
    tab = own_puzzle(waiting=2)
    assert "missed this before" in tab.view.message.text
    assert "in 7 days" in tab.type("1").message.text
    take([later[0].replace('"played": "2"', '"played": "x"')])
    assert "line 1: a missed exercise cannot be read" in problems[0]


def test_an_attempt_that_is_left_before_its_verdict_is_judged_on_return(library, monkeypatch):
    blunder(library)
    tab = own_puzzle()
    monkeypatch.setattr(tab.controller.searcher, "start", lambda *_, **__: None)
    tab.type("2")
    assert (tab.send("undo").board.number, tab.view.message.title) == (2, "Checking")
    tab.press("Close")
    view = Tab("/puzzles/stairs").view
    assert (view.details, view.message.title) == ([OWN, "move 1"], "Not that")


def test_no_one_reflex_solves_most_of_a_greedy_players_puzzles(library):
    library.options["ask"] = "off"
    for row in patience.evaluate("greedy", "four-seasons", [3, 6], jobs=1).rows:
        play(library, seasons(row["deal"]), *row["moves"])
    play(library, seasons(7), "d")
    tab, dealing_solves = Tab("/puzzles/four-seasons"), Counter()
    for _ in range(4):
        verdict = tab.controller.screen.state.judge(["d"])
        dealing_solves[tab.view.details[1] in ("deal 3", "deal 6")] += not verdict.grade
        tab.press("Answer")
        tab = Tab("/puzzles/four-seasons")  # The mix outlasts a sitting.
    assert 0 < dealing_solves[True] <= dealing_solves.total() <= 2


def test_a_fresh_position_is_where_the_mistake_leaves_the_better_line():
    tab = Tab("/drill/golf/long-chains")
    for _ in range(5):
        mistake = tab.controller.screen._mistake
        assert mixing.moves_in(mistake.played)[0] != mistake.better[0]
        tab.press("Next")


def test_an_answer_that_decides_nothing_still_solves():
    tab = Tab("/drill/klondike/look-first")
    assert tab.type("d").message.title == "Solved"


def test_no_step_of_the_answer_is_blamed_though_the_coach_has_second_thoughts():
    state = Record.from_deal(stairs.GAME, 2).start().after("1")
    second_thought = state.judge(["2"])
    answer = replace(second_thought, better=("2", state.after("2").legal_moves()[0]))
    assert second_thought.grade
    assert searches.judgement(state, ["2"], answer) is None
    assert searches.judgement(state, answer.better, answer).grade is None


def test_a_drill_of_a_rare_theme_falls_back_on_the_principles_position_once(monkeypatch):
    monkeypatch.setattr(mixing, "_SECONDS_BEFORE_SPARE", -1)
    first, *later = served("/drill/stairs/height", 3)
    assert (first, "deal 11" in later) == ("deal 11", False)


@pytest.mark.parametrize("drill", ["klondike/kings?rules=draw-3", "freecell/keep-down"])
def test_the_rarest_themes_have_spares_and_the_untried_come_first(monkeypatch, drill):
    monkeypatch.setattr(mixing, "_SECONDS_BEFORE_SPARE", -1)
    first, second = (Tab(f"/drill/{drill}").press("Answer", "Next") for _ in range(2))
    assert first.details[0] in ("draw-3", "cells=2")
    assert first.details != second.details


def test_statistics_rank_the_principles_and_a_drill_begins_with_your_own(library):
    blunder(library, 12, ("1", "2", "2"))
    blunder(library)
    blunder(library, 10)
    tab = Tab("/statistics")
    assert tab.view.content["costliest"] == []
    ((_, rows),) = tab.press("Review 5 games").content["costliest"]
    assert [(row.title, row.detail[:8]) for row in rows] == [
        (SPACE.title, "2 graded"),
        (HEIGHT.title, "1 graded"),
    ]
    assert [button.label for button in tab.view.buttons] == ["Drill", "Close"]
    deals = []
    for command in rows[0].buttons[0].command, *[("next",)] * 3:
        assert SPACE.title in tab.send(*command).message.text
        deals.append(tab.view.details[0])
    assert sorted(deals[:2]) == ["deal 10", "deal 2"]
    assert len({*deals, "deal 12"}) == 5


def test_release_2s_reviews_keep_their_figures_and_gain_new_reasons(home, database, monkeypatch):
    shutil.copytree(ROOT / "tests/release_2/samples", home)
    with closing(sqlite3.connect(database)) as connection:
        old, _ = (json.loads(text) for (text,) in connection.execute("SELECT review FROM reviews"))
        connection.execute("UPDATE reviews SET deep = 1, review = replace(review, 'With', 'OLD')")
        connection.execute("UPDATE exercises SET remark = replace(remark, 'With', 'OLD')")
        connection.commit()
    puzzle = Tab("/puzzles/blackjack-square")
    assert (puzzle.view.details, puzzle.press("Answer").message.text.count("OLD")) == (
        ["deal 1", "move 2"],
        0,
    )
    tab = Tab("/review/2")
    review, record = tab.view.timeline.review, tab.controller.library.find(2).record
    assert (review.accuracy, list(review.costs)) == (old["accuracy"], old["costs"])
    states = History.of(record).states()
    for remark, then in zip(review.remarks, old["remarks"], strict=True):
        assert (remark.number, remark.grade) == (then["number"], then["grade"])
        assert remark.principle == states[remark.number - 1].judge([remark.played]).principle
        assert "OLD" not in remark.text
    monkeypatch.delattr(searches, "review")  # It is stored again, and still as a deep one.
    assert Tab("/review/2").send("deepen").timeline.review == review
