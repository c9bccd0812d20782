"""`patience survey`."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain

from patience._cli.deals import add_rules_option
from patience._cli.numbers import seconds, whole_number
from patience._cli.output import print_json, wait_for_engine, warn
from patience._errors import InputError, quote
from patience._games import GAMES, find_game
from patience._kit.deals import parse_deal
from patience._kit.files import file_name
from patience._kit.surveys import Survey
from patience._survey import plot, pools, runner
from patience._survey.ledger import EVERY_DEAL, Ledger, open_ledger, subject_of
from patience._survey.work import Job, Subject

_RANGE = re.compile(r"#?([0-9][0-9,_]*)(?:\s*(?:[-\u2013:]|\.\.)\s*#?([0-9][0-9,_]*))?")
_MOST_DEALS = 10**12
_MOST_JOBS = 1024


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help=" or ".join(GAMES))
    add("--deals", type=_deals, metavar="A-B", help="both ends count (default: those in the file)")
    add("--out", required=True, metavar="FILE", help="the results; a survey goes on from its file")
    add_rules_option(parser, GAMES.values())
    add("--coach", action="store_true", help="survey the coach, which sees no hidden card")
    add(
        "--time-limit",
        type=seconds,
        default=10.0,
        metavar="S",
        help="the solver's seconds before a deal is unknown (default: 10)",
    )
    add("--retry-unknown", action="store_true", help="redo unknown deals that had less time")
    add("--moves", action="store_true", help="keep the moves, so that each line is a game record")
    where = parser.add_mutually_exclusive_group().add_argument
    where("--jobs", type=whole_number(1, _MOST_JOBS), metavar="N", help="default: one per core")
    where("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")
    add("--plot", metavar="FILE", help="draw the summary in a .png, .svg or .pdf file")
    add("--json", action="store_true", help="print the summary as JSON")


def run(args: Namespace) -> int:
    subject = _subject(args)
    if args.plot is not None:
        plot.check_plot(args.plot, args.out)
    with open_ledger(args.out, subject, args.deals or EVERY_DEAL) as ledger:
        survey = ledger.survey
        try:
            _complete(ledger, Job(subject, args.time_limit, args.moves), args)
        except KeyboardInterrupt:
            warn(f"Stopped with {survey.deals:,} deals done. Run the same command to go on.")
            raise
    try:
        if args.json:
            print_json(subject._asdict() | {"seconds": round(survey.seconds, 2)} | survey.as_json())
        else:
            deals = f"{survey.deals:,} deal{'s' * (survey.deals != 1)}"
            print(f"{subject}: {deals}, {survey.seconds / survey.deals:.3f} s each")
            print(survey.as_text())
    finally:  # A closed pipe must not cost the plot.
        if args.plot is not None:
            plot.draw(survey, subject.title, args.plot)
    return 0


def _subject(args: Namespace) -> Subject:
    """What the options ask for. Without --deals, the file supplies any that are left out."""
    game = find_game(args.game)
    subject = Subject(game.name, game.choose_rules(args.rules), "coach" if args.coach else "solver")
    if args.deals:
        return subject
    recorded = subject_of(args.out)
    if recorded is None:
        raise InputError(f"{file_name(args.out)} holds no results; add --deals, such as 1-1000")
    if recorded.game != game.name:
        return subject
    return Subject(
        game.name,
        recorded.rules if args.rules is None else subject.rules,
        subject.player if args.coach else recorded.player,
    )


def _complete(ledger: Ledger, job: Job, args: Namespace) -> None:
    retries = ledger.count_unknown(job.time_limit) if args.retry_unknown else 0
    missing = len(args.deals) - ledger.survey.deals if args.deals else 0
    if args.retry_unknown and not retries and ledger.count_unknown():
        warn(f"The unknown deals have had {job.time_limit:g} s already; raise --time-limit.")
    if count := retries + missing:
        deals = chain(
            ledger.unknown(job.time_limit) if retries else (), ledger.missing() if missing else ()
        )
        wait_for_engine()
        ledger.begin_writing()
        with (
            pools.local_pool(min(args.jobs or pools.usable_cores(), count))
            if args.scheduler is None
            else pools.cluster_pool(args.scheduler) as pool,
            _progress(ledger.survey, count, ledger.survey.deals - retries) as advance,
        ):
            for results in runner.results(job, deals, count, pool, warn):
                ledger.append(results)
                advance(len(results))
    ledger.compact()


@contextmanager
def _progress(survey: Survey, count: int, earlier: int) -> Iterator[Callable[[int], None]]:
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

    def estimate() -> str:
        return survey.estimate() if survey.deals else ""

    task = bar.add_task(estimate(), total=earlier + count, completed=earlier)
    logged_at = bar.get_time()

    def advance(deals: int) -> None:
        nonlocal logged_at
        bar.update(task, advance=deals, description=estimate())
        if bar.disable and bar.get_time() > logged_at + 60:
            logged_at = bar.get_time()
            warn(f"{bar.tasks[0].completed:,} of {earlier + count:,} deals: {estimate()}")

    with bar:
        yield advance


def _deals(text: str) -> range:
    ends = _RANGE.fullmatch(text.strip())
    if ends is None or re.search(r"[,_](?![0-9]{3}(?![0-9]))", text):
        raise ArgumentTypeError(f"{quote(text)} is not a range of deals; write one like 1-1000")
    try:
        first, last = (int(parse_deal(re.sub("[,_]", "", end))) for end in ends.groups(ends[1]))
    except InputError as error:
        raise ArgumentTypeError(str(error)) from None
    if first > last:
        raise ArgumentTypeError(f"{quote(text)} runs backwards; write {last}-{first}")
    if last - first >= _MOST_DEALS:
        raise ArgumentTypeError(f"a survey takes at most {_MOST_DEALS:,} deals")
    return range(first, last + 1)
