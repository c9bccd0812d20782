"""`patience mark`."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from math import inf
from pathlib import Path

from patience._api import players, system
from patience._api.apart import OVER_BUDGET, Limits
from patience._api.game import variant
from patience._cli.evaluate import add_playing_options
from patience._cli.many_deals import chosen_pool, progress
from patience._cli.output import print_json, wait_for_engine, warn
from patience._cli.parser import seconds, takes_unicode
from patience._errors import InputError, PatienceError, quote
from patience._formats.files import file_name
from patience._marking import export, feedback
from patience._marking.entries import some_of
from patience._marking.export import Submission
from patience._marking.folders import Folder
from patience._marking.job import MarkingJob, Result, ReviewJob
from patience._marking.ranking import CSV_OPENING, Standing, as_csv, ranked
from patience._marking.results import KeptResults
from patience._survey import lines, runner
from patience._survey.selection import parse_selection
from patience._wording import columns, plural, printable

_MOST_DEALS = 10_000  # An entry's games are held in memory together.
_SECONDS_PER_DEAL, _LEAST_BUDGET = 2.0, 10.0
_MEGABYTES = 1000
_FEW_DEALS = 30


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", metavar="FOLDER", help="a folder or a .zip, with each student's file or folder")
    add_playing_options(parser, _MEGABYTES)
    add("--function", type=_identifier, default="choose", metavar="NAME", help="default: choose")
    add("--file", metavar="NAME", help="the file to play, for students who have it")
    add(
        "--budget",
        type=seconds,
        metavar="S",
        help=f"an entry's seconds in all (default: {_SECONDS_PER_DEAL:g} a deal, and at least "
        f"{_LEAST_BUDGET:g})",
    )
    add("--open-book", action="store_true", help="allow our hint, coach, solve, review and players")
    add(
        "--against",
        nargs="*",
        choices=players.BUILT_IN,
        metavar="PLAYER",
        help=f"our players on the same deals, if any (default: {', '.join(players.BUILT_IN)})",
    )
    add("--rank-by", choices=("score", "wins"), default="score", help="default: score")
    add("--csv", metavar="FILE", help="write a row for each student there")
    add("--out", metavar="FOLDER", help="write each student's games, prints and feedback there")
    add("--again", action="store_true", help="play even the entries that an earlier run has played")
    parser.epilog = (
        "Each entry runs apart, in a copy of its folder. That guards against accidents.\n"
        "It is no sandbox: a student's code runs with your rights."
    )


def run(args: Namespace) -> int:
    job = _job(args)
    with export.opened(args.folder) as folder:
        _report(_mark(folder, job, args), job, args)
    return 0


def _mark(folder: Folder, job: MarkingJob, args: Namespace) -> list[Standing]:
    game, rules = variant(job.game, job.rules)
    against = players.ours(game, rules) if args.against is None else args.against
    ours = [
        players.built_in(name, game, rules).name for name in players.BUILT_IN if name in against
    ]
    export.find_submissions(folder)  # A wrong folder is refused before anything is written.
    if args.out is not None:
        feedback.prepare(args.out, args.folder)
    if args.csv is not None:
        _check_csv(args.csv)
    submissions, strays = export.find_submissions(folder)
    if strays := [name for name in strays if name != Path(args.csv or "").name]:
        warn(f"Not marked, being no student's work: {some_of(strays)}")
    if len(submissions) == 1 and not (only := submissions[0].name).lower().endswith(".py"):
        warn(f"Taking {file_name(only)} for the only student. If it is the class, name it instead.")
    if not system.LIMITS_MEMORY and args.scheduler is None:
        warn("On this system an entry's memory is not limited, and a busy machine costs it time.")

    kept = KeptResults(args.folder, game.name)
    if args.again:
        kept.drop(older_than=-inf)
    try:
        played = _play(job, [*reversed(ours), *submissions], kept, args)  # The slow coach first.
        standings = ranked(played, by_wins=args.rank_by == "wins")
        if args.csv is not None:
            Path(args.csv).write_bytes(as_csv(standings))
        if args.out is not None:
            _give_feedback(standings, kept, args)
    except runner.WorkersFailedError as error:
        raise PatienceError(f"{error}; run the same command to go on") from None
    except KeyboardInterrupt:
        warn(f"Stopped. Run the same command{', less --again,' * args.again} to go on.")
        raise
    return standings


def _play(
    job: MarkingJob, everyone: Sequence[Submission | str], kept: KeptResults, args: Namespace
) -> list[Standing]:
    """Only those are played that have changed since their results were kept."""
    standings, waiting = [], []
    for who in everyone:
        result = kept.get(job.entry(who).key)
        # What it could not import may have been installed since.
        if result and "ModuleNotFoundError" not in (result["problem"] or ""):
            standings.append(Standing.of(result))
        else:
            waiting.append(who)
    if unchanged := sum(not each.is_ours for each in standings):
        students = plural(unchanged, "student")
        warn(f"Keeping the results of {students} whose files are unchanged; --again would not.")
    entries = map(job.entry, waiting)  # Read again, so that only a few are in memory at a time.
    for result in _results(job, entries, len(waiting), args, "Marking", len(standings)):
        kept.keep(result)
        standings.append(Standing.of(result))
    kept.drop(but={each.key for each in standings})
    return standings


def _give_feedback(standings: Sequence[Standing], kept: KeptResults, args: Namespace) -> None:
    students = [each for each in standings if not each.is_ours]
    ours = [each for each in standings if each.is_ours]
    unreviewed = (result for each in students if "reviews" not in (result := kept[each.key]))
    games = [each for result in unreviewed if (each := feedback.worst_games(result, ours)).rows]
    for reviews in _results(ReviewJob(), iter(games), len(games), args, "Reviewing"):
        kept.keep(kept[reviews["key"]] | reviews)
    for student in students:
        feedback.write(args.out, student, kept[student.key], ours)


def _results(
    job: runner.Job[runner.Deal],
    tasks: Iterator[runner.Deal],
    count: int,
    args: Namespace,
    label: str,
    earlier: int = 0,
) -> Iterator[Result]:
    if not count:
        return
    with chosen_pool(args, count) as pool:
        wait_for_engine()
        with progress(lambda: label, count, earlier, "players") as advance:
            for batch in runner.results(job, tasks, count, pool, warn, largest_batch=1):
                yield from batch
                advance(len(batch))


def _job(args: Namespace) -> MarkingJob:
    game, rules = variant(args.game, args.rules)
    deals = parse_selection(args.deals)
    if deals.count > _MOST_DEALS:
        raise InputError(f"a class is marked on at most {_MOST_DEALS:,} deals")
    budget = args.budget or max(_SECONDS_PER_DEAL * deals.count, _LEAST_BUDGET)
    limits = Limits(args.time_limit, budget, args.memory, not args.open_book, scratch=True)
    return MarkingJob(game.name, rules, deals, args.function, args.file, limits)


def _identifier(text: str) -> str:
    if not text.isidentifier():
        raise ArgumentTypeError(f"{quote(text)} is not a function's name")
    return text


def _check_csv(path: str) -> None:
    """Before the long wait. Only an earlier marking's file is ever replaced."""
    with lines.opened(path, "a+b", "--csv") as file:
        file.seek(0)
        start = file.read(len(BOM_UTF8) + len(CSV_OPENING)).removeprefix(BOM_UTF8)
    if start and not start.startswith(CSV_OPENING.encode()):
        raise InputError(f"{file_name(path)} is not as a marking wrote it; use another file")


