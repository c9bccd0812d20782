"""A position as the player sees it. It holds no face-down card."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, NoReturn

from patience.cards import Card, Deck

Cards = tuple[Card, ...]
Paint = Callable[[Card, str], str]
"""Gives a card's label the card's colour, where there is colour."""
Tone = Literal["muted", "ink", "accent", "hint", "good", "bad"]
BLIND_DEAL = "deal a card"
"""The words for a step whose card is still face down."""


class Note(NamedTuple):
    """A few words for the player."""

    title: str
    text: str = ""
    tone: Tone = "muted"


class Pile(NamedTuple):
    name: str
    """As it is typed: "w1"."""
    label: str
    """As it is shown and said: "w1", "waste", "spot 7"."""
    cards: Cards
    """Those that are face up, with the top card last."""
    column: int
    row: int
    aside: bool = False
    """Whether it lies beside the tableau, where columns and rows are counted afresh."""
    key: str = ""
    """What picks it on a keyboard. Of several piles with one key, the game chooses."""
    title: str = ""
    """What the rules call it, where that is not its label: "Cross 1"."""
    face_down: int = 0
    blank: str = ""
    """The text on its place when it is empty."""
    wants: Card | None = None
    """The one card that it takes next, if there is only one."""
    gives: bool = True
    """Whether a card may ever leave it."""
    spread: bool = False
    """Whether the cards under the top one matter, and so are worth showing."""
    fan: Literal["", "down", "across"] = ""
    """A column fans down, over its face-down cards. A waste fans its top cards across."""
    showing: int = 0
    """How many cards a fan across shows, at most."""
    known: Cards = ()
    """Face-down cards that were once face up, with the top one last. `face_down` counts them."""
    group_key: str = ""
    """A second key, which it shares with its like: any of them that takes the held card."""

    @property
    def top(self) -> Card | None:
        return self.cards[-1] if self.cards else None

    @property
    def seen(self) -> Cards:
        """Those that are face up or once were, with the top one last."""
        return self.known + self.cards

    @property
    def is_worth_listing(self) -> bool:
        """Whether it has seen cards that matter, besides a face-up top one."""
        return bool(self.known) or (self.spread and len(self.cards) > 1)

    @property
    def top_in_words(self) -> str:
        if self.top:
            return self.top.name
        return f"{self.face_down} face down" if self.face_down else "empty"


class Hand(NamedTuple):
    """A row or a column of piles that scores together."""

    name: str
    piles: tuple[str, ...]
    value: str
    """What its cards make so far: "17"."""
    worth: str = ""
    """What that earns: "2 pts"."""
    tone: Tone = "muted"
    holding: str = ""
    """What it has, in words, where `value` is only a hint of that: "two pairs"."""
    detail: str = ""
    """The same, with what it could still make."""


class Layout(NamedTuple):
    piles: tuple[Pile, ...]
    hands: tuple[Hand, ...] = ()
    dealt: str | None = None
    """In a game where every move places the dealt card, the pile that holds it."""
    caption: str = ""
    """A reminder to show with the score."""
    legend: tuple[tuple[str, int], ...] = ()
    """What each kind of hand scores, or at the end, what each hand did."""

    def by_name(self) -> dict[str, Pile]:
        return {pile.name: pile for pile in self.piles}

    def unseen(self) -> list[Card]:
        """The cards that have never been face up, by suit and rank."""
        seen = {card for pile in self.piles for card in pile.seen}
        return [card for card in Deck() if card not in seen]


class Move(str):
    """A move's notation, which also tells what the move does."""

    source: str
    """The name of the pile that the card leaves."""
    target: str
    card: Card | None
    """None if it is moved face down."""

    def __new__(cls, text: str, source: str, target: str, card: Card | None) -> Move:
        move = super().__new__(cls, text)
        vars(move).update(source=source, target=target, card=card)
        return move

    def __reduce__(self) -> tuple[object, ...]:
        return Move, (str(self), self.source, self.target, self.card)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a move cannot be changed")


class Step(NamedTuple):
    """A move, or the moves that carry a run, with what they do."""

    move: str
    """As it can be typed."""
    card: Card | None
    """Of a run, the one at its base. None if it is still face down."""
    source: Pile
    target: Pile
    placed: bool
    """Whether the card is the dealt one, whose source goes without saying."""
    cards: int = 1
    turns_up: int = 0
    """In a pile game, how many cards it turns face up. It may be a hint, so they go unnamed."""
    words: str = ""
    """What it does, if that is not to carry a card: "turn the waste over"."""

    def in_words(self) -> str:
        if self.words:
            return self.words
        card = self.card.name if self.card else "next card"
        if self.placed:
            return f"{card} on {self.target.label}"
        others = " and its run" if self.cards > 1 else ""
        return f"{card}{others} from {self.source.label} to {self.target.label}"


def run_between(before: Layout, after: Layout) -> Step:
    """The step between two layouts that differ only by one run having moved."""
    gains = {
        old: len(new.cards) - len(old.cards)
        for old, new in zip(before.piles, after.piles, strict=True)
    }
    source, target = min(gains, key=gains.__getitem__), max(gains, key=gains.__getitem__)
    size = gains[target]
    return Step(
        f"run {source.name} {target.name} {size}", source.cards[-size], source, target, False, size
    )


def in_words(steps: Iterable[Step]) -> str:
    return ", ".join(step.in_words() for step in steps)
