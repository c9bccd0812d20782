from hypothesis import given
from hypothesis import strategies as st

from patience._text.chart import chart, describe_course


def test_a_bar_for_each_move_with_a_mark_under_the_remarked_one():
    assert chart("Chance", [50, 100, 0], {1: "good", 2: "mistake"}).splitlines() == [
        "Chance",
        " 100 |   ###",
        "     |   ###",
        "     |   ###",
        "     |   ###",
        "     |######",
        "     |######",
        "     |######",
        "   0 |######...",
        "     +---+--^--",
        "      start move 2",
    ]


def test_a_long_game_keeps_its_ending():
    assert chart("Chance", [0] * 300 + [100]).splitlines()[1].endswith(" #")


@given(st.lists(st.floats(0, 100), min_size=1, max_size=300))
def test_any_course_fits_the_screen_in_ascii(values):
    drawn = chart("Chance", values, dict.fromkeys(range(len(values)), "mistake"))
    assert drawn.isascii()
    assert max(map(len, drawn.splitlines())) < 80


def test_the_course_in_a_sentence():
    assert describe_course("Score", [44, 47.2, 31]) == (
        "Score: 44 at the start, highest 47 after move 1, 31 at the end."
    )
