"""Text files as people save them: UTF-8, -16 or -32, with or without a BOM, any line ending."""

import codecs
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import BinaryIO, cast

from patience._errors import InputError

MB = 1_000_000
STANDARD_INPUT = "-"

FilePath = str | os.PathLike[str]

_LONGEST_NAME = 200
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",  # First, since it starts with UTF-16's mark.
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


def file_name(path: FilePath) -> str:
    """A path for use inside a message: on one line, and with no live control codes."""
    name = os.fspath(path)
    if name == STANDARD_INPUT:
        return "standard input"
    if len(name) > _LONGEST_NAME:
        name = "..." + name[-_LONGEST_NAME:]
    return name if name.isprintable() and name.strip() else ascii(name)


def failure(error: Exception) -> str:
    """Why the system refused a file, as the end of a sentence: "permission denied"."""
    return (getattr(error, "strerror", None) or str(error)).lower()


def read_text(path: FilePath, limit_bytes: int) -> str:
    """A whole file, or standard input for "-". Every line ending comes back as a line feed."""
    with _opened(path) as stream:
        data = stream.read(limit_bytes + 1)
    if len(data) > limit_bytes:
        raise InputError(f"{file_name(path)} is over the limit of {limit_bytes / MB:g} MB")
    text = io.TextIOWrapper(io.BytesIO(data), _encoding(data), errors="replace").read()
    return _checked(text, path)


def read_lines(path: FilePath, longest: int) -> Iterator[str]:
    """Each line as soon as it arrives. One of over `longest` characters comes in pieces."""
    with _opened(path) as stream:
        encoding = _encoding(cast("io.BufferedReader", stream).peek(4))
        text = io.TextIOWrapper(stream, encoding, errors="replace")
        try:
            while line := text.readline(longest):
                yield _checked(line, path)
        finally:
            if not stream.closed:
                text.detach()  # Or it would close standard input.


@contextmanager
def _opened(path: FilePath) -> Iterator[BinaryIO]:
    if path == STANDARD_INPUT and sys.stdin is None:
        raise InputError("cannot read standard input: it is closed")
    if "\0" in os.fspath(path):
        raise InputError(f"{file_name(path)} is not a file name")
    try:
        with nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else open(path, "rb") as file:
            yield file
    except OSError as error:
        raise InputError(f"cannot read {file_name(path)}: {failure(error)}") from None


def _encoding(head: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if head.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero byte of an ASCII first character.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(head[:2].find(0), "utf-8")


def _checked(text: str, path: FilePath) -> str:
    if "\0" in text:
        raise InputError(f"{file_name(path)} is not a text file")
    return text.replace("\ufeff", "")  # Files joined end to end have a mark each.
