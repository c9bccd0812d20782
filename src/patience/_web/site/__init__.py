"""What the site runs in a browser's workers: the game in one, and searches in others.

Tasks and their answers travel between them pickled, as hexadecimal text.
"""

import pickle
import signal
from collections.abc import Callable
from contextlib import closing
from itertools import count
from types import FrameType
from typing import Any, TypeVar

from patience._contract.game import Progress
from patience._errors import PatienceError
from patience._search.searcher import OnError, Search, Searcher, ignore

T = TypeVar("T")
_Callbacks = tuple[Callable[[Any], None], Progress, OnError]


class Searches:
    """The searches that the page's workers have been asked for, by number."""

    def __init__(
        self, start: Callable[[int, str, float], None], cancel: Callable[[int], None]
    ) -> None:
        self._start, self._cancel = start, cancel
        self._numbers = count(1)
        self.running: dict[int, _Callbacks] = {}

    def new_searcher(self) -> Searcher:
        return _WorkerSearcher(self)

    def start(self, search: Search[T], callbacks: _Callbacks, delay: float) -> int:
        self._start(number := next(self._numbers), pickle.dumps(search).hex(), delay)
        self.running[number] = callbacks
        return number

    def cancel(self, number: int) -> None:
        if self.running.pop(number, None):
            self._cancel(number)

    def report(self, number: int, kind: str, value: str) -> None:
        """Pass on what a worker has said, unless its search has been cancelled since."""
        if number not in self.running:
            return
        on_answer, on_progress, on_error = self.running[number]
        if kind == "progress":
            on_progress(*map(int, value.split()))
            return
        del self.running[number]
        if kind == "answer":
            on_answer(pickle.loads(bytes.fromhex(value)))
        else:
            on_error(PatienceError(value))


class _WorkerSearcher(Searcher):
    why_slow = None  # The workers' engine is always compiled.

    def __init__(self, searches: Searches) -> None:
        super().__init__()
        self._searches = searches
        self._number = 0

    @property
    def busy(self) -> bool:  # type: ignore[override]
        return self._number in self._searches.running

    def cancel(self) -> None:
        self._searches.cancel(self._number)

    def _run(
        self,
        search: Search[T],
        on_answer: Callable[[T], None],
        on_progress: Progress,
        on_error: OnError,
        delay: float,
    ) -> None:
        self._number = self._searches.start(search, (on_answer, on_progress, on_error), delay)


def run_search(task: str, report: Callable[[str, str], None]) -> None:
    """In a search's worker, where cancelling arrives as Ctrl-C does in a terminal."""
    try:
        try:
            signal.signal(signal.SIGINT, _interrupt)
            search = pickle.loads(bytes.fromhex(task))
            answer = search(lambda done, total: report("progress", f"{done} {total}"))
        finally:
            signal.signal(signal.SIGINT, ignore)
    except KeyboardInterrupt:
        report("error", "the search was cancelled")
    except PatienceError as error:
        report("error", str(error))
    else:
        report("answer", pickle.dumps(answer).hex())


def _interrupt(_number: int, frame: FrameType | None) -> None:
    """A compiled module cannot be imported twice, so an import goes on. The signal comes again."""
    while frame:
        if frame.f_code.co_name == "_find_and_load":
            return
        frame = frame.f_back
    raise KeyboardInterrupt


def carry_games_over(replace_database: Callable[[], None]) -> None:
    """Replace the database's file, and add to the new one whatever games only the old one had."""
    from patience._store import Store
    from patience._store.transfer import export_games, import_games

    lines = [f"{line}\n" for line in export_games(ignore)]
    replace_database()
    with closing(Store()) as store:
        import_games(store, [("", lines)], ignore)
