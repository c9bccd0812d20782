"""`patience import`."""

from argparse import ArgumentParser, Namespace

from patience._cli.output import print_json, warn
from patience._formats.files import file_name, read_pieces
from patience._store import Store
from patience._store.transfer import import_games


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="what export wrote, or - for standard input"
    )
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")


def run(args: Namespace) -> int:
    sources = ((file_name(path), read_pieces(path)) for path in args.files)
    counts = import_games(Store(), sources, lambda problem: warn(f"patience: error: {problem}"))
    if counts.skipped == sum(counts):
        return 2
    if args.json:
        print_json(counts._asdict())
    else:
        print(counts)
    return 1 if counts.skipped else 0
