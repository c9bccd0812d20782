"""`patience stats`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from itertools import groupby
from textwrap import indent

from patience._cli.numbers import seconds
from patience._cli.output import print_json, progress_bar
from patience._games import find_game
from patience._store import Store
from patience._store.tally import Tally
from patience._text.tables import columns, histogram

_SOLVE_SECONDS = 10.0
_SCORES_PER_BAR = 5
_ALL_CARDS = 52


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help="show only this game")
    parser.add_argument(
        "--solve", action="store_true", help="first find out which deals could have been won"
    )
    parser.add_argument(
        "--time-limit",
        type=seconds,
        metavar="S",
        help=f"solve with S seconds a deal, not {_SOLVE_SECONDS:g}, and retry the unknown ones",
    )
    parser.add_argument("--json", action="store_true", help="print a JSON list")


def run(args: Namespace) -> int:
    game = None if args.game is None else find_game(args.game)
    store = Store()
    if args.solve or args.time_limit:
        _settle(store, args.time_limit)
    tallies = [tally for tally in store.stats() if game in (None, tally.game)]
    if args.json:
        print_json([_as_json(tally) for tally in tallies])
    elif tallies:
        sections = groupby(tallies, lambda tally: tally.title)
        print(*(_section(list(kinds)) for _title, kinds in sections), sep="\n\n")
    else:
        print("No games have been saved yet.")
    return 0


def _settle(store: Store, time_limit: float | None) -> None:
    """Each verdict is kept as it comes, so stopping early wastes nothing."""
    games = store.unsettled(retry=time_limit is not None)
    with progress_bar("Solving") as progress:
        for done, game_id in enumerate(games):
            if progress:
                progress(done, len(games))
            record = store.find(game_id)
            solution = record.game.advisor().solve(record.start(), time_limit or _SOLVE_SECONDS)
            store.note_verdict(record, solution.verdict or "unknown")


def _section(kinds: Sequence[Tally]) -> str:
    """A row for each kind of game, then the first kind in detail: the fair games, if any."""
    first = kinds[0]
    for_score = first.game.played_for_score
    success = "At par" if for_score else "Won"
    headings = ("", "Played", "Unfinished", success, "Rate", "Streak", "Longest", "Best", "Mean")
    parts = [columns([headings, *map(_row, kinds)], "<>>>>>>>>")]
    if winnable := _winnable(first):
        parts.append(winnable)
    if first.scores:
        label = f"Scores (par is {first.game.par})" if for_score else "Cards on the foundations"
        bars = histogram(first.scores, _SCORES_PER_BAR, top=None if for_score else _ALL_CARDS)
        parts.append(f"{label} in {first.kind} games:\n{bars}")
    return first.title + "\n" + indent("\n\n".join(parts), "  ")


def _row(tally: Tally) -> tuple[str, ...]:
    return (
        tally.kind,
        *(f"{count:,}" for count in (tally.played, tally.unfinished, tally.won)),
        f"{tally.win_rate:.0%}",
        f"{tally.streak:,}",
        f"{tally.best_streak:,}",
        "-" if tally.best_score is None else str(tally.best_score),
        "-" if tally.mean_score is None else f"{tally.mean_score:.1f}",
    )


def _winnable(tally: Tally) -> str | None:
    if tally.game.played_for_score:
        return None
    lines = []
    if rates := tally.winnable_win_rate:
        low, high = rates
        rate = f"{low:.0%}" if low == high else f"{low:.0%} to {high:.0%}"
        lines.append(
            f"Win rate over winnable deals in {tally.kind} games: {rate} "
            f"({tally.won:,} won of {tally.verdicts['winnable']:,} proved winnable)"
        )
    if unsolved := tally.verdicts[None]:
        lines.append(f"Deals not solved yet: {unsolved:,}. To solve them: patience stats --solve")
    if unknown := tally.verdicts["unknown"]:
        lines.append(f"Deals that the solver left unknown: {unknown:,}. Try a longer --time-limit.")
    return "\n".join(lines)


def _as_json(tally: Tally) -> dict[str, object]:
    fields: dict[str, object] = {
        "game": tally.game.name,
        "rules": tally.rules,
        "kind": tally.kind,
        "played": tally.played,
        "unfinished": tally.unfinished,
        "won": tally.won,
        "win_rate": tally.win_rate,
        "streak": tally.streak,
        "best_streak": tally.best_streak,
        "best_score": tally.best_score,
        "mean_score": tally.mean_score,
        "scores": dict(sorted(tally.scores.items())),
    }
    if tally.game.played_for_score:
        return fields | {"par": tally.game.par}
    return fields | {
        "winnable": tally.verdicts["winnable"],
        "unwinnable": tally.verdicts["lost"],
        "unsettled": tally.unsettled,
        "winnable_win_rate": tally.winnable_win_rate,
    }
