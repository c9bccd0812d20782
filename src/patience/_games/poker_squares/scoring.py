"""What poker hands pay under each rule set, and the words for them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from patience._games.grids.square import Square
from patience._games.poker_squares.hands import Category, classify, is_suited, possible_categories
from patience._wording import plural
from patience.cards import Card

if TYPE_CHECKING:
    from patience._games.grids.guide import Guide
    from patience._games.grids.square_evaluator import HandEvaluator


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
        self.name, self.weights, self.par = name, f"{name}.weights", par
        self.grade_costs, self.difficulty_scores = grade_costs, difficulty_scores

    def hand_evaluator(self) -> HandEvaluator:
        from patience._games.poker_squares.evaluator import PokerHandEvaluator

        return PokerHandEvaluator(list(self.payouts.values()))

    def guide(self) -> Guide:
        from patience._games.poker_squares.strategy import GUIDES

        return GUIDES[self.name]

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
        kinds = possible_categories(hand, others) if len(hand) < 5 else ()
        now = self.points(hand, 5)
        ranked = sorted(self.payouts.items(), key=lambda each: -each[1])
        return {kind.words: pay for kind, pay in ranked if kind in kinds and pay > now}


def _title(kind: Category) -> str:
    return kind.words.removeprefix("a ").capitalize()


AMERICAN = PokerSquare(
    "american", (100, 75, 50, 25, 20, 15, 10, 5, 2), 100, (1.5, 4, 8), (110, 137)
)
ENGLISH = PokerSquare("english", (30, 30, 16, 10, 5, 12, 6, 3, 1), 70, (0.7, 2, 4), (50, 59))
