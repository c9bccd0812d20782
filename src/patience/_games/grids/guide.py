"""A grid game's rules of thumb: its strategy page, the player that follows it, and its reasons.

A rule gives marks for what the waiting card would do to one hand, and a spot gets the marks of its
row and its column. The page, the player and the advice all read the same rules.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from patience._contract.advice import Example, Principle
from patience._contract.game import State, Strategy
from patience._games.grids.rules import DECK, Position, Spots
from patience._wording import listing
from patience.cards import Card

DISCARDS = "the discards"
_HAND = re.compile(r"\[(.*)]")
_SIDE = re.compile(r"\b(row|column)\b")
_OTHER_SIDE = {"row": "column", "column": "row"}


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

    def of_unseen(self, count: int) -> str:
        return f"{count or 'none'} of the {len(self.unseen)} unseen cards"


class Rule(NamedTuple):
    marks: int
    effect: str
    """What the card does: "busts [a hand, in its last place]". A reason names the hand instead."""
    fits: Callable[[HandChange], object]

    def words(self, hand: str = r"\1") -> str:
        return _HAND.sub(hand, self.effect)

    def sketch(self, is_turned: bool) -> str:
        """For a nudge: without what follows a comma in the brackets."""
        words = _HAND.sub(lambda hand: hand[1].partition(",")[0], self.effect)
        return _SIDE.sub(lambda side: _OTHER_SIDE[side[0]], words) if is_turned else words

    @property
    def is_for_discards(self) -> bool:
        return DISCARDS in self.effect


class Topic(NamedTuple):
    """A principle as a game declares it. A hand gets the marks of the first rule that fits."""

    name: str
    title: str
    idea: str
    rules: Sequence[Rule]

    def principle(self, gain: float, example: Example) -> Principle:
        marks = "; ".join(f"{rule.marks:+} if it {rule.words()}" for rule in self.rules)
        text = f"{self.idea} Give the card the first that fits: {marks}."
        loss = f"Without it, the player averages {gain:.1f} points less."
        return Principle(self.name, self.title, text, loss, example)


class Finding(NamedTuple):
    topic: Topic
    rule: Rule
    hand: HandChange


class Contrast(NamedTuple):
    """Why one spot is better than another."""

    principle: str
    """Empty if none explains it."""
    text: str
    nudge: str


class Guide(NamedTuple):
    topics: Sequence[Topic]
    facts: Callable[[HandChange], str]
    """Where the card leaves a hand. Hands with the same facts count as alike."""
    result: str
    evidence: Mapping[str, tuple[float, Example]]
    """For each principle, the points that the player loses without it, and a position to try."""
    has_sides: bool = False
    """Whether the page gives rows and columns different jobs, which a player may have swapped."""

    def strategy(self) -> Strategy:
        method = (
            "Mark the card in each row and each column, and put it on the free spot whose two "
            "hands give most, or on the lowest number of those that tie."
        )
        principles = [topic.principle(*self.evidence[topic.name]) for topic in self.topics]
        return Strategy(principles, f"{method} {self.result}", self.choose)

    def choose(self, state: State, without: str = "") -> list[str]:
        position = state.position
        assert isinstance(position, Position)
        guide = self._replace(topics=[topic for topic in self.topics if topic.name != without])
        discards = any(rule.is_for_discards for topic in guide.topics for rule in topic.rules)
        free = [spot for spot in position.legal_moves() if discards or spot in position.grid.cells]
        if not free:
            return []
        marks: Counter[int] = Counter()
        for hand in hand_changes(position, free):
            marks.update(dict.fromkeys(hand.spots, guide._marks([hand])))
        return [str(max(free, key=marks.__getitem__))]

    def findings(self, hands: Sequence[HandChange]) -> Iterator[Finding]:
        for hand in hands:
            is_discard = hand.name == DISCARDS
            for topic in self.topics:
                for rule in topic.rules:
                    if rule.is_for_discards == is_discard and rule.fits(hand):
                        yield Finding(topic, rule, hand)
                        break

    def _marks(self, hands: Sequence[HandChange]) -> int:
        return sum(finding.rule.marks for finding in self.findings(hands))

    def is_turned(self, position: Position) -> bool:
        """Whether the play so far fits the page better with rows and columns swapped."""
        lead = 0
        for count, spot in enumerate(position.placed if self.has_sides else ()):
            hands = hand_changes(position._replace(placed=position.placed[:count]), [spot])
            lead += self._marks([hand._replace(is_row=not hand.is_row) for hand in hands])
            lead -= self._marks(hands)
        return lead > 0

    def describe(self, position: Position, spot: int) -> str:
        """What the card does on a spot, where there is nothing to weigh it against."""
        hands = hand_changes(position, [spot])
        return f"On spot {spot} the {hands[0].card.name} {self._effects(hands, [])}."

    def price(self, position: Position, spot: int) -> str:
        """The worst that the card does to each hand of a spot, if anything."""
        hands = hand_changes(position, [spot], self.is_turned(position))
        faults = sorted(self.findings(hands), key=lambda each: -each.rule.marks)
        worst = {each.hand.name: each for each in faults if each.rule.marks < 0}
        return _phrase([*worst.values()], lambda hand: hand.name)

    def contrast(self, position: Position, better: int, worse: int) -> Contrast:
        """Cites the principle that favours the better spot most, if the whole page favours it."""
        is_turned = self.is_turned(position)
        ours, theirs = (hand_changes(position, [spot], is_turned) for spot in (better, worse))
        good, bad = self._unlike(ours, theirs)
        leads = [
            self._only(each)._marks(good) - self._only(each)._marks(bad) for each in self.topics
        ]
        topic = self.topics[leads.index(max(leads))] if sum(leads) > 0 else None
        pros, cons = ([*self._only(topic).findings(side)] if topic else [] for side in (good, bad))
        card = ours[0].card.name
        text = f"Spot {worse} is worse than spot {better}, though their hands are much alike."
        if good:
            text = (
                f"On spot {better} the {card} {self._effects(good, pros)}. "
                f"Spot {worse} is worse: there it {self._effects(bad, cons)}."
            )
        if not topic:
            nudge = f"No principle settles this one: ask what each hand needs after the {card}."
            return Contrast("", f"No principle explains this one. {text}", nudge)
        # A nudge must not warn of something that the better spot does too.
        done = [each.rule.sketch(is_turned) for each in self.findings(ours)]
        signs = [(rule.marks, "look for", rule.sketch(is_turned)) for _, rule, _ in pros]
        signs += [
            (-r.marks, "avoid", r.sketch(is_turned))
            for _, r, _ in cons
            if r.sketch(is_turned) not in done
        ]
        marks, verb, effect = max(signs, default=(0, "", ""))
        advice = f"{verb} a spot where the {card} {effect}"
        nudge = (
            f"{topic.title}: {advice if marks > 0 else f'ask where the {card} does best by that'}."
        )
        return Contrast(topic.name, f"{topic.title}. {text}", nudge)

    def _only(self, topic: Topic) -> "Guide":
        return self._replace(topics=[topic])

    def _unlike(
        self, first: Sequence[HandChange], second: Sequence[HandChange]
    ) -> tuple[list[HandChange], list[HandChange]]:
        """Without the hands that the two have alike, which cannot be what separates them."""
        ours, theirs = [], list(second)
        for hand in sorted(first, key=lambda hand: hand not in second):
            twins = (other for other in theirs if self.facts(other) == self.facts(hand))
            if twin := hand if hand in theirs else next(twins, None):
                theirs.remove(twin)
            else:
                ours.append(hand)
        return ours, theirs

    def _effects(self, hands: Sequence[HandChange], findings: Sequence[Finding]) -> str:
        def name(hand: HandChange) -> str:
            return f"{hand.name} ({self.facts(hand)})"

        return _phrase(findings, name) or f"goes into {listing([*map(name, hands)])}"


def _phrase(findings: Sequence[Finding], name: Callable[[HandChange], str]) -> str:
    """As in "busts Row 2 and Column 4"."""
    names: dict[str, list[str]] = {}
    for _, rule, hand in findings:
        names.setdefault(rule.words("{}"), []).append(name(hand))
    return listing([effect.format(listing(hands)) for effect, hands in names.items()])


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
