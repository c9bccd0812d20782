"""`patience import`."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator

from patience._cli.output import print_json, warn
from patience._errors import InputError
from patience._formats.files import file_name
from patience._formats.records import read_objects
from patience._store import Store
from patience._store.merging import merge
from patience._store.transfer import ImportedGame, unpack

_WORDS = {"updated": "brought up to date", "present": "already here", "skipped": "skipped"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="what export wrote, or - for standard input"
    )
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")


def run(args: Namespace) -> int:
    counts = Counter(dict.fromkeys(("added", *_WORDS), 0))

    def arrivals() -> Iterator[ImportedGame]:
        for path in args.files:
            for game in _read(path):
                if isinstance(game, ImportedGame):
                    yield game
                else:
                    warn(f"patience: error: {game}")
                    counts["skipped"] += 1

    for fate in merge(Store().database, arrivals()):
        counts[fate] += 1
    if counts["skipped"] == counts.total():
        return 2
    if args.json:
        print_json(counts)
    else:
        added = f"Imported {counts['added']:,} game{'s' * (counts['added'] != 1)}"
        others = (f"{counts[fate]:,} {words}" for fate, words in _WORDS.items() if counts[fate])
        print(added, *others, sep="; ", end=".\n")
    return 1 if counts["skipped"] else 0


def _read(path: str) -> Iterator[ImportedGame | str]:
    """Each game of a file, or what is wrong with it."""
    line = None
    try:
        for line, fields in read_objects(path):
            try:
                if isinstance(fields, InputError):
                    raise fields
                yield unpack(fields)
            except InputError as error:
                yield f"{file_name(path)}, line {line}: {error}"
    except InputError as error:
        yield str(error)
    else:
        if line is None:
            yield f"{file_name(path)} holds no game record"
