"""Every error that a user can cause. Each message is one line, fit to be shown as it is."""

import errno
import sys

_LONGEST_QUOTE = 40


class PatienceError(Exception):
    """Something was refused, and nothing was changed."""

    def __init__(self, *args: object, _tip: str = "") -> None:
        """`_tip` says what to type instead, so it is of use only at a prompt."""
        super().__init__(*((f"{args[0]}; {_tip}",) if _tip else args))
        self._tip = _tip


class InputError(PatienceError, ValueError):
    """A card, deal number, deck, record or option that cannot be used."""


class MoveError(PatienceError, ValueError):
    """A move was refused."""


class UnreadableMoveError(MoveError):
    """The text is not a move in this game."""


class IllegalMoveError(MoveError):
    """The rules forbid the move in this position."""


class EmptyDeckError(PatienceError, IndexError):
    """A card was asked of a deck that has none left."""


def without_tip(error: PatienceError) -> str:
    """The message for a player who has no prompt."""
    return str(error).removesuffix(f"; {error._tip}")


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader of our output has gone. Windows calls that an invalid argument."""
    return isinstance(error, BrokenPipeError) or (
        sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    )


def quote(text: object) -> str:
    """Show a user's text inside a message: short, and with control codes spelled out."""
    whole = str(text)
    shown = whole[:_LONGEST_QUOTE]
    while len(ascii(shown)) > _LONGEST_QUOTE + len("''"):  # A pipe shows it escaped.
        shown = shown[:-1]
    return repr(shown if shown == whole else f"{shown}...")
