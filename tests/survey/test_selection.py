import pytest
from hypothesis import given
from hypothesis import strategies as st
from saved_games import report
from surveys import deals, results

from patience import InputError
from patience._survey.selection import parse_selection


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,5,9-11", [1, 5, 9, 10, 11]),
        ("7, 3..5, #4", [3, 4, 5, 7]),
        ("1,000-1,001", [1000, 1001]),
        ("1,500-1,501", [1500, 1501]),
        ("100, 200, 1,000", [100, 200, 1000]),
        ("5,100-101", [5, 100, 101]),
    ],
)
def test_lists_and_grouped_digits(text, expected):
    assert list(parse_selection(text)) == expected


@pytest.mark.parametrize("text", ["", "1,", "1,000,5", "1 2", "1-2-3", "1,5,9-3", "9" * 5000])
def test_anything_else_is_refused(text):
    with pytest.raises(InputError):
        parse_selection(text)


def test_a_comma_that_could_be_either_keeps_its_old_meaning_only_with_a_warning():
    doubts = []
    assert list(parse_selection("100,200", doubts.append)) == [100200]
    assert doubts == ["Taking '100,200' as '100200'. For a list, write '100, 200'."]
    with pytest.raises(InputError, match="could mean"):
        parse_selection("1-1,500")


@given(st.lists(st.tuples(st.integers(1, 40), st.integers(0, 9)), min_size=1))
def test_each_deal_is_selected_once(spans):
    selection = parse_selection(",".join(f"{first}-{first + more}" for first, more in spans))
    expected = sorted({n for first, more in spans for n in range(first, first + more + 1)})
    assert list(selection) == [n for n in range(60) if n in selection] == expected
    assert selection.count == len(expected)


def test_a_survey_takes_a_list_and_counts_positions(out):
    survey = "survey", "blackjack-square", "--out", out, "--deals"
    report(*survey, "1,5,9-10")
    assert (report(*survey, "2,5")["deals"], deals(out)) == (2, [1, 2, 5, 9, 10])
    assert all(line["positions"] > 0 for line in results(out))
