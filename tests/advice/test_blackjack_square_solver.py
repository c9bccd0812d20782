import pickle
import random
from itertools import permutations

import pytest
from driver import exit_status, spawn
from interpreted import run_interpreted
from square_positions import dealt, late, stacked

from patience._contract.game import replay
from patience._games.blackjack_square.advisor import ADVISOR
from patience._games.blackjack_square.scoring import GRID
from patience._games.grids.rules import Position


def exhaustive(position):
    """Try every move through the rules. The discard spots are alike, so one stands for all."""
    if position.finished:
        return position.score
    moves = position.legal_moves()
    moves = [m for m in moves if m in GRID.cells] + [m for m in moves if m not in GRID.cells][:1]
    return max(exhaustive(position.play(move)) for move in moves)


def solved(position):
    """The solver's score, once its moves are seen to reach it."""
    solution = ADVISOR.solve(position)
    end = replay(position, solution.moves)[-1]
    assert end.finished
    assert end.score == solution.score
    return solution.score


@pytest.mark.parametrize(
    ("open_spots", "discards_left", "games"),
    [(1, 4, 20), (2, 4, 30), (3, 3, 30), (4, 2, 20), (5, 1, 10), (6, 0, 10)],
)
def test_agrees_with_exhaustive_search(open_spots, discards_left, games):
    for seed in range(games):
        position = late(100 * open_spots + seed, open_spots, discards_left)
        assert solved(position) == exhaustive(position), position


@pytest.mark.parametrize(
    "gaps", [(1, 5, 6, 10), (11, 12, 13, 14, 15, 16), (2, 3, 7, 8, 1), (2, 3, 7, 12, 13, 16)]
)
def test_columns_that_look_alike_lose_no_arrangement(gaps):
    """With two values in the filled spots, columns often match in their cards, gaps or both."""
    filled = [spot for spot in GRID.cells if spot not in gaps]
    for seed in range(12):
        chance = random.Random(seed)
        deck = list(dealt(seed + 1).deck)
        held = chance.sample([card for card in deck if card.rank in (2, 3, 4)], len(filled))
        rest = [card for card in deck if card not in held]
        position = Position(GRID, (*held, *rest), (*filled, 17, 18, 19, 20))
        ends = (position._replace(placed=position.placed + order) for order in permutations(gaps))
        assert solved(position) == max(end.score for end in ends)


@pytest.mark.parametrize(("deal", "best"), [(1, 50), (2, 41), (3, 31), (58, 38)])
def test_whole_deals_match_an_independent_search(deal, best):
    assert solved(dealt(deal)) == best


@pytest.mark.parametrize("deal", range(11, 21))
def test_the_best_score_is_the_best_over_the_next_moves(deal):
    position = late(deal, 13, 3)
    options = [solved(position.play(move)) for move in position.legal_moves()]
    assert solved(position) == max(options)


def test_sixteen_tens_fit_in_a_pile():
    tens = " ".join(rank + suit for rank in "TJQK" for suit in "CDHS")
    assert solved(stacked(f"{tens} 9C 9D 9H 9S")) == 10  # Only the two short columns stand.


def test_a_deck_of_twenty_cards_is_enough():
    assert solved(Position(GRID, dealt(1).deck[:20])) == 50


def test_a_finished_game_has_its_own_score_and_no_moves():
    end = Position(GRID, dealt(1).deck, tuple(GRID.cells))
    solution = ADVISOR.solve(end)
    assert (solution.score, solution.moves) == (end.score, ())


def test_ctrl_c_stops_the_solver(tmp_path):
    """Compiled code could swallow the signal. This deal keeps the search in that code."""
    records = tmp_path / "hard.jsonl"
    records.write_text('{"game": "blackjack-square", "deal": 58}\n' * 200)
    with spawn("solve", records, "--json") as child:
        child.expect_exact('"score": 38')
        child.sendintr()
        assert exit_status(child) == 130
        assert child.before.count("score") < 199
        assert "KeyboardInterrupt" not in child.before


def test_compiled_and_interpreted_solvers_agree():
    positions = [dealt(1), *(late(seed, 10, 3) for seed in range(5))]
    printed = run_interpreted(f"""
import pickle
from patience._games.blackjack_square.advisor import ADVISOR
positions = pickle.loads({pickle.dumps(positions)!r})
print([(s.score, s.moves, s.positions) for s in map(ADVISOR.solve, positions)])
""")
    here = [(s.score, s.moves, s.positions) for s in map(ADVISOR.solve, positions)]
    assert printed == f"{here}\n"
