"""Surveys that are run, stopped, killed and started again."""

import json
import os
import re
import signal

import hardship
import psutil
import pytest
from driver import TIMEOUT, exit_status, refusal, run, spawn
from saved_games import report, square
from surveys import deadly, deals, results, start, wait_for_results

from patience._formats.records import read_records

ENDLESS = ("blackjack-square", "--deals", "1-1,000,000,000", "--jobs", 2, "--out")


def test_each_line_is_the_solvers_answer_and_a_record(out):
    summary = report("survey", "blackjack-square", "--deals", "1-6", "--moves", "--out", out)
    assert deals(out) == [1, 2, 3, 4, 5, 6]
    best = [square(line["deal"]).start().solve().score for line in results(out)]
    assert [line["score"] for line in results(out)] == best
    assert [game.end().score for game in read_records(out)] == best
    assert (summary["deals"], summary["mean"]) == (6, sum(best) / 6)


@pytest.mark.parametrize(("game", "key"), [("blackjack-square", "score"), ("four-seasons", "won")])
def test_the_coach_can_be_surveyed(out, game, key):
    summary = report("survey", game, "--deals", 3, "--coach", "--out", out)
    assert results(out)[0][key] == report("coach", game, "--deal", 3)[key]
    assert (summary["player"], summary["deals"]) == ("coach", 1)


def test_a_killed_survey_goes_on_and_counts_each_deal_once(out):
    with start(*ENDLESS, out) as process:
        wait_for_results(process, out)
        assert "another survey is writing" in refusal(run("survey", *ENDLESS, out))
        process.kill()
        # The pipes close only when its workers have gone.
        assert process.communicate(timeout=TIMEOUT) == ("", "")
    kept = out.read_bytes().splitlines(keepends=True)[:8]
    out.write_bytes(b"".join(kept) + b'{"deal": "9", "game": "blackj')
    earlier = {int(json.loads(line)["deal"]) for line in kept}

    summary = report("survey", "blackjack-square", "--deals", "1-12", "--out", out)
    assert summary["deals"] == 12
    assert deals(out) == sorted(earlier | set(range(1, 13)))
    assert out.read_bytes().startswith(b"".join(kept))


def test_ctrl_c_stops_it_in_one_line(out):
    with start(*ENDLESS, out) as process:
        wait_for_results(process, out)
        os.killpg(process.pid, signal.SIGINT)
        _, errors = process.communicate(timeout=TIMEOUT)
    assert process.returncode == 130
    (line,) = errors.splitlines()
    assert "same command" in line
    assert len(deals(out)) == len(set(deals(out))) > 0


def test_a_killed_worker_is_replaced_and_loses_no_deal(out):
    with start("blackjack-square", "--deals", "1-100", "--jobs", 1, "--out", out) as process:
        wait_for_results(process, out)
        (worker,) = psutil.Process(process.pid).children()
        worker.kill()
        _, errors = process.communicate(timeout=TIMEOUT)
    assert process.returncode == 0
    assert errors == "A worker died; its deals will be tried again at the end.\n"
    assert deals(out) == list(range(1, 101))


def test_a_deal_that_kills_its_workers_is_left_out_until_it_can_be_done(out, tmp_path):
    survey = ("survey", "blackjack-square", "--deals", "1-20", "--jobs", 2, "--out", out)
    environment = deadly(tmp_path, "deal == 3")
    done = run(*survey, env=environment)
    assert (done.returncode, deals(out)) == (0, [1, 2, *range(4, 21)])
    assert re.findall(r"Deal (\d+) kills .* is left out", done.stderr) == ["3"]
    assert "no deal could be finished" in run(*survey, env=environment).stderr
    assert report(*survey)["deals"] == 20


def test_a_deal_that_kills_the_solver_is_unknown_and_can_be_retried(out, tmp_path):
    survey = ("survey", "four-seasons", "--rules", "wrap", "--deals", 6, "--out", out)
    done = run(*survey, "--json", env=deadly(tmp_path, "True"))
    assert "Deal 6 kills its worker" in done.stderr
    assert json.loads(done.stdout)["unknown"] == 1
    assert report(*survey, "--retry-unknown", "--time-limit", 100)["unknown"] == 0


def test_it_stops_if_every_worker_dies(out, tmp_path):
    done = run("survey", *ENDLESS, out, env=deadly(tmp_path, "True"))
    assert done.returncode == 2
    assert "every worker dies" in done.stderr


@pytest.mark.parametrize("command", [["survey"], ["evaluate", "greedy"]])
def test_a_full_disk_is_named_and_leaves_whole_lines(out, command):
    options = "blackjack-square", "--deals", "1-3", "--jobs", 1, "--out", out
    process = hardship.start(*command, *options, under=hardship.room_for(300))
    _, errors = process.communicate(timeout=TIMEOUT)
    assert process.returncode == 2
    assert re.fullmatch(r"patience: error: cannot use .*results.jsonl: file too large\n", errors)
    assert len(deals(out)) in (1, 2)  # Results are written as they come, in any order.
    assert out.read_text().endswith("}\n")
    assert os.listdir(out.parent) == [out.name]


def test_a_terminal_shows_the_running_estimate(out):
    child = spawn("survey", *ENDLESS, out)
    child.expect(r"/1000000000.*mean \d\d\.\d\d")
    child.sendintr()
    assert exit_status(child) == 130


def test_unknown_deals_are_retried_only_with_more_time(out):
    survey = ("survey", "four-seasons", "--rules", "wrap", "--out", out)
    report(*survey, "--deals", "6-7", "--jobs", 1, "--time-limit", 100)  # Two easy deals.
    first, second = results(out)
    unsolved = json.dumps(first | {"verdict": "unknown", "time_limit": 5})
    out.write_text(before := f"{unsolved}\n{json.dumps(second)}\n")

    assert report(*survey, "--deals", "6-7")["unknown"] == 1
    assert "raise --time-limit" in run(*survey, "--retry-unknown", "--time-limit", 5).stderr
    assert out.read_text() == before

    summary = report(*survey, "--retry-unknown", "--time-limit", 100)
    assert (summary["deals"], summary["unknown"]) == (2, 0)
    assert deals(out) == [6, 7]
    assert second in results(out)
    assert {line["verdict"] for line in results(out)} == {first["verdict"], second["verdict"]}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--deals", "9-3"], "runs backwards"),
        (["--deals", "0-3"], "start at 1"),
        (["--deals", "1,,3"], "not a range"),
        (["--deals", f"1-{10**19}"], "at most"),
        ([], "add --deals"),
        (["--deals", "1", "--jobs", "0"], "not a number from 1"),
        (["--deals", "1", "--plot", "odds.gif"], ".png, .svg or .pdf"),
        (["--deals", "1", "--plot", "absent/odds.png"], "folder does not exist"),
    ],
)
def test_bad_options_are_refused_before_any_work(out, options, cause):
    assert cause in refusal(run("survey", "four-seasons", "--out", out, *options))
    assert not out.exists()
