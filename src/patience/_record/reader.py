"""Finding the records in a file: one, one to a line, pretty-printed, or in a JSON list."""

import io
import json
import re
from collections.abc import Iterable, Iterator

from patience._errors import InputError, quote
from patience._kit.files import MB, FilePath, file_name, read_lines
from patience._record.fields import KEYS, record_from_fields
from patience._record.record import Record

MAX_SIZE = 1 * MB
MAX_DEPTH = 20
MAX_MOVES = 20_000
_LONGEST_INTEGER = 100
_LONGEST_STRAY = 12

_TOO_LARGE = f"the record is over the limit of {MAX_SIZE // MB} MB"
_TOO_DEEP = f"the record is nested more than {MAX_DEPTH} deep"
_CUT_SHORT = "the record is cut short"

# The closing quote is optional, so that a broken line is scanned only once.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]')
# Besides a list's punctuation: comments, and the fences around a record in a bug report.
_BETWEEN_RECORDS = re.compile(r"[][]|[\s,\x1a]+|(?:#|//|```).*")


def in_text(text: str) -> Iterator[Record]:
    if len(text) > MAX_SIZE:
        raise InputError(_TOO_LARGE)
    return _records(io.StringIO(text.removeprefix("\ufeff"), newline=None), "the text")


def in_file(path: FilePath) -> Iterator[Record]:
    return _records(read_lines(path, MAX_SIZE + 1), file_name(path))


def only(records: Iterator[Record], source: str) -> Record:
    record = next(records)
    if next(records, None):
        raise InputError(f"{source} holds several records, where only one can be used")
    return record


def _records(lines: Iterable[str], source: str) -> Iterator[Record]:
    splitter = _Splitter()
    found = False
    for number, line in enumerate(lines, 1):
        try:
            for text in splitter.feed(line, number):
                found = True
                yield _record(text, splitter.first_line)
        except InputError as error:
            raise InputError(f"{source}, line {splitter.first_line}: {error}") from None
    if splitter.pending:
        problem = _syntax_error("".join(splitter.pending), splitter.first_line)
        raise InputError(f"{source}, line {splitter.first_line}: {problem or _CUT_SHORT}")
    if splitter.open_lists > 0:
        raise InputError(f"{source}: the list of records is cut short")
    if not found:
        raise InputError(f"{source} holds no game record")


class _Splitter:
    """Cuts lines into JSON objects by counting brackets, so limits apply before any parsing."""

    def __init__(self) -> None:
        self.first_line = 1
        self.pending: list[str] = []
        self.open_lists = 0
        self._size = 0
        self._depth = 0

    def feed(self, line: str, number: int) -> Iterator[str]:
        """The objects that this line completes."""
        self._size += len(line)
        if not self.pending:
            self.first_line = number
        if self._size > MAX_SIZE:
            problem = _syntax_error("".join(self.pending), self.first_line)
            raise InputError(problem or _TOO_LARGE)
        start = 0
        while start < len(line):
            if not self.pending:
                self.first_line = number
                start = self._next_object(line, start)
                if start == len(line):
                    return
            end = self._scan(line, start)
            self.pending.append(line[start:end])
            if self._depth == 0:
                yield "".join(self.pending)
                self.pending, self._size = [], 0
            start = end

    def _scan(self, line: str, start: int) -> int:
        """Where the object ends, or else the line does."""
        for token in _STRING_OR_BRACKET.finditer(line, start):
            self._depth += (token[0] in "[{") - (token[0] in "]}")
            if self._depth > MAX_DEPTH:
                raise InputError(_TOO_DEEP)
            if self._depth == 0:
                return token.end()
        return len(line)

    def _next_object(self, line: str, start: int) -> int:
        """Where the next object starts, or else the line ends."""
        while gap := _BETWEEN_RECORDS.match(line, start):
            start = gap.end()
            self.open_lists += (gap[0] == "[") - (gap[0] == "]")
            if self.open_lists > MAX_DEPTH:
                raise InputError(_TOO_DEEP)
        if start < len(line) and line[start] != "{":
            stray = quote(line[start:].strip()[:_LONGEST_STRAY])
            raise InputError(f"a game record starts with {{, not with {stray}")
        return start


def _record(text: str, first_line: int) -> Record:
    try:
        pairs = _DECODER.decode(text)
    except json.JSONDecodeError:
        raise InputError(_syntax_error(text, first_line) or _CUT_SHORT) from None
    fields: dict[str, object] = {}
    for spelling, value in pairs:
        key = spelling.strip().lower()
        if key in KEYS and repr(fields.setdefault(key, value)) != repr(value):
            raise InputError(f'the record gives "{key}" twice')
    if isinstance(moves := fields.get("moves"), list) and len(moves) > MAX_MOVES:
        raise InputError(f"the record is over the limit of {MAX_MOVES:,} moves")
    return record_from_fields(fields)


def _syntax_error(text: str, first_line: int) -> str | None:
    """What is wrong with the JSON, apart from ending too soon."""
    text = text.rstrip()
    try:
        _DECODER.decode(text)
    except json.JSONDecodeError as error:
        if error.pos < len(text) and not error.msg.startswith("Unterminated"):
            problem = error.msg.removesuffix(" at")
            return (
                f"the record is not valid JSON: {problem[0].lower()}{problem[1:]} "
                f"at line {first_line + error.lineno - 1}, column {error.colno}"
            )
    return None


_DECODER = json.JSONDecoder(
    object_pairs_hook=tuple,  # A dict would silently keep the last of two equal keys.
    # Python refuses to convert thousands of digits, and no field has a use for them.
    parse_int=lambda digits: int(digits) if len(digits) <= _LONGEST_INTEGER else digits,
)
