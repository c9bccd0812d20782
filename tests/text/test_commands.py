"""The command line: its frame, and score, solve, coach and review."""

import json
import re
import subprocess
import sys
from importlib.metadata import version

import pytest
from driver import PATIENCE, ROOT, lines, refusal, run, run_unread

from patience import load_game, new_game, score_grid
from patience._cli import commands, main

TEST_DECK = ROOT / "examples/test-deck.txt"


def record(game, *moves, **options):
    game = new_game(game, **options)
    game.play(*moves)
    return game.record


def imported_by(*arguments, stdin=""):
    errors = run(*arguments, stdin=stdin, env={"PYTHONVERBOSE": "1"}).stderr
    modules = set(re.findall(r"^import '([\w.]+)'", errors, re.MULTILINE))
    assert "patience._cli" in modules
    return modules


def test_without_a_terminal_the_bare_command_lists_the_commands():
    done = run()
    assert done.returncode == 0
    assert all(f"\n  {name} " in done.stdout for name in commands())


def test_the_module_runs_and_gives_the_version():
    output = subprocess.check_output([sys.executable, "-m", "patience", "--version"], text=True)
    number = re.escape(version("patience-games"))
    assert re.fullmatch(rf"patience {number} \((compiled|interpreted) solver\)\n", output)


@pytest.mark.parametrize("name", commands())
def test_every_command_and_flag_is_in_the_reference(name, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([name, "--help"])
    reference = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    assert f"`patience {name}" in reference
    flags = set(re.findall(r"--[a-z-]+", capsys.readouterr().out))
    assert flags <= set(re.findall(r"--[a-z-]+", reference))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("fourseasons", "did you mean four-seasons?"),
        ("play", "run patience four-seasons"),
        ("--deal 3 four-seasons", "put the command first"),
        ("four-seasons --dea 3", "unrecognized arguments: --dea"),
        ("four-seasons --\x1b[2J", r"--\x1b[2J"),
        ("four-seasons --deal 0", "deal numbers start at 1"),
        ("four-seasons --deal 1 --winnable", "not allowed with"),
        ("four-seasons --rules easy", "use strict, wrap or classic"),
        ("four-seasons --deck no-such-file", "no-such-file"),
        ("four-seasons --tui", "leave out --tui to play in text"),
        ("--tui", "to play in text"),
        ("score AS", "not 1"),
        ("score AS XX", "'XX' is not a card"),
        ("solve four-seasons", "add --deal N"),
        ("solve four-seasons --deal 1 --time-limit nan", "not a number of seconds"),
        ("solve four-seasons --deal 1 --memory 99", "not a number from 100 to"),
        ("solve games.json --deal 1", "not 'games.json'"),
        ("solve 1", "patience export ID"),
        ("coach blackjack-square --deal 1 --rules wrap", "no rule set 'wrap'"),
        ("review", "no saved games"),
    ],
)
def test_a_bad_command_line_gets_one_line(arguments, cause):
    assert cause in refusal(run(*arguments.split()))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("x" * 40, "x" * 40),
        ("x" * 41, "x" * 40 + "..."),
        ("\N{GRINNING FACE}" * 40, r"\U0001f600" * 4 + "..."),
    ],
    ids=["fits", "cut", "cut between escapes"],
)
def test_a_refusal_quotes_only_the_start_of_a_long_word(typed, shown):
    assert f": '{shown}' is not a card" in refusal(run("score", "AS", typed))


def test_a_closed_pipe_is_no_error():
    done = run_unread("four-seasons", stdin=b"h\n")
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(("game", "move"), [("four-seasons", "d"), ("blackjack-square", "1")])
def test_a_game_waits_for_nothing_heavy(game, move):
    modules = imported_by(game, stdin=lines(move))
    assert not modules & {
        "textual",
        "rich",
        "dataclasses",
        "patience._engine.network",
        "patience._api",
    }
    assert not [name for name in modules if re.search("advisor|solver|coach", name)]


@pytest.mark.parametrize(
    "arguments",
    ["--help", "score AS KS", "solve blackjack-square --deal 1", "review", "history", "stats"],
)
def test_headless_commands_never_import_textual(arguments):
    assert "textual" not in imported_by(*arguments.split())


def test_score_points_out_a_repeated_card():
    done = run("score", "AS", "SA")
    assert done.stdout.endswith("Score: 1\n")
    assert "ace of spades is there more than once" in done.stderr


def test_score_itemises_a_hand_or_a_grid():
    assert run("score", "as", "10♥").stdout.endswith("10 points (blackjack)\nScore: 10\n")
    grid = record("blackjack-square", deal=1)["deck"][:16]
    result = json.loads(run("score", *grid, "--json").stdout)
    assert result["score"] == sum(hand["points"] for hand in result["hands"]) == score_grid(grid)
    assert result["hands"][4] == {
        "name": "Column 1",
        "cards": ["JD", "7H"],
        "total": 17,
        "points": 2,
    }


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        (
            "solve",
            [
                ["verdict", "moves", "seconds", "positions", "difficulty", "version"],
                ["score", "exact", "moves", "seconds", "positions", "difficulty", "version"],
            ],
        ),
        ("coach", [["won", "moves"], ["score", "moves"]]),
    ],
)
def test_json_answers_go_on_from_each_record(command, keys):
    records = [
        record("four-seasons", "m w4 f2", deck=TEST_DECK.read_text()),
        record("blackjack-square", 1, 17, deal=1),
    ]
    output = run(command, "-", "--json", stdin=lines(*map(json.dumps, records))).stdout
    results = [json.loads(line) for line in output.splitlines()]
    assert [list(result) for result in results] == keys
    seasons, square = games = [load_game(each) for each in records]
    for game, result in zip(games, results, strict=True):
        game.play(*result["moves"])
    assert seasons.won == (results[0].get("verdict") == "winnable" or results[0]["won"])
    assert (square.finished, square.score) == (True, results[1]["score"])


def test_each_answer_comes_before_the_next_record_is_read():
    with subprocess.Popen(
        [PATIENCE, "solve", "-", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as child:
        for deal, best in ((1, 50), (2, 41)):
            print(json.dumps(record("blackjack-square", deal=deal)), file=child.stdin, flush=True)
            assert json.loads(child.stdout.readline())["score"] == best


def test_solve_and_coach_answer_in_words():
    solved = run("solve", "four-seasons", "--deck", TEST_DECK).stdout
    assert solved.startswith("Four Seasons, fixed deck, strict: winnable (")
    moves = re.split(r",\s+", solved.partition("): ")[2].strip())
    assert load_game(record("four-seasons", *moves, deck=TEST_DECK.read_text())).won
    coached = run("coach", "Blackjack Square", "--deal", 1).stdout
    assert re.match(r"Blackjack Square, deal 1: the coach scored \d+\n  Moves", coached)


@pytest.mark.parametrize(
    ("game", "moves"), [("blackjack-square", range(1, 17)), ("four-seasons", ["d"] * 3)]
)
def test_review_of_the_latest_game(game, moves):
    run(game, "--deck", TEST_DECK, stdin=lines(*moves))
    result = json.loads(run("review", "--json").stdout)
    assert len(result["course"]) == len(moves) + 1
    text = run("review", 1)
    assert (text.stderr, text.stdout.isascii()) == ("", True)
    assert f"{result['measure']}\n" in text.stdout
    assert result["summary"][0] in " ".join(text.stdout.split())
