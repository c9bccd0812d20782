import re
from datetime import date, datetime, timedelta
from hashlib import sha256
from types import SimpleNamespace

import pytest
from controlled import Tab
from driver import exit_status, lines, refusal, run, spawn
from hypothesis import given
from hypothesis import strategies as st
from saved_games import IN_ORDER, SEASONS, SQUARE, best_line, play, report, seasons, square

from patience._formats.days import PICKED_YEARS, daily_deal, day_of, parse_day
from patience._formats.records import Record
from patience._games import GAMES
from patience._play.daily import Dailies
from patience._play.searches import Ruling

PICKED = [GAMES[name] for name in ("klondike", "freecell", "golf")]
DAYS = st.dates(date(1970, 1, 1))
LOST_DAY = "2027-01-12"


def todays_square():
    return square(f"{date.today():%Y%m%d}")


def coach_line(record):
    """To the end of the game, though the coach stops when it sees no hope."""
    moves = list(record.start().coach().moves)
    state = record.start().after(*moves)
    while not state.finished:
        moves.append(max(state.legal_moves(), key=lambda move: state.after(move).greedy_value()))
        state = state.after(moves[-1])
    return moves


def marks(view):
    days = (day for week in view.content["weeks"] for day in week if day and day.sign)
    return {day.number: day.sign for day in days}


def test_no_days_deal_ever_changes():
    first, end = date(PICKED_YEARS.start, 1, 1), date(PICKED_YEARS.stop, 1, 1)
    days = [first + timedelta(n) for n in range((end - first).days)]
    deals = " ".join(daily_deal(game, day) for game in PICKED for day in days)
    assert sha256(deals.encode()).hexdigest()[:16] == "66935e491fd767d1"
    assert daily_deal(PICKED[2], date(2051, 3, 1)) == daily_deal(PICKED[2], date(2027, 3, 1))
    assert daily_deal(SEASONS, date(2051, 3, 1)) == "20510301"


@pytest.mark.parametrize("game", PICKED, ids=lambda game: game.name)
def test_the_picked_deals_are_won_under_every_rule_set(game):
    for day in (date(2026, 1, 1) + timedelta(n) for n in range(0, 4000, 487)):
        for rules in game.rule_sets:
            start = Record.from_deal(game, daily_deal(game, day), rules).start()
            assert start.after(*start.solve(120).moves).won, (day, rules)


@given(DAYS, st.sampled_from([*PICKED, SEASONS]))
def test_a_deal_tells_its_day(day, game):
    assert parse_day(str(day)) == parse_day(f" {day.year}/{day.month}/{day.day}") == day
    assert day_of(game, deal := daily_deal(game, day), near=day) == day
    assert day_of(game, f"{deal}1", near=day) is None


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("golf --day 2027-02-29", "February 2027 has no day 29"),
        ("golf --day 2027-31-01", "has no month 31"),
        ("golf --day 01/03/2027", "write year, month and day, as in 2027-03-01"),
        ("coach golf --day 1969-12-31", "daily deals begin in 1970"),
        ("solve golf --day 2027-03-01 --daily", "not allowed with"),
        ("calendar golf --month March", "write year and month"),
    ],
)
def test_a_bad_day_is_refused_with_its_cause(arguments, cause):
    assert cause in refusal(run(*arguments.split()))


def test_a_picked_deal_is_called_winnable_only_under_the_rules_that_it_was_proved_for():
    day = next(day for n in range(1, 32) if daily_deal(PICKED[0], day := date(2027, 3, n))[8:])
    assert report("solve", "klondike", "--day", day)["verdict"] == "winnable"
    for rules in "draw-3", "passes=1":
        output = run("klondike", "--day", day, "--rules", rules, stdin="d").stdout
        assert ("2027, proved winnable" in output) == (rules == "draw-3")
    assert [(game["kind"], game["verdict"]) for game in report("history")] == [
        ("repeated", None),
        ("winnable-deal", "winnable"),
    ]


def test_a_picked_deal_gives_its_date_to_share_and_survives_a_move(home, tmp_path):
    day = next(day for n in range(1, 32) if daily_deal(PICKED[2], day := date(2027, 3, n))[8:])
    tab = Tab()
    tab.controller.library.today = lambda: day
    tab.press("Golf")
    view = tab.type(*tab.session.state.solve().moves)
    assert re.match(
        rf"Golf \(standard\) daily {day}: I won in [\d:]+; the coach", view.game.to_share
    )
    exported, other = run("export", "--all"), {"PATIENCE_HOME": str(tmp_path / "other")}
    assert (exported.stderr, run("import", "-", stdin=exported.stdout, env=other).stderr) == (
        "",
        "",
    )
    listed = run("calendar", "golf", "--month", "2027-03", "--describe", env=other).stdout
    assert re.search(rf"{day.day} March 2027(, today)?: won \(standard\)", listed)


