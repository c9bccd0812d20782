"""A survey's file of results, which is also its only record of what is left to do."""

from __future__ import annotations

import os
import shutil
import sqlite3
import sys
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from math import inf
from typing import BinaryIO

from patience._contract.goal import Json
from patience._errors import InputError
from patience._formats.deals import LAST_DEAL, MAX_DIGITS
from patience._formats.files import file_name
from patience._survey import lines
from patience._survey.job import SurveyKind
from patience._survey.selection import Selection
from patience._survey.summaries import UNKNOWN, Outcome

EVERY_DEAL = Selection([range(1, LAST_DEAL + 1)])

_PAGE = 1000
_RETRY = f"value = {UNKNOWN} AND time_limit < ? AND deal > ? AND deal <= ?"


def recorded_kind(path: str) -> SurveyKind | None:
    """What the file's first result surveyed, if it has one."""
    if not os.path.exists(path):
        return None
    with _opened(path) as file:
        return next((line.kind for _offset, line in lines.ResultReader(file, path)), None)


@contextmanager
def open_results(path: str, kind: SurveyKind, deals: Selection) -> Iterator[ResultsFile]:
    """Read what the file holds so far, and keep other surveys from writing to it."""
    try:
        # An unnamed database is a temporary file with a small cache, so memory stays level.
        with _locked(path), _opened(path) as file, closing(sqlite3.connect("")) as index:
            yield ResultsFile(path, file, index, kind, deals)
    except sqlite3.OperationalError as error:
        raise InputError(f"cannot keep the survey's temporary index: {error}") from None


class ResultsFile:
    """An indexed file. Each deal counts once: by its first answer, or else by its longest try."""

    def __init__(
        self,
        path: str,
        file: BinaryIO,
        index: sqlite3.Connection,
        kind: SurveyKind,
        deals: Selection,
    ) -> None:
        self.summary = kind.empty_summary()
        """Of the deals selected. The file may hold others."""
        self._path = path
        self._file = file
        self._index = index
        self._deals = deals
        self._has_duplicates = False
        index.execute(
            """CREATE TABLE results (
                deal TEXT PRIMARY KEY, offset, value, deal_group, seconds, time_limit
            ) WITHOUT ROWID"""
        )
        self._reader = lines.ResultReader(file, path)
        for offset, line in self._reader:
            if line.kind != kind:
                raise InputError(
                    f"{file_name(path)} holds a survey of {line.kind}, not of {kind}; "
                    "use another file"
                )
            self._count(line, offset)

    def missing(self) -> Iterator[int]:
        return (deal for deal in self._deals if self._outcome(deal) is None)

    def count_unknown(self, time_limit: float = inf) -> int:
        """How many unknown deals have had less time than this."""
        query = f"SELECT count(*) FROM results WHERE {_RETRY}"
        counts = (self._index.execute(query, (time_limit, *span)) for span in self._spans())
        return sum(count.fetchone()[0] for count in counts)

    def unknown(self, time_limit: float) -> Iterator[int]:
        """The unknown deals that had less time, read in pages as retries change the index."""
        query = f"SELECT deal FROM results WHERE {_RETRY} ORDER BY deal LIMIT {_PAGE}"
        for after, last in self._spans():
            while page := self._index.execute(query, (time_limit, after, last)).fetchall():
                yield from (int(deal) for (deal,) in page)
                (after,) = page[-1]

    def begin_writing(self) -> None:
        """Mend the end of the file, where a kill may have left part of a line."""
        if not self._file.writable():
            raise InputError(f"cannot add to {file_name(self._path)}: it is read-only")
        self._file.truncate(self._reader.end)
        if self._reader.unterminated:
            lines.append(self._file, b"\n")

    def append(self, results: Iterable[Json]) -> None:
        offset, batch = self._file.seek(0, os.SEEK_END), b""
        for result in results:
            self._count(lines.parse_result(result), offset + len(batch))
            batch += lines.encode(result)
        lines.append(self._file, batch)

    def compact(self) -> None:
        """Leave one line for each deal, in one step, so that a kill loses nothing. Call it last."""
        if not (self._has_duplicates and self._file.writable()):
            return
        target = os.path.realpath(self._path)
        draft = f"{target}.compacting"
        try:
            self._copy_best_lines(draft)
            shutil.copymode(target, draft)
            if sys.platform == "win32":
                self._file.close()  # Windows cannot replace an open file.
            os.replace(draft, target)
        finally:
            _remove(draft)

    def _copy_best_lines(self, path: str) -> None:
        with open(path, "wb") as copy:
            for (offset,) in self._index.execute("SELECT offset FROM results ORDER BY deal"):
                self._file.seek(offset)
                copy.write(self._file.readline().removeprefix(BOM_UTF8).rstrip() + b"\n")
            copy.flush()
            os.fsync(copy.fileno())

    def _spans(self) -> Iterator[tuple[str, str]]:
        """The key before each range of deals, and its last."""
        return ((_key(span.start - 1), _key(span.stop - 1)) for span in self._deals.ranges)

    def _count(self, line: lines.ResultLine, offset: int) -> None:
        earlier = self._outcome(line.deal)
        if earlier:
            self._has_duplicates = True
            if _precedence(earlier) >= _precedence(line.outcome):
                return
        self._index.execute(
            "REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?)",
            (_key(line.deal), offset, *line.outcome),
        )
        if line.deal in self._deals:
            self.summary.add(line.outcome)
            if earlier:
                self.summary.add(earlier, times=-1)

    def _outcome(self, deal: int) -> Outcome | None:
        query = "SELECT value, deal_group, seconds, time_limit FROM results WHERE deal = ?"
        row = self._index.execute(query, (_key(deal),)).fetchone()
        return Outcome(*row) if row else None


def _key(deal: int) -> str:
    """Deal numbers outgrow SQLite's integers; padded, they still sort."""
    return str(deal).zfill(MAX_DIGITS)


def _precedence(outcome: Outcome) -> float:
    return outcome.time_limit if outcome.value == UNKNOWN else inf


def _opened(path: str) -> AbstractContextManager[BinaryIO]:
    """For appending where that is allowed: a finished survey can be reported without it."""
    read_only = os.path.exists(path) and not os.access(path, os.W_OK)
    return lines.opened(path, "rb" if read_only else "a+b")


@contextmanager
def _locked(path: str) -> Iterator[None]:
    """Hold a lock file beside the results. Where none can be made or locked, go on without."""
    with _opened(path) as file:
        is_writable = file.writable()
    with ExitStack() as held:
        if is_writable:
            from filelock import FileLock, Timeout

            folder, name = os.path.split(os.path.realpath(path))
            lock_file = os.path.join(folder, f".{name}.lock")
            try:
                held.enter_context(FileLock(lock_file, blocking=False))
                held.callback(_remove, lock_file)
            except Timeout:
                raise InputError(f"another survey is writing to {file_name(path)}") from None
            except (OSError, NotImplementedError):
                pass
        yield


def _remove(path: str) -> None:
    with suppress(OSError):
        os.remove(path)
