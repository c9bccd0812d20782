"""A grid game's rules of thumb: its strategy page, and the player that follows it.

A rule gives marks for what the waiting card would do to one hand, and a spot gets the marks of its
row and its column. The page, the player and the advice all read the same rules.
"""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from patience._contract.advice import Example, Principle
from patience._contract.game import State, Strategy
from patience._games.grids.rules import DECK, Position, Spots
from patience.cards import Card

DISCARDS = "the discards"
_HAND = re.compile(r"\[(.*)]")


class HandChange(NamedTuple):
    """A row, a column or the discards, without the waiting card and with it."""

    name: str
    spots: Spots
    before: list[Card]
    after: list[Card]
    unseen: frozenset[Card]
    is_row: bool
    """As the page means it, which in a turned grid is a column."""

    @property
    def card(self) -> Card:
        return self.after[-1]

    @property
    def size(self) -> int:
        return len(self.spots)

    @property
    def gaps(self) -> int:
        """With the card in it."""
        return len(self.spots) - len(self.after)


class Rule(NamedTuple):
    marks: int
    effect: str
    """What the card does: "busts [a hand, in its last place]". A reason names the hand instead."""
    fits: Callable[[HandChange], object]

    def words(self, hand: str = r"\1") -> str:
        return _HAND.sub(hand, self.effect)

    @property
    def sketch(self) -> str:
        """For a nudge: without what follows a comma in the brackets."""
        return _HAND.sub(lambda hand: hand[1].partition(",")[0], self.effect)

    @property
    def is_for_discards(self) -> bool:
        return DISCARDS in self.effect


class Finding(NamedTuple):
    principle: str
    rule: Rule
    hand: HandChange


class Evidence(NamedTuple):
    gain: float
    """The points that the page's player loses without the principle."""
    interval: float
    example: Example


class Topic(NamedTuple):
    """A principle as a game declares it. A hand gets the marks of the first rule that fits."""

    name: str
    title: str
    idea: str
    rules: Sequence[Rule]

    def principle(self, evidence: Evidence) -> Principle:
        gain, interval, example = evidence
        cases = "; ".join(f"{rule.marks:+} if it {rule.words()}" for rule in self.rules)
        text = f"{self.idea} In each hand, the card gets the first mark that fits: {cases}."
        loss = (
            f"Without it, the player averages {gain:.1f} points less, give or take {interval:.1f}."
        )
        return Principle(self.name, self.title, text, loss, example)

    def findings(self, hands: Sequence[HandChange]) -> list[Finding]:
        found = []
        for hand in hands:
            is_discard = hand.name == DISCARDS
            for rule in self.rules:
                if rule.is_for_discards == is_discard and rule.fits(hand):
                    found.append(Finding(self.name, rule, hand))
                    break
        return found


class Guide(NamedTuple):
    topics: Sequence[Topic]
    facts: Callable[[HandChange], str]
    """Where the card leaves a hand. Hands with the same facts count as alike."""
    scores: tuple[float, int, int]
    """The mean scores of the page's player, a greedy one and the coach."""
    evidence: Mapping[str, Evidence]
    has_sides: bool = False
    """Whether the page gives rows and columns different jobs, which a player may have swapped."""

    def strategy(self) -> Strategy:
        page, greedy, coach = self.scores
        result = (
            "For each free spot, add up the marks that the card would get in its row and its "
            "column. Take the highest total, and in a tie the lowest spot number. That averages "
            f"{page} points on deals 1-1000. Greedy play gets about {greedy}, the coach {coach}."
        )
        principles = [topic.principle(self.evidence[topic.name]) for topic in self.topics]
        return Strategy(principles, result, self.choose)

    def choose(self, state: State, without: str = "") -> list[str]:
        position = state.position
        assert isinstance(position, Position)
        guide = self._replace(topics=[topic for topic in self.topics if topic.name != without])
        discards = any(rule.is_for_discards for topic in guide.topics for rule in topic.rules)
        free = [spot for spot in position.legal_moves() if discards or spot in position.grid.cells]
        if not free:
            return []
        totals: Counter[int] = Counter()
        for hand in hand_changes(position, free):
            totals.update(dict.fromkeys(hand.spots, marks(guide.findings([hand]))))
        return [str(max(free, key=totals.__getitem__))]

    def findings(self, hands: Sequence[HandChange]) -> list[Finding]:
        return [finding for topic in self.topics for finding in topic.findings(hands)]


def marks(findings: Sequence[Finding]) -> int:
    return sum(finding.rule.marks for finding in findings)


def hand_changes(
    position: Position, spots: Sequence[int], is_turned: bool = False
) -> list[HandChange]:
    """For the hands that hold any of the spots, and for the discards if they do."""
    grid, seen = position.grid, position.deck[: len(position.placed) + 1]
    unseen, placed = DECK.difference(seen), dict(zip(position.placed, seen, strict=False))
    changes = []
    for name, hand in (*grid.hands.items(), (DISCARDS, tuple(grid.discards))):
        if not set(hand).isdisjoint(spots):
            cards, is_row = [placed[spot] for spot in hand if spot in placed], hand in grid.rows
            changes.append(
                HandChange(name, hand, cards, [*cards, seen[-1]], unseen, is_row != is_turned)
            )
    return changes
