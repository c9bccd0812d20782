import random
from itertools import permutations, product

import pytest

from patience import IllegalMoveError
from patience._formats.records import Record
from patience._games.four_seasons import GAME
from patience._games.four_seasons.autoplay import obvious_moves, safe_moves
from patience._games.four_seasons.notation import CROSS, FOUNDATIONS, SOURCES, Move
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.runs import fitting_sizes, run_moves
from patience._games.four_seasons.state import FourSeasonsState
from patience.cards import Card


def cards(text):
    return tuple(map(Card.parse, text.split()))


def table(cross, *, hand="", waste="", wrap=False):
    piles = tuple(map(cards, cross.split("|")))
    return Position(cards(hand), cards(waste), piles, (cards("2C"), (), (), ()), 2, wrap)


def crowded(seed, *, wrap):
    """Short piles of neighbouring ranks, so that they help and hinder one another."""
    chance = random.Random(seed)
    lowest = chance.randrange(13)
    left = [Card((lowest + n) % 13 + 1, suit) for n in range(7) for suit in "CDHS"]
    chance.shuffle(left)
    position = table("||||", wrap=wrap)
    cross = []
    for length in chance.choices([0, 1, 2, 2, 3, 3, 4, 4, 5], k=5):
        pile = []
        for card in left * 4:
            fits = not pile or card.rank == position.rank_held_by(pile[-1].rank)
            if fits and len(pile) < length and card in left:
                pile.append(card)
                left.remove(card)
        cross.append(tuple(pile))
    return position._replace(cross=tuple(cross), waste=tuple(left))


def carried(position, source, target, size):
    piles = {name: position.pile(name) for name in CROSS}
    piles[target] += piles[source][-size:]
    piles[source] = piles[source][:-size]
    return position._replace(cross=tuple(piles.values()))


def played(position, moves):
    for move in moves:
        assert move.is_cross_move
        position = position.play(move)
    return position


def within_ten_moves(start):
    """How far off each cross is, up to ten cross moves, by plain search."""
    distances, queue = {start.cross: 0}, [start.cross]
    for cross in queue:
        for i, j in permutations(range(5), 2):
            if not cross[i] or distances[cross] == 10:
                continue
            if not cross[j] or cross[i][-1].rank == start.rank_held_by(cross[j][-1].rank):
                after = list(cross)
                after[i], after[j] = cross[i][:-1], cross[j] + cross[i][-1:]
                if (after := tuple(after)) not in distances:
                    distances[after] = distances[cross] + 1
                    queue.append(after)
    return distances


def runs_of(position):
    for source, target in permutations(CROSS, 2):
        for size in fitting_sizes(position, Move(source, target)):
            yield source, target, size


@pytest.mark.parametrize("wrap", [False, True])
def test_a_run_is_carried_whenever_ten_moves_can_do_it(wrap):
    long_ways = refusals = 0
    for position in (crowded(seed, wrap=wrap) for seed in range(25)):
        distances = within_ten_moves(position)
        for run in runs_of(position):
            goal = carried(position, *run)
            try:
                assert played(position, run_moves(position, *run)) == goal
                long_ways += distances.get(goal.cross, 0) >= 5
            except IllegalMoveError:
                assert goal.cross not in distances
                refusals += 1
    assert long_ways > 10
    assert refusals > 10


@pytest.mark.parametrize("wrap", [False, True])
def test_carrying_moves_the_cards_that_were_picked_up_and_no_others(wrap):
    moved = set()
    for position in (crowded(seed, wrap=wrap) for seed in range(8)):
        state = FourSeasonsState(GAME, position)
        for source, target, count in product(SOURCES, (*CROSS, *FOUNDATIONS), (1, 2, 3)):
            is_legal = not position.objection(Move(source, target))
            try:
                moves = state.carry(source, target, count)
            except IllegalMoveError:
                assert count > 1 or not is_legal
                continue
            expected = {pile.name: pile.cards for pile in state.piles()}
            expected[target] += expected[source][-count:]
            expected[source] = expected[source][:-count]
            assert {pile.name: pile.cards for pile in state.after(*moves).piles()} == expected
            assert count > 1 or moves == [f"m {source} {target}"]
            moved.add(count)
    assert moved == {1, 2, 3}


def test_a_card_that_is_dragged_alone_does_not_take_its_run_along():
    start = Record.from_deal(GAME, 2397).start()
    at = {str(pile.top): pile.name for pile in start.piles()}
    state = start.after(*start.carry(at["8S"], at["9H"], 1))
    with pytest.raises(IllegalMoveError, match="an 8 cannot go on a 10"):
        state.carry(at["9H"], at["10H"], 1)
    run = state.carry(at["9H"], at["10H"], 2)
    assert run == state.carry(at["9H"], at["10H"])
    assert state.after(*run).position.pile(at["10H"]) == cards("10H 9H 8S")


def test_three_spaces_carry_eight_cards_and_no_more():
    position = table("QS JH TS 9H 8S 7H 6S 5H | KD | | |")
    assert played(position, run_moves(position, "w1", "w2")) == carried(position, "w1", "w2", 8)
    with pytest.raises(IllegalMoveError, match="the 9 cards from the Queen down need another sp"):
        run_moves(table("QS JH TS 9H 8S 7H 6S 5H 4S | KD | | |"), "w1", "w2")


