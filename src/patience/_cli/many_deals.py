"""What `survey`, `evaluate` and `mark` share: the workers, and the progress."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager

from patience._cli.output import warn
from patience._cli.parser import whole_number
from patience._search.pool import ProcessPool, usable_cores
from patience._survey.runner import MOST_JOBS, Pool


def add_worker_options(parser: ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group().add_argument
    jobs = whole_number(1, MOST_JOBS)
    where("--jobs", type=jobs, metavar="N", help="default: one per core")
    where("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")


def chosen_pool(args: Namespace, deals: int) -> AbstractContextManager[Pool]:
    if args.scheduler is None:
        return closing(ProcessPool(min(args.jobs or usable_cores(), deals)))
    from patience._survey.cluster import Cluster

    return closing(Cluster(args.scheduler))


@contextmanager
def progress(
    estimate: Callable[[], str], count: int, earlier: int = 0, things: str = "deals"
) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal; elsewhere a line a minute, for the log of a long run."""
    from rich import progress

    from patience._text.terminal import progress_console

    bar = progress.Progress(
        progress.BarColumn(bar_width=None),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        progress.TextColumn("{task.description}", markup=False),
        console=progress_console(),
        refresh_per_second=4,
        speed_estimate_period=300,
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    task = bar.add_task(estimate(), total=earlier + count, completed=earlier)
    logged_at = bar.get_time()

    def advance(deals: int) -> None:
        nonlocal logged_at
        bar.update(task, advance=deals, description=estimate())
        if bar.disable and bar.get_time() > logged_at + 60:
            logged_at = bar.get_time()
            warn(f"{bar.tasks[0].completed:,} of {earlier + count:,} {things}: {estimate()}")

    with bar:
        yield advance
