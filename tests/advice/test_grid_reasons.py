"""The grid games' principles: what they say of a card, the player they make, and the reasons."""

import random
import re
from itertools import combinations
from statistics import fmean

import pytest

import patience
from patience._games.grids.guide import hand_changes
from patience._games.grids.rules import DECK
from patience.cards import Card

BLACKJACK, CRIBBAGE = ("blackjack-square", None), ("cribbage-squares", None)
AMERICAN, ENGLISH = ("poker-squares", "american"), ("poker-squares", "english")
every_variant = pytest.mark.parametrize(
    "variant", [BLACKJACK, AMERICAN, ENGLISH, CRIBBAGE], ids=str
)


def dealt(variant, deal):
    return patience.new_game(variant[0], deal=deal, rules=variant[1])._state


def stacked(variant, cards, *spots):
    top = [Card.parse(word) for word in cards.split()]
    deck = *top, *sorted(DECK.difference(top))
    return dealt(variant, 1).with_deck(deck).after(*map(str, spots))


def guide(state):
    return state.advisor().guide(state.position.grid)


def explainer(state):
    return state.advisor().explainer(state.position)


def careless(variant, games):
    """The positions of games by the page's player, which plays every third card at random."""
    for deal in range(1, games + 1):
        state, chance = dealt(variant, deal), random.Random(deal)
        while not state.finished:
            move = chance.choice(state.legal_moves())
            yield state, move
            state = state.after(move if chance.random() < 1 / 3 else guide(state).choose(state)[0])


# The last card goes on the last spot. Then: what the page says of it in that row, and the facts.
ROWS = [
    (BLACKJACK, "5S 6S", (11, 12), "sets up", "11, and 16 unseen cards make 21"),
    (BLACKJACK, "5S 6S KS", (11, 12, 13), "finishes a hand at 21", "21, for 7 points"),
    (BLACKJACK, "AS 6S 3S", (11, 12, 13), "finishes a hand at 20", "20, for 5 points"),
    (BLACKJACK, "5S 6S 7S", (11, 12, 13), "at 17 or 18", "18, for 3 points"),
    (BLACKJACK, "5S 6S 2S", (11, 12, 13), "under 17", "13, for 1 point"),
    (BLACKJACK, "5S KS 7S", (11, 12, 13), "busts", "22, for 0 points"),
    (BLACKJACK, "KS QS", (1, 2), "gives up", "20 with 3 cards to come"),
    (BLACKJACK, "KS 6S", (1, 2), "needs an ace", "16 with 3 cards to come"),
    (BLACKJACK, "KS QS 2S", (1, 2, 3), "on a lost hand", "lost already"),
    (BLACKJACK, "2S 3S", (11, 12), "too little in", "5, and 16 at best"),
    (BLACKJACK, "AS AH AD AC KS QS", (17, 18, 19, 20, 11, 12), "an ace", "every unseen card busts"),
    (AMERICAN, "2H 7H JH", (1, 2, 3), "as its third card", "3 hearts, with 10 unseen cards to"),
    (AMERICAN, "2H 7H JH KH 4S", (1, 2, 3, 4, 5), "breaks up a flush", "had 4 hearts, with 9"),
    (AMERICAN, "2H 7H JH KH KS", (1, 2, 3, 4, 5), "breaks up a flush", "now a pair; it had 4"),
    (AMERICAN, "2H 2S 9C 9D", (1, 2, 3, 4), "at most two ranks", "two pairs in 4 cards, with 4"),
    (AMERICAN, "2H 2S 9C 9D 9H", (1, 2, 3, 4, 5), "three of a kind or better", "a full house"),
    (AMERICAN, "2H 2S 9C 4D", (1, 2, 3, 4), "third rank", "had a pair in 3 cards, with 5"),
    (ENGLISH, "5H 6S 7C 8D", (1, 2, 3, 4), "its fourth or fifth", "4 to a straight, with 8"),
    (ENGLISH, "AH KS QC", (1, 2, 3), "any other third", "3 to a straight, with 8"),
    (ENGLISH, "5H 6S 7C 8D KD", (1, 2, 3, 4, 5), "had four cards", "had 4 to a straight, with 8"),
    (
        CRIBBAGE,
        "KH QS 5C",
        (1, 2, 3),
        "two or more fifteens",
        "4 points from 3 cards, with 17 unseen",
    ),
    (CRIBBAGE, "AH 4H", (1, 2), "adds up to five", "0 points from 2 hearts, with 22 unseen"),
    (CRIBBAGE, "9H JS", (1, 2), "one card from a run", "0 points from 2 cards, with 18 unseen"),
    (
        CRIBBAGE,
        "JH QS KC KD",
        (1, 2, 3, 4),
        "doubles a run",
        "8 points from 4 cards, with 24 unseen",
    ),
]


@pytest.mark.parametrize(("variant", "cards", "spots", "effect", "facts"), ROWS)
def test_the_page_and_the_facts_are_true_of_a_hand(variant, cards, spots, effect, facts):
    state = stacked(variant, cards, *spots[:-1])
    row, _ = hand_changes(state.position, spots[-1:])
    assert effect in "; ".join(each.rule.words() for each in guide(state).findings([row]))
    assert facts in guide(state).facts(row)


