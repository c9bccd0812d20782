"""The classic rules, under which nothing may depend on the order of the face-down hand."""

import random
from dataclasses import replace

import pytest
from driver import run
from season_positions import classic, dealt, late, plain_verdict

from patience import IllegalMoveError, MoveError, new_game
from patience._contract.game import replay
from patience._formats.records import Record
from patience._games.four_seasons import GAME, advisor, autoplay, commands
from patience._games.four_seasons.notation import DEAL, HAND, SOURCES
from patience._games.four_seasons.state import FourSeasonsState
from patience._play.library import Library

TYPED = ("a", "f", "up", "h h", "w w", "3 3", "h f", "m h f2", "h 1", "run h w2", "run w1 w2")


def careless_game(deal):
    """The coach's moves, but for one in eight."""
    chance, position, moves = random.Random(deal), classic(deal), []
    while hinted := advisor.hint(position).moves:
        for move in [chance.choice(position.legal_moves())] if chance.random() < 1 / 8 else hinted:
            moves.append(str(move))
            position = position.after(moves[-1])
    return moves


def all_that_is_told(position):
    def answer(line):
        try:
            return state.read(line)
        except MoveError as error:
            return str(error)

    state = FourSeasonsState(GAME, position)
    hint, moves = state.hint(), state.legal_moves()
    return (
        state.layout(),
        (state.warning(), state.announcement(), state.safe_moves(), state.finishing_moves()),
        [(move, move.card, state.step(move)) for move in state.options()],
        list(map(answer, TYPED)),
        (hint, state.steps(hint.moves)),
        [state.judge([move]) for move in (moves[0], moves[-1])],
    )


@pytest.mark.parametrize("deal", [1, 2, 3])
def test_nothing_shown_or_advised_depends_on_the_order_of_the_hand(deal):
    chance = random.Random(deal)
    positions = [at for at in replay(classic(deal), careless_game(deal)) if at.hand]
    for position in [*chance.sample(positions, 15), *positions[-3:]]:
        told = all_that_is_told(position)
        hand = tuple(chance.sample(position.hand, position.unseen))
        assert all_that_is_told(position._replace(hand=hand)) == told
        assert not [card for card in hand if card.name in repr(told[-2:])]


def test_the_hand_can_only_be_dealt():
    game = new_game("four-seasons", deal=2, rules="classic")
    assert (game.unseen, game.piles["h"]) == (46, ())
    (deal,) = (move for move in game.legal_moves() if move.source == HAND)
    assert (deal, deal.card) == ("d", None)
    with pytest.raises(IllegalMoveError, match="the hand is face down"):
        game.play("m h f1")  # The king of diamonds, which would fit.
    game.play("d", "m w f1")
    assert (game.unseen, game.score) == (45, 2)


def test_skip_stops_at_a_dealt_card_that_has_a_place():
    moves = commands.read(classic(1), "skip")
    *passed, last = replay(classic(1), map(str, moves))[1:]
    assert passed
    assert set(moves) == {DEAL}
    assert autoplay.obvious_moves(last, "w")
    assert not [move for at in passed for move in at.legal_moves() if move.source == "w"]


def test_only_taking_back_a_deal_counts_as_help():
    session = Library().deal(Record.from_deal(GAME, 2, "classic"))
    session.play("d")
    assert session.history.steps()[-1].card.name == "king of diamonds"
    session.play("m w f1")
    session.undo()
    assert not session.assisted
    session.undo()
    assert session.assisted


def test_the_text_game_shows_a_back_and_says_a_count():
    options = "four-seasons", "--rules", "classic", "--deal", 2
    drawn = run(*options, stdin="look h\nd\n").stdout
    assert "| ## -- CK C3 C4 |" in drawn
    assert "hand: 46 face down." in drawn
    assert "| ## DK CK C3 C4 |" in drawn
    spoken = run(*options, "--describe", stdin="moves\n" + "d\n" * 46).stdout
    assert "Hand: 46 face down." in spoken
    assert "hand, 46 face down, to: waste." in spoken
    assert "\nwaste: king of diamonds.\n" in spoken
    assert spoken.count("hand: empty.") == 1


def test_the_solver_decides_as_under_wrap_with_lines_that_go_by_the_waste():
    endings = [at for seed in range(40) if plain_verdict(at := late(seed, wrap=True))]
    for wrap in [*endings, dealt(2, wrap=True), dealt(3, wrap=True)]:
        start = wrap._replace(face_down=True)
        solution = advisor.solve(start)
        assert solution.verdict == advisor.solve(wrap).verdict
        assert plain_verdict(start) in (solution.verdict, None)
        assert replay(start, solution.moves)[-1].won == (solution.verdict == "winnable")


def test_the_coach_is_strong_and_knows_how_strong():
    starts = [classic(deal) for deal in range(101, 113)]
    wins = sum(replay(start, advisor.coach(start).moves)[-1].won for start in starts)
    assert wins >= 7
    assert sum(advisor.hint(start).chance for start in starts) == pytest.approx(wins, abs=3)


def test_following_hints_one_move_at_a_time_ends_the_game():
    position, seen = classic(4), set()
    while (hint := advisor.hint(position)).moves:
        assert position not in seen
        assert ("d" in hint.moves) == hint.reason.count("Deal: ") == (hint.moves == ("d",))
        seen.add(position)
        position = position.after(hint.moves[0])
    assert not position.hand


def test_the_review_blames_a_deal_for_what_it_buries():
    game = replay(classic(2), advisor.coach(classic(2)).moves)
    start = next(position for position in game if position.unseen == 16)
    review = advisor.review(start, ["d"] * 16)
    positions = replay(start, ["d"] * 16)
    assert review.facts["verdict"] == "winnable"
    assert review.facts["turning_point"]
    assert ", deal a card, " in review.summary[1]
    assert review.accuracy < 80
    for remark in review.remarks:
        before = positions[remark.number - 1]
        assert any(before.top(pile).name in remark.text for pile in SOURCES if before.top(pile))
        assert before.hand[-1].name not in remark.text
        assert replay(before, remark.better)[-1] != positions[remark.number]
        if remark.grade and remark.number != review.facts["turning_point"]:
            assert advisor.judge(before, ["d"]) == replace(remark, number=1)
            assert not advisor.judge(before, remark.better).grade
