from itertools import combinations_with_replacement, product

import pytest

from patience import (
    IllegalMoveError,
    InputError,
    UnreadableMoveError,
    new_game,
    score_grid,
    score_hand,
)
from patience.cards import Card

BEST_GRID = "TS 2D 5S 3S AC AD 4D 4C 2H TC 5C 9C 7C JD 3H 8D"


def brute_force(values):
    """Try each ace both ways, and keep the best points."""
    table = {21: 10 if len(values) == 2 else 7, 20: 5, 19: 4, 18: 3, 17: 2}
    totals = map(sum, product(*((1, 11) if value == 1 else (value,) for value in values)))
    return max(0 if total > 21 else table.get(total, 1) for total in totals)


@pytest.mark.parametrize("size", [2, 3, 4, 5])
@pytest.mark.filterwarnings("ignore:.*more than once")
def test_every_hand_scores_as_brute_force_says(size):
    for ranks in combinations_with_replacement(range(1, 14), size):
        hand = [Card(rank, "S") for rank in ranks]
        assert score_hand(hand) == brute_force([min(rank, 10) for rank in ranks]), ranks


@pytest.mark.parametrize(
    ("hand", "points"),
    [("AS AD 10C", 1), ("AS AD", 1), ("AS AD AC 6H", 4), ("AS 10H", 10), ("AS JH 10C", 7)],
)
def test_hands_that_are_often_scored_wrong(hand, points):
    assert score_hand(hand) == points


@pytest.mark.parametrize(
    ("grid", "points"),
    [(BEST_GRID, 67), ("JS 9H 3C 5D JC AH 9C 4C 6H 6C 3D 8S 8C 2D 3H AS", 24)],
)
def test_whole_grids(grid, points):
    assert score_grid(grid) == points


def test_the_wrong_number_of_cards_is_refused():
    with pytest.raises(InputError, match="2 to 5 cards, not 1"):
        score_hand("AS")
    with pytest.raises(InputError, match="16 cards, not 2"):
        score_grid("AS KS")


def test_discards_do_not_score_and_the_sixteenth_grid_card_ends_the_game():
    game = new_game("blackjack-square", deck=f"KH KD {BEST_GRID} KS KC")
    game.play(20, 17, *range(1, 16))
    assert not game.finished
    game.play(16)
    assert (game.finished, game.won, game.score, game.legal_moves()) == (True, True, 67, [])
    with pytest.raises(IllegalMoveError, match="the game is over"):
        game.play(18)


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        *((text, UnreadableMoveError, "not a whole number") for text in ("abc", "1.5", "1 2", "٣")),
        *((text, IllegalMoveError, "out of range") for text in ("0", "21", "-1", "9" * 5000)),
        ("07", IllegalMoveError, "spot 7 is taken by the jack of diamonds"),
        ("17", IllegalMoveError, "spot 17 is taken by the two of diamonds"),
    ],
    ids=range(10),
)
def test_refusals(text, error, message):
    game = new_game("blackjack-square", deal=1)
    game.play(7, 17)
    with pytest.raises(error, match=message):
        game.play(text)
    assert game.moves == ("7", "17")
