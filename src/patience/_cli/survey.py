"""`patience survey`."""

from argparse import ArgumentParser, Namespace
from itertools import chain

from patience._cli.deals import add_rules_option
from patience._cli.many_deals import add_worker_options, chosen_pool, progress
from patience._cli.numbers import seconds
from patience._cli.output import print_json, wait_for_engine, warn
from patience._errors import InputError, PatienceError
from patience._formats.files import file_name
from patience._games import GAMES, find_game
from patience._survey import plot, runner
from patience._survey.ledger import EVERY_DEAL, Ledger, open_ledger, subject_of
from patience._survey.selection import Selection, parse_selection
from patience._survey.work import Subject, SurveyJob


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
    subject = _subject(args)
    if args.plot is not None:
        plot.check_plot(args.plot, args.out)
    with open_ledger(args.out, subject, deals or EVERY_DEAL) as ledger:
        survey = ledger.survey
        try:
            _complete(ledger, SurveyJob(subject, args.time_limit, args.moves), deals, args)
        except runner.WorkersFailedError as error:
            raise PatienceError(f"{error}; run the same command to go on") from None
        except KeyboardInterrupt:
            warn(f"Stopped with {survey.deals:,} deals done. Run the same command to go on.")
            raise
    try:
        if args.json:
            print_json(subject._asdict() | {"seconds": round(survey.seconds, 2)} | survey.as_json())
        else:
            count = f"{survey.deals:,} deal{'s' * (survey.deals != 1)}"
            print(f"{subject}: {count}, {survey.seconds / survey.deals:.3f} s each")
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


def _complete(ledger: Ledger, job: SurveyJob, selection: Selection | None, args: Namespace) -> None:
    retries = ledger.count_unknown(job.time_limit) if args.retry_unknown else 0
    missing = selection.count - ledger.survey.deals if selection else 0
    if args.retry_unknown and not retries and ledger.count_unknown():
        warn(f"The unknown deals have had {job.time_limit:g} s already; raise --time-limit.")
    if count := retries + missing:
        deals = chain(
            ledger.unknown(job.time_limit) if retries else (), ledger.missing() if missing else ()
        )
        wait_for_engine()
        ledger.begin_writing()
        survey = ledger.survey

        def estimate() -> str:
            return survey.estimate() if survey.deals else ""

        with (
            chosen_pool(args, count) as pool,
            progress(estimate, count, survey.deals - retries) as advance,
        ):
            for results in runner.results(job, map(str, deals), count, pool, warn):
                ledger.append(results)
                advance(len(results))
    ledger.compact()
