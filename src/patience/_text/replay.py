"""A game shown again, move by move."""

from contextlib import suppress

from patience._errors import InputError, PatienceError, quote
from patience._kit.game import replay
from patience._record import Record
from patience._text.screen import board, title
from patience._text.terminal import Keyboard

_PROMPT = "Enter next, b back, s start, e end, a move's number, q quit: "


class Replay:
    def __init__(self, record: Record, *, describe: bool = False) -> None:
        self.record = record
        self.describe = describe
        self.positions = replay(record.start(), record.moves)
        self.last = len(record.moves)

    def show_all(self) -> None:
        print(title(self.record))
        for number in range(self.last + 1):
            self._show(number)

    def step_through(self) -> None:
        keyboard = Keyboard()
        _bind_arrow_keys()
        print(title(self.record))
        number = 0
        self._show(number)
        while True:
            try:
                word = keyboard.ask(f"\n{_PROMPT}").strip().lower()
                if word in ("q", "quit"):
                    return
                number = self._destination(word, number)
                self._show(number)
            except PatienceError as error:
                print(f"Error: {error}")
            except EOFError:
                print()
                return

    def _destination(self, word: str, number: int) -> int:
        match word:
            case "" | "n" | "next" | "f" | "forward":
                if number == self.last:
                    raise InputError("there are no more moves; b goes back and q quits")
                return number + 1
            case "b" | "back" | "p" | "previous":
                if number == 0:
                    raise InputError("this is the start of the game")
                return number - 1
            case "s" | "start":
                return 0
            case "e" | "end":
                return self.last
        with suppress(ValueError):
            if 0 <= int(word) <= self.last:
                return int(word)
        raise InputError(f"{quote(word)} is neither a command nor a move from 0 to {self.last}")

    def _show(self, number: int) -> None:
        caption = "Start"
        if number:
            caption = f"Move {number} of {self.last}: {self.record.moves[number - 1]}"
        picture = board(self.record, self.positions[number], describe=self.describe)
        print(f"\n{caption}\n\n{picture}")


def _bind_arrow_keys() -> None:
    """Make right and left type n and b, with Enter. Only GNU readline has such macros."""
    with suppress(ImportError):
        import readline

        if "libedit" not in (readline.__doc__ or ""):
            for key, command in (("[C", "n"), ("OC", "n"), ("[D", "b"), ("OD", "b")):
                readline.parse_and_bind(rf'"\e{key}": "\C-u{command}\n"')
