"""Looking inside piles, and playing by ear."""

import re

import pytest
from driver import answers, lines, run
from table_player import OPENING

from patience import coach, new_game
from patience._games import GAMES

NOTATION = re.compile(r"\bm [hw]\d? [wf]|\bd\b|\b(10|[2-9AJQK])[CDHS]\b")


def replies(*typed, game="four-seasons", options=()):
    done = run(game, "--deal", 2, *options, stdin=lines(*typed))
    return answers(done.stdout, GAMES[game].prompt)[1:]


def test_look_lists_what_is_face_up_and_unseen_the_rest():
    *_, whole, one, unseen, log, legal, missing, _ = replies(
        "d", "d", "look", "LOOK W", "unseen", "log", "moves", "look w9"
    )
    game = new_game("four-seasons", deal=2)
    game.play("d", "d")
    assert one == "waste: {1}, {0}.\n".format(*game.piles["w"])
    assert one in whole
    listed, others = (
        set(re.findall(r"\b(?:10|[2-9AJQK])[CDHS]\b", text)) for text in (whole, unseen)
    )
    assert listed == {str(card) for pile in game.piles.values() for card in pile}
    assert (len(listed | others), len(others)) == (52, game.unseen)
    assert (log, legal) == ("Played: d, d\n", f"Legal: {', '.join(game.legal_moves())}\n")
    assert missing.startswith("Error: there is no pile 'w9'")


def test_safe_cards_go_up_by_themselves_once_asked_to():
    switched, *_, played, undone, _ = replies("safe", "z", *OPENING[:9], "u")
    assert switched == "Safe cards go up by themselves: on.\n"
    assert played.startswith("Played m h f1, m w1 f1.")
    assert undone.startswith("Undid m h f1, m w1 f1.")
    # The option is remembered, but never changes what a script's moves mean.
    assert "Played" not in "".join(replies("z", *OPENING))


@pytest.mark.parametrize("game", GAMES)
def test_a_screen_reader_hears_only_what_changed(game):
    moves = coach(new_game(game, deal=2)).moves
    said = replies(*moves, game=game, options=["--describe"])[: len(moves) - 1]
    assert len(" ".join(said).split()) <= 16 * len(said)


def test_a_starter_is_heard_before_the_scores_that_it_causes():
    said = replies(*map(str, range(1, 17)), game="cribbage-squares", options=["--describe"])
    last = next(reply for reply in said if "starter:" in reply)
    assert last.index("starter:") < last.index("Row ")


def test_speech_names_piles_as_they_are_typed_and_uses_no_notation():
    *said, _ = replies(
        "d", "m w1 f", "moves", "look w", "hint", "hint", "u", *["d"] * 12, options=["--describe"]
    )
    assert said[0].strip() == "waste: king of diamonds. hand: five of clubs."
    assert said[1].strip() == "w1: empty. f2: queen of clubs."
    assert "hand, five of clubs, to: w1, waste." in said[2]
    assert not NOTATION.search("".join(said) + run("review", "--describe").stdout)
