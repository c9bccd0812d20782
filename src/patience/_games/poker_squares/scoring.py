"""What poker hands pay under each rule set, and the words for them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from patience._games.grids.square import Outlook, Square
from patience._games.poker_squares.hands import (
    Category,
    classify,
    is_suited,
    possible_categories,
    straights_open_to,
)
from patience._wording import listing, plural
from patience.cards import Card

if TYPE_CHECKING:
    from patience._games.grids.square_evaluator import HandEvaluator

_RARE = Category.ROYAL_FLUSH, Category.STRAIGHT_FLUSH


class PokerSquare(Square):
    hand_sizes = range(5, 6)

    def __init__(
        self,
        name: str,
        payouts: Sequence[int],
        par: int,
        grade_costs: tuple[float, float, float],
        difficulty_scores: tuple[int, int],
    ) -> None:
        super().__init__(5)
        self.payouts = dict(zip(Category, (*payouts, 0), strict=True))
        self.legend = tuple((_title(kind), pay) for kind, pay in self.payouts.items() if pay)
        self.weights, self.par = f"{name}.weights", par
        self.grade_costs, self.difficulty_scores = grade_costs, difficulty_scores

    def hand_evaluator(self) -> HandEvaluator:
        from patience._games.poker_squares.evaluator import PokerHandEvaluator

        return PokerHandEvaluator(list(self.payouts.values()))

    def points(self, hand: Sequence[Card], size: int, starter: Card | None = None) -> int:
        return self.payouts[classify(hand)]

    def itemise(self, name: str, hand: Sequence[Card], starter: Card | None) -> str:
        cards, kind = " ".join(f"{card!s:>3}" for card in hand), classify(hand)
        worth = plural(self.payouts[kind], "point")
        return f"{name + ':':9} {cards}   {_title(kind):16}{worth:>10}"

    def facts(self, hand: Sequence[Card], starter: Card | None) -> dict[str, object]:
        return {"class": self.scores_for(hand, starter)}

    def scores_for(self, hand: Sequence[Card], starter: Card | None) -> str:
        return _title(classify(hand)).lower()

    def label(self, hand: Sequence[Card], starter: Card | None) -> str:
        if 1 < len(hand) < 5 and is_suited(hand):
            return "Suited"
        return classify(hand).label if hand else ""

    def holding(self, hand: Sequence[Card], starter: Card | None = None) -> str:
        kind = classify(hand)
        if kind is not Category.NOTHING or len(hand) == 5:
            return kind.words
        if len(hand) > 1 and is_suited(hand):
            return f"{len(hand)} {hand[0].name.split()[-1]}"
        return "no pair"

    def possible(self, hand: Sequence[Card], others: frozenset[Card]) -> dict[str, int] | None:
        if len(hand) < 2:
            return None
        return {kind.words: pay for kind, pay in self._improvements(hand, others).items()}

    def loss(self, hand: Sequence[Card], card: Card, unseen: frozenset[Card]) -> str:
        after = [*hand, card]
        now, left = self.points(after, 5), self._improvements(after, unseen)
        gains = self._improvements(hand, unseen).items()
        lost = [kind for kind, pay in gains if pay > now and kind not in left]
        likeliest = [kind for kind in lost if kind not in _RARE][-2:] or lost[-1:]
        words = [kind.words for kind in likeliest]
        return f"no longer make {listing(words, 'or')}" if lost else ""

    def _improvements(self, hand: Sequence[Card], others: frozenset[Card]) -> dict[Category, int]:
        kinds = possible_categories(hand, others) if 0 < len(hand) < 5 else ()
        now = self.points(hand, 5)
        ranked = sorted(self.payouts.items(), key=lambda each: -each[1])
        return {kind: pay for kind, pay in ranked if kind in kinds and pay > now}

    def outlook(self, hand: Sequence[Card], unseen: frozenset[Card]) -> Outlook:
        now, gaps = self.points(hand, 5), 5 - len(hand)
        if not 1 < len(hand) < 5:
            return Outlook("", 0, now)
        # What would help, how many cards do, and how many of those it takes.
        made = Counter(classify([*hand, card]) for card in unseen)
        ways = [(kind, cards, 1) for kind, cards in made.items() if self.payouts[kind] > now]
        if gaps > 1 and Category.FLUSH in possible_categories(hand, unseen):
            ways.append((Category.FLUSH, sum(card.suit == hand[0].suit for card in unseen), gaps))
        if gaps == 2 and (straights := list(straights_open_to(hand, unseen))):
            lacking = frozenset.union(*straights).difference(card.rank for card in hand)
            ways.append((Category.STRAIGHT, sum(card.rank in lacking for card in unseen), 4))
        outlooks = (
            Outlook(
                kind.words, cards, now + (self.payouts[kind] - now) * cards / (cards + 3 * steps)
            )
            for kind, cards, steps in sorted(ways, key=lambda way: way[0].name)
        )
        return max(outlooks, key=lambda outlook: outlook.worth, default=Outlook("", 0, now))


def _title(kind: Category) -> str:
    return kind.words.removeprefix("a ").capitalize()


AMERICAN = PokerSquare(
    "american", (100, 75, 50, 25, 20, 15, 10, 5, 2), 100, (1.5, 4, 8), (110, 137)
)
ENGLISH = PokerSquare("english", (30, 30, 16, 10, 5, 12, 6, 3, 1), 70, (0.7, 2, 4), (50, 59))
