"""Running one search at a time, so that it can be cancelled.

The caller of the controller chooses where searches run by the kind of `Searcher` that it passes.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from patience._contract.game import Progress
from patience._errors import PatienceError
from patience._search import build

if TYPE_CHECKING:
    from threading import Event

    from patience._search.pool import ProcessPool

T = TypeVar("T")
Search = Callable[[Progress], T]
"""It must pickle, as it may run in another process."""
OnError = Callable[[PatienceError], None]


def ignore(*_: object) -> None:
    pass


def reraise(error: PatienceError) -> None:
    raise error


class Searcher:
    """Runs a search in place: `start` returns when it has ended, and Ctrl-C cancels it."""

    busy = False

    def __init__(self) -> None:
        self._pool: ProcessPool | None = None
        self._pool_is_slow = False

    @property
    def why_slow(self) -> str | None:
        """A sentence for a player who is kept waiting, or None if the engine is compiled."""
        return build.why_slow()

    def start(
        self,
        search: Search[T],
        on_answer: Callable[[T], None],
        on_progress: Progress = ignore,
        on_error: OnError = reraise,
        *,
        delay: float = 0.0,
        long: bool = False,
    ) -> None:
        """Cancel any search and start this one. No callback is made once it is cancelled.

        A `long` search waits for an engine that is being compiled. `delay` is for one that may
        soon be cancelled.
        """
        self.cancel()
        search = partial(_after_build, search) if long else search
        self._run(search, on_answer, on_progress, on_error, delay)

    def cancel(self) -> None:
        pass

    def close(self) -> None:
        self.cancel()
        if self._pool:
            self._pool.close()
        self._pool = None

    def _run(
        self,
        search: Search[T],
        on_answer: Callable[[T], None],
        on_progress: Progress,
        on_error: OnError,
        delay: float,
    ) -> None:
        try:
            # A process keeps the engine that it first imports, so this one waits for the fast one.
            if build.is_building():
                answer = self._ready_pool().run(search, on_progress)
            else:
                answer = search(on_progress)
        except PatienceError as error:
            on_error(error)
        except (MemoryError, ImportError) as error:  # The first search loads the engine.
            cause = str(error).rpartition(": ")[2] or "there is not enough memory"
            on_error(PatienceError(f"the solver and the coach could not be loaded: {cause}"))
        else:
            on_answer(answer)

    def _ready_pool(self) -> ProcessPool:
        """A worker that began before the engine was compiled is replaced once it has been."""
        from patience._search.pool import ProcessPool

        was_slow, self._pool_is_slow = self._pool_is_slow, build.is_building()
        if was_slow and not self._pool_is_slow:
            self.close()
        self._pool = self._pool or ProcessPool(background=True)
        return self._pool


class ProcessSearcher(Searcher):
    """Runs a search in another process: `start` returns at once, and cancelling kills it."""

    def __init__(
        self,
        call_soon: Callable[[Callable[[], None]], object],
        may_start: Callable[[], bool] = lambda: True,
    ) -> None:
        """`call_soon` is called from another thread, and has the caller's thread make a call."""
        super().__init__()
        self._call_soon = call_soon
        self._may_start = may_start
        self._cancelled: Event | None = None

    def cancel(self) -> None:
        if self.busy and self._cancelled:
            self._cancelled.set()
            self.busy = False
            if self._pool:
                self._pool.stop()

    def _run(
        self,
        search: Search[T],
        on_answer: Callable[[T], None],
        on_progress: Progress,
        on_error: OnError,
        delay: float,
    ) -> None:
        import threading

        from patience._search.worker import as_refusal

        if not self._may_start():
            on_error(PatienceError("too many searches are running; try again in a moment"))
            return
        pool = self._ready_pool()
        cancelled = self._cancelled = threading.Event()
        self.busy = True

        def post(call: Callable[[], None], *, is_last: bool = True) -> None:
            def unless_cancelled() -> None:
                if not cancelled.is_set():
                    self.busy = not is_last
                    call()

            if not cancelled.is_set():
                self._call_soon(unless_cancelled)

        def report(done: int, total: int) -> None:
            post(partial(on_progress, done, total), is_last=False)

        def wait_for_answer() -> None:
            try:
                if not cancelled.wait(delay):
                    post(partial(on_answer, pool.run(search, report, cancelled.is_set)))
            except (PatienceError, OSError) as error:  # The system may refuse a new process.
                post(partial(on_error, as_refusal(error)))

        threading.Thread(target=wait_for_answer, daemon=True).start()


def _after_build(search: Search[T], progress: Progress) -> T:
    build.wait_for_build(progress)
    return search(progress)
