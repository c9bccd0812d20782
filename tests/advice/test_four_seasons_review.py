import json
import random
import re
from functools import cache

import pytest
from interpreted import run_interpreted
from season_positions import dealt, late, plain_verdict

from patience._contract.game import replay
from patience._engine.turning import Effort, Probe
from patience._games.four_seasons import advisor
from patience._games.four_seasons.lines import card_moves, follow
from patience._games.four_seasons.notation import read_move
from patience._games.four_seasons.review import report

NOTATION = re.compile(r"\bm [hw]\d? [wf]|\bd\b")


@pytest.fixture(autouse=True)
def brief(monkeypatch):
    """The dear probes are the benchmark's business, and a busy machine is no reason to fail."""
    monkeypatch.setattr(report, "USUAL", Effort(40, (Probe(1, 4, "proof"), Probe(1, 4))))
    monkeypatch.setattr(report, "SAFETY_SECONDS", 3600)


@cache
def careless(deal):
    """The coach's game, but with every other hand card dealt away."""
    positions, moves = [dealt(deal)], []
    while len(positions[-1].hand) > 12:
        turn = advisor.hint(positions[-1]).moves if len(positions[-1].hand) % 2 else ["d"]
        positions += replay(positions[-1], turn)[1:]
        moves += turn
    return positions, moves, advisor.review(positions[0], moves)


def test_a_won_game_has_no_turning_point():
    start = dealt(2)
    moves = advisor.solve(start, 600).moves
    steps = []
    review = advisor.review(start, moves, lambda done, total: steps.append(done / total))
    assert review.summary[0] == f"You won in {len(moves)} moves."
    facts = review.facts
    assert (facts["verdict"], facts["first_lost"], facts["turning_point"]) == (
        "winnable",
        None,
        None,
    )
    assert (len(review.course), review.course[-1]) == (len(moves) + 1, 100)
    assert steps == sorted(steps)
    assert steps[-1] == 1


def test_a_lost_deal_is_not_the_players_fault():
    review = advisor.review(dealt(76), ["d", "d"])
    assert review.summary[0] == "The deal could not be won, whatever you played."
    facts = review.facts
    assert (facts["last_winnable"], facts["first_lost"], facts["turning_point"]) == (None, 0, None)


def test_the_coachs_own_game_costs_nothing():
    review = advisor.review(dealt(2), advisor.coach(dealt(2)).moves)
    assert not any(review.grades)
    assert review.accuracy > 97


def test_the_losing_move_is_found_with_a_way_to_keep_the_win():
    starts = (late(seed, wrap=False) for seed in range(25))
    blunders = [
        (position, str(move))
        # The first foundation of a real game is never empty.
        for position in (start._replace(foundations=start.foundations[::-1]) for start in starts)
        if plain_verdict(position) == "winnable"
        for move in position.legal_moves()
        if plain_verdict(position.play(move)) == "lost"
    ]
    assert any(position.unseen <= 1 for position, _ in blunders)
    for position, move in blunders:
        review = advisor.review(position, [move])
        facts = review.facts
        assert (facts["last_winnable"], facts["first_lost"]) == (0, 1)
        assert (facts["turning_point"], facts["turning_point_proved"]) == (1, True)
        assert re.fullmatch(r"Move 1, \w+ of \w+ from .*, lost it\.", review.summary[1])
        assert plain_verdict(replay(position, facts["rescue"])[-1], 10**5) == "winnable"
        if position.unseen <= 1:
            assert facts["foreseeable"] is True
            assert (review.course, review.costs, review.grades) == ((100, 0), (100,), ("blunder",))
            assert advisor.judge(position, [move]).grade == "blunder"
            assert advisor.judge(position, review.remarks[0].better).grade is None


def test_a_move_that_is_not_proved_to_lose_is_not_said_to():
    review = advisor.review(dealt(2), ["d"] * 46)
    facts = review.facts
    assert 0 < facts["turning_point"] == facts["last_winnable"] + 1 < facts["first_lost"]
    assert (facts["turning_point_proved"], facts["foreseeable"]) == (False, None)
    assert review.summary[1].startswith(
        f"The solver finds a win before move {facts['turning_point']},"
    )
    kept = replay(dealt(2), ["d"] * facts["last_winnable"] + facts["rescue"])[-1]
    assert advisor.solve(kept, 600).verdict == "winnable"


