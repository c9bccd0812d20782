"""Blackjack Square's principles."""

from collections.abc import Sequence

from patience._contract.advice import Example
from patience._games.blackjack_square.scoring import hand_total, points
from patience._games.grids.guide import DISCARDS, Evidence, Guide, HandChange, Rule, Topic
from patience._wording import plural
from patience.cards import Card


def _low(cards: Sequence[Card]) -> int:
    """The total with every ace as 1."""
    return sum(card.get_value() for card in cards)


def _was_lost(hand: HandChange) -> bool:
    """Whether even aces in every gap would have bust the hand."""
    return _low(hand.before) + 1 + hand.gaps > 21


def _is_lost(hand: HandChange) -> bool:
    return _low(hand.after) + hand.gaps > 21


def _one_from_21(cards: Sequence[Card], hand: HandChange) -> bool:
    return any(hand_total([*cards, card]) == 21 for card in hand.unseen)


def _loses(hand: HandChange) -> bool:
    return _is_lost(hand) and not _was_lost(hand)


def _ends_at(hand: HandChange, *totals: int) -> bool:
    return not hand.gaps and hand_total(hand.after) in totals


def _waits_on(hand: HandChange, *totals: int) -> bool:
    return hand.size > 2 and hand.gaps == 1 and _low(hand.after) in totals


def _spoils_blackjack(hand: HandChange) -> bool:
    if hand.size > 2 or not 1 < _value(hand) < 10:
        return False
    return _one_from_21(hand.before or [Card(10, "S")], hand)


def _is_open(hand: HandChange, size: int) -> bool:
    return hand.size == size and hand.gaps > 0 and not _is_lost(hand)


def _facts(hand: HandChange) -> str:
    total, low = hand_total(hand.after), _low(hand.after)
    if hand.name == DISCARDS:
        return f"{hand.gaps or 'none'} left"
    if _was_lost(hand):
        return "lost already"
    if not hand.gaps:
        return f"{total}, for {plural(points(total, hand.size), 'point')}"
    standing = f"{total}" if low == total else f"{low} or {total}"
    if hand.gaps > 1 or _is_lost(hand):
        return f"{standing} with {plural(hand.gaps, 'card')} to come"
    totals = [hand_total([*hand.after, card]) for card in hand.unseen]
    if (best := max((total for total in totals if total <= 21), default=0)) < 17:
        return f"{standing}, and {f'{best} at best' if best else 'every unseen card busts it'}"
    outs, made = totals.count(best), "a blackjack" if (best, hand.size) == (21, 2) else best
    return (
        f"{standing}, and {plural(outs, 'unseen card')} {'makes' if outs == 1 else 'make'} {made}"
    )


def _value(hand: HandChange) -> int:
    return hand.card.get_value()


