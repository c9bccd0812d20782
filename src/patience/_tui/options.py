"""The dialog in which preferences are changed."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from patience._tui.bars import Key
from patience._tui.menu import Choice, Item
from patience._tui.messages import PreferenceChanged
from patience._tui.page import Dialog

_OPTIONS = {
    "theme": ("t", "Theme"),
    "deck": ("d", "Deck"),
    "symbols": ("s", "Symbols"),
    "piles": ("p", "Piles"),
    "clock": ("c", "Clock"),
    "animation": ("a", "Animation"),
    "safe": ("u", "Safe cards go up"),
    "finish": ("f", "Automatic finish"),
    "light": ("l", "Live light"),
}


class Options(Choice):
    HEADING = "Options"
    KEYS = (Key("↑↓", "Choose"), Key("Enter", "Change"), *Dialog.KEYS)
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("o,O", "close"),
        *(Binding(key, f"change('{name}')") for name, (key, _) in _OPTIONS.items()),
    ]

    def items(self) -> list[Item]:
        return [
            Item(key, label, f"change('{name}')", self.room.preferences[name])
            for name, (key, label) in _OPTIONS.items()
        ]

    def compose_dialog(self) -> ComposeResult:
        yield from super().compose_dialog()
        yield Static(
            "The live light looks at the face-down cards, so games played with it count as "
            "assisted.",
            id="advice",
        )

    def action_change(self, name: str) -> None:
        self.room.preferences.cycle(name)
        self.post_message(PreferenceChanged(name))