def _report(standings: Sequence[Standing], job: MarkingJob, args: Namespace) -> None:
    students = [each for each in standings if not each.is_ours]
    if args.json:
        settings = {"game": job.game, "rules": job.rules, "deals": job.deals.count}
        print_json(
            settings
            | {
                "students": [each.as_json() for each in students],
                "players": [each.as_json() for each in standings if each.is_ours],
            }
        )
        return
    heading = (
        f"{students[0].games._title()}: {plural(len(students), 'student')} on "
        f"{plural(job.deals.count, 'deal')}, {'open' if args.open_book else 'closed'} book, "
        "with 95% intervals"
    )
    note = (
        f"Gaps in {'win rate' if args.rank_by == 'wins' else 'mean score'} are taken deal by deal. "
        "A player is level with those from whom\nit differs by no more than noise."
    )
    if job.deals.count < _FEW_DEALS:
        note += f" With under {_FEW_DEALS} deals, other gaps may be noise too."
    playing = [each for each in standings if not each.problem]
    unranked = [f"  {each.name}: {each.problem}" for each in students if each.problem]
    early = [
        f"  {each.name}: {ending}"
        for each in students
        if not each.problem
        for ending in each.games._early_endings()
    ]
    parts = [heading, *([_table(playing, args.rank_by == "wins"), note] if playing else [])]
    for title, entries in ("Games that ended early:", early), ("Not ranked:", unranked):
        parts += ["\n".join([title, *map(printable, entries)])] if entries else []
    if any(row["ending"] == OVER_BUDGET for each in students for row in each.games.rows):
        parts += [f"Each entry had {job.limits.budget:g} s in all; --budget S gives more."]
    print(*parts, sep="\n\n")


def _table(standings: Sequence[Standing], by_wins: bool) -> str:
    from rich.cells import cell_len

    names = ["Player", *(printable(each.label) for each in standings)]
    if not takes_unicode(sys.stdout):  # Escaped now, so that the columns line up.
        names = [name.encode("ascii", "backslashreplace").decode() for name in names]
    rows = [("Mean score", "Win rate", "Over next", "Level with")]
    for each, below in zip(standings, [*standings[1:], None], strict=True):
        gap = ""
        if lead := each.lead:
            gap = f"{lead.win_rate:+.1%}" if by_wins else f"{lead.mean_score:+.1f}"
            gap += " noise" * (below in each.level_with)
        rows.append((each.games._scores(), each.games._wins(), gap, each.peers))
    ranks, width = ["Rank", *(each.rank or "" for each in standings)], max(map(cell_len, names))
    return "\n".join(
        f"{rank:>4}  {name}{' ' * (width - cell_len(name))}  {rest}"
        for rank, name, rest in zip(ranks, names, columns(rows, "<<<<").splitlines(), strict=True)
    )
