"""What the rows above and below a game say, and the notes that are the same in both games."""

from collections.abc import Sequence

from patience._session import Session
from patience._tui.bars import Badge, Key
from patience._tui.drawing.note import Note
from patience._tui.page import QUIT

LIGHT_IS_ON = Note(
    "Live light on",
    "It sees the face-down cards, so games played with it count as assisted.\nl turns it off.",
    "accent",
)
UNDO_PEEKED = Note(
    "Undone",
    "You have seen a card that is now face down, so this game counts as assisted.",
    "accent",
)
CONFIRM_REVIEW = Note(
    "Review now?",
    "It sees the face-down cards, so this game will count as assisted.\nPress v again to go on.",
    "accent",
)
CONFIRM_NEW = Note("Leave this game?", "Press n again for a new deal.", "accent")
PLAN = "The plan goes on."
THINKING = Note("Hint", "The coach is thinking...", "hint")


def details(session: Session) -> list[str]:
    record = session.record
    deal = f"deal {record.deal}" if record.deal else "fixed deck"
    return [detail for detail in (record.rules, deal, f"move {session.cursor}") if detail]


def badges(session: Session) -> list[Badge]:
    earned = {Badge("practice"): session.practice, Badge("assisted", "accent"): session.assisted}
    return [badge for badge, applies in earned.items() if applies]


def keys(session: Session, move_keys: Sequence[Key], *, finished: bool) -> list[Key]:
    offered = {
        **dict.fromkeys(move_keys, not finished),
        Key("u", "Undo", "undo"): session.game.allows_undo or session.practice,
        Key("r", "Redo", "redo"): session.cursor < len(session.line),
        Key("i", "Hint", "hint"): not finished,
        Key("l", "Light", "light", spare=True): not finished,
        Key("v", "Review", "review", spare=not finished): True,
        Key("n", "New", "new", spare=not finished): True,
        Key("o", "Options", "options", spare=True): True,
        Key("m", "Menu", "menu"): True,
        Key("?", "Help", "help"): True,
        QUIT: True,
    }
    return [key for key, applies in offered.items() if applies]
