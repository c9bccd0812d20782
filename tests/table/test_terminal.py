"""The installed command on a real pseudo-terminal."""

import os
import re
import signal
import termios
import time

import psutil
import pytest
from driver import ROOT, TIMEOUT, exit_status, refusal, run, spawn
from table_player import OPENING, keys_for

from patience._play.room import Room
from patience._store import Store

UTF8 = {"LC_ALL": "C.UTF-8", "TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
TEST_DECK = ("four-seasons", "--tui", "--deck", ROOT / "examples/test-deck.txt")
HARD_DEAL = 1


def open_table(*arguments, **env):
    child = spawn(*arguments, env=UTF8 | env)
    child.expect_exact("Quit")
    return child


def wait_until(condition):
    deadline = time.monotonic() + TIMEOUT
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def start_a_search():
    child = open_table("four-seasons", "--tui", "--deal", HARD_DEAL)
    child.send("dl")
    child.expect_exact("checking")
    (worker,) = wait_until(psutil.Process(child.pid).children)
    wait_until(lambda: worker.num_threads() > 1)
    return child, worker


def test_a_game_is_won_with_real_key_and_mouse_codes():
    child = open_table(*TEST_DECK)
    child.send("\x1b[<0;76;13M\x1b[<32;76;9M\x1b[<32;76;5M\x1b[<0;76;5m")  # Drag w4 to f2.
    child.expect_exact("2/52")
    child.send("".join(key for move in OPENING[1:] for key in keys_for(move)))
    child.expect_exact("You won!")
    child.send("q")
    assert exit_status(child) == 0
    assert Store().history()[0].won


@pytest.mark.parametrize(
    ("leave", "status"),
    [
        (lambda child: child.send("q"), 0),
        (lambda child: child.send("\x03"), 130),
        (lambda child: child.kill(signal.SIGTERM), 143),
    ],
    ids=["q", "ctrl-c", "sigterm"],
)
def test_leaving_during_a_search_saves_the_game_and_restores_the_terminal(leave, status):
    child, worker = start_a_search()
    leave(child)
    child.expect_exact("patience resume 1")
    for undone in "\x1b[?1049l", "\x1b[?25h", "\x1b[?1003l":  # Screen, cursor and mouse.
        assert undone in child.before
    assert termios.tcgetattr(child.child_fd)[3] & termios.ECHO
    assert exit_status(child) == status
    assert is_gone(worker)
    assert Room().replay().record.moves == ("d",)


def test_the_search_ends_when_the_table_is_killed():
    child, worker = start_a_search()
    child.kill(signal.SIGKILL)
    wait_until(lambda: is_gone(worker))
    child.close()


def test_a_difficulty_holds_for_the_deals_that_follow():
    child = open_table("four-seasons", "--tui", "--difficulty", "easy")
    child.send("d")
    child.expect_exact("move 1")
    child.send("nn")
    child.expect_exact("move 0")
    child.send("dq")
    assert exit_status(child) == 0
    assert [(game.pick, game.kind) for game in Store().history()] == [("easy", "winnable-deal")] * 2


def test_moves_typed_ahead_of_q_are_kept():
    child = open_table(*TEST_DECK)
    child.send("dddq")
    assert exit_status(child) == 0
    assert len(Room().replay().record.moves) == 3


def test_no_color_sends_no_colour():
    child = open_table(NO_COLOR="1")
    shown = child.before
    child.send("o")
    child.expect_exact("Theme")
    shown += child.before
    child.send("q")
    assert exit_status(child) == 0
    codes = {code for group in re.findall(r"\x1b\[([\d;]*)m", shown) for code in group.split(";")}
    assert "Daily deal" in shown
    assert codes <= {"0", "1", "39", "49"}


@pytest.mark.parametrize("locale", [{"LC_ALL": "C"}, {"LC_ALL": "", "LC_CTYPE": "", "LANG": "C"}])
def test_a_locale_without_utf8_gets_ascii(locale):
    child = open_table(*TEST_DECK, **locale)
    assert "10S" in child.before
    assert child.before.isascii()
    os.write(child.child_fd, b"\xe9dq")  # An accented letter in Latin-1, then a deal.
    assert exit_status(child) == 0
    assert Room().replay().record.moves == ("d",)


def test_without_a_terminal_it_points_to_the_text_interface():
    assert "to play in text" in refusal(run("four-seasons", "--tui"))
