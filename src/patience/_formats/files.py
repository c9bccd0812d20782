"""Text files as people save them: UTF-8, -16 or -32, with or without a BOM, any line ending."""

import codecs
import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import cast

from patience._errors import InputError

MB = 1_000_000
STANDARD_INPUT = "-"

FilePath = str | os.PathLike[str]

_LONGEST_NAME = 200
_PIECE = 2**16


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


def read_bytes(path: FilePath, limit_bytes: int) -> bytes:
    """A whole file, or standard input for "-"."""
    with _opened(path) as stream:
        data = stream.read(limit_bytes + 1)
    if len(data) > limit_bytes:
        raise InputError(f"{file_name(path)} is over the limit of {limit_bytes / MB:g} MB")
    return data


def read_text(path: FilePath, limit_bytes: int) -> str:
    text = decode(read_bytes(path, limit_bytes))
    if "\0" in text:
        raise InputError(f"{file_name(path)} is not a text file")
    return text


def read_pieces(path: FilePath) -> Iterator[str]:
    """A file of any length, or standard input for "-", a piece at a time as it arrives."""
    with _opened(path) as stream:
        arrivals = iter(partial(stream.read1, _PIECE), b"")
        yield from _tidied(codecs.iterdecode(arrivals, encoding_of(stream.peek()), "replace"))


def pieces_of(text: str) -> Iterator[str]:
    """A text as `read_pieces` would give it."""
    return _tidied(text[start : start + _PIECE] for start in range(0, len(text), _PIECE))


def decode(data: bytes) -> str:
    """The text of a file's bytes."""
    return data.decode(encoding_of(data), errors="replace")


def encoding_of(start: bytes) -> str:
    """The encoding of a text that starts with a byte-order mark or an ASCII character."""
    from json import detect_encoding  # Not before the first prompt.

    return detect_encoding(start[:4])


def _tidied(pieces: Iterable[str]) -> Iterator[str]:
    """With line feeds for line endings, and without the marks of files joined end to end."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    for piece in pieces:
        yield newlines.decode(piece).replace("\ufeff", "")


@contextmanager
def _opened(path: FilePath) -> Iterator[io.BufferedReader]:
    if path == STANDARD_INPUT and sys.stdin is None:
        raise InputError("cannot read standard input: it is closed")
    if "\0" in os.fspath(path):
        raise InputError(f"{file_name(path)} is not a file name")
    try:
        with nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else open(path, "rb") as file:
            yield cast("io.BufferedReader", file)
    except OSError as error:
        raise InputError(f"cannot read {file_name(path)}: {failure(error)}") from None
