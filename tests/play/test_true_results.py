"""What is counted, and as what."""

import shutil
import sqlite3
import time
from contextlib import closing
from functools import cache

import pytest
from controlled import Tab
from driver import ROOT, answers, lines, refusal, run
from saved_games import IN_ORDER, best_line, play, report, seasons, square

from patience._play.library import Library
from patience._play.links import deal_address


@cache
def win(deal=2):
    return seasons(deal).start().coach().moves


def four_seasons(*typed, deal=2):
    return answers(run("four-seasons", "--deal", deal, stdin=lines(*typed)).stdout)


def results():
    return [(game["kind"], game["won"], game["moves"]) for game in reversed(report("history"))]


@pytest.mark.parametrize(
    "afterwards", [["u"], ["u"] * 40 + ["r"] * 40, ["u", "u", "hint", "check"]]
)
def test_a_win_stays_a_fair_win(afterwards):
    *_, farewell = four_seasons(*win(), *afterwards, "q")
    assert results() == [("fair", True, len(win()))]
    assert report("stats")[0]["streak"] == 1
    assert "resume" not in farewell


def test_another_move_after_a_win_begins_another_game(library, warnings):
    session = play(library, seasons(2), *win())
    for _ in win():
        session.undo()
    session.play(win()[0])  # The same move again only steps forward.
    session.play(next(move for move in session.state.legal_moves() if move != win()[1]))
    assert results() == [("fair", True, len(win())), ("assisted", False, 2)]
    assert warnings == ["Game 1 stays won, and this is another game."]


@pytest.mark.parametrize("advice", ["check", "hint", "show"])
def test_help_before_the_first_move_counts(advice):
    four_seasons(advice, "q")
    assert results() == []
    assert "counts as assisted" in four_seasons("d")[0]
    four_seasons("d", deal=3)
    assert results() == [("assisted", False, 1), ("fair", False, 1)]


def test_help_in_another_terminal_counts_for_a_game_that_is_already_dealt(library):
    session = library.deal(seasons(2))
    four_seasons("hint")
    session.play("d")
    assert results() == [("assisted", False, 1)]


def test_a_second_try_in_another_terminal_spoils_a_game_that_is_still_open(library):
    session = play(library, seasons(2), "d", "d")
    four_seasons("d", "d")
    session.play("d")
    assert results()[0] == ("fair", False, 3)
    run("resume", 2, stdin=lines("d", "d"))
    assert "playing on counts as assisted" in run("resume", 1).stdout
    session.play("d")
    assert results()[0] == ("assisted", False, 4)


def test_a_puzzle_from_an_unfinished_game_is_help_with_it(library):
    play(library, square(3), *IN_ORDER[:12])
    play(library, square(4), "1")
    assert "deal 3," in run("puzzles").stdout
    for game_id in 1, 2:
        run("resume", game_id, stdin="17")
    assert results() == [("assisted", False, 13), ("fair", False, 2)]


def test_looking_is_not_help():
    four_seasons("d", "look", "look w3", "unseen", "moves", "log", "d")
    assert results() == [("fair", False, 2)]


def test_a_resumed_game_goes_on_dealing_what_it_was_dealt():
    run("four-seasons", "--winnable", stdin="d")
    run("resume", stdin=lines("p", "d"))
    assert [(game["kind"], game["verdict"]) for game in report("history")] == [
        ("winnable-deal", "winnable")
    ] * 2


def test_a_restart_is_another_game_and_spoils_the_first_only_by_seeing_more():
    opening, *_, restarted, _, _ = four_seasons("d", "d", "restart", "d")
    assert opening.endswith(restarted.partition("\n")[2])
    run("resume", 1, stdin="d")
    assert results() == [("fair", False, 3), ("repeated", False, 1)]
    run("resume", 2, stdin=lines("d", "d", "d"))
    run("resume", 1, stdin="d")
    assert results() == [("assisted", False, 4), ("repeated", False, 4)]


def test_back_opens_a_winnable_position_and_leaves_the_loss_as_it_was():
    *_, back, check, again, _ = four_seasons(*["d"] * 46, "back", "check", "back")
    kept = report("history")[0]["moves"]
    assert back.startswith(f"Back to move {kept},")
    assert (check[:8], again[:7]) == ("Winnable", "No need")
    assert results() == [("fair", False, 46), ("assisted", False, kept)]
    assert 0 < kept < 46