def test_on_a_lost_day_doing_as_well_as_the_coach_wins():
    idle = ["d"] * 46 + ["up"]
    output = run("four-seasons", "--day", LOST_DAY, stdin=lines(*idle)).stdout
    assert re.search(r"No play could win, so doing .* You fell \d+ short", output)
    assert "I won the day" not in output
    assert "12+" in run("calendar", "--month", "2027-01").stdout
    output = run("four-seasons", "--day", LOST_DAY, stdin=lines(*coach_line(seasons(20270112))))
    assert re.search(f"daily {LOST_DAY}: .*repeated.* so I won the day", output.stdout)
    assert "12*" in run("calendar", "--month", "2027-01").stdout


def test_a_day_that_was_won_against_a_weaker_coach_stays_won_on_another_machine(library, tmp_path):
    play(library, seasons(20270112), *["d"] * 46)
    while not library.session.state.finished:
        library.session.play(*library.session.state.hint().moves)
    assert library.session.state.score < seasons(20270112).start().coach().score
    Dailies(library, SEASONS).note(seasons(20270112), Ruling("lost", 1, False))
    other = {"PATIENCE_HOME": str(tmp_path / "other")}
    run("import", "-", stdin=run("export", "--all").stdout, env=other)
    assert "12*" in run("calendar", "four-seasons", "--month", "2027-01", env=other).stdout


def test_the_calendar_rules_on_days_that_ended_unseen_and_a_winnable_one_needs_the_win(library):
    for record in seasons(20270112), seasons(20270102):  # The coach loses both.
        play(library, record, *coach_line(record))
    play(library, seasons(20270105, "wrap"), "d")
    tab = Tab("/calendar/four-seasons?month=2027-01")
    assert marks(tab.view) == {2: "✓", 5: "…", 12: "★"}
    assert tab.send("play", "2027-01-05").details == ["wrap", "deal 20270105", "move 1"]


def test_the_calendar_stops_at_the_first_day_and_the_last():
    tab = Tab("/calendar/golf?month=1970-01", "terminal")
    assert tab.keys("left up p").content["month"] == "Golf, January 1970"
    tab.send("month", "9999-12")
    assert "The deal of 29 December 9999" in tab.keys("n" + " down" * 6 + " enter").message.text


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
    score = todays_square().start().after(*IN_ORDER).score
    coach = todays_square().start().coach().score
    share = rf"I scored {score} in \d:\d\d; the coach scored {coach}\."
    assert re.search(f"^Blackjack Square daily {date.today()}: {share}$", output, re.MULTILINE)
    assert output.endswith(f"Score: {score}\n")


def test_the_line_to_share_owns_up_to_a_second_try_that_is_not_saved(library):
    play(library, todays_square(), "1")
    output = run("blackjack-square", "--daily", "--no-save", stdin=lines(*IN_ORDER)).stdout
    assert " (repeated); the coach" in output


def test_the_streaks_are_of_days_finished_on_the_day(library, monkeypatch):
    today = date(2027, 1, 13)

    def finish(record, *moves, begun=0, ended=0):
        """So many days after its own."""
        day = parse_day(record.deal)
        then = datetime.fromisoformat(f"{day + timedelta(ended)} 12:00").timestamp()
        monkeypatch.setattr("patience._store.saver.time", SimpleNamespace(time=lambda: then))
        library.today = lambda: day + timedelta(begun)
        play(library, record, *moves)
        library.today = lambda: today

    finish(square(20270109), *IN_ORDER)
    finish(square(20270110), *IN_ORDER, begun=-1)
    finish(square(20270110), *IN_ORDER, ended=2)
    finish(square(20270111), *IN_ORDER, ended=1)
    finish(square(20270112), *best_line(20270112))
    assert Dailies(library, SQUARE).standing() == (None, False, 2, 1)
    finish(square(20270113), *best_line(20270113))
    assert Dailies(library, SQUARE).standing() == (6, True, 3, 2)

    finish(lost := seasons(20270112), *coach_line(lost))
    Tab("/calendar/four-seasons?month=2027-01")
    assert Dailies(library, SEASONS).standing() == (None, False, 1, 1)
