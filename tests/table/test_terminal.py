"""The installed command on a real pseudo-terminal."""

import os
import random
import re
import signal
import termios
import time
from itertools import pairwise

import pexpect
import psutil
import pytest
from driver import PATIENCE, ROOT, TIMEOUT, exit_status, refusal, run, spawn
from table_player import OPENING, keys_for, seasons
from textual.geometry import Size

from patience._play.library import Library
from patience._store import Store
from patience._tui.driver import InputDecoder
from patience._tui.geometry import arrange

UTF8 = {"LC_ALL": "C.UTF-8", "TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
TEST_DECK = ("four-seasons", "--tui", "--deck", ROOT / "examples/test-deck.txt")
HARD_DEAL = 1
NOT_UTF8 = [{"LC_ALL": "C"}, {"LC_ALL": "", "LC_CTYPE": "", "LANG": "C"}]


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


def old_report(code, column, row):
    return b"\x1b[M" + bytes([32 + code, 32 + column, 32 + row])


def start_a_search():
    child = open_table("four-seasons", "--tui", "--deal", HARD_DEAL)
    child.send("dly")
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


def test_a_game_is_won_with_the_one_key_gestures_in_either_case():
    child = open_table("four-seasons", "--tui", "--deal", 2)
    child.send("fh1jgjdddefjjkjfekfkfdjdd" + "fjjgddjjfdeg11ee11djaeeeeg".upper() + "q")
    assert exit_status(child) == 0
    assert [(game.won, game.kind) for game in Store().history()] == [(True, "fair")]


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
    assert Library().find().record.moves == ("d",)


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
    assert len(Library().find().record.moves) == 3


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


@pytest.mark.parametrize("locale", NOT_UTF8)
def test_a_locale_without_utf8_gets_ascii(locale):
    child = open_table(*TEST_DECK, **locale)
    assert "10S" in child.before
    assert child.before.isascii()
    os.write(child.child_fd, b"\xe9dq")  # An accented letter in Latin-1, then a deal.
    assert exit_status(child) == 0
    assert Library().find().record.moves == ("d",)


@pytest.mark.parametrize("locale", [*NOT_UTF8, {}])
def test_the_reviews_chart_has_blocks_only_in_utf8(locale):
    run("blackjack-square", "--deal", 2, stdin="1\n")
    child = spawn("review", env=UTF8 | locale)
    child.expect_exact("Expected score")
    assert exit_status(child) == 0
    assert ("#" if locale else "█") in child.before
    assert child.before.isascii() == bool(locale)


@pytest.mark.parametrize("locale", [NOT_UTF8[1], {}])
def test_progress_bars_are_unicode_only_in_utf8(locale, tmp_path):
    run("blackjack-square", "--deal", 2, stdin="1\n")
    survey = ("survey", "blackjack-square", "--deals", 1, "--jobs", 1, "--out", tmp_path / "out")
    for command in ("review",), survey:
        child = spawn(*command, env=UTF8 | locale)
        assert exit_status(child) == 0
        assert child.before.isascii() if locale else "━" in child.before


def test_an_old_mouse_report_is_never_keys_however_slowly_it_comes():
    child = open_table("blackjack-square", "--tui", "--deal", 2)
    report = old_report(35, 98, 36)  # The pointer moves. The last byte is D, for discard.
    for cut in range(len(report)):
        os.write(child.child_fd, report[:cut])
        time.sleep(0.3)
        os.write(child.child_fd, report[cut:] + b"\x1b[MC\x82")
        os.write(child.child_fd, b"D")
    child.send("7\rq")
    assert exit_status(child) == 0
    assert Library().find().record.moves == ("7",)


def test_old_mouse_reports_drag_a_card():
    child = open_table(*TEST_DECK)
    drag = [(0, 76, 13), (32, 76, 9), (32, 76, 5), (3, 76, 5)]
    os.write(child.child_fd, b"".join(old_report(*step) for step in drag))
    child.expect_exact("2/52")
    child.send("q")
    assert exit_status(child) == 0
    assert Library().find().record.moves == ("m w4 f2",)


def test_any_old_report_cut_anywhere_leaves_just_the_keys_around_it():
    chance = random.Random(1)
    awkward = b"\x1b[M\0\n\x82\xc3\xffdq #"
    for _ in range(2000):
        reports = (b"\x1b[M" + bytes(chance.choices(awkward, k=3)) for _ in range(2))
        data = b"d%b\xc3\xa9\x1b[A%bq" % tuple(reports)
        cuts = sorted(chance.sample(range(1, len(data)), chance.randrange(len(data))))
        decoder, text = InputDecoder(), ""
        for start, end in pairwise([0, *cuts, len(data)]):
            text += decoder.decode(data[start:end])
            if chance.random() < 0.5:
                decoder.take_escape()
        assert re.sub(r"\x1b\[<\d+;\d+;\d+[Mm]", "", text) == "dé\x1b[Aq"


def test_the_escape_key_works_and_spares_the_next_key():
    child = open_table(*TEST_DECK)
    child.send("o")
    child.expect_exact("Theme")
    child.send("\x1b")
    child.expect_exact("Hint")
    child.send("dq")
    assert exit_status(child) == 0
    assert Library().find().record.moves == ("d",)


def test_the_table_is_drawn_on_the_terminal_when_errors_go_to_a_log(tmp_path):
    log = tmp_path / "log"
    command = ["-c", '"$0" 2>"$1"', PATIENCE, str(log)]
    child = pexpect.spawn("sh", command, env=os.environ | UTF8, timeout=TIMEOUT)
    child.expect_exact("Daily deal")
    child.send("q")
    assert exit_status(child) == 0
    assert log.read_text() == ""


def test_without_a_terminal_it_points_to_the_text_interface():
    assert "to play in text" in refusal(run("four-seasons", "--tui"))


def test_keys_typed_ahead_go_to_the_screen_that_they_were_meant_for():
    down = "\x1b[B"
    with open_table() as child:
        child.send("b24\rdd" + "nnddd" + f"m{down * 6}\r7\rd" + "trydq")
        assert exit_status(child) == 0
    first, second, *others = [(game.deal, game.moves) for game in reversed(Store().history())]
    assert (first, second[1], others) == (("24", 2), 3, [("7", 1), ("7", 1)])


def test_a_double_click_does_not_reach_through_to_the_next_screen():
    run("four-seasons", stdin="d")
    on_past_games = "\x1b[<0;20;21M\x1b[<0;20;21m"
    with open_table() as child:
        child.send(on_past_games * 2 + "\rdq")
        assert exit_status(child) == 0
    assert [game.moves for game in Store().history()] == [2]


def test_a_card_can_be_clicked_as_soon_as_it_has_been_dragged():
    def mouse(code, place, end="M"):
        x, y = (
            arrange(seasons().session.state.layout(), Size(80, 22), spread=True)
            .places[place]
            .center
        )
        return f"\x1b[<{code};{int(x) + 1};{int(y) + 2}{end}"

    with open_table(*TEST_DECK) as child:
        child.send(mouse(0, "w2") + mouse(32, "w5") + mouse(0, "w5", "m"))
        child.send("".join(mouse(0, pile) + mouse(0, pile, "m") for pile in ("w5", "w2")) + "q")
        assert exit_status(child) == 0
    assert Store().contents(1).record.moves == ("m w2 w5", "m w5 w2")
