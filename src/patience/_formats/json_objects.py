"""The JSON objects in a text: one, one to a line, pretty-printed, or in a list."""

import math
import re
from collections.abc import Container, Iterable, Iterator
from itertools import count
from typing import NamedTuple

from patience._errors import InputError, quote
from patience._formats.files import MB, pieces_of

MAX_DEPTH = 20
_LONGEST_GAP = 1 * MB
_LONGEST_TEXT = 2**17
_EARLY_TRIES = 32
_LONGEST_INTEGER = 100
_LONGEST_STRAY = 12
_LARGEST_EXACT_FLOAT = 2**53

_NO_RECORD = f"over {_LONGEST_GAP // MB} MB of text holds no record"
_TOO_DEEP = f"the record is nested more than {MAX_DEPTH} deep"

_NOT_A_GAP = re.compile(r"[^\s,\x1a]")
_LINE_END = re.compile(r"\n")
_COMMENT_MARKS = "#/`"  # The last starts the fences around a record in a bug report.

Fields = dict[str, object]


class Found(NamedTuple):
    line: int
    """Where the object starts."""
    fields: Fields | InputError
    """With the keys in lower case; or what spoils them."""


def find_objects(
    pieces: Iterable[str], keys: Container[str], max_size: float = math.inf
) -> Iterator[Found]:
    """Each object as soon as it has arrived. It may give none of `keys` two different values."""
    cursor = _Cursor(pieces)
    open_lists: list[int] = []
    spoiled_column = math.inf
    last_end = 0
    while cursor.seek(_NOT_A_GAP):
        line, mark = cursor.line, cursor.text[0]
        if cursor.offset - last_end > _LONGEST_GAP:
            yield Found(line, InputError(_NO_RECORD))
            last_end = cursor.offset
        # What is indented under a spoiled object, or closes it, is the rest of that object.
        is_debris = mark != "{" and cursor.column + (mark == "}") > spoiled_column
        if is_debris or mark in _COMMENT_MARKS:
            cursor.seek(_LINE_END)
        elif mark == "[" and len(open_lists) < MAX_DEPTH:
            open_lists.append(line)
            cursor.advance(1)
        elif mark == "]":
            del open_lists[-1:]
            cursor.advance(1)
        else:
            if cursor.column <= spoiled_column:
                spoiled_column = math.inf
            try:
                yield Found(line, _take_object(cursor, keys, max_size))
            except InputError as error:
                yield Found(line, error)
                if mark == "{":
                    spoiled_column = min(spoiled_column, cursor.column)
                cursor.seek(_LINE_END)
            last_end = cursor.offset
    if open_lists:
        yield Found(open_lists[0], InputError("the list of records is cut short"))


def as_text(value: object, what: str) -> str:
    """Text for a value that may have been written as a number."""
    if isinstance(value, float):
        if not value.is_integer():
            raise InputError(f"{what} must be text or a whole number, not {value}")
        if abs(value) >= _LARGEST_EXACT_FLOAT:
            raise InputError(f"{what} has been rounded to {value}; write all its digits in quotes")
        return str(int(value))
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise InputError(f"{what} must be text or a number")
    return str(value)


