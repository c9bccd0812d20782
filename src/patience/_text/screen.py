"""A position as it appears in the scrolling text."""

from patience._kit.game import Position
from patience._record import Record
from patience._text.terminal import card_painter


def title(record: Record) -> str:
    """Which game this is: "Four Seasons, deal 24, strict"."""
    return f"{record.game.title}, {_origin(record)}"


def board(record: Record, position: Position, *, describe: bool = False) -> str:
    """The board, its status line and any result, for a position in the record's game."""
    view = record.game.view()
    parts = [view.describe(position) if describe else view.draw(position, card_painter())]
    if status := view.status(position):
        parts.append(f"{_origin(record).capitalize()}: {status}")
    if outcome := view.outcome(position):
        parts.append(outcome)
    return "\n\n".join(parts)


def _origin(record: Record) -> str:
    cards = f"deal {record.deal}" if record.deal else "fixed deck"
    return f"{cards}, {record.rules}" if record.rules else cards
