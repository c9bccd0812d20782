"""`patience survey`."""

from argparse import ArgumentParser, Namespace
from itertools import chain

from patience._cli.deals import add_rules_option
from patience._cli.many_deals import add_worker_options, chosen_pool, progress
from patience._cli.output import print_json, wait_for_engine, warn
from patience._cli.parser import seconds
from patience._errors import InputError, PatienceError
from patience._formats.files import file_name
from patience._games import GAMES, find_game
from patience._survey import plot, runner
from patience._survey.job import SurveyJob, SurveyKind
from patience._survey.results import EVERY_DEAL, ResultsFile, open_results, recorded_kind
from patience._survey.selection import Selection, parse_selection


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help=" or ".join(GAMES))
    add("--deals", metavar="A-B", help="or a list like 1,5,9-20 (default: those in the file)")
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
    add_worker_options(parser)
    add("--plot", metavar="FILE", help="draw the summary in a .png, .svg or .pdf file")
    add("--json", action="store_true", help="print the summary as JSON")


def run(args: Namespace) -> int:
    deals = None if args.deals is None else parse_selection(args.deals, warn)
    kind = _kind(args)
    if args.plot is not None:
        plot.check_plot(args.plot, args.out)
    with open_results(args.out, kind, deals or EVERY_DEAL) as results:
        summary = results.summary
        try:
            _complete(results, SurveyJob(kind, args.time_limit, args.moves), deals, args)
        except runner.WorkersFailedError as error:
            raise PatienceError(f"{error}; run the same command to go on") from None
        except KeyboardInterrupt:
            warn(f"Stopped with {summary.deals:,} deals done. Run the same command to go on.")
            raise
    try:
        if args.json:
            print_json(kind._asdict() | {"seconds": round(summary.seconds, 2)} | summary.as_json())
        else:
            count = f"{summary.deals:,} deal{'s' * (summary.deals != 1)}"
            print(f"{kind}: {count}, {summary.seconds / summary.deals:.3f} s each")
            print(summary.as_text())
    finally:  # A closed pipe must not cost the plot.
        if args.plot is not None:
            plot.draw(summary, kind.title, args.plot)
    return 0


def _kind(args: Namespace) -> SurveyKind:
    """What the options ask for. Without --deals, the file supplies any that are left out."""
    game = find_game(args.game)
    kind = SurveyKind(game.name, game.choose_rules(args.rules), "coach" if args.coach else "solver")
    if args.deals:
        return kind
    recorded = recorded_kind(args.out)
    if recorded is None:
        raise InputError(f"{file_name(args.out)} holds no results; add --deals, such as 1-1000")
    if recorded.game != game.name:
        return kind
    return SurveyKind(
        game.name,
        recorded.rules if args.rules is None else kind.rules,
        kind.player if args.coach else recorded.player,
    )


def _complete(
    results: ResultsFile, job: SurveyJob, selection: Selection | None, args: Namespace
) -> None:
    retries = results.count_unknown(job.time_limit) if args.retry_unknown else 0
    missing = selection.count - results.summary.deals if selection else 0
    if args.retry_unknown and not retries and results.count_unknown():
        warn(f"The unknown deals have had {job.time_limit:g} s already; raise --time-limit.")
    if count := retries + missing:
        deals = chain(
            results.unknown(job.time_limit) if retries else (), results.missing() if missing else ()
        )
        wait_for_engine()
        results.begin_writing()
        summary = results.summary

        def estimate() -> str:
            return summary.estimate() if summary.deals else ""

        with (
            chosen_pool(args, count) as pool,
            progress(estimate, count, summary.deals - retries) as advance,
        ):
            for batch in runner.results(job, map(str, deals), count, pool, warn):
                results.append(batch)
                advance(len(batch))
    results.compact()
