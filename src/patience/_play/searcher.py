"""Searches that can be given up, and that need not hold up an interface."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from patience._contract.game import Progress
from patience._errors import PatienceError
from patience._search import build

if TYPE_CHECKING:
    from threading import Event

    from patience._search.worker import Worker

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
        self._worker: Worker | None = None
        self._cancelled: Event | None = None

    @property
    def busy(self) -> bool:
        return self._cancelled is not None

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
        self.cancel()
        if self._loop is None:
            # A process keeps the engine that it first imports, so this one waits for the fast one.
            is_slow_here = build.is_building()
            then(
                self._hire().answer(question, progress)
                if is_slow_here
                else _here(question, progress)
            )
            return

        if not self._loop.has_room():
            refusal = PatienceError("too many searches are running; try again in a moment")
            (failed or self._loop.on_failure)(refusal)
            return

        import threading

        loop, worker = self._loop, self._hire()
        cancelled = self._cancelled = threading.Event()

        def unless_cancelled(call: Callable[[], None], *, last: bool) -> None:
            if not cancelled.is_set():
                self._cancelled = None if last else cancelled
                call()

        def post(call: Callable[[], None], *, last: bool = True) -> None:
            if not cancelled.is_set():
                loop.call_soon(partial(unless_cancelled, call, last=last))

        def report(done: int, total: int) -> None:
            post(partial(progress, done, total), last=False)

        def search() -> None:
            try:
                if not cancelled.wait(delay):
                    post(partial(then, worker.answer(question, report)))
            except PatienceError as error:
                post(partial(failed or loop.on_failure, error))

        threading.Thread(target=search, daemon=True).start()

    def cancel(self) -> None:
        """End the search at once. A process that is not searching is kept for the next."""
        if self._cancelled:
            self._cancelled.set()
            self._cancelled = None
            if self._worker and self._worker.busy:
                self.close()

    def close(self) -> None:
        worker, self._worker = self._worker, None
        self.cancel()
        if worker:
            worker.dismiss()

    def _hire(self) -> Worker:
        from patience._search.worker import Worker

        if self._worker is None or not self._worker.is_fit():
            self.close()
            self._worker = Worker()
        return self._worker


def _here(question: Question[T], progress: Progress) -> T:
    """The first question loads the engine, and a failure at that must not end the game."""
    try:
        return question(progress)
    except (MemoryError, ImportError) as error:
        cause = str(error).rpartition(": ")[2] or "there is not enough memory"
        raise PatienceError(f"the solver and the coach could not be loaded: {cause}") from None
