"""Both games through pipes, as a script or a marker plays them."""

import json
import random
import re

import pytest
from driver import ROOT, answers, lines, run

from patience import load_game, new_game

SQUARE_PROMPT = "Choose location (1 - 20) to move card to (q to quit): "
WALKTHROUGH = (ROOT / "docs/test-deck.md").read_text(encoding="utf-8")
GAMES = pytest.mark.parametrize(
    ("game", "prompt", "move"),
    [("four-seasons", "=> ", "d"), ("blackjack-square", SQUARE_PROMPT, "7")],
    ids=["four-seasons", "blackjack-square"],
)


def four_seasons(*typed, options=("--deal", 2)):
    return answers(run("four-seasons", *options, stdin=lines(*typed)).stdout)


def square(*typed, options=()):
    done = run("blackjack-square", "--deal", 1, *options, stdin=lines(*typed))
    return answers(done.stdout, SQUARE_PROMPT)


def exported():
    return json.loads(run("export").stdout)


def test_the_documented_run_of_the_test_deck_wins():
    steps = re.findall(r"^\| `(.+?)` \| `(.+?)` \|", WALKTHROUGH, re.MULTILINE)
    opening, *replies = four_seasons(*(typed for typed, _ in steps))
    assert opening.startswith("Welcome.... we're playing Four Seasons today.\n\n       Choices:\n")
    assert WALKTHROUGH.split("```")[1].removeprefix("text\n") in replies[0]
    for (typed, shown), reply in zip(steps, replies, strict=False):
        assert shown in reply, typed
    assert "\nYou won" in replies[len(steps) - 1]

    record = exported()
    assert load_game(record).won
    deck_file = (ROOT / "examples/test-deck.txt").read_text()
    assert new_game("four-seasons", deck=deck_file).record["deck"] == record["deck"]


