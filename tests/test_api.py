import doctest
import json
import re
import subprocess
import sys

import pytest
from driver import ROOT

import patience

PAGE = ROOT / "docs/python.md"


def example(name):
    return subprocess.check_output([sys.executable, ROOT / "examples" / name], text=True)


def test_the_documented_examples_hold():
    for result in (
        doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8"),
        doctest.testmod(patience),
    ):
        assert result.attempted
        assert not result.failed


def test_every_public_name_exists_and_is_documented():
    for name in patience.__all__:
        assert getattr(patience, name).__name__ == name
        assert re.search(rf"[`.]{name}\b", PAGE.read_text(encoding="utf-8")), name
    assert not hasattr(patience, "Session")


def test_the_cards_example_runs():
    output = example("cards_and_scores.py")
    assert "Together they score 10" in output
    assert "36 cards are left" in output


def test_the_coach_beats_the_example_players():
    scores = re.findall(r"is ([\d.]+), and the coach's is ([\d.]+)", example("simple_players.py"))
    assert [float(ours) < float(coach) for ours, coach in scores] == [True, True]


def test_a_copy_plays_on_by_itself():
    game = patience.new_game("four-seasons", deal=2)
    game.play("d")
    twin = game.copy()
    twin.undo()
    twin.play("m h f")
    assert (game.moves, game.score, twin.moves, twin.score) == (("d",), 1, ("m h f1",), 2)


def test_a_game_loads_from_a_file(tmp_path):
    game = patience.new_game("Four Seasons", deal=2, rules="wrap")
    game.play("d")
    path = tmp_path / "game.json"
    path.write_text(json.dumps(game.record))
    assert patience.load_game(path).record == game.record


def test_advice_changes_nothing_and_nothing_is_saved(home):
    game = patience.new_game("blackjack-square", deal=1)
    game.play(1)
    assert patience.hint(game).moves[0] == patience.coach(game).moves[0]
    assert len(patience.review(game).course) == 2
    assert game.moves == ("1",)
    assert not home.exists()


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("klondike", {}, "no game 'klondike'"),
        ("four-seasons", {"deal": 1, "deck": ["AS"]}, "not both"),
        ("four-seasons", {"deck": ["AS", "sa"]}, "appears twice"),
        ("blackjack-square", {"rules": "wrap"}, "no rule set"),
    ],
)
def test_a_game_that_cannot_be_dealt(name, options, cause):
    with pytest.raises(patience.InputError, match=cause):
        patience.new_game(name, **options)
