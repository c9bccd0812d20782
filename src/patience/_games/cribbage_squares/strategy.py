"""Cribbage Squares' principles."""

from itertools import combinations

from patience._contract.advice import Example
from patience._games.cribbage_squares.hands import count
from patience._games.grids.guide import Evidence, Guide, HandChange, Rule, Topic
from patience._wording import plural


def _adds(hand: HandChange, kind: str) -> int:
    """The points of one kind that the card brings."""
    return int(getattr(count(hand.after), kind) - getattr(count(hand.before), kind))


def _makes_five(hand: HandChange) -> bool:
    others = (cards for size in (1, 2, 3) for cards in combinations(hand.before, size))
    return any(sum(card.rank for card in (*cards, hand.card)) == 5 for cards in others)


def _nears_run(hand: HandChange) -> bool:
    """Whether the card is a new rank, and with it an unseen card would make a run."""
    ranks, rank = {card.rank for card in hand.before}, hand.card.rank
    runs = ({low, low + 1, low + 2} - ranks - {rank} for low in range(rank - 2, rank + 1))
    return rank not in ranks and any(run == {card.rank} for run in runs for card in hand.unseen)


def _suits(hand: HandChange) -> tuple[int, int]:
    """How many there are without the card, and with it."""
    return len({card.suit for card in hand.before}), len({card.suit for card in hand.after})


def _facts(hand: HandChange) -> str:
    if not hand.before:
        return "its first card"
    points = sum(count(hand.after))
    trials = (count([*hand.after, c]) if hand.gaps else count(hand.after, c) for c in hand.unseen)
    outs = plural(sum(sum(trial) > points for trial in trials), "unseen card")
    cards = hand.card.name.split()[-1] if _suits(hand)[1] == 1 else "cards"
    return f"{plural(points, 'point')} from {len(hand.after)} {cards}, with {outs} to help"


_TOPICS = (
    Topic(
        "fifteens",
        "Make fifteens",
        "Each fifteen pays 2. Sixteen cards count ten, so a sum of five often makes another.",
        (
            Rule(9, "makes two or more fifteens in [a hand]", lambda h: _adds(h, "fifteens") > 2),
            Rule(4, "makes a fifteen in [a hand]", lambda h: _adds(h, "fifteens")),
            Rule(2, "adds up to five with others in [a hand]", _makes_five),
        ),
    ),
    Topic(
        "pairs",
        "Pair cards",
        "A pair pays 2, and doubles each run and fifteen that needs one of its cards.",
        (
            Rule(11, "makes three or four of a kind in [a hand]", lambda h: _adds(h, "pairs") > 2),
            Rule(7, "makes a pair in [a hand]", lambda h: _adds(h, "pairs")),
        ),
    ),
    Topic(
        "runs",
        "Build runs",
        "A run pays a point a card, and grows with a card at either end or a pair.",
        (
            Rule(15, "makes 4 or more points of runs in [a hand]", lambda h: _adds(h, "runs") > 3),
            Rule(9, "makes or doubles a run of three in [a hand]", lambda h: _adds(h, "runs") == 3),
            Rule(3, "lengthens a run in [a hand]", lambda h: _adds(h, "runs")),
            Rule(
                3,
                "comes one card from a run in [a hand, as a new rank, if that card is unseen]",
                _nears_run,
            ),
        ),
    ),
    Topic(
        "flushes",
        "Keep a hand in one suit",
        "Four cards of a suit pay 4, whatever their ranks.",
        (
            Rule(9, "completes a flush in [a hand]", lambda h: _adds(h, "flush")),
            Rule(3, "follows suit in [a hand of one suit]", lambda h: _suits(h) == (1, 1)),
            Rule(
                -3,
                "breaks up a flush in [a hand, which had two or three cards of it]",
                lambda h: len(h.before) > 1 and _suits(h) == (1, 2),
            ),
        ),
    ),
    Topic(
        "room",
        "Keep hands open",
        "A free place is a choice among the cards to come, and a hand's last is worth most.",
        (
            Rule(2, "starts [an empty hand]", lambda h: not h.before),
            Rule(-4, "takes the last place in [a hand]", lambda h: not h.gaps),
        ),
    ),
)
_EVIDENCE = {
    "fifteens": Evidence(2.5, 0.4, Example(58, "1, 2, 6, 9, 7", "8")),
    "pairs": Evidence(3.7, 0.5, Example(84, "1, 2, 6, 11, 3, 4", "8")),
    "runs": Evidence(3.0, 0.5, Example(83, "1, 2, 3, 5, 4, 8", "9")),
    "flushes": Evidence(2.4, 0.4, Example(61, "1, 6, 3", "4")),
    "room": Evidence(4.2, 0.5, Example(84, "1, 2, 6", "3")),
}

GUIDE = Guide(_TOPICS, _facts, (57.5, 50, 61), _EVIDENCE)
