"""`patience evaluate`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict

from patience._api import players
from patience._api.apart import Limits
from patience._api.evaluation import Evaluation, check_size
from patience._api.game import variant
from patience._api.referee import MOVE_SECONDS, EvaluationJob, LoadingError
from patience._cli.deals import add_rules_option
from patience._cli.many_deals import add_worker_options, chosen_pool, progress
from patience._cli.output import print_json, wait_for_engine, warn
from patience._cli.parser import seconds, whole_number
from patience._contract.game import GameType
from patience._contract.goal import Json
from patience._errors import InputError, quote
from patience._formats.files import file_name
from patience._games import GAMES
from patience._survey import lines, runner
from patience._survey.runner import Pool
from patience._survey.selection import Selection, parse_selection
from patience._wording import columns, printable

_OPENING = b'{"player": '  # How every line that an evaluation writes begins.


def add_arguments(parser: ArgumentParser) -> None:
    add, ours = parser.add_argument, ", ".join(players.BUILT_IN)
    add("player", metavar="FILE.py:FUNCTION", help=f"it takes a game and returns a move; or {ours}")
    add_playing_options(parser)
    add(
        "--against",
        nargs="*",
        metavar="PLAYER",
        help=f"who else plays the same deals, if anyone (default: {ours})",
    )
    add("--out", metavar="FILE", help="write the player's games there, a record on each line")


def add_playing_options(parser: ArgumentParser, megabytes: int | None = None) -> None:
    """Those that `mark` has too."""
    add = parser.add_argument
    add("game", metavar="GAME", help=" or ".join(GAMES))
    add("--deals", default="1-100", metavar="A-B", help="or a list like 1,5,9-20 (default: 1-100)")
    add_rules_option(parser, GAMES.values())
    add(
        "--time-limit",
        type=seconds,
        default=MOVE_SECONDS,
        metavar="S",
        help=f"a player's seconds for each move (default: {MOVE_SECONDS:g})",
    )
    add(
        "--memory",
        type=whole_number(100, 10**6),
        default=megabytes,
        metavar="MB",
        help=f"a player's memory, only on Linux (default: {megabytes or 'what can be spared'})",
    )
    add_worker_options(parser)
    add("--json", action="store_true", help="print the summary as JSON")


def run(args: Namespace) -> int:
    game, rules = variant(args.game, args.rules)
    deals = parse_selection(args.deals)
    check_size(deals.count)
    against = players.ours(game, rules) if args.against is None else args.against
    limits = Limits(args.time_limit, megabytes=args.memory)
    first, *rivals = (
        EvaluationJob(_named_player(text, game, rules), game.name, rules, limits)
        for text in dict.fromkeys([args.player, *against])
    )
    status = 0
    with _records(args.out) as write, chosen_pool(args, deals.count) as pool:
        wait_for_engine()
        results = [_play(first, deals, pool, write)]
        for rival in rivals:
            try:
                results.append(_play(rival, deals, pool, lambda _row: None))
            except LoadingError as error:
                warn(f"patience: error: {error}")
                status = 2
    if args.json:
        summaries = [_as_json(result, results[0]) for result in results]
        print_json({"game": game.name, "rules": rules, "deals": deals.count, "players": summaries})
    else:
        count = f"{deals.count:,} deal{'s' * (deals.count != 1)}"
        print(f"{game.title_under(rules)}: {count}, with 95% intervals\n\n{_as_text(results)}")
    return status


def _named_player(text: str, game: GameType, rules: str | None) -> players.NamedPlayer:
    path, _, function = text.rpartition(":")
    if text in players.BUILT_IN:
        return players.built_in(text, game, rules)
    if not (path and function.isidentifier()):
        raise InputError(
            f"{quote(text)} is not a player; name a file and its function, as in mine.py:choose, "
            f"or one of {', '.join(players.BUILT_IN)}"
        )
    return players.from_file(path, function)


@contextmanager
def _records(path: str | None) -> Iterator[Callable[[Json], None]]:
    """Yield a function that writes a row. Only an earlier evaluation's file is ever replaced."""
    if path is None:
        yield lambda _row: None
        return
    with lines.opened(path, "a+b") as file:
        file.seek(0)
        if file.read(len(_OPENING)) not in (b"", _OPENING):
            raise InputError(f"{file_name(path)} is not from an evaluation; use another file")
        is_old = True

        def write(row: Json) -> None:
            nonlocal is_old
            if is_old:
                file.truncate(0)
            is_old = False
            lines.append(file, lines.encode(row))

        yield write


def _play(
    job: EvaluationJob, deals: Selection, pool: Pool, write: Callable[[Json], None]
) -> Evaluation:
    rows: dict[object, Json] = {}
    with progress(lambda: printable(job.player.name), deals.count) as advance:
        for batch in runner.results(job, map(str, deals), deals.count, pool, warn):
            for row in batch:
                write(row)
                del row["moves"]  # They would be most of the memory.
                rows[row["deal"]] = row
            advance(len(batch))
    return Evaluation([rows[str(deal)] for deal in deals])


def _as_text(results: Sequence[Evaluation]) -> str:
    first, *rivals = results
    names = {result: printable(result.rows[0]["player"]) for result in results}
    table = [(names[result], result._wins(), result._scores()) for result in results]
    parts = [columns([("Player", "Win rate", "Mean score"), *table], "<<<")]
    if leads := {names[rival]: first.compare(rival) for rival in rivals}:
        table = [(name, lead._wins(), lead._scores()) for name, lead in leads.items()]
        parts.append(columns([("Its lead over", "Win rate", "Mean score"), *table], "<<<"))
    endings = (
        f"{name}: {printable(ending)}"
        for result, name in names.items()
        if result is first or name not in players.BUILT_IN
        for ending in result._early_endings()
    )
    return "\n\n".join(filter(None, (*parts, "\n".join(endings))))


def _as_json(result: Evaluation, first: Evaluation) -> Json:
    return {
        "player": result.rows[0]["player"],
        **result._figures(),
        "lead": None if result is first else asdict(first.compare(result)),
    }
