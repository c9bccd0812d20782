import itertools
import json
import pickle
import random
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import numpy as np
import pandas as pd
import pytest
from driver import TIMEOUT, exit_status, refusal, run, spawn

import patience
from patience._api import players, system
from patience._api.apart import Limits, SeatApart
from patience._api.referee import Referee
from patience._contract.game import Strategy
from patience._formats.files import MB
from patience._formats.records import read_records
from patience._games import GAMES
from patience._survey.summaries.figures import paired_rates

SQUARE, SEASONS = "blackjack-square", "four-seasons"


def first(game):
    return game.legal_moves()[0]


def games(result):
    return [(row["deal"], row["moves"]) for row in result.rows]


def test_rows_are_records_and_load_into_pandas():
    result = patience.evaluate("greedy", SQUARE, [9, np.int64(3), "ms40000", "#9"])
    table = pd.DataFrame(result.rows)
    assert list(table["deal"]) == ["9", "3", "ms40000"]
    assert list(table["score"]) == [patience.load_game(row).score for row in result.rows]
    assert (result.mean_score, result.win_rate) == (table["score"].mean(), table["won"].mean())
    margin = 1.96 * table["score"].sem()
    expected = result.mean_score - margin, result.mean_score + margin
    assert result.mean_score_interval == pytest.approx(expected, abs=0.001)
    assert pickle.loads(pickle.dumps(result)).rows == result.rows


@pytest.mark.parametrize("name", [SQUARE, SEASONS])
def test_the_players_game_is_a_sample_that_holds_nothing_true(name):
    truth, turns = patience.new_game(name, deal=7), []

    def spy(game):
        assert (game.key, game.moves) == (truth.key, truth.moves)
        assert game.deal is None
        expected = truth.sample(truth.unseen)
        assert pickle.loads(pickle.dumps(game)).record == game.copy().record == expected.record
        for earlier in game._history.states()[:-1] if game.unseen > 9 else ():
            assert earlier != earlier.with_deck(truth._deal.deck)  # Nor among its private parts.
        turns.append(move := first(game))
        truth.play(move)
        game.play(move)  # It may do as it likes with its own game.
        return move if len(turns) < 15 else None

    (row,) = patience.evaluate(spy, name, [7]).rows
    assert (row["ending"], row["moves"]) == ("resigned", turns[:14]), row["reason"]


def stubborn(game):
    while True:
        with suppress(BaseException):
            try:
                while True:
                    time.sleep(0.01)
            except:  # noqa: E722
                pass


@pytest.mark.parametrize(
    ("fault", "ending", "reason"),
    [
        (lambda game: 99, "illegal move", "'99': 99 is out of range"),
        (lambda game: {}, "illegal move", "not a whole number"),
        (lambda game: 1 / 0, "exception", "division by zero (test_evaluate.py, line"),
        (lambda game: sys.exit(), "exception", "SystemExit"),
        (lambda game: None, "resigned", "no move"),
    ],
)
def test_a_fault_ends_one_game_with_its_reason(fault, ending, reason):
    turn = itertools.count()
    result = patience.evaluate(lambda g: (fault if next(turn) == 2 else first)(g), SQUARE, [1, 2])
    ended = [(row["ending"], len(row["moves"])) for row in result.rows]
    assert ended == [(ending, 2), ("finished", 16)]
    assert reason in result.rows[0]["reason"]
    assert f"{ending} in 1 game; on deal 1" in repr(result)


@pytest.mark.parametrize("player", [lambda game: time.sleep(1000), stubborn])
def test_the_time_limit_ends_each_game_and_leaves_no_trace(player):
    handler = signal.getsignal(signal.SIGALRM)
    rows = patience.evaluate(player, SQUARE, [1, 2], time_limit=0.05).rows
    assert [row["reason"] for row in rows] == ["a move took more than 0.05 s"] * 2
    assert (signal.getsignal(signal.SIGALRM), sys.exception()) == (handler, None)


def test_a_loop_is_stopped_off_the_main_thread_too():
    with ThreadPoolExecutor() as threads:
        result = threads.submit(patience.evaluate, stubborn, SQUARE, [1], time_limit=0.05).result()
    assert result.rows[0]["ending"] == "time limit"


def test_a_player_apart_is_stopped_inside_compiled_code():
    result = patience.evaluate(lambda game: sum(iter(int, 1)), SQUARE, [1], jobs=2, time_limit=0.1)
    assert result.rows[0]["ending"] == "time limit"


@pytest.mark.skipif(not system.LIMITS_MEMORY, reason="only Linux tells")
def test_a_player_apart_is_ended_before_the_machine_runs_out_of_memory(monkeypatch):
    def hog(game):
        return (b"x" * 300 * MB, time.sleep(1000)) if game.moves else "1"

    monkeypatch.setattr(system, "machine_memory", lambda: [200 * MB, 8000 * MB])
    player = players.from_function(hog, apart=True)
    with closing(SeatApart(player, Limits(TIMEOUT), print)) as seat:
        row = Referee("hog", SQUARE, None).play(seat, "1")
    assert (row["ending"], row["moves"]) == ("memory limit", ["1"])