class _Cursor:
    """A place in a text that arrives in pieces. `text` is what has arrived from there on."""

    def __init__(self, pieces: Iterable[str]) -> None:
        self._pieces = iter(pieces)
        self._put_back: list[str] = []
        self.text = ""
        self.offset = 0
        self.line = self.column = 1

    def read_more(self, length: float = 0, *, until_brace: bool = False) -> bool:
        """Read a piece, and go on until `text` is this long, or perhaps ends as an object does."""
        pieces, total = [self.text], len(self.text)
        while (piece := self._next_piece()) is not None:
            pieces.append(piece)
            total += len(piece)
            if total >= length or (until_brace and piece.rstrip(" \n,]").endswith("}")):
                break
        self.text = "".join(pieces)
        return len(pieces) > 1

    def _next_piece(self) -> str | None:
        return self._put_back.pop() if self._put_back else next(self._pieces, None)

    def place_of(self, index: int) -> tuple[int, int]:
        """The line and column of a character in `text`."""
        breaks = self.text.count("\n", 0, index)
        column = index - self.text.rfind("\n", 0, index) if breaks else self.column + index
        return self.line + breaks, column

    def advance(self, length: int) -> None:
        self.line, self.column = self.place_of(length)
        self.offset += length
        self.text = self.text[length:]
        if len(self.text) > _LONGEST_TEXT:  # Or each small step after a large object copies it all.
            self.text, *later = pieces_of(self.text)
            self._put_back += reversed(later)

    def seek(self, character: re.Pattern[str]) -> bool:
        """Move to the next such character, if there is one."""
        while not (match := character.search(self.text)):
            self.advance(len(self.text))
            if not self.read_more():
                return False
        self.advance(match.start())
        return True


def _take_object(cursor: _Cursor, keys: Container[str], max_size: float) -> Fields | InputError:
    """Move past an object. If it has no end to move to, raise the cause and stay."""
    import json  # Not before the first prompt.

    decoder = json.JSONDecoder(
        object_pairs_hook=tuple,  # A dict would silently keep the last of two equal keys.
        # Python refuses to convert thousands of digits, and no field has a use for them.
        parse_int=lambda digits: int(digits) if len(digits) <= _LONGEST_INTEGER else digits,
    )
    if cursor.text[0] == "[":
        raise InputError(_TOO_DEEP)
    if cursor.text[0] != "{":
        stray = quote(cursor.text[:_LONGEST_STRAY].partition("\n")[0])
        raise InputError(f"a game record starts with {{, not with {stray}")
    too_large = f"the record is over the limit of {max_size / MB:g} MB"
    for tries in count():
        try:
            pairs, end = decoder.raw_decode(cursor.text)
            break
        except RecursionError:
            raise InputError(_TOO_DEEP) from None
        except json.JSONDecodeError as error:
            # No JSON token spans lines, so more text cannot mend a fault in a finished line.
            is_final = _LINE_END.search(cursor.text, error.pos)
            if not is_final and len(cursor.text) > max_size:
                raise InputError(too_large) from None
            # Doubling keeps the time linear. But a pipe's writer may wait at the end of an object.
            wanted = min(2 * len(cursor.text), max_size + 1)
            may_wait = tries < _EARLY_TRIES or wanted < _LONGEST_TEXT
            if is_final or not cursor.read_more(wanted, until_brace=may_wait):
                raise InputError(_syntax_fault(error.msg, error.pos, cursor)) from None
    cursor.advance(end)
    try:
        return InputError(too_large) if end > max_size else _fields(pairs, keys)
    except InputError as error:
        return error


def _syntax_fault(message: str, index: int, cursor: _Cursor) -> str:
    if message.startswith("Unterminated") or cursor.text[index : index + 1] in "\n":
        return "the record is cut short"
    line, column = cursor.place_of(index)
    fault = message[0].lower() + message[1:].removesuffix(" at")
    return f"the record is not valid JSON: {fault} at line {line}, column {column}"


def _fields(pairs: Iterable[tuple[str, object]], keys: Container[str]) -> Fields:
    fields: Fields = {}
    for spelling, written in pairs:
        key, value = spelling.strip().lower(), _plain(written, depth=2)
        if key in fields and key in keys and repr(fields[key]) != repr(value):
            raise InputError(f'the record gives "{key}" twice')
        fields.setdefault(key, value)
    return fields


def _plain(value: object, depth: int) -> object:
    """The value with its objects, which are decoded as tuples of pairs, made dictionaries."""
    if not isinstance(value, list | tuple):
        return value
    if depth > MAX_DEPTH:
        raise InputError(_TOO_DEEP)
    if isinstance(value, list):
        return [_plain(item, depth + 1) for item in value]
    return {key: _plain(item, depth + 1) for key, item in value}
