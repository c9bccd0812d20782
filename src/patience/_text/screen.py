"""A snapshot as it appears in the scrolling text: drawn, or for a screen reader, in words."""

from collections.abc import Sequence

from patience._contract.layout import Layout, Pile, Step
from patience._errors import InputError, quote
from patience._formats.records import Record
from patience._play.snapshot import Snapshot
from patience._play.speech import what_changed
from patience._text.terminal import card_painter
from patience._text.wording import listed, wrap
from patience._wording import duration
from patience.cards import Card


class Screen:
    """Draws the whole board each time."""

    is_visual = True

    def board(self, record: Record, now: Snapshot) -> str:
        parts = [self._picture(record, now.layout)]
        if status := record.game.status(now.layout):
            clock = "" if now.seconds is None else f", {duration(now.seconds)}"
            parts.append(f"{record.origin.capitalize()}: {status}{clock}")
        return "\n\n".join(filter(None, (*parts, now.announcement)))

    def change(self, record: Record, before: Snapshot, now: Snapshot) -> str:
        return self.board(record, now)

    def moves(self, steps: Sequence[Step], lead: str = "") -> str:
        return listed(map(self.move, steps), lead)

    def echo(self, moves: list[str], lead: str) -> str:
        """The moves that a command has made or taken back."""
        return listed(moves, lead) + "."

    def choices(self, steps: list[Step]) -> str:
        """The legal moves."""
        return listed((step.move for step in steps), "Legal: ")

    def move(self, step: Step) -> str:
        # A bare number could be taken for a score.
        return step.target.label if step.placed else step.move

    def cards(self, cards: list[Card], lead: str) -> str:
        return listed(map(self._card, cards), lead) if cards else f"{lead}none"

    def look(self, record: Record, layout: Layout, name: str = "") -> str:
        """One pile, or every pile, with all its face-up cards from the top down."""
        if name:
            return "\n".join(map(self._pile, _find(layout, name)))
        if not any(pile.spread for pile in layout.piles):
            return record.game.describe(layout)
        return "\n".join(["From the top down:", *map(self._pile, layout.piles)])

    def _picture(self, record: Record, layout: Layout) -> str:
        return record.game.draw(layout, card_painter())

    def _card(self, card: Card) -> str:
        return str(card)

    def _pile(self, pile: Pile) -> str:
        cards = [self._card(card) for card in reversed(pile.cards)]
        hidden = [f"then {pile.face_down} face down"] if cards and pile.face_down else []
        return listed([*cards, *hidden] or [pile.top_in_words], f"{pile.label}: ") + "."


class SpokenScreen(Screen):
    """After the first board, it says only what has changed."""

    is_visual = False

    def change(self, record: Record, before: Snapshot, now: Snapshot) -> str:
        news = now.announcement if now.announcement != before.announcement else None
        return "\n".join(filter(None, (wrap(what_changed(before.layout, now.layout)), news)))

    def echo(self, moves: list[str], lead: str) -> str:
        return f"{lead}{len(moves)} move{'s' * (len(moves) > 1)}."

    def choices(self, steps: list[Step]) -> str:
        if steps and all(step.placed for step in steps):
            return listed((step.target.name for step in steps), "Free: ") + "."
        places: dict[Pile, list[str]] = {}
        for step in steps:
            places.setdefault(step.source, []).append(step.target.label)
        return "\n".join(
            listed(targets, f"{source.label}, {source.top_in_words}, to: ") + "."
            for source, targets in places.items()
        )

    def move(self, step: Step) -> str:
        return step.in_words()

    def _picture(self, record: Record, layout: Layout) -> str:
        def with_name(pile: Pile) -> Pile:
            return pile._replace(title=f"{pile.name}, {pile.title}") if pile.title else pile

        return record.game.describe(layout._replace(piles=tuple(map(with_name, layout.piles))))

    def _card(self, card: Card) -> str:
        return card.name


def screen_for(*, describe: bool) -> Screen:
    return SpokenScreen() if describe else Screen()


def _find(layout: Layout, name: str) -> list[Pile]:
    named = [pile for pile in layout.piles if name in (pile.name, pile.label.replace(" ", ""))]
    if piles := named or [pile for pile in layout.piles if name in (pile.key, f"+{pile.key}")]:
        return piles
    raise InputError(f"there is no pile {quote(name)}; look alone lists them")
