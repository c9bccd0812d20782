"""Searches that can be given up, and that need not hold up an interface."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from patience._contract.game import Progress
from patience._errors import PatienceError
from patience._search import searcher

T = TypeVar("T")
Question = Callable[[Progress], T]
"""It must pickle, as it may be answered in another process."""


class Loop(NamedTuple):
    """An interface that cannot wait for answers."""

    call_soon: Callable[[Callable[[], None]], object]
    """From any thread, has the interface's own thread make a call."""
    on_failure: Callable[[PatienceError], None]
    has_room: Callable[[], bool] = lambda: True
    """Whether another search may begin."""


def ignore(*_: object) -> None:
    pass


class Searcher:
    """One question at a time: a new one cancels the last.

    With a `loop`, `ask` returns at once and another process answers. Without one, `ask` waits for
    the answer, raises any failure, and is cancelled by Ctrl-C.
    """

    def __init__(self, loop: Loop | None = None) -> None:
        self._loop = loop
        self._searcher = (
            searcher.ProcessSearcher(loop.call_soon, loop.has_room) if loop else searcher.Searcher()
        )
        self.cancel, self.close = self._searcher.cancel, self._searcher.close

    @property
    def busy(self) -> bool:
        return self._searcher.busy

    def ask(
        self,
        question: Question[T],
        then: Callable[[T], None],
        progress: Progress = ignore,
        *,
        delay: float = 0.0,
        failed: Callable[[PatienceError], None] | None = None,
    ) -> None:
        """Neither `then` nor `progress` is called once the question has been cancelled."""
        on_error = (failed or self._loop.on_failure) if self._loop else searcher.reraise
        self._searcher.start(question, then, progress, on_error, delay=delay)
