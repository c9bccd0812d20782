"""The rules of Poker Squares and Cribbage Squares."""

import random
from collections import Counter
from itertools import combinations, combinations_with_replacement, groupby, product
from math import factorial, prod

import pytest
from driver import answers, lines, refusal, run
from saved_games import report

import patience
from patience._games.cribbage_squares.hands import count, max_points
from patience._games.cribbage_squares.scoring import SQUARE
from patience._games.grids.square_solver import as_set
from patience._games.poker_squares.hands import Category, classify, possible_categories
from patience._games.poker_squares.scoring import AMERICAN
from patience.cards import Card, Deck

# The standard counts of five-card poker hands, and of cribbage's hands with a starter.
POKER_HANDS = [4, 36, 624, 3744, 5108, 10_200, 54_912, 123_552, 1_098_240, 1_302_540]
CRIBBAGE_HANDS = [
    *(1_009_008, 99_792, 2_813_796, 505_008, 2_855_676, 697_508, 1_800_268, 751_324, 1_137_236),
    *(361_224, 388_740, 51_680, 317_340, 19_656, 90_100, 9168, 58_248, 11_196, 2708, 0, 8068),
    *(2496, 444, 356, 3680, 0, 0, 0, 76, 4),
]
BITS = {card: as_set([card]) for card in Deck()}


def every_hand(size):
    """One of each set of hands that differ only in the names of their suits, and the set's size."""
    suits = [[Card(rank, suit) for rank in range(1, 14)] for suit in "CDHS"]
    for lengths in combinations_with_replacement(range(size + 1), 4):
        if sum(lengths) == size:
            alike = [
                combinations_with_replacement(combinations(range(13), length), len(list(same)))
                for length, same in groupby(lengths)
            ]
            for parts in product(*alike):
                ranks = [each for part in parts for each in part]
                hand = [suit[r] for suit, held in zip(suits, ranks, strict=True) for r in held]
                yield hand, 24 // prod(map(factorial, Counter(ranks).values()))


def test_every_poker_hand_has_its_class_in_the_rules_and_in_the_engine():
    found, engine = Counter(), AMERICAN.hand_evaluator().points
    for hand, times in every_hand(5):
        kind = classify(hand)
        found[kind] += times
        assert engine(sum(map(BITS.get, hand)), 0) == AMERICAN.payouts[kind]
    assert [found[kind] for kind in Category] == POKER_HANDS


def test_every_cribbage_hand_has_its_points_in_the_rules_and_in_the_engine():
    """The rules are slower, so they count one hand for each set of ranks, starter and score."""
    found, engine, counted = [0] * 30, SQUARE.hand_evaluator().points, {}
    starters = [(card, card.rank, bit) for card, bit in BITS.items()]
    for hand, times in every_hand(4):
        held = sum(map(BITS.get, hand))
        alike = counted.setdefault(tuple(sorted(card.rank for card in hand)), set())
        for starter, rank, bit in starters:
            if not held & bit:
                points = engine(held, bit)
                found[points] += times
                if (rank, points) not in alike:
                    alike.add((rank, points))
                    assert sum(count(hand, starter)) == points
    assert found == CRIBBAGE_HANDS


def test_what_a_hand_could_still_make_agrees_with_trying_every_fill():
    chance = random.Random(1)
    for _ in range(300):
        ranks = range(low := chance.randint(1, 9), chance.randint(low + 4, 13) + 1)
        cards = [Card(r, suit) for r in {1, *ranks} for suit in "CDHS"[: chance.randint(2, 4)]]
        size = chance.randint(2, 4)
        drawn = chance.sample(cards, min(len(cards), size + 9))
        hand, others = drawn[:size], drawn[size:]
        fills = list(combinations(others, 5 - size))

        made = {classify([*hand, *fill]) for fill in fills} - {Category.NOTHING}
        said = possible_categories(hand, frozenset(others))
        is_both = bool(made & {Category.ROYAL_FLUSH, Category.STRAIGHT_FLUSH})
        assert made <= said <= made | ({Category.FLUSH, Category.STRAIGHT} if is_both else set())
        assert max_points(hand, frozenset(others)) == max(
            sum(count([*hand, *(card for card in fill if card != starter)], starter))
            for fill in fills
            for starter in fill
        )


