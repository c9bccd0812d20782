"""The records in a file or a text, each checked, and refused by its line."""

from collections.abc import Iterable, Iterator

from patience._errors import InputError
from patience._formats.json_objects import Found, find_objects
from patience._formats.records.fields import KEYS, record_from_fields
from patience._formats.records.record import Record

MAX_MOVES = 20_000


def objects(pieces: Iterable[str]) -> Iterator[Found]:
    for line, fields in find_objects(pieces, KEYS):
        match fields:
            case {"moves": list(moves)} if len(moves) > MAX_MOVES:
                yield Found(
                    line, InputError(f"the record is over the limit of {MAX_MOVES:,} moves")
                )
            case _:
                yield Found(line, fields)


def records(found: Iterable[Found], source: str) -> Iterator[Record]:
    record = None
    for line, fields in found:
        try:
            if isinstance(fields, InputError):
                raise fields
            record = record_from_fields(fields)
        except InputError as error:
            raise InputError(f"{source}, line {line}: {error}") from None
        yield record
    if record is None:
        raise InputError(f"{source} holds no game record")


def only_record(found: Iterable[Found], source: str) -> Record:
    each = records(found, source)
    record = next(each)
    if next(each, None):
        raise InputError(f"{source} holds several records, where only one can be used")
    return record
