import pickle
import random
from collections import Counter
from statistics import fmean

import pytest
from interpreted import run_interpreted
from square_positions import dealt, late, stacked

from patience._contract.game import replay
from patience._games.blackjack_square.advisor import ADVISOR
from patience._games.blackjack_square.scoring import GRID
from patience._games.grids.rules import Position
from patience.cards import Deck

IN_SPOT_ORDER = [str(spot) for spot in GRID.cells]


def with_unseen_reordered(position, seed):
    seen = len(position.placed) + 1
    unseen = random.Random(seed).sample(position.deck[seen:], 52 - seen)
    return Position(GRID, (*position.deck[:seen], *unseen), position.placed)


def perfect_mean(position):
    """The mean score of the best play that does not peek, straight from the rules."""
    seen = position.deck[: len(position.placed) + 1]
    unseen = [card for card in Deck() if card not in seen]
    copies = Counter(card.get_value() for card in unseen)
    one_of_each = {card.get_value(): card for card in unseen}.values()  # Only values score.

    def mean_after(move):
        after = position.play(move)
        if after.finished:
            return after.score
        means = [perfect_mean(Position(GRID, (*seen, card), after.placed)) for card in one_of_each]
        return fmean(means, copies.values())

    return max(map(mean_after, position.legal_moves()))


@pytest.mark.parametrize("deal", [1, 2, 3])
def test_reordering_the_unseen_cards_changes_no_advice(deal):
    start = dealt(deal)
    for seed, position in enumerate(replay(start, ADVISOR.coach(start).moves)[:-1]):
        assert ADVISOR.hint(with_unseen_reordered(position, seed)) == ADVISOR.hint(position)


def test_the_coach_plays_its_own_hints_from_any_position():
    for start in (dealt(4), late(5, 9, 0), late(6, 3, 4), Position(GRID, dealt(7).deck[:20])):
        playout = ADVISOR.coach(start)
        *positions, end = replay(start, playout.moves)
        assert tuple(ADVISOR.hint(position).moves[0] for position in positions) == playout.moves
        assert (end.finished, end.score, end.won) == (True, playout.score, playout.won)


def test_the_coach_is_strong_and_knows_how_strong():
    starts = [dealt(deal) for deal in range(1, 201)]
    mean = fmean(ADVISOR.coach(start).score for start in starts)
    assert mean > 42  # Scores spread by about 8, so this is three standard errors down.
    assert fmean(ADVISOR.hint(start).expected_score for start in starts) == pytest.approx(
        mean, 0.04
    )


@pytest.mark.parametrize(("open_spots", "discards_left"), [(1, 0), (1, 2), (2, 0), (2, 1)])
def test_the_last_cards_are_played_perfectly(open_spots, discards_left):
    for seed in range(2):
        position = late(seed, open_spots, discards_left)
        expected = ADVISOR.hint(position).expected_score
        assert expected == pytest.approx(perfect_mean(position), abs=0.01)


def test_a_hint_takes_a_blackjack_and_says_so():
    hint = ADVISOR.hint(stacked("KS AH", 1))
    assert hint.moves == ("6",)
    assert hint.principle == "blackjacks"
    assert (
        "On spot 6 the ace of hearts completes a blackjack in Column 1 (21, for 10" in hint.reason
    )
    assert hint.nudge.endswith("where the ace of hearts completes a blackjack in a short column.")


def test_a_hint_to_discard_says_what_the_grid_would_suffer():
    position = stacked("AS 5C 5D 5H 2C AH 6C 6D 4H KC KD 9C 9D 2D 2H KS", *range(1, 16))
    hint = ADVISOR.hint(position)
    assert hint.moves == ("17",)
    assert hint.reason == (
        "Do not bust a live hand. A discard is better: on spot 16 the king of spades busts "
        "Column 4 (28, for 0 points)."
    )


def test_a_finished_game_gets_no_move():
    end = replay(dealt(1), IN_SPOT_ORDER)[-1]
    hint = ADVISOR.hint(end)
    assert (hint.moves, hint.expected_score) == ((), end.score)
    assert "over" in hint.reason
    assert ADVISOR.coach(end).moves == ()
    assert ADVISOR.review(end, []).course == (end.score,)


def test_compiled_and_interpreted_coaches_agree():
    positions = [dealt(1), late(1, 12, 2), late(2, 4, 0), late(3, 2, 2)]
    printed = run_interpreted(f"""
import pickle
from patience._games.blackjack_square.advisor import ADVISOR
print([ADVISOR.hint(position) for position in pickle.loads({pickle.dumps(positions)!r})])
""")
    assert printed == f"{[ADVISOR.hint(position) for position in positions]}\n"