def test_text_chart_and_exercises_agree():
    positions, moves, review = careless(11)
    graded = {number for number, grade in enumerate(review.grades, 1) if grade}
    assert len(graded) >= 2
    assert len(review.costs) == len(review.grades) == len(review.course) - 1 == len(moves)
    assert {r.number for r in review.remarks} == graded | {review.facts["turning_point"]} - {None}
    assert json.loads(json.dumps(review.facts)) == review.facts
    assert not NOTATION.search(" ".join([*review.summary, *(r.text for r in review.remarks)]))
    for move, cost, before in zip(moves, review.costs, review.course, strict=False):
        assert 0 <= cost <= (0 if read_move(move).is_cross_move else before)
    for remark in review.remarks:
        position = positions[remark.number - 1]
        assert remark.cost == review.costs[remark.number - 1]
        assert remark.better
        assert not has_filler(position, remark.better)
        if remark.grade:
            assert f"cost {remark.cost:.0f} points" in remark.text
            blind = position._replace(hand=(*position.hand[-2::-1], position.hand[-1]))
            again = advisor.judge(blind, [remark.played])
            assert (again.cost, again.grade) == (remark.cost, remark.grade)
            assert again.text in remark.text
            assert advisor.judge(position, remark.better[:-1]) is None
            assert advisor.judge(position, remark.better).grade is None


def has_filler(position, moves):
    """Whether a cross move could as well be made after the other moves."""
    end = replay(position, moves)[-1]
    for i, move in enumerate(map(read_move, moves)):
        at = position
        for later in map(read_move, (*moves[:i], *moves[i + 1 :], moves[i])):
            at = at and (None if at.objection(later) else at.play(later))
        if move.is_cross_move and at == end:
            return True
    return False


def test_cross_moves_do_not_raise_accuracy():
    positions, moves, review = careless(11)
    padded = []
    for position, move in zip(positions, moves, strict=False):
        for there in [each for each in position.legal_moves() if each.is_cross_move][:1]:
            padded += [str(there), f"m {there.target} {there.source}"]
        padded.append(move)
    assert len(padded) > len(moves) + 20
    assert advisor.review(positions[0], padded).accuracy == review.accuracy < 100


def test_a_known_win_is_followed_from_a_neighbouring_position():
    start = dealt(2)
    moves = advisor.solve(start, 600).moves
    line = card_moves(start, map(read_move, moves))
    turned = start._replace(cross=start.cross[::-1])
    assert replay(turned, (str(step.move) for step in follow(turned, line)))[-1].won
    assert follow(replay(start, ["d"] * 46)[-1], line) is None


def test_the_safety_clock_says_when_it_acts(monkeypatch):
    assert not careless(11)[2].cut_short
    monkeypatch.setattr(report, "SAFETY_SECONDS", 0)
    review = advisor.review(dealt(2), ["d"] * 5)
    assert (review.cut_short, review.facts["verdict"]) == (True, "unknown")
    assert "safety clock" in review.summary[-1]


def test_a_deep_review_goes_further_and_is_the_same_on_one_core(monkeypatch):
    deep = Effort(40, (Probe(1, 4, "proof"), Probe(1, 4)), on_every_core=True)
    monkeypatch.setattr(report, "USUAL", Effort(2, ()))
    monkeypatch.setattr(report, "DEEP", deep)
    start, moves = dealt(2), ["d"] * 46
    usual, on_all = advisor.review(start, moves), advisor.review(start, moves, deep=True)
    assert (usual.facts["verdict"], on_all.facts["verdict"]) == ("unknown", "winnable")
    monkeypatch.setattr(report, "DEEP", deep._replace(on_every_core=False))
    assert advisor.review(start, moves, deep=True) == on_all


def test_compiled_and_interpreted_reviews_agree():
    games = []
    for seed in range(4):
        start = late(seed, wrap=False)
        at = start = start._replace(foundations=start.foundations[::-1])
        moves = []
        while len(moves) < 3 and (legal := at.legal_moves()):
            moves.append(str(random.Random(seed).choice(legal)))
            at = at.after(moves[-1])
        games.append((start, moves))
    printed = run_interpreted(f"""
from patience.cards import Card
from patience._games.four_seasons.advisor import review
from patience._games.four_seasons.position import Position
print([review(*game) for game in {games!r}])
""")
    assert printed == f"{[advisor.review(*game) for game in games]}\n"
