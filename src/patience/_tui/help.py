"""The rules, the keys, and what the marks on the table mean."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from patience._contract.game import GameType
from patience._formats.records import Record
from patience._play.room import Room
from patience._tui.gestures import controls
from patience._tui.page import Sheet

_COMMON_CONTROLS = (
    ("Esc", "Put the card back, or drop the hint"),
    ("i", "A nudge; again, the moves; again, play them (assisted)"),
    ("s", "See the cards that are still unseen, and the moves so far"),
    ("t", "Try again: restart, go back, or be shown how"),
    ("l", "The live light, which sees the face-down cards (assisted)"),
    ("v", "Review the game so far"),
    ("n, m, o", "A new deal, the start screen, the options"),
    ("q, Ctrl-C", "Quit; the game is saved after every move"),
)
_MARKS = (
    ("▲", "The card that you have picked up"),
    ("+", "Where it can go"),
    ("•", "The card that moved last"),
    ("↑ *", "The hint: the card to move, and where it goes"),
    ("► ◄", "The cursor"),
)


class Help(Sheet):
    HEADING = "Help"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,f1", "close")]

    def __init__(self, room: Room, game: GameType) -> None:
        super().__init__(room)
        self._game = game

    def compose_sheet(self) -> ComposeResult:
        game = self._game
        moving = controls(Record.from_deal(game, 1).start().layout())
        shortcuts = [
            (", ".join(key.title() if key[1:] else key for key in each.keys), each.help)
            for each in game.shortcuts
        ]
        when = "" if game.allows_undo else "; only in practice"
        undo = "u, r", f"Undo and redo, as do Ctrl-Z and Ctrl-Y{when}"
        yield Static(game.title, classes="heading")
        yield Static(_unwrapped(game.rules_text), markup=False)
        yield Static("Keys", classes="heading")
        yield _glossary([*moving, *shortcuts, undo, *_COMMON_CONTROLS])
        yield Static("Marks", classes="heading")
        yield _glossary(_MARKS)


def _unwrapped(text: str) -> str:
    """The rules are wrapped for a wider page. An indented paragraph is a table."""
    return "\n\n".join(
        paragraph if paragraph.startswith(" ") else paragraph.replace("\n", " ")
        for paragraph in text.split("\n\n")
    )


def _glossary(entries: Sequence[tuple[str, str]]) -> Static:
    lines = (Content.assemble((f"{term:<11}", "bold"), meaning) for term, meaning in entries)
    return Static(Content("\n").join(lines))