def test_another_card_makes_way_and_comes_back():
    moves = run_moves(table("9S 8H | TD | 4C | 5D | KS"), "w1", "w2")
    assert ", ".join(map(str, moves)) == "m w3 w4, m w1 w3, m w1 w2, m w3 w2, m w4 w3"


def test_the_target_itself_may_have_to_move_and_come_back():
    position = table("5D 4D 3S | 3D | 5S 4C | 2S AC | QS")
    assert played(position, run_moves(position, "w4", "w2")) == carried(position, "w4", "w2", 2)


def test_a_space_takes_as_many_cards_as_can_go_or_the_count():
    position = table("9S 8H 7S 6H 5S | | | KD | KS")
    for count, size in [(None, 2), (1, 1)]:
        moves = run_moves(position, "w1", "w3", count)
        assert played(position, moves) == carried(position, "w1", "w3", size)


def test_of_two_runs_that_fit_a_long_pile_gives_the_shorter():
    position = table("5S 4S 3S 2S AS KS QS JS TS 9S 8S 7S 6S 5H 4H | 6D | | |", wrap=True)
    assert played(position, run_moves(position, "w1", "w2")) == carried(position, "w1", "w2", 2)


@pytest.mark.parametrize(("source", "target"), [("h", "w2"), ("w", "f1"), ("w1", "w2")])
def test_one_card_is_one_move(source, target):
    position = table("6S 5H | 6D | | |", hand="5D", waste="3C")
    assert run_moves(position, source, target) == [Move(source, target)]


@pytest.mark.parametrize(
    ("run", "refusal"),
    [
        (("w1", "w2"), "the 3 cards from the 9 down need another space or an 8 to rest on"),
        (("w1", "w4"), "a 7 cannot go on a King; w4 needs a Queen, and w1 has none"),
        (("w1", "w2", 2), "an 8 cannot go on a 10; w2 needs a 9"),
        (("w1", "w3", 4), "w1 has 3 cards, so a run of 4 cannot leave it"),
        (("w1", "w3", 0), "w1 has 3 cards, so a run of 0 cannot leave it"),
        (
            ("w1", "w5"),
            "a 7 cannot go on an Ace; under strict rules nothing goes on an Ace in the cross",
        ),
        (("w1", "w1"), "that card is already on w1"),
        (("w3", "w1"), "w3 is empty"),
        (("f1", "w3"), "a card never leaves a foundation"),
        (("w", "w3", 2), "runs move only within the cross; elsewhere cards go singly"),
    ],
)
def test_a_refusal_says_what_is_lacking(run, refusal):
    with pytest.raises(IllegalMoveError) as error:
        run_moves(table("9S 8H 7S | TD | | KD | AS", waste="8D 4D"), *run)
    assert str(error.value) == refusal


@pytest.mark.parametrize(
    ("cross", "source", "expected"),
    [
        ("4D 3C | 4H | | |", "w1", "m w1 f1"),
        ("| 8S | 8H | KD | KS", "h", "m h w3"),
        ("9S | | 9H | KD | KS", "h", "m h w2"),
        ("9S | 9D | 9H | KD | KS", "h", "d"),
        ("9S | QD | 9H | | KS", "w", "m w w2"),
        ("9S | QD | 9H | KD | 4S", "h", "m w2 w4, m h w2"),
        ("8S 7D | 8D 7S 6S | 4H | 4D | 4S", "h", "d"),
        ("QS JH TH | 5C | 5H | 5D | 6S", "w", "m w2 w5, m w w2"),
        ("9S 8H | 9H | TD | KD | KS", "w1", "m w1 w2, m w1 w3, m w2 w3"),
        ("9S 8H 7H | 8S | TD | KD | KS", "w1", "m w1 w2"),
        ("9S 8H | | 4D | KD | KS", "w1", "m w1 w2"),
    ],
)
def test_one_gesture_sends_a_card_to_its_obvious_place(cross, source, expected):
    moves = obvious_moves(table(cross, hand="3C 7H", waste="8C JD"), source)
    assert ", ".join(map(str, moves)) == expected


@pytest.mark.parametrize(
    ("cross", "source", "refusal"),
    [
        ("9S | | 4D | KD | KS", "w1", "is alone already"),
        ("9S | 9D | 4D | KD | KS", "w", "has nowhere to go"),
        ("9S | | 4D | KD | KS", "w2", "w2 is empty"),
        ("9S | | 4D | KD | KS", "f1", "never leaves a foundation"),
    ],
)
def test_a_gesture_with_no_use_is_refused(cross, source, refusal):
    with pytest.raises(IllegalMoveError, match=refusal):
        obvious_moves(table(cross, waste="JD"), source)


def test_safe_cards_go_up_and_a_card_that_may_be_needed_stays():
    position = table("AS | AH | | |")._replace(foundations=(cards("KS"), (), (), ()), start_rank=13)
    assert safe_moves(position) == [Move("w1", "f1")]
    assert safe_moves(position._replace(wrap=True)) == []
