"""What a placement does to its row and its column, in words."""

from patience._games.blackjack_square.scoring import GRID, hand_total, points
from patience._games.grids.rules import Position
from patience._wording import plural
from patience.cards import Card, Deck


def effects(position: Position, spot: int) -> str:
    """Two clauses, the hand nearer to complete first: "Column 1 is a blackjack, for ..."."""
    after = position.play(spot)
    names = [name for name, spots in GRID.hands.items() if spot in spots]
    names.sort(key=lambda name: len(GRID.hands[name]) - len(after.cards_at(GRID.hands[name])))
    return "; ".join(f"{name} {_effect(position, after, GRID.hands[name])}" for name in names)


def nudge(position: Position, spot: int) -> str:
    """The idea behind a placement, without naming a spot, a row or a column."""
    card = position.deck[len(position.placed)]
    hands = [
        (position.cards_at(spots), len(spots)) for spots in GRID.hands.values() if spot in spots
    ]
    live = [([*hand, card], size) for hand, size in hands if not is_doomed(hand, size)]
    made = [hand_total(hand) for hand, size in live if len(hand) == size]
    if not hands:
        return f"Ask whether any hand really wants the {card.name}."
    if best := max((total for total in made if 17 <= total <= 21), default=0):
        return f"The {card.name} can finish a hand at {best}."
    if any(is_doomed(hand, size) for hand, size in live):
        return f"It is worth giving up a hand to place the {card.name}."
    if len(live) < len(hands):
        return f"A hand that is lost already can take the {card.name}."
    if card.get_value() in (1, 10) and any(size == 2 > len(hand) for hand, size in live):
        return f"The {card.name} could be half of a blackjack."
    return f"Think what a row and a column would still need after the {card.name}."


def discards_left(position: Position) -> str:
    left = sum(spot not in position.placed for spot in GRID.discards)
    return plural(left, "discard") if left else "no discards"


def _effect(before: Position, after: Position, spots: tuple[int, ...]) -> str:
    hand = after.cards_at(spots)
    gaps = len(spots) - len(hand)
    total = hand_total(hand)
    if is_doomed(before.cards_at(spots), len(spots)):
        return "is lost already"
    if is_doomed(hand, len(spots)):
        return f"goes bust at {total}" if total > 21 else f"is given up at {total}"
    if gaps == 0:
        made = "a blackjack" if total == 21 and len(hand) == 2 else total
        return f"makes {made}, for {plural(points(total, len(hand)), 'point')}"
    low = sum(card.get_value() for card in hand)
    standing = f"stands at {total}" if low == total else f"stands at {low} or {total}"
    if gaps > 1:
        return f"{standing} with {gaps} cards to come"
    return f"{standing}, and {_outs(hand, after)}"


def is_doomed(hand: list[Card], size: int) -> bool:
    """Whether even aces in every gap would bust it."""
    return sum(card.get_value() for card in hand) + size - len(hand) > 21


def _outs(hand: list[Card], position: Position) -> str:
    """The best that one more card can make of the hand, and how many unseen cards do that."""
    seen = position.deck[: len(position.placed)]
    totals = [hand_total([*hand, card]) for card in Deck() if card not in seen]
    best = max((total for total in totals if total <= 21), default=None)
    if best is None:
        return "every unseen card busts it"
    outs = totals.count(best)
    made = "a blackjack" if best == 21 and len(hand) == 1 else best
    return f"{outs} of the {len(totals)} unseen cards {'makes' if outs == 1 else 'make'} {made}"
