"""What a placement spoiled, and what a better one would have done, in words."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from patience._games.blackjack_square.reasons import discards_left, is_doomed
from patience._games.blackjack_square.scoring import GRID, hand_total, points
from patience._games.grids.rules import Position
from patience._wording import plural
from patience.cards import Card, Deck


def contrast(position: Position, played: int, advised: int) -> str:
    """Of each spot's two hands, it speaks of the one that suffers most, or that does best."""
    seen = position.deck[: len(position.placed) + 1]
    card, unseen = seen[-1], [card for card in Deck() if card not in seen]

    def hands_at(spot: int) -> list[_Hand]:
        crossing = ((name, spots) for name, spots in GRID.hands.items() if spot in spots)
        return [
            _Hand(name, len(spots), position.cards_at(spots), unseen) for name, spots in crossing
        ]

    if played in GRID.discards:
        harm = f"Discarding the {card.name} left {discards_left(position.play(played))}."
    else:
        worst = min(hands_at(played), key=lambda h: (h.is_lost, h.plus(card).worth - h.worth))
        harm = f"With the {card.name} on spot {played}, {_harm(worst, worst.plus(card))}."
    if advised in GRID.discards:
        return f"{harm} It could have been discarded."
    best = max(hands_at(advised), key=lambda hand: 1 if hand.is_lost else hand.plus(card).worth)
    return f"{harm} On spot {advised}, {_promise(best, best.plus(card))}."


class _Hand(NamedTuple):
    name: str
    size: int
    cards: list[Card]
    unseen: list[Card]

    def plus(self, *cards: Card) -> "_Hand":
        return self._replace(cards=[*self.cards, *cards])

    @property
    def gaps(self) -> int:
        return self.size - len(self.cards)

    @property
    def total(self) -> int:
        return hand_total(self.cards)

    @property
    def points(self) -> int:
        return points(self.total, self.size)

    @property
    def is_lost(self) -> bool:
        return is_doomed(self.cards, self.size)

    @property
    def aim(self) -> str:
        return "a blackjack" if self.size == 2 else "21"

    @property
    def worth(self) -> float:
        """The mean points if its gaps were filled at random."""
        total = sum(self.plus(*fill).points * ways for fill, ways in self._fills())
        return total / comb(len(self.unseen), self.gaps)

    def helpers(self) -> int:
        """How many unseen cards could be part of its 21."""
        fills = (fill for fill, _ in self._fills() if self.plus(*fill).total == 21)
        values = {card.rank for fill in fills for card in fill}
        return sum(card.get_value() in values for card in self.unseen)

    def share(self, cards: int) -> str:
        return f"{cards or 'none'} of the {len(self.unseen)} unseen cards"

    def need(self) -> str:
        """What it takes to make 21, where that can be done."""
        ways = sum(ways for fill, ways in self._fills() if self.plus(*fill).total == 21)
        if self.gaps == 1:
            return f"one more card, and {self.share(ways)} make{'s' * (ways == 1)} {self.aim}"
        odds = round(comb(len(self.unseen), self.gaps) / ways)
        return f"{self.gaps} more cards, which make 21 about 1 time in {odds}"

    def _fills(self) -> Iterator[tuple[tuple[Card, ...], int]]:
        """Each set of unseen values that fills its gaps, and the number of ways to draw it."""
        supply = Counter(card.get_value() for card in self.unseen)
        values = [Card(value, "S") for value in sorted(supply)]
        for fill in combinations_with_replacement(values, self.gaps):
            if ways := prod(comb(supply[card.rank], fill.count(card)) for card in set(fill)):
                yield fill, ways


def _harm(before: _Hand, after: _Hand) -> str:
    if before.is_lost:
        return f"it was spent on {after.name}, which was lost already"
    if not after.gaps:
        result = f"went bust at {after.total}" if after.is_lost else f"ended at {after.total}"
        higher = sum(before.plus(card).points > after.points for card in before.unseen)
        return f"{after.name} {result}, where {before.share(higher)} would have scored more"
    if after.helpers():
        return f"{after.name} needed {after.need()}"
    if not (helpers := before.helpers()) and not after.is_lost:
        return f"{after.name} {_room(after, 'had')}"
    result = "was sure to go bust" if after.is_lost else f"could no longer make {after.aim}"
    return f"{after.name} {result}, where {before.share(helpers)} would have helped it to 21"


def _promise(before: _Hand, after: _Hand) -> str:
    if before.is_lost:
        return f"it would have gone to {after.name}, which was lost already"
    if after.is_lost:
        return f"it would have given up {after.name} instead"
    if not after.gaps:
        made = after.aim if after.total == 21 else after.total
        return f"{after.name} would have made {made}, for {plural(after.points, 'point')}"
    if after.helpers():
        return f"{after.name} would have needed {after.need()}"
    return f"{after.name} {_room(after, 'would have had')}"


def _room(hand: _Hand, had: str) -> str:
    fitting = sum(not hand.plus(card).is_lost for card in hand.unseen)
    return f"{had} room for {hand.share(fitting)}"
