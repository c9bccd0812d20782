"""Blackjack Square's advisor, and the words of its hints and reviews."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations_with_replacement
from math import comb, prod

from patience._engine.network import Network, load_weights
from patience._games.blackjack_square import solver
from patience._games.blackjack_square.evaluator import BlackjackEvaluator
from patience._games.blackjack_square.scoring import GRID, hand_total
from patience._games.grids.advisor import BestGrid, GridAdvisor, HandChange, hand_changes
from patience._games.grids.rules import Grid, Position
from patience._wording import plural
from patience.cards import Card


class BlackjackAdvisor(GridAdvisor):
    opening_depth = 2

    def evaluator(self, grid: Grid) -> BlackjackEvaluator:
        return BlackjackEvaluator(Network(load_weights(__package__, "coach.weights")))

    def search(self, position: Position, should_stop: Callable[[int], bool]) -> BestGrid:
        """The search is short, so it always runs to the end."""
        return solver.solve(position)

    def reason(self, position: Position, spot: int) -> str:
        if spot not in GRID.discards:
            return f"{effects(position, spot)}."
        rival = next(each for each in self.coach_at(position).ranking() if each in GRID.cells)
        return (
            f"A discard beats any spot for the {position.deck[len(position.placed)].name}, "
            f"and leaves {_discards_left(position.play(spot))}. "
            f"At best, on spot {rival}, {effects(position, rival)}."
        )

    def nudge(self, position: Position, spot: int) -> str:
        card, hands = position.deck[len(position.placed)], hand_changes(position, spot)
        live = [hand for hand in hands if not _is_lost(hand.before, hand.size)]
        made = [hand_total(hand.after) for hand in live if not hand.gaps]
        if not hands:
            return f"Ask whether any hand really wants the {card.name}."
        if best := max((total for total in made if 17 <= total <= 21), default=0):
            return f"The {card.name} can finish a hand at {best}."
        if any(_is_lost(hand.after, hand.size) for hand in live):
            return f"It is worth giving up a hand to place the {card.name}."
        if len(live) < len(hands):
            return f"A hand that is lost already can take the {card.name}."
        if card.get_value() in (1, 10) and any(hand.size == 2 and hand.gaps for hand in live):
            return f"The {card.name} could be half of a blackjack."
        return f"Think what a row and a column would still need after the {card.name}."

    def explain_mistake(self, position: Position, played: int, advised: int) -> str:
        """Names the played spot's hand that suffers most, and the advised one's that does best."""

        def gain(hand: HandChange) -> tuple[bool, float]:
            change = _mean_points(hand.after, hand) - _mean_points(hand.before, hand)
            return _is_lost(hand.before, hand.size), change

        def worth(hand: HandChange) -> float:
            return 1 if _is_lost(hand.before, hand.size) else _mean_points(hand.after, hand)

        card = position.deck[len(position.placed)]
        if played in GRID.discards:
            harm = f"Discarding the {card.name} left {_discards_left(position.play(played))}."
        else:
            worst = min(hand_changes(position, played), key=gain)
            harm = f"With the {card.name} on spot {played}, {_harm(worst)}."
        if advised in GRID.discards:
            return f"{harm} It could have been discarded."
        best = max(hand_changes(position, advised), key=worth)
        return f"{harm} On spot {advised}, {_benefit(best)}."


def effects(position: Position, spot: int) -> str:
    """A clause for each hand, the fuller first: "Column 1 makes a blackjack, for ..."."""
    hands = sorted(hand_changes(position, spot), key=lambda hand: hand.gaps)
    return "; ".join(f"{hand.name} {_effect(hand)}" for hand in hands)


def _effect(hand: HandChange) -> str:
    total, low = hand_total(hand.after), sum(card.get_value() for card in hand.after)
    if _is_lost(hand.before, hand.size):
        return "is lost already"
    if _is_lost(hand.after, hand.size):
        return f"goes bust at {total}" if total > 21 else f"is given up at {total}"
    if not hand.gaps:
        return f"makes {_result(hand)}"
    standing = f"stands at {total}" if low == total else f"stands at {low} or {total}"
    if hand.gaps > 1:
        return f"{standing} with {hand.gaps} cards to come"
    totals = [hand_total([*hand.after, card]) for card in hand.unseen]
    if best := max((total for total in totals if total <= 21), default=0):
        return f"{standing}, and {_cards_make(totals.count(best), best, hand)}"
    return f"{standing}, and every unseen card busts it"


def _harm(hand: HandChange) -> str:
    name, size, before, after, unseen = hand
    is_lost = _is_lost(after, size)
    if _is_lost(before, size):
        return f"it was spent on {name}, which was lost already"
    if not hand.gaps:
        result = f"{'went bust' if is_lost else 'ended'} at {hand_total(after)}"
        points = GRID.points(after, size)
        higher = sum(GRID.points([*before, card], size) > points for card in unseen)
        return f"{name} {result}, where {hand.of_unseen(higher)} would have scored more"
    if need := _need(hand):
        return f"{name} needed {need}"
    to_21 = (full for full, _ in _completions(before, hand) if hand_total(full) == 21)
    values = {card.get_value() for full in to_21 for card in full[len(before) :]}
    outs = sum(card.get_value() in values for card in unseen)
    if not outs and not is_lost:
        return f"{name} had {_room(hand)}"
    result = "was sure to go bust" if is_lost else f"could no longer make {_total_name(21, size)}"
    return f"{name} {result}, where {hand.of_unseen(outs)} would have helped it to 21"


def _benefit(hand: HandChange) -> str:
    if _is_lost(hand.before, hand.size):
        return f"it would have gone to {hand.name}, which was lost already"
    if _is_lost(hand.after, hand.size):
        return f"it would have given up {hand.name} instead"
    if not hand.gaps:
        return f"{hand.name} would have made {_result(hand)}"
    if need := _need(hand):
        return f"{hand.name} would have needed {need}"
    return f"{hand.name} would have had {_room(hand)}"


def _need(hand: HandChange) -> str:
    """What the hand still needs for 21, or nothing if it cannot get there."""
    ways = sum(n for full, n in _completions(hand.after, hand) if hand_total(full) == 21)
    if not ways:
        return ""
    if hand.gaps == 1:
        return f"one more card, and {_cards_make(ways, 21, hand)}"
    odds = round(comb(len(hand.unseen), hand.gaps) / ways)
    return f"{hand.gaps} more cards, which make 21 about 1 time in {odds}"


def _room(hand: HandChange) -> str:
    fitting = sum(not _is_lost([*hand.after, card], hand.size) for card in hand.unseen)
    return f"room for {hand.of_unseen(fitting)}"


def _result(hand: HandChange) -> str:
    points = plural(GRID.points(hand.after, hand.size), "point")
    return f"{_total_name(hand_total(hand.after), hand.size)}, for {points}"


def _cards_make(outs: int, total: int, hand: HandChange) -> str:
    verb = "makes" if outs == 1 else "make"
    return f"{hand.of_unseen(outs)} {verb} {_total_name(total, hand.size)}"


def _total_name(total: int, size: int) -> str:
    return "a blackjack" if (total, size) == (21, 2) else str(total)


def _discards_left(position: Position) -> str:
    left = sum(spot not in position.placed for spot in GRID.discards)
    return plural(left, "discard") if left else "no discards"


def _is_lost(cards: list[Card], size: int) -> bool:
    """Whether even aces in every gap would bust the hand."""
    return sum(card.get_value() for card in cards) + size - len(cards) > 21


def _mean_points(cards: list[Card], hand: HandChange) -> float:
    """What the cards would score on average if the hand's gaps were filled at random."""
    total = sum(GRID.points(full, hand.size) * n for full, n in _completions(cards, hand))
    return total / comb(len(hand.unseen), hand.size - len(cards))


def _completions(cards: list[Card], hand: HandChange) -> Iterator[tuple[list[Card], int]]:
    """Each full hand that unseen values could make of the cards, and the ways to draw it."""
    left = Counter(card.get_value() for card in hand.unseen)
    values = [Card(value, "S") for value in sorted(left)]
    for fill in combinations_with_replacement(values, hand.size - len(cards)):
        if ways := prod(comb(left[card.rank], fill.count(card)) for card in set(fill)):
            yield [*cards, *fill], ways


ADVISOR = BlackjackAdvisor()