@pytest.mark.parametrize(
    ("variant", "cards", "spots"),
    [
        (BLACKJACK, "AS AH AD AC KS", (17, 18, 19, 20, 1)),
        (BLACKJACK, "AS AH AD AC KS 5S", (17, 18, 19, 20, 1, 6)),
        (ENGLISH, "JS JH JD JC AS KD QH", (6, 7, 8, 9, 1, 2, 3)),
        (AMERICAN, "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH", (*range(11, 21), 1, 2)),
        (CRIBBAGE, "TS TH TD TC 9H JS", (9, 10, 11, 12, 1, 2)),
    ],
)
def test_no_rule_counts_on_cards_that_are_gone(variant, cards, spots):
    state = stacked(variant, cards, *spots[:-1])
    found = guide(state).findings(hand_changes(state.position, spots[-1:]))
    lost = {BLACKJACK: "blackjacks", ENGLISH: "straights", AMERICAN: "flushes", CRIBBAGE: "runs"}
    assert lost[variant] not in [
        each.principle for each in found if each.hand.is_row or variant == BLACKJACK
    ]


@pytest.mark.parametrize(
    ("variant", "least"), [(BLACKJACK, 37), (AMERICAN, 105), (ENGLISH, 45), (CRIBBAGE, 54)], ids=str
)
def test_the_page_makes_a_good_player_that_needs_each_principle_and_cannot_peek(variant, least):
    scores, needed = [], set()
    strategy = dealt(variant, 1).game.strategy(variant[1])
    names = {principle.name for principle in strategy.principles}
    for deal in range(1, 21):
        state = dealt(variant, deal)
        while moves := strategy.choose(state, ""):
            needed |= {name for name in names - needed if strategy.choose(state, name) != moves}
            deck, seen = state.position.deck, len(state.position.placed) + 1
            if deal == 1:
                assert (
                    strategy.choose(state.with_deck(deck[:seen] + deck[: seen - 1 : -1]), "")
                    == moves
                )
            state = state.after(*moves)
        scores.append(state.score)
    assert (state.finished, needed) == (True, names)
    assert fmean(scores) > least


def test_a_low_card_on_a_lost_hand_is_blamed_for_that():
    remark = dealt(BLACKJACK, 6).after(*map(str, range(1, 11))).judge(["11"])
    assert (remark.principle, remark.text) == (
        "discards",
        "Throw away tens, not low cards. Spot 13 is better: on spot 11 the three of hearts wastes "
        "a low card on Column 2 (lost already). That cost 2.7 expected points.",
    )


@every_variant
def test_no_reason_quotes_the_same_facts_for_both_spots_or_argues_both_ways(variant):
    for state, _ in [*careless(variant, 1)][1::3]:
        spots = random.Random(1).choices(
            [*combinations(state.position.legal_moves(), 2)] or [()], k=8
        )
        for pair in filter(None, spots):
            reasons = [explainer(state).contrast(*order) for order in (pair, pair[::-1])]
            assert not all(reason.principle for reason in reasons)
            for principle, text, _ in reasons:
                facts = re.findall(r"\((.*?)\)", text)
                assert not principle or len({*facts}) == len(facts) > 0, text


@every_variant
def test_hints_and_remarks_agree_and_most_mistakes_are_explained(variant):
    explained = []
    for state, move in [*careless(variant, 2)][:: 1 if variant == BLACKJACK else 5]:
        hint, remark = state.hint(), state.judge([move])
        titles = {topic.name: topic.title for topic in guide(state).topics}
        assert not re.search(r"(spot|Row|Column) \d", hint.nudge)
        if close := re.search(r"close call with spot (\d+)", hint.reason):
            assert state.judge([close[1]]).grade is None
        if worse := re.search(r"(?:[Ss]pot (?=\d+ is worse)|better: on spot )(\d+)", hint.reason):
            again = state.judge([worse[1]])
            assert (bool(again.grade), again.principle) == (True, hint.principle)
        if warning := re.search(r"avoid a spot where the \w+ of \w+ (\w+)", hint.nudge):
            assert warning[1] in re.split("is worse|is better", hint.reason)[1]
        if remark.grade:
            assert remark.text.startswith(titles.get(remark.principle, "No principle explains"))
            explained.append(bool(remark.principle))
    assert fmean(explained) > 0.5  # Too few for more: benchmarks/grid_reasons.py has the share.


def test_a_hint_admits_the_harm_that_it_does_and_offers_no_choice_where_there_is_none():
    state = dealt(BLACKJACK, 6)
    *_, before, last, _ = (state := state.after(move) for move in state.coach().moves)
    assert before.hint().reason.endswith("The price of spot 20: it uses the last of the discards.")
    assert last.hint().nudge == "Only one spot is left for the king of spades."


def test_a_poker_player_may_collect_suits_down_the_columns():
    across = stacked(AMERICAN, "2H 7H JH 4S 9S", 1, 2, 3, 9)
    down = stacked(AMERICAN, "2H 7H JH 4S 9S", 1, 6, 11, 17)
    assert "follows suit in a row" in explainer(across).contrast(10, 25).nudge
    assert "follows suit in a column" in explainer(down).contrast(22, 25).nudge
