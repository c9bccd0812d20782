import json

import pytest
from square_positions import dealt, late, stacked

from patience._contract.game import replay
from patience._engine.grading import Decision, Scale
from patience._games.blackjack_square.advisor import ADVISOR
from patience._games.blackjack_square.scoring import GRID
from patience._games.grids.rules import Position

IN_SPOT_ORDER = [str(spot) for spot in range(1, 17)]


def test_a_review_of_the_coach_finds_only_luck():
    playout = ADVISOR.coach(dealt(24))
    review = ADVISOR.review(dealt(24), playout.moves)
    assert (review.remarks, review.facts["cost"], review.accuracy) == ((), 0, 100)
    assert review.facts["score"] == review.facts["coach_score"] == playout.score
    assert review.facts["luck"] == pytest.approx(playout.score - review.course[0])


def test_remarks_figures_and_exercises_agree():
    steps = []
    review = ADVISOR.review(dealt(1), IN_SPOT_ORDER, lambda *step: steps.append(step))
    positions = replay(dealt(1), IN_SPOT_ORDER)
    facts = json.loads(json.dumps(review.facts))
    assert (facts["score"], facts["best_score"]) == (positions[-1].score, 50)
    assert facts["coach_score"] == ADVISOR.coach(dealt(1)).score
    assert (len(review.course), review.course[-1]) == (17, facts["score"])
    assert facts["costs"] == list(review.costs)
    assert steps == [(done, 17) for done in range(1, 18)]
    assert set(review.grades) >= {"inaccuracy", "mistake", "blunder"}
    assert [r.number for r in review.remarks] == [n for n, g in enumerate(review.grades, 1) if g]
    for remark in review.remarks:
        position, cost = positions[remark.number - 1], review.costs[remark.number - 1]
        hint = ADVISOR.hint(position)
        assert remark.better == hint.moves
        assert review.course[remark.number] + cost == pytest.approx(hint.expected_score)
        assert remark.text.endswith(f" cost {cost:.1f} expected points.")
        again = ADVISOR.judge(position, [remark.played])
        assert (again.cost, again.grade, again.text) == (cost, remark.grade, remark.text)
        assert ADVISOR.judge(position, remark.better).grade is None
    assert ADVISOR.judge(dealt(1), []) is None


def test_a_move_is_judged_without_the_cards_that_followed():
    deck = stacked("KS AH").deck
    first, second = (
        ADVISOR.review(Position(GRID, (*deck[:2], *rest)), ["1", "17"])
        for rest in (deck[2:], deck[:1:-1])
    )
    assert (first.remarks, first.course) == (second.remarks, second.course)
    assert first.summary[0].startswith("The game is not over")
    assert (first.remarks[-1].principle, first.remarks[-1].better) == ("blackjacks", ("6",))


def test_a_forced_move_adds_nothing_to_accuracy():
    position = late(1, 1, 0)
    assert ADVISOR.review(position, list(map(str, position.legal_moves()))).accuracy is None
    decisions = [Decision(0, 3), Decision(1, 3), Decision(9, 9), Decision(0, 0.9)]
    accuracy, (card,) = Scale(1, 2, 4).report_card(
        decisions, ["inaccuracy", None, "blunder", "inaccuracy"]
    )
    assert accuracy == 58.3
    assert card == (
        "In the 3 decisions with something at stake, your accuracy was 58%, with 1 blunder and "
        "2 inaccuracies."
    )
