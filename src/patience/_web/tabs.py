"""A controller for each browser tab, and the JSON that passes between them and the page."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from patience._contract.layout import Layout
from patience._errors import InputError
from patience._play.controller import Controller
from patience._play.library import Library
from patience._play.messages import what_changed
from patience._play.places import without_codes
from patience._play.view import plain
from patience._search.searcher import Searcher

_MOST_TABS = 12
_DAY = 24 * 3600


@dataclass
class _Tab:
    controller: Controller
    serial: int = -1
    answer: str = ""
    """To the request with that serial number, should it be sent again."""
    layout: Layout | None = None


class Tabs:
    def __init__(self, new_searcher: Callable[[], Searcher]) -> None:
        self._new_searcher = new_searcher
        self._tabs: dict[str, _Tab] = {}  # The one used last comes last.

    @property
    def searches(self) -> int:
        controllers = (tab.controller for tab in self._tabs.values())
        return sum(each.searcher.busy + each.background.busy for each in controllers)

    def answer(self, request: str) -> str:
        """The view after a command. page/types.js describes both."""
        name, serial, utc_offset, turn, command, restore = _parse(request)
        tab = self._tabs.pop(name) if name in self._tabs else self._new_tab(utc_offset, restore)
        self._tabs[name] = tab
        if serial != tab.serial:
            tab.controller.library.utc_offset = utc_offset
            view = tab.controller.handle(*command, turn=turn)
            layout = view.board and view.board.layout
            changed = (
                tab.layout
                and layout
                and not view.opened
                and what_changed(tab.layout, layout, "page")
            )
            tab.serial, tab.layout = serial, layout
            tab.answer = json.dumps({"view": plain(without_codes(view)), "changed": changed or ""})
        return tab.answer

    def close(self) -> None:
        while self._tabs:
            self._tabs.popitem()[1].controller.close()

    def _new_tab(self, utc_offset: int, restore: list[list[str]]) -> _Tab:
        """`restore` brings back what a tab was showing before it was forgotten."""
        if len(self._tabs) == _MOST_TABS:
            self._tabs.pop(next(iter(self._tabs))).controller.close()
        library = Library()
        library.utc_offset = utc_offset
        controller = Controller(library, "page", self._new_searcher)
        views = [controller.handle(*command) for command in restore]
        if views and views[0].refused:
            controller.news.update(opened=True, notices=list(views[0].notices))
        return _Tab(controller)


def _parse(request: str) -> tuple[str, int, int, str, list[str], list[list[str]]]:
    try:
        fields = json.loads(request)
    except (ValueError, RecursionError):
        fields = None
    match fields:
        case {
            "tab": str(name),
            "serial": int(serial),
            "utc_offset": int(offset),
            "turn": str(turn),
            "command": command,
            "restore": list(restore),
        } if abs(offset) < _DAY and len(restore) < 3 and all(map(_is_command, [command, *restore])):
            return name, serial, offset, turn, command, restore
    raise InputError("that is not a request from the page")


def _is_command(words: object) -> bool:
    return isinstance(words, list) and bool(words) and all(isinstance(w, str) for w in words)
