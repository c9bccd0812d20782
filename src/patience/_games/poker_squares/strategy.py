"""Poker Squares' principles. The two scorings share the rules, and give them different marks."""

from collections.abc import Callable, Sequence

from patience._contract.advice import Example
from patience._games.grids.guide import Evidence, Guide, HandChange, Rule, Topic
from patience._games.grids.rules import DECK
from patience._games.poker_squares.hands import Category, classify, is_suited, straights_open_to
from patience._wording import plural
from patience.cards import Card

_SUITS = {suit: {card for card in DECK if card.suit == suit} for suit in "CDHS"}


def _to_flush(cards: Sequence[Card], hand: HandChange) -> int:
    """The number of cards, if they can still become a flush."""
    if not is_suited(cards):
        return 0
    return len(cards) * (len(cards) + len(_SUITS[cards[0].suit] & hand.unseen) >= 5)


def _straights(cards: Sequence[Card], hand: HandChange) -> int:
    """How many straights the cards can still become."""
    return len([*straights_open_to(cards, hand.unseen)])


def _to_straight(cards: Sequence[Card], hand: HandChange) -> int:
    return len(cards) if _straights(cards, hand) else 0


def _breaks_flush(hand: HandChange) -> int:
    return 0 if is_suited(hand.after) else _to_flush(hand.before, hand)


def _breaks_straight(hand: HandChange) -> int:
    return 0 if _to_straight(hand.after, hand) else _to_straight(hand.before, hand)


def _ranks(cards: Sequence[Card]) -> int:
    return len({card.rank for card in cards})


def _matches(hand: HandChange) -> int:
    return sum(card.rank == hand.card.rank for card in hand.before)


def _is_new_rank(hand: HandChange, count: int) -> bool:
    return not _matches(hand) and _ranks(hand.after) == count


def _is_idle(hand: HandChange) -> bool:
    return not (_matches(hand) or _to_flush(hand.after, hand) or _to_straight(hand.after, hand))


def _standing(cards: Sequence[Card], hand: HandChange) -> str:
    """What the cards are, and how many unseen ones would add to that."""
    kind, ranks, count = classify(cards), {card.rank for card in cards}, len(cards)
    if count == 5:
        return kind.words
    lacking = set().union(*straights_open_to(cards, hand.unseen)) - ranks
    outs = {card for card in hand.unseen if card.rank in lacking}
    if kind is not Category.NOTHING:
        words = f"{kind.words} in {count} cards"
        outs = {card for card in hand.unseen if card.rank in ranks}
    elif _to_flush(cards, hand):
        words = f"{count} {cards[0].name.split()[-1]}{', open to a straight' * bool(lacking)}"
        outs |= _SUITS[cards[0].suit] & hand.unseen
    elif lacking:
        words = f"{count} to a straight"
    else:
        return f"{count} odd cards"
    return f"{words}, with {plural(len(outs), 'unseen card')} to help"


def _facts(hand: HandChange) -> str:
    if not hand.before:
        return "its first card"
    is_spoiled = max(_breaks_flush(hand), _breaks_straight(hand)) > 1 or (
        hand.before[1:] and _is_idle(hand)
    )
    if not is_spoiled:
        return _standing(hand.after, hand)
    kind = classify(hand.after)
    now = f"now {kind.words}; " if kind is not classify(hand.before) else ""
    return f"{now}it had {_standing(hand.before, hand)}"


