import json
import random
import re
from itertools import combinations
from math import comb

import pytest
from square_positions import dealt, late, stacked

from patience import score_hand
from patience._contract.game import replay
from patience._engine.grading import Decision, Scale, report_card
from patience._games.blackjack_square.advisor import ADVISOR
from patience._games.blackjack_square.scoring import GRID, hand_total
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
    assert first.remarks[-1].text.startswith(
        "Discarding the ace of hearts left 3 discards. "
        "On spot 6, Column 1 would have made a blackjack, for 10 points."
    )


def test_a_forced_move_adds_nothing_to_accuracy():
    position = late(1, 1, 0)
    assert ADVISOR.review(position, list(map(str, position.legal_moves()))).accuracy is None
    scale = Scale(1, 2, 4)
    assert (
        scale.accuracy([Decision(0, 3), Decision(1, 3), Decision(9, 9), Decision(0, 0.9)]) == 58.3
    )
    assert report_card(58.3, ["inaccuracy", None, "blunder", "inaccuracy"]) == [
        "Your accuracy was 58%, with 1 blunder and 2 inaccuracies."
    ]


class Hand:
    """A hand around a placement, with every way to fill it counted card by card."""

    def __init__(self, position, spot, name):
        assert spot in GRID.hands[name]
        self.before = position.cards_at(GRID.hands[name])
        self.after = [*self.before, position.card]
        self.size = len(GRID.hands[name])
        self.unseen = position.deck[len(position.placed) + 1 :]

    def to_21(self, cards):
        fills = combinations(self.unseen, self.size - len(cards))
        return [fill for fill in fills if hand_total([*cards, *fill]) == 21]

    def is_lost(self, cards):
        return sum(card.get_value() - 1 for card in cards) + self.size > 21

    def counts(self, said, cards):
        return said == f"{len(set(cards)) or 'none'} of the {len(self.unseen)}"


SHARE = r"(\w+ of the \d+) unseen cards"
CLAIMS = {
    r"(?:it was spent on|it would have gone to) HAND, which was lost already": (
        lambda h: h.is_lost(h.before)
    ),
    r"it would have given up HAND instead": lambda h: h.is_lost(h.after) > h.is_lost(h.before),
    rf"HAND (went bust|ended) at (\d+), where {SHARE} would have scored more": (
        lambda h, how, total, share: (
            (len(h.after), hand_total(h.after)) == (h.size, int(total))
            and (how == "went bust") == (int(total) > 21)
            and h.counts(
                share, (c for c in h.unseen if score_hand([*h.before, c]) > score_hand(h.after))
            )
        )
    ),
    rf"HAND (?:was sure|could no longer)[\w ]+, where {SHARE} would have helped it to 21": (
        lambda h, share: (
            not h.to_21(h.after) and h.counts(share, (c for f in h.to_21(h.before) for c in f))
        )
    ),
    rf"HAND (?:would have )?needed one more card, and {SHARE} makes? (?:21|a blackjack)": (
        lambda h, share: len(h.after) + 1 == h.size and h.counts(share, h.to_21(h.after))
    ),
    r"HAND (?:would have )?needed (\d) more cards, which make 21 about 1 time in (\d+)": (
        lambda h, gaps, odds: (
            len(h.after) + int(gaps) == h.size
            and round(comb(len(h.unseen), int(gaps)) / len(h.to_21(h.after))) == int(odds)
        )
    ),
    rf"HAND (?:would have )?had room for {SHARE}": (
        lambda h, share: h.counts(share, (c for c in h.unseen if not h.is_lost([*h.after, c])))
    ),
    r"HAND would have made (\d+|a blackjack), for (\d+) points?": (
        lambda h, made, points: (
            (len(h.after), score_hand(h.after)) == (h.size, int(points))
            and made == ("a blackjack" if points == "10" else str(hand_total(h.after)))
        )
    ),
}


def test_every_kind_of_reason_is_true_of_its_position():
    tested = set()
    for seed in range(80):
        position = late(seed, 2 + seed % 7, 1)
        played, advised = random.Random(seed).sample(position.legal_moves()[:-1], 2)
        text = ADVISOR.explain_mistake(position, played, advised)
        clauses = re.findall(r"[Oo]n spot (\d+), ([^.]+)\.", text)
        assert [int(spot) for spot, _ in clauses] == [played, advised]
        for spot, clause in clauses:
            ((claim, match),) = (
                (claim, match)
                for claim in CLAIMS
                if (match := re.fullmatch(claim.replace("HAND", r"(\w+ \d)"), clause))
            )
            name, *said = match.groups()
            assert CLAIMS[claim](Hand(position, int(spot), name), *said), (seed, clause)
            tested.add(claim)
    assert tested == set(CLAIMS)