def test_blackjack_square_is_drawn_as_documented(tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text(
        "9H 4S " + " ".join(f"{rank}{suit}" for rank in "A2356789T" for suit in "CD"),
    )
    page = (ROOT / "docs/blackjack-square.md").read_text(encoding="utf-8")
    picture = page.split("```")[1].removeprefix("text\n").rstrip()
    assert picture in run("blackjack-square", "--deck", deck, stdin="1\n").stdout


def test_blackjack_square_lists_nine_hands_and_exits():
    *_, ending = replies = square(17, *range(1, 17), 18)
    game = new_game("blackjack-square", deal=1)
    game.play(17, *range(1, 17))
    points = re.findall(r"^(?:Row|Column) \d:.* total +\d+ +(\d+) point", ending, re.MULTILINE)
    assert (len(replies), len(points)) == (18, 9)
    assert sum(map(int, points)) == game.score
    assert ending.endswith(f"\nScore: {game.score}\n")


def test_blackjack_square_undoes_only_in_practice():
    assert square(1, "u")[2].startswith("Error: undo would reveal")
    opening, placed, undone, redone, _ = square(1, "u", "r", options=["--practice"])
    assert "Deal: JD" in opening
    assert "Deal: JD" in undone
    assert redone.endswith(placed)


@GAMES
def test_nonsense_gets_one_error_line_and_changes_nothing(game, prompt, move):
    rng = random.Random(3)
    nonsense = [
        *(b"xyzzy", b"m", b"m q 9", b"21", b"\x00", b"\x1b[2J", b"\xff\xfe\xfa", b"%s {0}"),
        *("mw١f١ 七".encode(), b"9" * 5000, b"d" + b" " * 3_000_000 + b"d"),  # noqa: RUF001
        *(b"!" + rng.randbytes(30).translate(None, b"\r\n") for _ in range(100)),
    ]
    done = run(game, "--deal", 2, stdin=b"\n".join([*nonsense, b"", b"  ", move.encode()]))
    _, *refusals, blank, spaces, _, _ = answers(done.stdout, "\n" + prompt)
    assert (done.returncode, done.stderr) == (0, "")
    assert re.fullmatch(r"[ -~\n]*", done.stdout)
    assert len(refusals) == len(nonsense)
    assert all(re.fullmatch("Error: .{5,110}", refusal) for refusal in refusals)
    assert blank == spaces == ""
    assert exported()["moves"] == [move]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_moves_saved_on_windows_can_be_piped_in(encoding):
    run("four-seasons", "--deal", 2, stdin="m h f\r\nd\r\n".encode(encoding))
    assert exported()["moves"] == ["m h f1", "d"]


@GAMES
def test_quitting_reads_no_further_and_says_how_to_go_on(game, prompt, move):
    done = run(game, stdin=lines(move, "Q", "h"))
    assert done.returncode == 0
    assert answers(done.stdout, prompt)[-1] == "Saved as game 1. To go on, run: patience resume 1\n"
    assert answers(run(game).stdout, prompt)[0].endswith("patience resume 1\n")


def test_no_save_leaves_nothing(home):
    assert "Saved" not in run("four-seasons", "--no-save", stdin="d\n").stdout
    assert not home.exists()


def test_a_random_game_shows_the_number_that_deals_it_again():
    (opening, _) = four_seasons(options=[])
    deal = re.search(r"Deal (\d+)", opening)[1]
    assert four_seasons(options=["--deal", deal])[0] == opening


def test_p_deals_again_under_the_same_rules_and_keeps_the_old_game():
    replies = four_seasons("d", "p", options=["--deal", 2, "--rules", "wrap"])
    assert "patience resume 1" in replies[2]
    assert re.search(r"Deal \d{5,}, wrap: 46 in hand", replies[2])


def test_pseudo_blocked_lets_play_go_on_and_game_over_can_be_undone(tmp_path):
    deck = tmp_path / "deck.txt"
    first, last = ["3C", "5C", "7C", "9C", "JC", "AS"], ["5D", "9D"]
    middle = [r + s for r in "A23456789TJQK" for s in "CDHS" if r + s not in first + last]
    deck.write_text(" ".join(first + middle + last))
    replies = four_seasons(*["d"] * 46, "u", "p", options=["--deck", deck])
    blocked = [i for i, reply in enumerate(replies) if "\nPseudo-blocked" in reply]
    over = [i for i, reply in enumerate(replies) if "\nGame over" in reply]
    assert (blocked, over) == ([45, 46, 47], [46])
    assert "46 in hand" in replies[48]


def test_autoplay_says_why_it_has_nothing_to_do():
    assert four_seasons("a", options=["--deal", 24])[1].startswith("Error: no card can go")
    assert "may be needed in the cross; m h f1 plays one anyway" in four_seasons("a")[1]


def test_undo_takes_back_all_that_autoplay_did_even_after_a_resume():
    *opening, _ = re.findall(r"^\| `(.+?)` \|", WALKTHROUGH, re.MULTILINE)
    *_, before, won, undone, _ = four_seasons(*opening, "a", "u")
    assert undone.startswith("Undid m ")
    assert undone.endswith(before)
    _, _, redone, again, further, _ = answers(
        run("resume", 1, stdin=lines("u", "r", "u", "u")).stdout
    )
    assert redone.endswith(won[won.index("\n\n") :])
    assert again == undone
    assert further.startswith("Undid m h f4.\n")


def test_an_undo_says_once_that_it_has_made_the_game_assisted():
    replies = four_seasons("d", "d", "u", "u")
    assert [i for i, reply in enumerate(replies) if "counts as assisted" in reply] == [3]
    assert "assisted" not in square(1, "u", options=["--practice"])[2]


def test_help_gives_the_rules_and_every_command():
    text = four_seasons("h")[1]
    assert "King never goes on an Ace" in text
    listed = re.findall(r"^ (\w+)", text, re.MULTILINE)
    assert listed == [
        *("m", "h", "run", "d", "f", "u", "look", "moves", "hint", "why"),
        *("check", "back", "show", "review", "restart", "safe", "board"),
    ]
    assert "21 with two cards" in square("h")[1]


@GAMES
def test_board_shows_the_position_again(game, prompt, move):
    _, moved, _, again, _ = answers(run(game, stdin=lines(move, "h", "board")).stdout, prompt)
    assert again == moved


def test_describe_replaces_the_drawing_with_sentences():
    reply = four_seasons("z", options=["--describe"])[1]
    assert "h, Hand: ten of spades.\nw, Waste: empty.\nw1, Cross 1: nine of hearts.\n" in reply
    assert "|" not in reply
    reply = square(1, "board", options=["--describe"])[2]
    assert "Column 1: spot 1 jack of diamonds; total 10; free 6." in reply
    assert "Deal: two of diamonds." in reply


@GAMES
@pytest.mark.parametrize("command", ["?", "check"])
def test_advice_leaves_the_position_and_marks_the_game_assisted(game, prompt, move, command):
    deck = ROOT / "examples/test-deck.txt"
    reply = answers(run(game, "--deck", deck, stdin=lines(command, move)).stdout, prompt)[1]
    if command == "?":
        first_move = re.match(r"Hint: (?:spot )?([^,\n]+)", reply)[1]
        assert first_move in new_game(game, deck=deck.read_text()).legal_moves()
        assert re.search("Chance of winning|Expected score", reply)
    else:
        assert re.match(r"Winnable|Best score still possible: \d+", reply)
    assert exported()["moves"] == [move]
    assert "assisted" in run("history").stdout


def test_winnable_deals_can_be_won():
    output = run("four-seasons", "--winnable", "--rules", "wrap", stdin="p\n").stdout
    first, second = re.findall(r"Deal (\d+), wrap", output)
    assert first != second
    for deal in (first, second):
        done = run("solve", "four-seasons", "--deal", deal, "--rules", "wrap", "--time-limit", 100)
        assert ": winnable" in done.stdout


def test_the_status_line_has_the_counts_and_any_pass():
    for rules, passes in ("strict", ""), ("strict,passes=2", ", pass 1 of 2"):
        output = run("four-seasons", "--deal", 2, "--rules", rules).stdout
        assert f"\nDeal 2, {rules}: 46 in hand, 0 in waste, 1 of 52 up{passes}\n" in output
