"""What commands print: JSON, warnings and progress bars."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from patience._cli.parser import print_error
from patience._contract.game import Progress
from patience._search import build


def warn(message: str) -> None:
    sys.stdout.flush()  # Keep the order when both streams go to one place.
    print_error(message)


def print_json(value: object) -> None:
    """One line, sent at once, so that a program reading it need not wait for the rest."""
    import json

    print(json.dumps(value), flush=True)


@contextmanager
def progress_bar(label: str, *, plain: bool = False) -> Iterator[Progress]:
    """A bar on standard error that vanishes when done. A pipe or a screen reader gets none."""
    if plain or not sys.stderr.isatty():
        yield lambda _done, _total: None
        return

    from rich import progress

    from patience._text.terminal import progress_console

    with progress.Progress(console=progress_console(), transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def wait_for_engine(*, plain: bool = False) -> None:
    """Wait for any build of the engine: a long command would take longer without it."""
    if build.is_building():
        label = "Compiling the solver, this once"
        if plain or not sys.stderr.isatty():
            warn(f"{label}...")
        with progress_bar(label, plain=plain) as progress:
            build.wait_for_build(progress)
