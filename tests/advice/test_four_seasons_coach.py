import random
import re
from contextlib import suppress
from functools import reduce
from statistics import fmean

import pytest
from interpreted import run_interpreted
from season_positions import dealt, late, plain_verdict

from patience._contract.game import replay
from patience._errors import IllegalMoveError
from patience._games.four_seasons import TEST_DECK, advisor, commands, gestures
from patience._games.four_seasons.coach.hinting import advise
from patience._games.four_seasons.coach.player import Plan, Rival
from patience._games.four_seasons.gestures import carried, delay_cross_moves, reshape
from patience._games.four_seasons.notation import DEAL, read_move, to_first_irreversible
from patience._games.four_seasons.position import Position
from patience.cards import Card, Deck


def follow_hints(position):
    """Play only the first move of each hint. Returns each position with its hint."""
    hints = {}
    while True:
        assert position not in hints, "the hints went round in a circle"
        hints[position] = hint = advisor.hint(position)
        if not hint.moves:
            return hints
        position = replay(position, hint.moves[:1])[-1]


def idle_cross_moves(start, line):
    """Those that could as well be made just after the next irreversible move."""
    positions, moves = replay(start, line), list(map(read_move, line))
    idle = []
    for n in (n for n, move in enumerate(moves) if move.is_cross_move):
        stretch = to_first_irreversible(moves[n:])
        with suppress(IllegalMoveError):
            put_off = reduce(Position.play, [*stretch[1:], stretch[0]], positions[n])
            if stretch[-1].is_cross_move or put_off == positions[n + len(stretch)]:
                idle.append(n)
    return idle


def check_nudge(position, hint):
    *cross_moves, move = to_first_irreversible(list(map(read_move, hint.moves)))
    card = reduce(Position.play, cross_moves, position).top(move.source)
    assert move == DEAL or card.name in hint.nudge
    assert not re.search(r"\b[wf]\d", hint.nudge)


@pytest.mark.parametrize(("deal", "wrap"), [(1, False), (2, False), (3, True), (76, False)])
def test_hints_never_loop_give_reasons_and_ignore_the_order_of_unseen_cards(deal, wrap):
    chance = random.Random(deal)
    hints = follow_hints(dealt(deal, wrap=wrap))
    for position, hint in hints.items():
        assert hint.reason.endswith(".")
        assert " ." not in hint.reason
        assert (hint.moves == ("d",)) == ("Deal: " in hint.reason)
        assert hint.moves or not position.hand
        assert not idle_cross_moves(position, hint.moves)
        if hint.moves:
            check_nudge(position, hint)
        if not hint.moves and not position.finished:
            assert hint.reason.startswith("No hint: there are legal moves")
    for position in [at for at in hints if at.unseen > 1][::3]:
        unseen = chance.sample(position.hand[:-1], position.unseen)
        reordered = position._replace(hand=(*unseen, position.hand[-1]))
        assert advisor.hint(reordered) == hints[position]


@pytest.mark.parametrize("wrap", [False, True])
def test_with_every_card_known_the_coach_is_exact(wrap):
    positions = [at for seed in range(80) if (at := late(seed, wrap=wrap)).unseen <= 1]
    truths = {at: verdict == "winnable" for at in positions if (verdict := plain_verdict(at))}
    assert len(set(truths.values())) == 2
    for position, winnable in truths.items():
        assert advisor.hint(position).chance == winnable
        assert advisor.coach(position).won == winnable


def test_the_coach_is_strong_and_knows_how_strong():
    starts = [dealt(deal) for deal in range(101, 117)]
    playouts = [advisor.coach(start) for start in starts]
    for start, playout in zip(starts, playouts, strict=True):
        end = replay(start, playout.moves)[-1]
        assert (end.won, end.score) == (playout.won, playout.score)
        assert not end.hand
        assert not idle_cross_moves(start, playout.moves)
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
    pieces = gestures.gather(start, moves)
    assert [move for piece in pieces for move in piece] == moves
    assert max(map(len, pieces)) >= 3
    for piece in pieces:
        end = replay(start, map(str, piece))[-1]
        if len(piece) > 1:
            (source, target), size = carried(start, end)
            run = commands.read(start, f"run {source} {target} {size}")
            assert replay(start, map(str, run))[-1] == end
        start = end


def test_a_cross_move_is_not_hinted_just_before_a_deal():
    assert advisor.hint(dealt(77).after("m w3 w2")).moves == ("d",)


def test_a_lost_game_has_hints_until_the_hand_is_gone():
    cross = (Card(rank, "S") for rank in (3, 5, 7, 9, 11))
    start = Position.deal((*cross, Card(1, "C"), Card(13, "H"), Card(13, "D")), wrap=False)
    rest = [card for card in Deck() if card not in sum(start.cross + start.foundations, start.hand)]
    rest.sort(key=lambda card: card.rank)  # The Aces and the 2 of clubs are out of reach.
    hints = follow_hints(start._replace(waste=tuple(rest)))
    assert [hint.moves for hint in hints.values()] == [("d",), ("d",), ()]


@pytest.mark.parametrize("wrap", [False, True])
def test_putting_off_cross_moves_leaves_the_needed_ones_and_changes_only_the_cross(wrap):
    for seed in range(40):
        chance = random.Random(seed)
        start = end = late(seed, wrap=wrap) if seed % 2 else dealt(seed, wrap=wrap)
        line = []
        while len(line) < 60 and (moves := end.legal_moves()):
            line.append(chance.choice(moves))
            end = end.play(line[-1])
        needed = delay_cross_moves(line)
        assert reduce(Position.play, needed, start)._replace(cross=end.cross) == end
        wanted = set()  # The piles that are used from here to the next move that is no cross move.
        for move in reversed(needed):
            assert not move.is_cross_move or wanted & {*move}
            wanted = {*move, *wanted} if move.is_cross_move else {*move}


def test_a_solver_line_has_no_idle_cross_move():
    for start in map(dealt, (2, 77, 105)):
        line = advisor.solve(start).moves
        assert replay(start, line)[-1].won
        assert not idle_cross_moves(start, line)


def test_interleaved_runs_are_told_apart():
    piles = ["7S", "5D 4C", "4D 3D 2C AC", "5S 4H", "6S"]
    cross = tuple(tuple(map(Card.parse, pile.split())) for pile in piles)
    start = dealt(4)._replace(cross=cross)
    tangled = [read_move(f"m w{a} w{b}") for a, b in ("51", "25", "21", "32", "51", "35", "25")]
    line = reshape(start, tangled)
    assert reduce(Position.play, line, start) == reduce(Position.play, tangled, start)
    assert len(gestures.gather(start, tangled)) == 7
    assert list(map(len, gestures.gather(start, line))) == [1, 3, 3]


def test_a_coach_that_keeps_changing_its_mind_is_made_to_play_on():
    class Ditherer:
        def plan(self, position, *, may_rearrange_first=True):
            source, target = ("w1", "w2") if position.pile("w1") else ("w2", "w1")
            moves = [read_move(f"m {source} {target}"), read_move(f"m h {source}")]
            return Plan(moves if may_rearrange_first else [DEAL], position, 0.5, exact=False)

        def next_best(self, position):
            return Rival([], 0)

    start = dealt(1)
    start = start._replace(cross=(start.cross[0], (), *start.cross[2:]))
    assert advise(Ditherer(), start).moves == ("d",)