def test_back_and_show_say_when_the_deal_was_lost():
    _, _, back, show, _ = four_seasons("d", "back", "show", deal=76)
    assert back == show == "Error: there was never a way to win with these cards\n"


def test_back_in_a_game_of_points_is_to_the_last_chance_of_par(library):
    states = play(library, square(3), *IN_ORDER).history.states()
    kept = Tab("/game/1").send("back").board.number
    assert states[kept].solve().score >= 30 > states[kept + 1].solve().score


def test_show_plays_a_win_that_is_not_the_players():
    _, _, shown, _ = four_seasons("d", "show")
    assert "Move 2 of" in shown
    assert "You won" in shown
    assert results() == [("assisted", False, 1)]


@pytest.mark.parametrize(("number", "kind"), [(0, "repeated"), (5, "assisted")])
def test_play_from_any_move(library, number, kind):
    play(library, square(3), *IN_ORDER)
    run("resume", 1, "--from", number, stdin="17")
    assert results() == [("fair", False, 16), (kind, False, number + 1)]
    assert "the game is over here" in refusal(run("resume", 1, "--from", 16))


def test_the_clock_leaves_out_time_away(library, monkeypatch):
    now = [0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    session = library.deal(seasons())
    for wait, action in (7, "d"), (3600, "d"), (5, None):
        now[0] += wait
        session.play(action) if action else library.close()
    now[0] += 86400
    session = Library().open()
    now[0] += 2
    session.play("d")
    assert report("history")[0]["seconds"] == 7 + 180 + 5 + 2


def test_personal_bests_are_among_games_of_one_kind(library):
    def bests(record, moves, **setup):
        tab = Tab(deal_address(record, **setup), finish="off")
        return tuple(line for line in tab.type(*moves).game.summary if "Personal" in line)

    assert bests(square(2), best_line(2)) == ()
    assert bests(square(1), best_line(1)) == (
        "Personal best: highest score, 50; longest streak, 2.",
    )
    assert bests(square(24), best_line(24), practice=True) == ()
    assert bests(square(3), IN_ORDER) == ()
    assert bests(seasons(2), win()) == ("Personal best: first win.",)
    assert "fewest moves" in bests(seasons(4), seasons(4).start().solve().moves)[0]


def test_a_long_game_is_kept_whole_across_its_pages(library):
    session = play(library, seasons(2), "m h f", "m w1 f")
    there, back = "m w2 w1", "m w1 w2"
    for _ in range(150):
        session.play(there, back, there)
        session.play(back)
    for _ in range(120):
        session.undo()
    for last in there, back:
        resumed, here = Library().open(1).history, session.history
        assert (resumed.line(), resumed.number) == (here.line(), here.number)
        session.play(last)


def test_each_spell_of_failed_saving_is_told(library, home, warnings, monkeypatch):
    monkeypatch.setattr(library.store.database, "_lock_wait", 0)
    monkeypatch.setattr("patience._store.database._LOCK_WAIT_SECONDS", 0)
    session = play(library, seasons(), "d")
    for _ in range(2):
        with closing(sqlite3.connect(home / "games.sqlite3")) as rival:
            rival.execute("BEGIN IMMEDIATE")
            session.play("d")
            session.play("d")
            assert session.game_id is None
        session.play("d")
    assert [warning.split(":")[0] for warning in warnings] == [
        "This game is not being saved",
        "Saving works again",
    ] * 2
    assert results() == [("fair", False, 7)]


@pytest.mark.parametrize(
    "last_step", [lambda session: session.play("d"), lambda session: session.pause()]
)
def test_a_game_is_saved_anew_if_its_folder_goes(library, home, warnings, last_step):
    session = play(library, seasons(), "d", "d")
    shutil.rmtree(home)
    last_step(session)
    assert results() == [("fair", False, session.history.number)]
    assert "had gone from" in warnings[0]


def test_resuming_and_quitting_leaves_an_old_database_as_it_was(home, database):
    home.mkdir()
    shutil.copy(ROOT / "tests/saving/samples/database-1.sqlite3", database)
    before = database.read_bytes()
    assert "Saved as game" in run("resume", stdin="q").stdout
    assert (database.read_bytes(), list(home.glob("*backup"))) == (before, [])
