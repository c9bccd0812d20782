"""What changes when a person is at a terminal."""

import re

import pytest
from driver import exit_status, lines, run, spawn

from patience._games.four_seasons.view import MOVES_HELP

RED_NINE = "\x1b[31mH9\x1b[0m"
SQUARE_PROMPT = "(q to quit): "


def answer(child, keys, prompt="=> "):
    child.send(keys)
    child.expect_exact("\n" + prompt if prompt == "=> " else prompt)
    return child.before


def four_seasons(*options, env=None):
    child = spawn("four-seasons", *options, env=env)
    child.expect_exact("\n=> ")
    return child


@pytest.mark.parametrize(
    ("env", "shown"), [({}, f"SQ {RED_NINE} --"), ({"NO_COLOR": "1"}, "SQ H9 --")]
)
def test_red_suits_are_red_unless_colour_is_off(env, shown):
    with four_seasons(env=env) as child:
        assert shown in answer(child, "z\r")


def test_24_rows_show_the_board_with_the_way_to_help_and_then_every_command():
    def last_rows(text):
        return "\n".join(text.split("\n")[-23:])  # The prompt takes the last.

    run("four-seasons", stdin="d")
    with spawn("four-seasons") as child:
        child.expect_exact("\n=> ")
        for words in "|  Four Seasons  |", "patience resume 1", "h for help":
            assert words in last_rows(child.before)
        assert MOVES_HELP in last_rows(answer(child, "h\r")).replace("\r", "")


def test_lines_can_be_edited_and_recalled():
    with four_seasons("--deal", 2) as child:
        assert "45 in hand" in answer(child, "x\x7fd\r")
        assert "44 in hand" in answer(child, "\x1b[A\r")


def test_bytes_that_are_not_text_are_refused():
    with four_seasons() as child:
        with open(child.child_fd, "wb", closefd=False) as keys:
            keys.write(b"m\xff\xfex")
        assert "Error: " in answer(child, "\r")


@pytest.mark.parametrize(("keys", "status"), [("q\r", 0), ("\x04", 0), ("\x03", 130)])
def test_every_way_out_is_clean(keys, status):
    with four_seasons() as child:
        answer(child, "d\r")
        child.send(keys)
        assert exit_status(child) == status
        assert "patience resume 1" in child.before
        assert "Traceback" not in child.before


def test_ctrl_c_stops_a_search_and_not_the_game(tmp_path):
    # No deal is sure to stay hard for the solver, so this one is made to wait.
    (tmp_path / "sitecustomize.py").write_text(
        "import time\n"
        "from patience._games.four_seasons import advisor\n"
        "def solve(*_):\n"
        "    print('deep in thought')\n"
        "    while True: time.sleep(0.01)\n"
        "advisor.solve = solve\n"
    )
    with four_seasons("--deal", 2, env={"PYTHONPATH": str(tmp_path)}) as child:
        answer(child, "check\r", "deep in thought")
        assert "Search stopped" in answer(child, "\x03")
        assert "45 in hand" in answer(child, "d\r")
    assert "assisted" not in run("history").stdout


def test_blackjack_square_ends_with_the_best_score_and_a_word_on_review():
    with spawn("blackjack-square", "--deal", 1) as child:
        child.expect_exact(SQUARE_PROMPT)
        for spot in range(1, 16):
            answer(child, f"{spot}\r", SQUARE_PROMPT)
        child.send("16\r")
        assert exit_status(child) == 0
        assert re.search(
            r"Score: \d+\s+Best possible.*: 50\s+Time played: .*\s+.*review 1", child.before
        )


def test_a_review_shows_progress_and_draws_with_blocks():
    run("blackjack-square", "--deal", 1, stdin=lines(*range(1, 17)))
    with spawn("review") as child:
        assert exit_status(child) == 0
        assert "Reviewing" in child.before
        assert "█" in child.before


@pytest.mark.parametrize("arguments", [[], ["four-seasons", "--tui"]])
def test_the_full_screen_table_opens(arguments):
    with spawn(*arguments) as child:
        assert child.expect_exact(["\x1b[?1049h", "=> ", "usage"]) == 0  # The alternate screen.