def test_an_endless_shuffle_ends():
    moves = itertools.chain(["m h f", "m w1 f"], itertools.cycle(["m w2 w1", "m w1 w2"]))
    (row,) = patience.evaluate(lambda game: next(moves), SEASONS, [2]).rows
    assert (row["ending"], len(row["moves"])) == ("endless shuffle", 42)
    plan = ["m h f", "m w1 f", *["m w2 w1", "m w1 w2"] * 10**5]
    (row,) = patience.evaluate(lambda game: plan, SEASONS, [2]).rows
    assert (row["ending"], row["moves"]) == ("endless shuffle", [])


def test_a_player_may_return_a_plan_or_anything_that_the_prompt_takes():
    plans = iter([("h f", "w1 f"), "run w2 w1", []])
    (row,) = patience.evaluate(lambda game: next(plans), SEASONS, [2]).rows
    assert row["moves"] == ["m h f1", "m w1 f2", "m w2 w1"]


def test_a_closure_plays_the_same_games_in_other_processes():
    choose, before = random.choice, random.getstate()
    here, there = (
        patience.evaluate(lambda game: choose(game.legal_moves()), SQUARE, "1-3,8", jobs=jobs)
        for jobs in (1, 2)
    )
    assert games(here) == games(there)
    assert len({tuple(moves) for _, moves in games(here)}) == 4
    assert random.getstate() == before


def test_a_script_needs_no_main_guard(tmp_path):
    (tmp_path / "script.py").write_text(
        "import patience\n"
        "def first(game): return game.legal_moves()[0]\n"
        f"print(patience.evaluate(first, {SQUARE!r}, range(1, 4), jobs=2).mean_score)\n"
    )
    printed = subprocess.check_output([sys.executable, tmp_path / "script.py"], text=True)
    assert float(printed) == patience.evaluate(first, SQUARE, range(1, 4)).mean_score


def test_our_players_rank_as_they_should_and_a_comparison_is_paired():
    deals = range(1, 21)
    at_random, greedy, coach = (
        patience.evaluate(player, SQUARE, deals) for player in ("random", "greedy", "coach")
    )
    assert coach.rows[0]["moves"] == list(patience.coach(patience.new_game(SQUARE, deal=1)).moves)
    assert greedy.compare(at_random).mean_score_interval[0] > 0
    lead = coach.compare(greedy)
    assert lead.win_rate_interval[0] > 0
    assert lead.win_rate == pytest.approx(coach.win_rate - greedy.win_rate)
    backwards = patience.evaluate("greedy", SQUARE, reversed(deals))
    assert greedy.compare(backwards).mean_score_interval == (0, 0)
    with pytest.raises(patience.InputError, match="the same deals"):
        greedy.compare(patience.evaluate("greedy", SQUARE, [1]))


def test_the_greedy_player_never_goes_round_in_circles():
    rows = patience.evaluate("greedy", SEASONS, range(1, 6)).rows
    assert {row["ending"] for row in rows} <= {"finished", "resigned"}


def test_the_paired_interval_of_win_rates_covers_the_truth():
    draws = np.random.default_rng(1).multinomial(50, [0.15, 0.05, 0.8], size=2000)
    intervals = (paired_rates(gains, losses, 50) for gains, losses, _ in draws)
    assert 0.94 < np.mean([low < 0.1 < high for low, high in intervals]) < 0.98


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"player": "best"}, "ours are random, greedy, strategy, coach"),
        ({"player": 5}, "must be a function"),
        ({"player": lambda game, lock=threading.Lock(): 1, "jobs": 2}, "use jobs=1"),  # noqa: B008
        ({"deals": 100}, "must be a range"),
        ({"deals": range(5)}, "start at 1"),
        ({"deals": []}, "no deals"),
        ({"deals": range(1, 10**30)}, "at most"),
        ({"deals": "100,200"}, "could mean"),
        ({"jobs": 0}, "1 or more"),
        ({"rules": {}}, "rule set's name"),
    ],
)
def test_bad_arguments_are_refused(arguments, cause):
    with pytest.raises(patience.InputError, match=cause):
        patience.evaluate(**{"player": first, "name": SQUARE} | arguments)


@pytest.fixture
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "helper.py").write_text("SPOT = 0")
    (tmp_path / "mine.py").write_text(
        "import os\n"
        "from helper import SPOT\n"
        "def loud(game):\n"
        "    print('thinking' * 1000)\n"
        "    return game.legal_moves()[SPOT]\n"
        "def hog(game): bytearray(300 * 10**6)\n"
        "def deadly(game):\n"
        "    if not game.moves and str(game.piles['deal'][0]) == 'JD': os._exit(1)\n"
        "    return game.legal_moves()[0]\n"
    )
    (tmp_path / "slip.py").write_text("\ndef choose(game:\n")
    (tmp_path / "needy.py").write_text("import no_such_module\n")
    return tmp_path / "mine.py"


