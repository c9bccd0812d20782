"""The game record: a deal and the moves made on it. It is what is saved, shared and solved."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from patience._formats.files import FilePath, file_name, pieces_of, read_pieces
from patience._formats.records.record import FORMAT, Record

if TYPE_CHECKING:
    from patience._formats.json_objects import Found

__all__ = ["FORMAT", "Record", "parse_record", "read_objects", "read_record", "read_records"]

# The reader is imported on first use: a new game needs neither it nor json.


def parse_record(text: str) -> Record:
    """The one record in a piece of JSON text."""
    from patience._formats.records import reader

    return reader.only_record(reader.objects(pieces_of(text)), "the text")


def read_record(path: FilePath) -> Record:
    """The one record in a file, or on standard input for "-"."""
    from patience._formats.records import reader

    return reader.only_record(read_objects(path), file_name(path))


def read_records(path: FilePath) -> Iterator[Record]:
    """Each record of a file of any length, as soon as it has arrived. A bad one ends them."""
    from patience._formats.records import reader

    return reader.records(read_objects(path), file_name(path))


def read_objects(path: FilePath) -> Iterator[Found]:
    """Each JSON object of a file, for `record_from_fields`, going on past any that are spoiled."""
    from patience._formats.records import reader

    return reader.objects(read_pieces(path))
