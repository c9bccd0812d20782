"""The game record: a deal and the moves made on it. It is what is saved, shared and solved."""

from collections.abc import Iterator

from patience._kit.files import FilePath, file_name
from patience._record.record import FORMAT, Record

__all__ = ["FORMAT", "Record", "parse_record", "read_record", "read_records"]

# The reader is imported on first use: a new game needs neither it nor json.


def parse_record(text: str) -> Record:
    """The one record in a piece of JSON text."""
    from patience._record import reader

    return reader.only(reader.in_text(text), "the text")


def read_record(path: FilePath) -> Record:
    """The one record in a file, or on standard input for "-"."""
    from patience._record import reader

    return reader.only(reader.in_file(path), file_name(path))


def read_records(path: FilePath) -> Iterator[Record]:
    """Each record of a file of any length, as soon as its last line has arrived."""
    from patience._record import reader

    return reader.in_file(path)
