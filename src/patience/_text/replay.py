"""A game shown again, move by move."""

import time
from contextlib import suppress

from patience._errors import InputError, PatienceError, quote
from patience._play.replay import Replay
from patience._play.session import Session
from patience._text.screen import Screen
from patience._text.terminal import Keyboard, is_interactive

_PROMPT = "Enter next, b back, s start, e end, a number, play from here, q quit: "
_SECONDS_A_MOVE = 1.0


class Viewer:
    """Its methods return the game that the player has begun from a position, if any."""

    def __init__(self, replay: Replay, screen: Screen, keyboard: Keyboard) -> None:
        self._replay = replay
        self._screen = screen
        self._keyboard = keyboard
        self._shown = replay.snapshot()

    def browse(self) -> Session | None:
        print(self._replay.record.title)
        self._show(self._replay.number, whole=True)
        if is_interactive():
            return self._step_through()
        self._run_through(0)
        return None

    def demonstrate(self) -> Session | None:
        """Play on by itself, but not for a screen reader, whose pace is its own."""
        self._show(self._replay.number, whole=True)
        with suppress(KeyboardInterrupt):
            if self._screen.is_visual or not is_interactive():
                self._run_through(_SECONDS_A_MOVE * is_interactive())
                return None
        return self._step_through()

    def _run_through(self, pause: float) -> None:
        while self._replay.number < self._replay.last:
            if pause:
                print("Ctrl-C pauses.")
                time.sleep(pause)
            self._show(self._replay.number + 1)

    def _step_through(self) -> Session | None:
        _bind_arrow_keys(("n", "b"))
        try:
            while True:
                try:
                    word = "".join(self._keyboard.ask(f"\n{_PROMPT}").lower().split())
                    if word in ("q", "quit"):
                        return None
                    if word in ("play", "playfromhere"):
                        return self._replay.play_from_here()
                    number = self._destination(word)
                    self._show(number, whole=abs(number - self._replay.number) != 1)
                except PatienceError as error:
                    print(f"Error: {error}")
        except EOFError:
            print()
            return None
        finally:
            _bind_arrow_keys(None)

    def _destination(self, word: str) -> int:
        number, last = self._replay.number, self._replay.last
        match word:
            case "" | "n" | "next" | "f" | "forward":
                if number == last:
                    raise InputError("there are no more moves; b goes back and q quits")
                return number + 1
            case "b" | "back" | "p" | "previous":
                if number == 0:
                    raise InputError("this is the start of the game")
                return number - 1
            case "s" | "start":
                return 0
            case "e" | "end":
                return last
        with suppress(ValueError):
            if 0 <= int(word) <= last:
                return int(word)
        raise InputError(f"{quote(word)} is neither a command nor a move from 0 to {last}")

    def _show(self, number: int, *, whole: bool = False) -> None:
        replay, screen = self._replay, self._screen
        replay.go_to(number)
        before, now = self._shown, replay.snapshot()
        self._shown = now
        caption = "Start"
        if now.last:
            move = now.last.move if screen.is_visual else now.last.in_words()
            caption = f"Move {number} of {replay.last}: {move}"
        board = (
            screen.board(replay.record, now) if whole else screen.change(replay.record, before, now)
        )
        print(f"\n{caption}\n\n{board}")


def _bind_arrow_keys(commands: tuple[str, str] | None) -> None:
    """Make right and left type commands, with Enter, or else move the cursor again.

    Only GNU readline has such macros.
    """
    with suppress(ImportError):
        import readline

        if "libedit" not in (readline.__doc__ or ""):
            macros = [rf'"\C-u{command}\n"' for command in commands or ()]
            for letter, action in zip(
                "CD", macros or ("forward-char", "backward-char"), strict=True
            ):
                for lead in "[O":
                    readline.parse_and_bind(rf'"\e{lead}{letter}": {action}')
