"""Reading lines and showing colour, alike on a terminal and through pipes."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from patience._contract.layout import Paint
from patience._errors import UnreadableMoveError
from patience._formats.files import encoding_of
from patience.cards import Card

if TYPE_CHECKING:
    from rich.console import Console

LONGEST_LINE = 10_000
_LONGEST_ECHO = 40


def is_interactive() -> bool:
    """Whether someone is typing, and sees the answers."""
    return sys.stdin.isatty() and sys.stdout.isatty()


def can_fill_screen() -> bool:
    return is_interactive() and os.environ.get("TERM") != "dumb"


def has_colour() -> bool:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    # The old Windows console prints escape codes as they are; its successors set these.
    return os.name != "nt" or "WT_SESSION" in os.environ or "TERM_PROGRAM" in os.environ


def card_painter() -> Paint:
    coloured = has_colour()

    def paint(card: Card, label: str) -> str:
        return f"\x1b[31m{label}\x1b[0m" if coloured and card.is_red else label

    return paint


def progress_console() -> "Console":
    """Standard error, for Rich, which draws its bars in ASCII if that is the stream's encoding."""
    from rich.console import Console

    from patience._wording import shows_unicode

    if shows_unicode() or not sys.stderr.isatty():
        return Console(stderr=True)
    stream = open(sys.stderr.fileno(), "w", encoding="ascii", errors="replace", closefd=False)  # noqa: SIM115
    return Console(file=stream)


@contextmanager
def arrow_keys(right: str, left: str) -> Iterator[None]:
    """Within this, those two keys type commands and Enter. Only GNU readline has such macros."""
    _bind_arrows(*(rf'"\C-u{command}\n"' for command in (right, left)))
    try:
        yield
    finally:
        _bind_arrows("forward-char", "backward-char")


def _bind_arrows(right: str, left: str) -> None:
    with suppress(ImportError):
        import readline

        if "libedit" not in (readline.__doc__ or ""):
            for code, action in ("[C", right), ("OC", right), ("[D", left), ("OD", left):
                readline.parse_and_bind(rf'"\e{code}": {action}')


class Keyboard:
    """The player's lines, whatever bytes they hold. The end of input raises EOFError."""

    def __init__(self) -> None:
        self._interactive = is_interactive()
        self._started = False
        if self._interactive:
            with suppress(ImportError):  # Windows has no readline, and edits lines by itself.
                import readline  # noqa: F401

    def ask(self, prompt: str) -> str:
        line = self._ask_terminal(prompt) if self._interactive else self._ask_pipe(prompt)
        if len(line) > LONGEST_LINE:
            raise UnreadableMoveError(f"that line is over {LONGEST_LINE:,} characters long")
        return line

    def _ask_terminal(self, prompt: str) -> str:
        self._choose_decoding()
        return input(prompt)

    def _ask_pipe(self, prompt: str) -> str:
        print(prompt, end="", flush=True)
        self._choose_decoding()
        line = rest = sys.stdin.readline(LONGEST_LINE + 1)
        if not line:
            raise EOFError
        while rest and not rest.endswith("\n"):  # Skip an endless line without keeping it.
            rest = sys.stdin.readline(LONGEST_LINE)
        line = line.removesuffix("\n")
        # Nothing echoes a pipe, so finish the prompt's line as a terminal would have.
        echo = "".join(c if " " <= c <= "~" else "?" for c in line.strip()[:_LONGEST_ECHO])
        print("" if sys.stdin.isatty() else echo)
        return line

    def _choose_decoding(self) -> None:
        if self._started or not isinstance(sys.stdin, io.TextIOWrapper):
            return
        self._started = True
        encoding = sys.stdin.encoding
        if isinstance(sys.stdin.buffer, io.BufferedReader) and not sys.stdin.isatty():
            encoding = encoding_of(sys.stdin.buffer.peek())
        sys.stdin.reconfigure(encoding=encoding, errors="replace", newline=None)