_BLACKJACKS = Topic(
    "blackjacks",
    "Save the short columns for blackjacks",
    "Only the two outer columns can make a blackjack, and each pays 10. A face card is a ten.",
    (
        Rule(
            15,
            "completes a blackjack in [a short column]",
            lambda h: h.size == 2 and _ends_at(h, 21),
        ),
        Rule(
            5,
            "starts a blackjack in [a short column, as a ten or an ace whose partner is unseen]",
            lambda h: _is_open(h, 2) and _one_from_21(h.after, h),
        ),
        Rule(
            -6,
            "spoils a blackjack in [a short column, as a two to nine, while one could be made]",
            _spoils_blackjack,
        ),
    ),
)
_FINISH_HIGH = Topic(
    "finish-high",
    "Finish hands at 20 or 21",
    "A 21 pays 7 and a 16 pays 1, so a hand's last place is worth keeping for the right card.",
    (
        Rule(
            10,
            "finishes [a hand at 21, other than a blackjack]",
            lambda h: h.size > 2 and _ends_at(h, 21),
        ),
        Rule(2, "finishes [a hand at 20]", lambda h: _ends_at(h, 20)),
        Rule(
            -4,
            "settles for little in [a hand, ending it at 17 or 18]",
            lambda h: _ends_at(h, 17, 18),
        ),
        Rule(
            -6,
            "settles for little in [a hand, ending it under 17]",
            lambda h: _ends_at(h, *range(17)),
        ),
    ),
)
_NO_BUST = Topic(
    "no-bust",
    "Do not bust a live hand",
    "A hand is lost once even aces in its gaps would bust it, and is live until then. "
    "If one must go, give it up early, so that its gaps can take the high cards.",
    (
        Rule(-7, "busts [a live hand, in its last place]", lambda h: _loses(h) and not h.gaps),
        Rule(-3, "gives up [a live hand, before its last place]", _loses),
    ),
)
_ELEVEN = Topic(
    "eleven",
    "Leave a hand needing a ten",
    "Sixteen cards count ten, and only four have each other value, so the best total to wait on "
    "is 11. Count an ace as 1, and leave the short columns out.",
    (
        Rule(
            4,
            "sets up [a hand at 11, with one place free]",
            lambda h: _waits_on(h, 11) and _one_from_21(h.after, h),
        ),
        Rule(
            -3,
            "leaves too little in [a hand, under 10 with one place free]",
            lambda h: _waits_on(h, *range(10)),
        ),
        Rule(
            -2,
            "leaves too little room in [a live hand, so that it needs an ace]",
            lambda h: h.size > 2 and h.gaps <= 21 - _low(h.after) < 2 * h.gaps,
        ),
    ),
)
_HIGH_CARDS = Topic(
    "high-cards",
    "Put high cards in short rows, not long columns",
    "Three cards need 7 each to make 21, and four only about 5.",
    (
        Rule(
            3,
            "builds up [a row of three, as a six or more that leaves it live and open]",
            lambda h: _is_open(h, 3) and _value(h) >= 6,
        ),
        Rule(
            -3,
            "crowds [a live column of four, as a seven or more before its last place]",
            lambda h: h.size == 4 and h.gaps and _value(h) >= 7 and not _was_lost(h),
        ),
    ),
)
_DISCARDS = Topic(
    "discards",
    "Throw away tens, not low cards",
    "The deck has more tens than the grid can use, and too few cards of five or less. A discard "
    "has no row or column, so it gets only these marks, or 0.",
    (
        Rule(-5, "wastes a low card on [the discards]", lambda h: _value(h) <= 5),
        Rule(-2, "uses the last of [the discards]", lambda h: not h.gaps),
        Rule(3, "adds a ten to [the discards]", lambda h: _value(h) == 10),
        Rule(-3, "wastes a low card on [a lost hand]", lambda h: _was_lost(h) and _value(h) <= 5),
    ),
)
_TOPICS = _BLACKJACKS, _FINISH_HIGH, _NO_BUST, _ELEVEN, _HIGH_CARDS, _DISCARDS
_EVIDENCE = {
    "blackjacks": Evidence(9.8, 0.5, Example(32, "1, 2, 7, 11, 8, 12", "14")),
    "finish-high": Evidence(6.0, 0.4, Example(94, "11, 2, 1, 3, 12", "4")),
    "no-bust": Evidence(4.9, 0.4, Example(13, "11, 2, 1, 3, 7, 10, 17, 18, 12, 13", "14")),
    "eleven": Evidence(0.9, 0.4, Example(50, "1, 10, 2, 11, 3, 17, 18, 12, 14", "8")),
    "high-cards": Evidence(2.7, 0.4, Example(60, "11, 1, 10, 12, 5, 14, 17, 15, 3", "16")),
    "discards": Evidence(8.1, 0.5, Example(53, "1, 11, 2, 12, 6, 5, 3, 14", "15")),
}

GUIDE = Guide(_TOPICS, _facts, (40.3, 20, 44), _EVIDENCE)
