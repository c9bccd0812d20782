from statistics import fmean

import season_positions
import square_positions
from interpreted import run_interpreted

from patience._games.blackjack_square.advisor import ADVISOR
from patience._games.four_seasons import TEST_DECK
from patience._games.four_seasons import advisor as seasons
from patience._games.four_seasons.difficulty import quick_wins
from patience._games.four_seasons.position import Position


def test_four_seasons_deals_keep_their_grades():
    def graded(deal, wrap):
        start = season_positions.dealt(deal, wrap=wrap)
        return quick_wins(start), seasons.difficulty(start)

    assert [graded(deal, False) for deal in (1, 4, 6)] == [
        (0, "hard"),
        (10, "medium"),
        (12, "easy"),
    ]
    assert [graded(deal, True) for deal in (2, 3, 5)] == [
        (36, "easy"),
        (35, "medium"),
        (16, "hard"),
    ]


def test_the_test_deck_is_easy():
    assert seasons.difficulty(Position.deal(TEST_DECK, wrap=False)) == "easy"


def test_blackjack_square_deals_keep_their_grades_compiled_or_not():
    starts = [square_positions.dealt(deal) for deal in (3, 6, 4)]
    assert [ADVISOR.difficulty(start) for start in starts] == ["hard", "medium", "easy"]
    assert [ADVISOR.quick_score(start) for start in starts] == [31, 47, 48]
    printed = run_interpreted(
        "from patience._games.blackjack_square.advisor import ADVISOR, Position\n"
        "from patience._games.blackjack_square.scoring import GRID\n"
        "from patience._formats.deals import shuffled\n"
        "print([ADVISOR.quick_score(Position(GRID, shuffled(deal))) for deal in '364'])"
    )
    assert printed == "[31, 47, 48]\n"


def test_harder_squares_have_less_to_give_even_with_every_card_known():
    best = {"easy": [], "medium": [], "hard": []}
    for start in map(square_positions.dealt, range(1, 41)):
        best[ADVISOR.difficulty(start)].append(ADVISOR.solve(start).score)
    assert fmean(best["easy"]) > fmean(best["medium"]) > fmean(best["hard"])