@pytest.mark.parametrize(
    ("name", "deal", "first", "last"),
    [
        ("poker-squares", 1, "QH 4H AC", (24, "6H")),
        ("poker-squares", 123456789012, "KD 3S 4C", (24, "4S")),
        ("cribbage-squares", 1, "TH 8H 2C", (16, "6H")),
    ],
)
def test_deal_numbers_give_pysolfcs_cards(name, deal, first, last):
    deck = patience.new_game(name, deal=deal).record["deck"]
    assert (deck[:3], deck[last[0]]) == (first.split(), last[1])


def test_the_starter_is_turned_last_joins_every_hand_and_is_never_previewed():
    rows = "5C 5D 5H JS", "AC 2C 3C 9C", "KD KH QD QH", "2D 4D 6D 8D"
    cards = " ".join(rows).split()
    games = [patience.new_game("cribbage-squares", deck=[*cards, s]) for s in ("5S", "JC")]
    for game in games:
        game.play(*range(1, 16))
    assert games[0]._state.preview("16") == games[1]._state.preview("16")
    assert str(games[0]) == str(games[1])
    for game in games:
        game.play(16)
    hands = [report("score", "--game", "cribbage-squares", *cards, s) for s in ("5S", "JC")]
    assert [game.score for game in games] == [each["score"] for each in hands]
    assert (hands[0]["hands"][0]["points"], hands[1]["hands"][1]["flush"]) == (29, 5)
    heels = [each["score"] - sum(hand["points"] for hand in each["hands"]) for each in hands]
    assert heels == [0, 2]


def test_a_deck_files_starter_goes_last_wherever_it_is_written():
    rows = "AC 2C 3C 4C\nAD 2D 3D 4D\nAH 2H 3H 4H\nAS 2S 3S 4S\n"
    for text in f"{rows}5H", f"{rows}Starter: 5H", f"Starter: 5H\nGrid:\n{rows}":
        deck = patience.new_game("cribbage-squares", deck=text).record["deck"]
        assert deck == [*rows.split(), "5H"]
    with pytest.raises(patience.InputError, match="the starter has 17 cards, not 1"):
        patience.new_game("cribbage-squares", deck=f"Starter: 5H\n{rows}")


def test_each_rule_set_has_its_own_pay_and_par():
    straight = "AS 2D 3H 4C 5S"
    assert patience.score_hand(straight, "poker-squares") == 15
    assert report("score", "--game", "poker-squares", "--rules", "english", straight)["score"] == 12
    assert patience.score_hand("QS KD AH 2C 3S", "poker-squares") == 0
    run("poker-squares", "--rules", "english", "--deal", 1, stdin=lines(*range(1, 26)))
    assert [(row["rules"], row["par"]) for row in report("stats")] == [("english", 70)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--game cribbage-squares 5S 5D 5H JC", "give 5 cards (the starter last) for a hand or 17"),
        ("--game four-seasons AS KS", "Four Seasons has no hands to score"),
        ("--game poker-squares --rules wrap AS", "no rule set 'wrap'; use american or english"),
    ],
)
def test_score_refuses_with_the_cause(arguments, cause):
    assert cause in refusal(run("score", *arguments.split()))


def test_a_text_game_shows_what_each_hand_has_and_at_the_end_why():
    typed = lines(1, 2, 26, 2, *range(3, 26))
    said = answers(run("poker-squares", "--deal", 1, stdin=typed).stdout, "(q to quit): ")
    assert "      QH      4H       3       4       5  | Suited max 50\n" in said[2]
    assert said[3].startswith("Error: 26 is out of range; choose a spot from 1 to 25\n")
    assert said[4].startswith("Error: spot 2 is taken by the four of hearts\n")
    assert "Row 1:     QH  4H  AC  4D  7S   Pair              2 points\n" in said[-1]
    end = run("cribbage-squares", "--deal", 24, stdin=lines(*range(1, 17))).stdout
    assert "Row 3:     6D  8D  7C  JD + AS    7 points  fifteens 4, runs 3\n" in end
    assert "\nScore: 32\n" in end
