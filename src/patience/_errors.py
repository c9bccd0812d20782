"""Every error that a user can cause. Each message is one line, fit to be shown as it is."""

_LONGEST_QUOTE = 40


class PatienceError(Exception):
    """Something was refused, and nothing was changed."""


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


def quote(text: object) -> str:
    """Show a user's text inside a message: short, ASCII, and with no live control codes."""
    shown = str(text)
    if len(shown) > _LONGEST_QUOTE:
        shown = shown[:_LONGEST_QUOTE] + "..."
    return ascii(shown)
