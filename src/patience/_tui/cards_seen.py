"""What a player with a perfect memory would know: the cards still unseen, and the moves so far."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from patience._play.playable import Playable
from patience._tui import captions
from patience._tui.drawing.look import SUITS, card_label
from patience._tui.page import Sheet
from patience.cards import Card

_MOVE_WIDTH = 24
_MOVES_ACROSS = 3


class CardsSeen(Sheet):
    HEADING = "Cards and moves"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("s,S", "close")]

    def __init__(self, playable: Playable) -> None:
        super().__init__(playable.room)
        self._playable = playable

    def compose_sheet(self) -> ComposeResult:
        layout = self._playable.snapshot().layout
        unseen = layout.unseen()
        yield Static(f"Still unseen: {len(unseen)}", classes="heading")
        for suit in SUITS:
            cards = (Card(rank, suit) for rank in range(1, 14))
            yield Static(Content(" ").join(self._chip(card, card in unseen) for card in cards))

        if deep := [pile for pile in layout.piles if pile.spread and len(pile.cards) > 1]:
            yield Static("Piles, from the top down", classes="heading")
        for pile in deep:
            yield Static(f"{pile.label}: {' '.join(map(card_label, reversed(pile.cards)))}")

        steps = enumerate(self._playable.steps(), 1)
        moves = [f"{n:3} {captions.move(step)}".ljust(_MOVE_WIDTH) for n, step in steps][::-1]
        rows = ("".join(moves[n : n + _MOVES_ACROSS]) for n in range(0, len(moves), _MOVES_ACROSS))
        yield Static("Moves so far, the latest first", classes="heading")
        yield Static("\n".join(map(str.rstrip, rows)) or "None yet.", markup=False)

    def _chip(self, card: Card, is_unseen: bool) -> Content:
        if not is_unseen:
            return Content("  · ")
        label, ink = f"{card_label(card):>3} ", self.look.ink(card.suit)
        return Content.styled(
            label, "" if self.look.outlined else f"bold {ink} on {self.look.palette.face}"
        )
