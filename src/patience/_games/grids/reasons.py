"""Why one spot is better than another, in the terms of the game's strategy page."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from patience._games.grids.guide import Finding, Guide, HandChange, hand_changes, marks
from patience._games.grids.rules import Position
from patience._wording import listing

_SIDE = re.compile(r"\b(row|column)\b")
_OTHER_SIDE = {"row": "column", "column": "row"}


class Contrast(NamedTuple):
    principle: str
    """Empty if none explains it."""
    text: str
    nudge: str


class Explainer:
    """Speaks of the waiting card in one position."""

    def __init__(self, guide: Guide, position: Position) -> None:
        self._guide, self._position = guide, position
        self._card = position.deck[len(position.placed)].name
        self._is_turned = guide.has_sides and _is_turned(guide, position)

    def hands(self, spot: int) -> list[HandChange]:
        return hand_changes(self._position, [spot], self._is_turned)

    def recommend(self, spot: int, close: int, worse: int) -> Contrast:
        """For a hint. `close` is a spot about as good, and `worse` one that is not; 0 for none."""
        alone = self._describe(spot)
        if len(self._position.legal_moves()) == 1:
            nudge = f"Only one spot is left for the {self._card}."
            return Contrast("", f"There is no choice. {alone}", nudge)
        nudge = f"It is a close call: more than one spot will do for the {self._card}."
        principle, text, nudge = self.contrast(spot, worse) if worse else ("", alone, nudge)
        if price := self._price(spot):
            text += f" The price of spot {spot}: it {price}."
        if close:
            text += f" It is a close call with spot {close}."
        elif not worse:
            text += " Every free spot is as good."
        return Contrast(principle, text, nudge)

    def contrast(self, better: int, worse: int) -> Contrast:
        """Cites the principle that favours the better spot most, if the whole page favours it."""
        good, bad = self._unlike(self.hands(better), self.hands(worse))
        sides = [(each, each.findings(good), each.findings(bad)) for each in self._guide.topics]
        topic, pros, cons = max(sides, key=lambda side: marks(side[1]) - marks(side[2]))
        if marks(self._guide.findings(good)) > marks(self._guide.findings(bad)):
            text, pointer = (
                self._compare(better, worse, pros, cons),
                self._pointer(better, pros, cons),
            )
            return Contrast(topic.name, f"{topic.title}. {text}", f"{topic.title}: {pointer}.")
        text = f"No principle explains it, but spot {worse} is worse than spot {better}."
        nudge = f"No principle settles this one: ask what each hand needs after the {self._card}."
        return Contrast("", f"{text} {self._describe(better)}", nudge)

    def _describe(self, spot: int) -> str:
        hands = listing([*map(self._name, self.hands(spot))])
        return f"On spot {spot} the {self._card} goes into {hands}."

    def _compare(self, better: int, worse: int, pros: list[Finding], cons: list[Finding]) -> str:
        if not pros:
            other = "A discard" if better in self._position.grid.discards else f"Spot {better}"
            return f"{other} is better: on spot {worse} the {self._card} {self._effects(cons)}."
        there = f": there it {self._effects(cons)}" if cons else ", as it passes that up"
        here = f"On spot {better} the {self._card} {self._effects(pros)}."
        return f"{here} Spot {worse} is worse{there}."

    def _unlike(
        self, first: Sequence[HandChange], second: Sequence[HandChange]
    ) -> tuple[list[HandChange], list[HandChange]]:
        """Without the hands that the two have alike, which cannot be what separates them."""
        facts, ours, theirs = self._guide.facts, [], [hand for hand in second if hand not in first]
        for hand in (hand for hand in first if hand not in second):
            if twin := next((other for other in theirs if facts(other) == facts(hand)), None):
                theirs.remove(twin)
            else:
                ours.append(hand)
        return ours, theirs

    def _name(self, hand: HandChange) -> str:
        return f"{hand.name} ({self._guide.facts(hand)})"

    def _effects(self, findings: Sequence[Finding]) -> str:
        """Only the hand that matters most gets its facts, to keep a reason short."""
        chief = max(findings, key=lambda each: abs(each.rule.marks)).hand
        return _phrase(findings, lambda hand: self._name(hand) if hand is chief else hand.name)

    def _price(self, spot: int) -> str:
        """The worst that the card does to each hand, which an earlier hint may have warned of."""
        found = sorted(self._guide.findings(self.hands(spot)), key=lambda each: -each.rule.marks)
        worst = {each.hand.name: each for each in found if each.rule.marks < 0}
        return _phrase([*worst.values()], lambda hand: hand.name)

    def _pointer(self, better: int, pros: list[Finding], cons: list[Finding]) -> str:
        """Something to look for or to avoid. It never warns of what the better spot does too."""
        done = {each.rule.sketch for each in self._guide.findings(self.hands(better))}
        signs = [(rule.marks, "look for", rule.sketch) for _, rule, _ in pros]
        signs += [
            (-rule.marks, "avoid", rule.sketch) for _, rule, _ in cons if rule.sketch not in done
        ]
        weight, verb, effect = max(signs, default=(0, "", ""))
        if weight <= 0:
            return f"the best spot for the {self._card} does harm too, but less"
        if self._is_turned:
            effect = _SIDE.sub(lambda side: _OTHER_SIDE[side[0]], effect)
        return f"{verb} a spot where the {self._card} {effect}"


def _is_turned(guide: Guide, position: Position) -> bool:
    """Whether the play so far fits the page better with rows and columns swapped."""
    lead = 0
    for count, spot in enumerate(position.placed):
        hands = hand_changes(position._replace(placed=position.placed[:count]), [spot])
        turned = [hand._replace(is_row=not hand.is_row) for hand in hands]
        lead += marks(guide.findings(turned)) - marks(guide.findings(hands))
    return lead > 0


def _phrase(findings: Sequence[Finding], name: Callable[[HandChange], str]) -> str:
    """As in "busts Row 2 and Column 4"."""
    names: dict[str, list[str]] = {}
    for _, rule, hand in findings:
        names.setdefault(rule.words("{}"), []).append(name(hand))
    return listing([effect.format(listing(hands)) for effect, hands in names.items()])