def test_the_command_sets_a_player_beside_ours_and_writes_its_records(mine):
    mine.with_name("games.jsonl").write_text('{"player": "an earlier one"}\n')
    done = run("evaluate", "mine.py:loud", SQUARE, "--deals=1,5-6", "--out=games.jsonl", "--json")
    ours, *others = json.loads(done.stdout)["players"]
    expected = patience.evaluate(first, SQUARE, [1, 5, 6])
    assert (ours["mean_score"], ours["endings"]) == (expected.mean_score, {"finished": 3})
    assert [other["player"] for other in others] == players.ours(GAMES[SQUARE], None)
    assert others[-1]["lead"]["mean_score"] < 0
    assert sorted((r.deal, list(r.moves)) for r in read_records("games.jsonl")) == games(expected)
    assert "thinking" in done.stderr
    assert "Only the first 100,000 bytes that it printed are shown" in done.stderr


def test_a_player_that_kills_its_process_loses_that_game_alone(mine):
    done = run("evaluate", "mine.py:deadly", SQUARE, "--deals", "1-3", "--json", "--against")
    assert json.loads(done.stdout)["players"][0]["endings"] == {"crash": 1, "finished": 2}


@pytest.mark.skipif(not system.LIMITS_MEMORY, reason="only Linux enforces it")
def test_the_command_takes_a_memory_limit(mine):
    done = run("evaluate", "mine.py:hog", SQUARE, "--deals=1", "--memory=200", "--against")
    assert "memory limit in 1 game" in done.stdout


def test_a_file_may_do_what_a_script_does(tmp_path):
    (tmp_path / "v2.final.py").write_text(
        "import multiprocessing, pickle, patience\n"
        "class Model: spot = 0\n"
        "def spot(_): return Model.spot\n"
        "def first(game): return game.legal_moves()[spot(0)]\n"
        "def choose(game):\n"
        "    pickle.loads(b'c__main__\\nModel\\n)R.')\n"
        "    with multiprocessing.get_context('spawn').Pool(1) as pool: pool.apply(spot, [0])\n"
        f"    return patience.evaluate(first, {SQUARE!r}, [1], jobs=2).rows[0]['moves']\n"
        "if __name__ == '__main__': input()\n"
    )
    player = f"{tmp_path}/v2.final.py:choose"
    done = run("evaluate", player, SQUARE, "--deals=1", "--time-limit=999", "--json", "--against")
    assert json.loads(done.stdout)["players"][0]["endings"] == {"finished": 1}


def test_a_rival_that_cannot_be_loaded_spares_the_others(mine):
    rivals = "slip.py:choose", "greedy"
    done = run("evaluate", "random", SQUARE, "--deals=1", "--json", "--against", *rivals)
    assert (done.returncode, "slip.py, line 2" in done.stderr) == (2, True)
    assert [each["player"] for each in json.loads(done.stdout)["players"]] == ["random", "greedy"]


def test_the_strategy_player_follows_the_page_where_there_is_one(monkeypatch):
    page = Strategy((), "", lambda state, without: state.legal_moves()[:1])
    monkeypatch.setattr(type(GAMES[SQUARE]), "strategy", lambda game, rules: page)
    assert games(patience.evaluate("strategy", SQUARE, [4])) == games(
        patience.evaluate(first, SQUARE, [4])
    )
    page = None
    assert players.ours(GAMES[SQUARE], None) == ["random", "greedy", "coach"]
    with pytest.raises(patience.InputError, match="has no strategy page"):
        patience.evaluate("strategy", SQUARE)


def test_a_terminal_shows_progress_and_then_the_table():
    child = spawn("evaluate", "greedy", SQUARE, "--deals", "1-5", "--against", "random")
    child.expect(r"/5.*greedy")
    child.expect(r"Its lead over.*\s+random +\+")
    assert exit_status(child) == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["mine.py"], "as in mine.py:choose"),
        (["absent.py:choose"], "cannot read absent.py"),
        (["slip.py:choose"], "slip.py, line 2"),
        (["mine.py:choose"], "no function 'choose'"),
        (["needy.py:choose"], "No module named 'no_such_module' (needy.py, line 1)"),
        (["mine.py:loud", "--out", "mine.py"], "not from an evaluation"),
    ],
)
def test_the_command_names_what_is_wrong(mine, arguments, cause):
    before = mine.read_text()
    assert cause in refusal(run("evaluate", *arguments, SQUARE, "--deals", 1))
    assert mine.read_text() == before
