"""The cases in examples/cases, played through the installed command."""

import runpy
from types import SimpleNamespace

import pytest
from driver import ROOT

PLAYER = SimpleNamespace(**runpy.run_path(ROOT / "examples/cases/play_cases.py"))
CASES = PLAYER.read_cases()


@pytest.mark.parametrize("name", CASES)
def test_the_game_does_as_the_case_says(name):
    _, faults = PLAYER.play(CASES[name])
    assert faults == []


def test_a_case_that_does_not_hold_is_reported():
    case = CASES["B4"].replace("`m w4 f2`", "`m w1 f2`").replace("not `Fixed deck`", "not `Deal`")
    assert PLAYER.play(case)[1] == [
        "answer 2 lacks '45 in hand, 1 in waste, 2 of 52 up'",
        "answer 3 has 'Deal'",
        "line 1 was refused",
    ]