def _topics(rules: str) -> list[Topic]:
    def rule(
        american: int, english: int, effect: str, fits: Callable[[HandChange], object]
    ) -> Rule:
        return Rule(american if rules == "american" else english, effect, fits)

    flushes = (
        rule(
            10,
            3,
            "adds to a flush in [a hand, as its fourth or fifth card]",
            lambda h: _to_flush(h.after, h) > 3,
        ),
        rule(
            9,
            2,
            "adds to a flush in [a hand, as its third card]",
            lambda h: _to_flush(h.after, h) == 3,
        ),
        rule(
            5,
            0,
            "follows suit in [a row, as its second card]",
            lambda h: h.is_row and _to_flush(h.after, h) == 2,
        ),
        rule(
            -13,
            -3,
            "breaks up a flush in [a hand, which had three or four cards of it]",
            lambda h: _breaks_flush(h) > 2,
        ),
        rule(
            -7, 0, "breaks up a flush in [a hand, which had two]", lambda h: _breaks_flush(h) == 2
        ),
        rule(-4, -2, "brings a second suit to [a row]", lambda h: h.is_row and _breaks_flush(h)),
    )
    sets = (
        rule(
            15,
            17,
            "makes three of a kind or better in [a hand]",
            lambda h: _matches(h) > 1 or (_matches(h) and not h.gaps and _ranks(h.after) == 2),
        ),
        rule(
            9,
            8,
            "makes a pair in [a hand, leaving it with at most two ranks]",
            lambda h: _matches(h) and _ranks(h.after) <= 2,
        ),
        rule(1, 3, "makes a pair in [a hand, leaving it with more]", _matches),
    )
    two_ranks = (
        rule(
            -6,
            -4,
            "adds a third rank to [a hand with a pair or better]",
            lambda h: _is_new_rank(h, 3) and len(h.before) > 2,
        ),
        rule(
            -4, -3, "adds a third rank to [a column]", lambda h: not h.is_row and _is_new_rank(h, 3)
        ),
        rule(
            -2,
            -3,
            "adds a fourth rank to [a hand, with no flush or straight in view]",
            lambda h: _is_new_rank(h, 4) and _is_idle(h),
        ),
    )
    straights = (
        rule(
            8,
            15,
            "adds to a straight in [a hand, as its fourth or fifth card]",
            lambda h: _to_straight(h.after, h) > 3,
        ),
        rule(
            1,
            6,
            "adds to a straight in [a hand, as a third card that leaves a choice of straights]",
            lambda h: len(h.after) == 3 and _straights(h.after, h) > 1,
        ),
        rule(
            0,
            3,
            "adds to a straight in [a hand, as any other third card]",
            lambda h: _to_straight(h.after, h) == 3,
        ),
        rule(
            1,
            4,
            "starts a straight in [a row, as a second card that leaves a choice of straights]",
            lambda h: h.is_row and len(h.after) == 2 and _straights(h.after, h) > 1,
        ),
        rule(
            -9,
            -9,
            "breaks up a straight in [a hand, which had four cards of it]",
            lambda h: _breaks_straight(h) == 4,
        ),
        rule(
            -1,
            -3,
            "breaks up a straight in [a hand, which had two or three]",
            lambda h: _breaks_straight(h) > 1,
        ),
    )
    room = (
        rule(2, 1, "starts [an empty hand]", lambda h: not h.before),
        rule(
            -4,
            -3,
            "wastes the last place in [a hand, adding no points]",
            lambda h: not h.gaps and _is_idle(h),
        ),
    )
    flush_idea, straight_idea = (f"{idea} {_LIVE}" for idea in _IDEAS[rules])
    declared = [
        Topic("flushes", "Build flushes", flush_idea, flushes),
        Topic("straights", "Build straights", straight_idea, straights),
        Topic(
            "sets",
            "Match ranks",
            "A pair pays little, but it is the way to the hands that pay most.",
            sets,
        ),
        Topic(
            "two-ranks",
            "Keep a hand to two ranks",
            "A third rank rules out a full house and four of a kind. "
            "The columns collect ranks, as the rows cannot.",
            two_ranks,
        ),
        Topic(
            "room",
            "Keep hands open",
            "A card that fits nowhere does least harm in an empty hand, and most in a last place.",
            room,
        ),
    ]
    return [
        topic._replace(rules=[rule for rule in topic.rules if rule.marks]) for topic in declared
    ]


_LIVE = "Count one only while unseen cards could complete it."
_SWAP = "Rows and columns can trade jobs, if they do so for the whole game."
_IDEAS = {
    "american": (
        f"A flush pays 20, so give each suit a row. {_SWAP}",
        "A straight pays 15, but seldom comes.",
    ),
    "english": (
        "A flush pays only 5, so take one only when it is nearly there.",
        f"A straight pays 12, so play the rows for straights. {_SWAP}",
    ),
}
_SCORES = {"american": (120.3, 55, 126), "english": (50.2, 26, 54)}
_EVIDENCE = {
    "american": {
        "flushes": Evidence(42.3, 2.0, Example(40, "1, 2, 8, 14", "15")),
        "straights": Evidence(
            0.3, 1.0, Example(55, "1, 7, 8, 9, 15, 2, 11, 10, 4, 18, 19, 3, 16, 14, 6, 20", "17")
        ),
        "sets": Evidence(25.6, 1.8, Example(5, "1, 2, 3", "9")),
        "two-ranks": Evidence(7.6, 1.5, Example(25, "1, 7, 3, 14, 10, 6, 2, 15", "11")),
        "room": Evidence(
            8.8,
            1.9,
            Example(57, "1, 6, 12, 3, 14, 5, 11, 8, 19, 17, 4, 10, 15, 13, 21, 22, 18, 23", "16"),
        ),
    },
    "english": {
        "flushes": Evidence(
            1.3, 0.5, Example(86, "1, 2, 3, 7, 14, 20, 24, 4, 22", "10", "english")
        ),
        "straights": Evidence(13.9, 0.8, Example(5, "1, 2, 3, 8, 11, 14, 10", "17", "english")),
        "sets": Evidence(11.1, 0.8, Example(1, "1, 7, 13, 17, 9, 10, 2, 22", "11", "english")),
        "two-ranks": Evidence(
            2.1,
            0.6,
            Example(13, "1, 2, 8, 11, 14, 15, 5, 3, 16, 23, 12, 24, 4, 10, 7, 17", "18", "english"),
        ),
        "room": Evidence(
            1.8,
            0.8,
            Example(12, "1, 6, 2, 3, 14, 19, 15, 11, 12, 4, 8, 18, 7, 24, 20", "9", "english"),
        ),
    },
}

GUIDES = {
    rules: Guide(_topics(rules), _facts, _SCORES[rules], _EVIDENCE[rules], has_sides=True)
    for rules in _IDEAS
}
