"""Playing Four Seasons: pick a card up, then put it down."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from patience._errors import MoveError
from patience._games.four_seasons.autoplay import automatic_moves, finishing_moves
from patience._games.four_seasons.notation import (
    ANY_FOUNDATION,
    CROSS,
    DEAL,
    HAND,
    SOURCES,
    WASTE,
    Move,
)
from patience._games.four_seasons.position import Position
from patience._kit.advice import Hint
from patience._kit.figures import percent
from patience._kit.game import replay
from patience._tui.bars import Key
from patience._tui.board import Board
from patience._tui.drawing.note import Note
from patience._tui.four_seasons.board import FourSeasonsBoard
from patience._tui.play import PlayScreen


class FourSeasonsScreen(PlayScreen[Position]):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(pile[1], f"choose('{pile}')") for pile in CROSS),
        Binding("h,H", f"choose('{HAND}')"),
        Binding("w,W,0", f"choose('{WASTE}')"),
        Binding("f,F", "send_up"),
        Binding("d,D,space", "deal"),
        Binding("a,A", "autoplay"),
        Binding("enter", "enter"),
    ]
    BOARD = FourSeasonsBoard
    MOVE_KEYS = (Key("h w 1-5 f", "Move"), Key("d", "Deal", "deal"), Key("a", "Auto", "autoplay"))
    CONTROLS = (
        ("h w 1-5", "Pick up a pile's card; a second key puts it down"),
        ("f", "Put the card on its foundation, or any card that fits"),
        ("d, Space", "Deal the hand's card to the waste"),
        ("a", "Play every foundation move that cannot hurt"),
        ("Arrows", "Move the cursor; Enter picks up and puts down"),
        ("Mouse", "Click and click, or drag; double-click for a foundation"),
    )
    FIRST_PLACE = HAND
    EMBLEM = ("QH", "KS", "AD", "2C")
    WELCOME = Note("Your move", "Press a pile's key, then where its card goes. Or click, or drag.")

    def play(self, *moves: str) -> None:
        if self.context.preferences.is_on("finish"):
            moves += self._finish_after(moves)
        super().play(*moves)

    def outcome(self) -> Note | None:
        position = self.position
        if position.won:
            text = f"All 52 cards, in {self.session.cursor} moves.\nn deals again, v reviews."
            return Note("You won!", text, "accent")
        if self.finished:
            text = f"No other card can reach a foundation. You built {position.score} of 52."
            return Note("Game over", f"{text}\nv reviews, n deals again.", "bad")
        if position.pseudo_blocked:
            text = "No card can go up just now, but moves in the cross may free one."
            return Note("Pseudo-blocked", text, "accent")
        return None

    def explain(self, hint: Hint) -> Note:
        chance = "" if hint.chance is None else f" ({percent(hint.chance)} to win)"
        text = f"{hint.reason}\n{self.board.spell_out(hint.moves)}"
        return Note(f"i plays this hint{chance}", text, "hint")

    def action_choose(self, pile: str) -> None:
        if self.cursor:
            self.cursor = pile
        if self.held is None:
            self._pick_up(pile)
        elif self.held == pile:
            self.held = None
            self.say(None)
        else:
            self.play(str(Move(self.held, pile)))

    def action_enter(self) -> None:
        self.cursor = self.cursor or self.held or self.FIRST_PLACE
        self.action_choose(self.cursor)

    def action_send_up(self) -> None:
        ready = [move.source for move in self.position.foundation_moves()]
        # The hand comes first in the list, and should be the last resort: it turns a new card.
        source = self.held or (self.cursor if self.cursor in ready else ready and ready[-1])
        if source:
            self.play(str(Move(source, ANY_FOUNDATION)))
        elif self.position.won:
            self.say(None)
        else:
            self.refuse("no card can go to a foundation")

    def action_deal(self) -> None:
        self.play(str(DEAL))

    def action_autoplay(self) -> None:
        if moves := automatic_moves(self.position):
            self.play(*map(str, moves))
        else:
            self.say(Note("Nothing to play", "No card is both ready and safe to go up."))

    def on_board_tapped(self, tap: Board.Tapped) -> None:
        self.cursor = None
        if tap.place is None:
            self.held = None
            self.say(None)
        elif tap.twice and tap.place == self.held:
            self.action_send_up()
        else:
            self.action_choose(tap.place)

    def on_board_lifted(self, lift: Board.Lifted) -> None:
        self.cursor = None
        self._pick_up(lift.place)

    def on_board_dropped(self, drop: Board.Dropped) -> None:
        self.held = drop.source
        self.action_choose(drop.target or drop.source)

    def _pick_up(self, pile: str) -> None:
        if pile in SOURCES and self.position.top(pile):
            self.held = pile
            self.say(self.hint_note)
        else:
            self.play(str(Move(pile, WASTE)))  # The rules refuse it, and say why.

    def _finish_after(self, moves: tuple[str, ...]) -> tuple[str, ...]:
        try:
            return tuple(map(str, finishing_moves(replay(self.position, moves)[-1])))
        except MoveError:
            return ()
