"""The dialog in which preferences are changed."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from patience._tui.bars import Key
from patience._tui.context import Context, PreferencesChanged
from patience._tui.menu import Item, Menu
from patience._tui.page import Dialog

_OPTIONS = {
    "theme": ("t", "Theme"),
    "deck": ("d", "Deck"),
    "symbols": ("s", "Symbols"),
    "animation": ("a", "Animation"),
    "finish": ("f", "Automatic finish"),
    "light": ("l", "Live light"),
}


class Options(Dialog):
    HEADING = "Options"
    KEYS = (Key("↑↓", "Choose"), Key("Enter", "Change"), *Dialog.KEYS)
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("o,O", "close"),
        *(Binding(key, f"change('{name}')") for name, (key, _) in _OPTIONS.items()),
    ]

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._menu = Menu()

    def compose_dialog(self) -> ComposeResult:
        yield self._menu
        yield Static(
            "The live light looks at the face-down cards, so games played with it count as "
            "assisted.",
            id="advice",
        )

    def on_mount(self) -> None:
        self.preferences_changed()

    def preferences_changed(self) -> None:
        self._menu.show(
            [
                Item(key, label, f"change('{name}')", self.context.preferences[name])
                for name, (key, label) in _OPTIONS.items()
            ]
        )

    def action_change(self, name: str) -> None:
        self.context.preferences.cycle(name)
        self.post_message(PreferencesChanged())
