"""A list of things to do, each with its own key."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

_LABEL_WIDTH = 18


class Item(NamedTuple):
    key: str
    label: str
    action: str
    """One of the screen's."""
    detail: str = ""
    enabled: bool = True


class Menu(OptionList):
    def show(self, items: Sequence[Item]) -> None:
        chosen = self.highlighted
        self.set_options(
            Option(_prompt(item), item.action, disabled=not item.enabled) for item in items
        )
        usable = [index for index, item in enumerate(items) if item.enabled]
        self.highlighted = chosen if chosen in usable else usable[0]

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        if selected.option_id:
            self.app.call_later(self.app.run_action, selected.option_id, self.screen)


def _prompt(item: Item) -> Content:
    return Content.assemble(
        f" {item.key}  " if item.enabled else " " * 4,
        item.label.ljust(_LABEL_WIDTH),
        item.detail,
    ).stylize("bold", 0, 4 + _LABEL_WIDTH if item.enabled else 0)
