"""A move as a screen reader should hear it: only what has changed."""

from patience._contract.layout import Cards, Hand, Layout, Pile


def what_changed(was: Layout, now: Layout) -> str:
    pairs = zip(was.piles, now.piles, strict=True)
    piles = [new for old, new in pairs if _in_sight(old) != _in_sight(new)]
    piles = [pile for pile in piles if pile.cards or pile.name != now.dealt]  # The game is over.
    said = {pile: f"{pile.label}: {pile.top_in_words}." for pile in piles}
    hands = [
        f"{hand.name}: {hand.holding or _in_brief(hand)}."
        for old, hand in zip(was.hands, now.hands, strict=True)
        if _is_news(old, hand, piles)
    ]
    # A card that has just been turned comes last, as it is the one to play.
    turned = [said.pop(pile) for pile in piles if pile.face_down and pile.gives]
    return " ".join([*said.values(), *hands, *turned])


def _in_sight(pile: Pile) -> tuple[Cards, bool]:
    """A face-down pile is news only when it runs out."""
    return pile.cards, pile.face_down > 0


def _is_news(old: Hand, new: Hand, changed: list[Pile]) -> bool:
    if new.holding:
        return new.holding != old.holding
    return any(pile.name in new.piles for pile in changed)


def _in_brief(hand: Hand) -> str:
    return hand.value if hand.tone == "muted" else f"{hand.value}, {hand.worth}"
