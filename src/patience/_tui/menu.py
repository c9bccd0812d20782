"""A list of things to do, each with its own key."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from patience._tui.bars import Key
from patience._tui.page import Dialog

_LABEL_WIDTH = 18


class Item(NamedTuple):
    key: str
    label: str
    action: str
    """One of the screen's."""
    detail: str = ""
    enabled: bool = True

    def prompt(self, *, chosen: bool = False) -> Content:
        """The arrow shows the choice where there is no colour."""
        lead = f"{'►' if chosen else ' '} {self.key if self.enabled else ' '}  "
        name = lead + self.label.ljust(_LABEL_WIDTH)
        return Content.assemble((name, "bold" if self.enabled else ""), self.detail)


class Menu(OptionList):
    _items: Sequence[Item] = ()

    def show(self, items: Sequence[Item]) -> None:
        chosen, self._items = self.highlighted, items
        self.set_options(Option(item.prompt(), disabled=not item.enabled) for item in items)
        usable = [index for index, item in enumerate(items) if item.enabled]
        self.highlighted = chosen if chosen in usable else usable[0]

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        for index, item in enumerate(self._items[: self.option_count]):
            self.replace_option_prompt_at_index(index, item.prompt(chosen=index == highlighted))

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        action = self._items[selected.option_index].action
        self.app.call_later(self.app.run_action, action, self.screen)


class Choice(Dialog):
    """A dialog that offers a menu."""

    KEYS: ClassVar[Sequence[Key]] = (Key("↑↓", "Choose"), Key("Enter", "Go"), *Dialog.KEYS)

    def items(self) -> Sequence[Item]:
        raise NotImplementedError

    def compose_dialog(self) -> ComposeResult:
        yield Menu()

    def on_mount(self) -> None:
        self.preference_changed("")

    def preference_changed(self, name: str) -> None:
        self.query_one(Menu).show(self.items())
