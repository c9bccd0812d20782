"""What the table says: the rows above and below a game, and its notes."""

from collections.abc import Sequence

from patience._contract.layout import Note, Step
from patience._play import assistance
from patience._play.snapshot import Snapshot, Suggestion
from patience._search import build
from patience._tui.bars import Badge, Key
from patience._tui.drawing.look import card_label
from patience._tui.page import QUIT
from patience._wording import duration, percent

LIGHT_IS_ON = Note(
    "Live light on",
    "It sees the face-down cards, so games played with it count as assisted.\nl turns it off.",
    "accent",
)
LIGHT_IS_OFFERED = Note(
    "Live light off for this game",
    "l turns it on, and the game will then count as assisted.",
    "accent",
)
UNDO_PEEKED = Note("Undone", assistance.UNDO_PEEKED, "accent")
CONFIRM_REVIEW = Note(
    "Review now?",
    "It sees the face-down cards, so this game will count as assisted.\nPress v again to go on.",
    "accent",
)
CONFIRM_NEW = Note("Leave this game?", "Press n again for a new deal.", "accent")

_STEPS_THAT_FIT = 6
_LIGHTS = {"good": "●", "bad": "×", "accent": "?"}  # noqa: RUF001


def thinking() -> Note:
    why_slow = build.why_slow() if build.is_building() else None
    return Note("Hint", f"The coach is thinking...\n{why_slow or ''}", "hint")


def details(now: Snapshot) -> list[str]:
    deal = f"deal {now.deal}" if now.deal else "fixed deck"
    return [detail for detail in (now.rules, deal, f"move {now.number}") if detail]


def badges(now: Snapshot) -> list[Badge]:
    shown = []
    if now.practice:
        shown.append(Badge("practice"))
    if now.assisted:
        shown.append(Badge("assisted", "accent"))
    if light := now.light:
        shown.append(Badge(f"{_LIGHTS.get(light.tone, '○')} {light.title}", light.tone))
    if now.seconds is not None:
        shown.append(Badge(duration(now.seconds)))
    return shown


def keys(now: Snapshot, move_keys: Sequence[Key]) -> list[Key]:
    playing = not now.finished
    offered = {
        **dict.fromkeys(move_keys, playing),
        Key("u", "Undo", "undo"): now.can_undo,
        Key("r", "Redo", "redo"): now.can_redo,
        Key("i", "Hint", "hint"): playing,
        Key("c", "Copy result", "share"): bool(now.to_share),
        Key("t", "Retry", "try_again", spare=playing): True,
        Key("s", "See cards", "see_cards", spare=True): playing,
        Key("l", "Light", "light", spare=True): playing,
        Key("v", "Review", "review", spare=playing): True,
        Key("n", "New", "new", spare=playing): True,
        Key("o", "Options", "options", spare=True): True,
        Key("m", "Menu", "menu"): True,
        Key("?", "Help", "help"): True,
        QUIT: True,
    }
    return [key for key, applies in offered.items() if applies]


def outcome(now: Snapshot) -> Note | None:
    if hands := [f"{hand.name}: {hand.detail}." for hand in now.preview if hand.detail]:
        return Note("With the card there", "\n".join(hands))
    if not (now.note and now.finished):
        return now.note
    lines = now.note.text, *now.afterwords, now.to_share
    return now.note._replace(text="\n".join(filter(None, lines)))


def hint(hint: Suggestion) -> Note:
    title = "Hint"
    if hint.moves and hint.chance is not None:
        title += f" ({percent(hint.chance)} to win)"
    if hint.moves and hint.expected_score is not None:
        title += f" (expect {hint.expected_score:.0f})"
    next_press = "i plays this hint." if hint.moves else ""
    if hint.is_nudge:
        next_press = "i shows the moves."
    lines = hint.reason, plan(hint.steps), hint.why_slow, next_press
    return Note(title, "\n".join(filter(None, lines)), "hint")


def plan(steps: Sequence[Step]) -> str:
    """What the board cannot point out: the steps after the first, and the size of a run."""
    words = [f"{s.source.name}→{s.target.name}" + f"×{s.cards}" * (s.cards > 1) for s in steps]  # noqa: RUF001
    return " ".join(words) if sum(step.cards for step in steps) > 1 else ""


def opening_of(steps: Sequence[Step]) -> str:
    """A plan, cut short where the whole would hide the cards."""
    left_out = len(steps) - _STEPS_THAT_FIT
    return f"{plan(steps[:_STEPS_THAT_FIT])} and {left_out} more" if left_out > 2 else plan(steps)


def move(step: Step) -> str:
    route = "on" if step.placed else f"{step.source.label} to"
    card = f"{card_label(step.card)} " if step.card else ""
    return f"{card}{route} {step.target.label}"
