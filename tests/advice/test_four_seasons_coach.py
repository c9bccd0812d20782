import random
from statistics import fmean

import pytest
from interpreted import run_interpreted
from season_positions import dealt, late, plain_verdict

from patience._games.four_seasons import GAME, advisor
from patience._games.four_seasons.fixed_deck import TEST_DECK
from patience._games.four_seasons.gestures import carried
from patience._games.four_seasons.notation import read_move
from patience._games.four_seasons.position import Position
from patience._kit.game import replay


def follow_hints(position):
    """Play only the first move of each hint. Returns each position with its hint."""
    hints = {}
    while True:
        assert position not in hints, "the hints went round in a circle"
        hints[position] = hint = advisor.hint(position)
        if not hint.moves:
            return hints
        position = replay(position, hint.moves[:1])[-1]


@pytest.mark.parametrize(("deal", "wrap"), [(1, False), (2, False), (3, True)])
def test_reordering_the_unseen_cards_changes_no_advice(deal, wrap):
    chance = random.Random(deal)
    for position, hint in follow_hints(dealt(deal, wrap=wrap)).items():
        unseen = chance.sample(position.hand[:-1], position.unseen)
        assert advisor.hint(position._replace(hand=(*unseen, *position.hand[-1:]))) == hint


@pytest.mark.parametrize("wrap", [False, True])
def test_following_hints_never_loops_and_each_gives_a_reason(wrap):
    for deal in range(4, 8):
        for position, hint in follow_hints(dealt(deal, wrap=wrap)).items():
            assert hint.reason.endswith(".")
            assert " ." not in hint.reason
            assert (hint.moves == ("d",)) == ("Deal: " in hint.reason)
            if len(hint.moves) > 1:
                assert f"These {len(hint.moves)} moves" in hint.reason
            if not hint.moves and not position.finished:
                assert hint.reason.startswith("No hint: there are legal moves")


@pytest.mark.parametrize("wrap", [False, True])
def test_with_every_card_known_the_coach_is_exact(wrap):
    positions = [at for seed in range(80) if (at := late(seed, wrap=wrap)).unseen <= 1]
    truths = {at: verdict == "winnable" for at in positions if (verdict := plain_verdict(at))}
    assert len(set(truths.values())) == 2
    for position, winnable in truths.items():
        assert advisor.hint(position).chance == winnable
        assert advisor.coach(position).won == winnable


def test_the_coach_is_strong_and_knows_how_strong():
    starts = [dealt(deal) for deal in range(101, 161)]
    playouts = [advisor.coach(start) for start in starts]
    for start, playout in zip(starts, playouts, strict=True):
        end = replay(start, playout.moves)[-1]
        assert (end.won, end.score) == (playout.won, playout.score)
    share = fmean(playout.won for playout in playouts)
    assert share > 0.4
    assert fmean(advisor.hint(start).chance for start in starts) == pytest.approx(share, abs=0.15)


def test_the_coach_wins_the_test_deck():
    assert advisor.coach(Position.deal(TEST_DECK, wrap=False)).won


def test_compiled_and_interpreted_coaches_agree():
    start = dealt(1)
    game = replay(start, advisor.coach(start).moves)
    positions = [game[50], game[-25], *(late(seed, wrap=True) for seed in range(8))]
    printed = run_interpreted(f"""
from patience._games.four_seasons.advisor import hint
from patience._games.four_seasons.gestures import carried
from patience._games.four_seasons.notation import read_move
from patience._games.four_seasons.position import Position
from patience.cards import Card
print(list(map(hint, {positions!r})))
""")
    assert printed == f"{list(map(advisor.hint, positions))}\n"


def test_each_gathered_piece_of_a_game_is_one_move_or_one_run():
    start = dealt(105)
    moves = list(map(read_move, advisor.coach(start).moves))
    pieces = GAME.gather(start, moves)
    assert [move for piece in pieces for move in piece] == moves
    assert max(map(len, pieces)) >= 3
    for piece in pieces:
        end = replay(start, map(str, piece))[-1]
        if len(piece) > 1:
            (source, target), size = carried(start, end)
            run = GAME.read(start, f"run {source} {target} {size}")
            assert replay(start, map(str, run))[-1] == end
        start = end
