"""Playing Blackjack Square: aim at a spot, then place the dealt card on it."""

from contextlib import suppress
from typing import ClassVar

from textual.binding import Binding, BindingType

from patience._games.blackjack_square.position import DISCARDS, SPOTS, Position
from patience._games.blackjack_square.scoring import PAR
from patience._kit.advice import Hint
from patience._tui.bars import Key
from patience._tui.blackjack_square.board import DEALT, BlackjackSquareBoard
from patience._tui.board import Board
from patience._tui.consultant import NoAnswerError
from patience._tui.drawing.note import Note
from patience._tui.play import PlayScreen


class BlackjackSquareScreen(PlayScreen[Position]):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(digit, f"digit('{digit}')") for digit in "0123456789"),
        Binding("backspace", "cancel"),
        Binding("d,D", "discard"),
        Binding("enter,space", "place"),
    ]
    BOARD = BlackjackSquareBoard
    MOVE_KEYS = (Key("1-20 Enter", "Place", "place"), Key("d", "Discard", "discard"))
    CONTROLS = (
        ("1-20", "Aim at a spot, to see what the card would make there"),
        ("Arrows", "Aim at the next spot"),
        ("Enter", "Place the card on that spot"),
        ("d", "Discard the card"),
        ("Mouse", "Click a spot, or drag the card to it"),
    )
    FIRST_PLACE = "1"
    EMBLEM = ("AS", "JH", "7D", "4C")
    WELCOME = Note("Your move", "Type a spot's number and press Enter. Or click it, or drag.")

    _typed = ""
    _best: int | None = None

    def outcome(self) -> Note | None:
        if not self.finished:
            return None
        score = self.position.score
        standing = f"{abs(score - PAR)} {'over' if score > PAR else 'under'} par."
        lines = [
            "Level with par." if score == PAR else standing,
            f"Best possible on this deal: {'...' if self._best is None else self._best}",
            "n deals again, v reviews.",
        ]
        title = "A perfect game" if score == self._best else "Final score"
        return Note(f"{title}: {score}", "\n".join(lines), "accent")

    def explain(self, hint: Hint) -> Note:
        return Note(f"i plays this hint (expect {hint.expected_score:.0f})", hint.reason, "hint")

    def position_changed(self, note: Note | None = None) -> None:
        super().position_changed(note)
        if self.finished and self._best is None:
            self.begin("best score", self._fetch_best_score)

    def say(self, note: Note | None) -> None:
        self._typed = ""  # Anything but another digit ends a number.
        super().say(note)

    def action_digit(self, digit: str) -> None:
        """A digit that cannot lengthen the number starts a new one."""
        typed = self._typed + digit if int(self._typed + digit) in SPOTS else digit
        self.cursor = str(int(typed)) if int(typed) else None
        self.say(self.hint_note)
        self._typed = typed.lstrip("0")

    def action_place(self) -> None:
        if self.cursor in (None, DEALT):
            self.say(None if self.finished else self.WELCOME)
        elif self.cursor:
            self.play(self.cursor)

    def action_discard(self) -> None:
        free = [spot for spot in DISCARDS if spot not in self.position.placed]
        if free:
            self.play(str(free[0]))
        else:
            self.refuse("all four discards are used")

    def on_board_hovered(self, hover: Board.Hovered) -> None:
        self.cursor = None if hover.place == DEALT else hover.place
        self.redraw()

    def on_board_tapped(self, tap: Board.Tapped) -> None:
        if tap.twice:  # The first click has placed the card already.
            return
        if tap.place in (None, DEALT):
            self.held = None if self.held or self.finished else tap.place
            self.say(self.hint_note)
        elif tap.place:
            self.cursor = None
            self.play(tap.place)

    def on_board_lifted(self, lift: Board.Lifted) -> None:
        self.held = lift.place
        self.say(self.hint_note)

    def on_board_dropped(self, drop: Board.Dropped) -> None:
        self.held = self.cursor = None
        if drop.target and drop.target != DEALT:
            self.play(drop.target)
        else:
            self.say(self.hint_note)

    async def _fetch_best_score(self) -> None:
        with suppress(NoAnswerError):
            start = self.session.record.start()
            self._best = (await self.context.lookout.ask(self.session.game, "solve", start)).score
            self.redraw()
