import re
from datetime import date, datetime, timedelta
from types import SimpleNamespace

from driver import exit_status, lines, run, spawn
from saved_games import IN_ORDER, SQUARE, play, report, square

from patience._formats.deals import daily_deal


def test_a_terminal_goes_on_with_todays_game_and_a_pipe_starts_from_the_top():
    for left in 45, 44:
        with spawn("four-seasons", "--daily") as child:
            child.expect_exact("\n=> ")
            child.send("d\rq\r")
            assert exit_status(child) == 0
            assert f"{left} in hand" in child.before
    run("four-seasons", "--daily", stdin="d")
    assert [(game["kind"], game["moves"]) for game in report("history")] == [
        ("repeated", 1),
        ("fair", 2),
    ]


def test_the_line_to_share_has_the_coachs_result_and_no_card():
    output = run("blackjack-square", "--daily", stdin=lines(*IN_ORDER)).stdout
    score = square(daily_deal()).start().after(*IN_ORDER).score
    coach = square(daily_deal()).start().coach().score
    share = rf"I scored {score} in \d:\d\d; the coach scored {coach}\."
    assert re.search(f"^Blackjack Square daily {date.today()}: {share}$", output, re.MULTILINE)
    assert output.endswith(f"Score: {score}\n")


def test_the_line_to_share_owns_up_to_a_second_try_that_is_not_saved(library):
    play(library, square(daily_deal()), "1")
    output = run("blackjack-square", "--daily", "--no-save", stdin=lines(*IN_ORDER)).stdout
    assert " (repeated); the coach" in output


def test_the_streak_is_of_days_finished_on_the_day(library, monkeypatch):
    def finish(days_ago, on_the_day=True, days_late=0):
        deal = f"{date.today() - timedelta(days_ago):%Y%m%d}"
        then = (datetime.now() - timedelta(days_ago - days_late)).timestamp()
        library.today = lambda: deal if on_the_day else ""
        monkeypatch.setattr("patience._store.saver.time", SimpleNamespace(time=lambda: then))
        play(library, square(deal), *IN_ORDER)
        del library.today

    finish(4)
    finish(2, days_late=1)
    finish(1)
    finish(3, on_the_day=False)
    finish(3, days_late=2)
    assert library.daily(SQUARE) == (None, 2)
    finish(0)
    assert library.daily(SQUARE) == (6, 3)
