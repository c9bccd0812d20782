"""A survey's file of results, which is also its only record of what is left to do."""

from __future__ import annotations

import os
import shutil
import sqlite3
import sys
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from errno import EACCES, EAGAIN
from math import inf
from typing import BinaryIO

from patience._contract.goal import Json
from patience._errors import InputError, is_closed_pipe, quote
from patience._formats.deals import LAST_DEAL, MAX_DIGITS
from patience._formats.files import STANDARD_INPUT, failure, file_name
from patience._survey import lines
from patience._survey.selection import Selection
from patience._survey.summaries import UNKNOWN, Outcome
from patience._survey.work import Subject

EVERY_DEAL = Selection([range(1, LAST_DEAL + 1)])

_PAGE = 1000
_RETRY = f"value = {UNKNOWN} AND time_limit < ? AND deal > ? AND deal <= ?"


def subject_of(path: str) -> Subject | None:
    """What the file's first result surveyed, if it has one."""
    if not os.path.exists(path):
        return None
    with _opened(path) as file:
        return next((line.subject for _offset, line in lines.Scan(file, path)), None)


@contextmanager
def open_ledger(path: str, subject: Subject, deals: Selection) -> Iterator[Ledger]:
    """Read what the file holds so far, and keep other surveys from writing to it."""
    try:
        # An unnamed database is a temporary file with a small cache, so memory stays level.
        with _opened(path) as file, closing(sqlite3.connect("")) as index:
            if file.writable():
                _lock(file, path)
            yield Ledger(path, file, index, subject, deals)
    except sqlite3.OperationalError as error:
        raise InputError(f"cannot keep the survey's temporary index: {error}") from None


class Ledger:
    """Each deal counts once: by its first answer, or else by its longest try."""

    def __init__(
        self,
        path: str,
        file: BinaryIO,
        index: sqlite3.Connection,
        subject: Subject,
        deals: Selection,
    ) -> None:
        self.survey = subject.survey()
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
        self._scan = lines.Scan(file, path)
        for offset, line in self._scan:
            if line.subject != subject:
                raise InputError(
                    f"{file_name(path)} holds a survey of {line.subject}, not of {subject}; "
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
        """Those deals, a page at a time, since the index changes as they are retried."""
        query = f"SELECT deal FROM results WHERE {_RETRY} ORDER BY deal LIMIT {_PAGE}"
        for after, last in self._spans():
            while page := self._index.execute(query, (time_limit, after, last)).fetchall():
                yield from (int(deal) for (deal,) in page)
                (after,) = page[-1]

    def begin_writing(self) -> None:
        """Mend the end of the file, where a kill may have left part of a line."""
        if not self._file.writable():
            raise InputError(f"cannot add to {file_name(self._path)}: it is read-only")
        self._file.truncate(self._scan.end)
        if self._scan.unterminated:
            self._file.write(b"\n")

    def append(self, results: Iterable[Json]) -> None:
        offset = self._file.seek(0, os.SEEK_END)
        for result in results:
            self._count(lines.interpret(result), offset)
            offset += self._file.write(lines.encode(result))
        self._file.flush()

    def compact(self) -> None:
        """Leave one line for each deal, in one step, so that a kill loses nothing. Call it last."""
        if not (self._has_duplicates and self._file.writable()):
            return
        target = os.path.realpath(self._path)
        draft = f"{target}.compacting"
        with open(draft, "wb") as copy:
            for (offset,) in self._index.execute("SELECT offset FROM results ORDER BY deal"):
                self._file.seek(offset)
                copy.write(self._file.readline().removeprefix(BOM_UTF8).rstrip() + b"\n")
            copy.flush()
            os.fsync(copy.fileno())
        shutil.copymode(target, draft)
        if sys.platform == "win32":
            self._file.close()  # Windows cannot replace an open file.
        os.replace(draft, target)

    def _spans(self) -> Iterator[tuple[str, str]]:
        """The key before each range of deals, and its last."""
        return ((_key(span.start - 1), _key(span.stop - 1)) for span in self._deals.ranges)

    def _count(self, line: lines.Line, offset: int) -> None:
        earlier = self._outcome(line.deal)
        if earlier:
            self._has_duplicates = True
            if _worth(earlier) >= _worth(line.outcome):
                return
        self._index.execute(
            "REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?)",
            (_key(line.deal), offset, *line.outcome),
        )
        if line.deal in self._deals:
            self.survey.add(line.outcome)
            if earlier:
                self.survey.add(earlier, times=-1)

    def _outcome(self, deal: int) -> Outcome | None:
        query = "SELECT value, deal_group, seconds, time_limit FROM results WHERE deal = ?"
        row = self._index.execute(query, (_key(deal),)).fetchone()
        return Outcome(*row) if row else None


def _key(deal: int) -> str:
    """Deal numbers outgrow SQLite's integers; padded, they still sort."""
    return str(deal).zfill(MAX_DIGITS)


def _worth(outcome: Outcome) -> float:
    return outcome.time_limit if outcome.value == UNKNOWN else inf


@contextmanager
def _opened(path: str) -> Iterator[BinaryIO]:
    """For appending where that is allowed. A finished survey can be reported without."""
    if path == STANDARD_INPUT or (os.path.exists(path) and not os.path.isfile(path)):
        raise InputError(f"--out needs a regular file, to go on from; {quote(path)} is not one")
    read_only = os.path.exists(path) and not os.access(path, os.W_OK)
    try:
        with open(path, "rb") if read_only else open(path, "a+b") as file:
            yield file
    except OSError as error:
        if is_closed_pipe(error):
            raise
        raise InputError(f"cannot use {file_name(path)}: {failure(error)}") from None


def _lock(file: BinaryIO, path: str) -> None:
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:  # Any other means that the file system has no locks.
            if error.errno in (EACCES, EAGAIN):
                raise InputError(f"another survey is writing to {file_name(path)}") from None
