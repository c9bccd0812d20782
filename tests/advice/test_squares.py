"""The solver, coach and review that Poker Squares and Cribbage Squares share."""

import pickle
import random
from itertools import permutations
from statistics import fmean

import pytest
from interpreted import run_interpreted
from saved_games import report

from patience._contract.game import replay
from patience._formats.deals import shuffled
from patience._games import GAMES
from patience._games.grids import advisor, square_solver
from patience._games.grids.square_advisor import ADVISOR
from patience.cards import Card, Deck

VARIANTS = [("poker-squares", "american"), ("poker-squares", "english"), ("cribbage-squares", None)]
every_variant = pytest.mark.parametrize("variant", VARIANTS, ids=str)


def dealt(variant, deal, gaps=None):
    """The deal, or with so many gaps left by random play."""
    game = GAMES[variant[0]]
    start = game.begin(game.arrange(shuffled(str(deal))), variant[1]).position
    spots = start.grid.spots
    placed = random.Random(deal).sample(spots, len(spots) - gaps) if gaps else ()
    return start._replace(placed=tuple(placed))


def stacked(variant, cards, *spots):
    top = [Card.parse(word) for word in cards.split()]
    deck = *top, *(card for card in Deck() if card not in top)
    return dealt(variant, 1)._replace(deck=deck, placed=spots)


@every_variant
def test_the_solver_agrees_with_trying_every_arrangement(variant):
    for deal in range(1, 13):
        position = dealt(variant, deal, 5)
        if deal % 3 == 0:  # Leave a whole row empty, which the solver treats apart.
            spots = position.grid.spots
            position = position._replace(placed=tuple(spots[:-5]))
        ends = (position.placed + order for order in permutations(position.legal_moves()))
        solution = ADVISOR.solve(position, 60)
        assert solution.exact
        assert solution.score == max(position._replace(placed=end).score for end in ends)
        assert replay(position, solution.moves)[-1].score == solution.score


def test_the_best_of_a_deal_is_the_same_wherever_its_first_cards_go():
    for deal in range(1, 9):
        start = dealt(VARIANTS[2], deal)
        best = ADVISOR.solve(start, 60)
        for position in start.play(7), *replay(start, best.moves[:5]):
            assert ADVISOR.solve(position, 60).score == best.score


def test_the_best_of_a_poker_deal_is_the_same_with_a_first_guess_and_without(monkeypatch):
    start = dealt(VARIANTS[0], 8)
    guessed = ADVISOR.solve(start, 600)
    monkeypatch.setattr(square_solver, "_FEW_SPOTS", 25)
    searched = ADVISOR.solve(start, 600)
    assert (guessed.score, guessed.exact) == (searched.score, searched.exact) == (170, True)


def test_a_solver_that_runs_out_of_time_says_so_and_proves_no_loss():
    answer = report("solve", "poker-squares", "--deal", 2, "--time-limit", 0.001)
    start = dealt(VARIANTS[0], 2)
    assert (answer["exact"], replay(start, answer["moves"])[-1].score) == (False, answer["score"])
    hurried = ADVISOR.solve(dealt(VARIANTS[1], 8, 17), 0)
    goal = GAMES["poker-squares"].goal_under("english")
    assert (hurried.score < goal.par, goal.verdict(hurried)) == (True, "unknown")
    assert f"at least {hurried.score}" in goal.prospects(hurried).title


@pytest.mark.parametrize(("variant", "least"), list(zip(VARIANTS, (118, 52, 60), strict=True)))
def test_the_coach_is_strong_and_knows_how_strong(variant, least):
    starts = [dealt(variant, deal) for deal in range(1, 121)]
    mean = fmean(ADVISOR.coach(start).score for start in starts)
    assert mean > least
    assert ADVISOR.hint(starts[0]).expected_score == pytest.approx(mean, rel=0.08)


@every_variant
def test_no_advice_depends_on_a_face_down_card(variant):
    for gaps in 1, 2, 9, 15:
        position = dealt(variant, gaps, gaps)
        seen = len(position.placed) + 1
        other = position._replace(deck=position.deck[:seen] + position.deck[: seen - 1 : -1])
        move = [str(position.legal_moves()[0])]
        assert ADVISOR.hint(position) == ADVISOR.hint(other)
        assert ADVISOR.judge(position, move) == ADVISOR.judge(other, move)


@pytest.mark.parametrize("spots", [(1, 2, 3), (1, 6, 11)])
def test_a_flush_is_worth_as_much_along_a_row_as_down_a_column(spots):
    position = stacked(VARIANTS[0], "2H 7H JH KH", *spots)
    hint, line = ADVISOR.hint(position), "Row 1" if spots[1] == 2 else "Column 1"
    assert f"adds to a flush in {line} (4 hearts, with 9 unseen cards to help)" in hint.reason
    turned = stacked(VARIANTS[0], "2H 7H JH KH", 25, 24, 23)
    assert hint.expected_score == pytest.approx(ADVISOR.hint(turned).expected_score, abs=0.1)


@every_variant
def test_a_review_accounts_for_every_point(variant, monkeypatch):
    monkeypatch.setattr(advisor, "_REVIEW_WORK", 10_000_000)
    start = dealt(variant, 5)
    moves = [*map(str, start.grid.spots)]
    review = ADVISOR.review(start, moves)
    facts = review.facts
    assert facts["score"] == replay(start, moves)[-1].score == review.course[-1]
    assert review.course[0] + facts["luck"] - facts["cost"] == pytest.approx(facts["score"])
    assert facts["score"] < facts["coach_score"] <= facts["best_score"]
    assert ("at least" in review.summary[1]) != facts["exact"]
    assert {"mistake", "blunder"} & {remark.grade for remark in review.remarks}
    assert ADVISOR.review(start, ADVISOR.coach(start).moves).accuracy == 100


def test_compiled_and_interpreted_engines_agree():
    positions = [dealt(variant, 2, 5) for variant in VARIANTS]
    printed = run_interpreted(f"""
import pickle
from patience._games.grids.square_advisor import ADVISOR as A
print([(A.hint(p), A.solve(p, 60).moves) for p in pickle.loads({pickle.dumps(positions)!r})])
""")
    assert printed == f"{[(ADVISOR.hint(p), ADVISOR.solve(p, 60).moves) for p in positions]}\n"
