"""What commands say beside their results."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from patience._cli.parser import printable
from patience._kit.game import Progress


def warn(message: str) -> None:
    sys.stdout.flush()  # Keep the order when both streams go to one place.
    print(printable(message), file=sys.stderr)


def print_json(value: object) -> None:
    """One line, sent at once, so that a program reading it need not wait for the rest."""
    import json

    print(json.dumps(value), flush=True)


@contextmanager
def progress_bar(label: str) -> Iterator[Progress | None]:
    """A bar on standard error that vanishes when done. There is none without a terminal."""
    if not sys.stderr.isatty():
        yield None
        return

    from rich import progress
    from rich.console import Console

    with progress.Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
