"""Pick a game's daily deals, or prove again the ones that it has.

    python scripts/daily_deals.py golf

For a game that is not in `_formats/daily_picks.py` it prints the lines to add there. Those that are
there never change, though a later solver might have picked other deals.
"""

import sys
from datetime import date, timedelta
from itertools import groupby

from patience._formats.daily_picks import PICKS
from patience._formats.days import PICKED_YEARS, SIGNS, candidate, daily_deal
from patience._formats.records import Record
from patience._games import find_game
from patience._games.piles.game import PileGame
from patience._games.piles.notation import write_line
from patience._games.piles.solver.solving import solve

WORK_TO_PICK = 30_000  # Positions, so that a busy machine picks the same deals.
WORK_TO_PROVE = 10_000_000


def is_won(game: PileGame, deal: str, work: int) -> bool:
    """Whether under each rule set the solver finds a line that replays, as a record, to a win."""
    for rules in game.rule_sets:
        record = Record.from_deal(game, deal, rules)
        start = game.declared(record.deck, rules).position
        line = write_line(start, solve(start, work=work).line)
        if not record._replace(moves=tuple(line)).end().won:
            return False
    return True


def pick(game: PileGame, day: date) -> str:
    return next(s for n, s in enumerate(SIGNS) if is_won(game, candidate(day, n), WORK_TO_PICK))


def main(name: str) -> None:
    game = find_game(name)
    if not isinstance(game, PileGame):
        sys.exit(f"{game.title} is not a game of piles")
    first, end = date(PICKED_YEARS.start, 1, 1), date(PICKED_YEARS.stop, 1, 1)
    days = [first + timedelta(n) for n in range((end - first).days)]
    if game.name in PICKS:
        unproved = [day for day in days if not is_won(game, daily_deal(game, day), WORK_TO_PROVE)]
        print(f"{len(days) - len(unproved):,} of {len(days):,} days are proved")
        sys.exit(" ".join(map(str, unproved)) or 0)
    for _, quarter in groupby(days, lambda day: (day.month - 1) // 3):
        print("".join(pick(game, day) for day in quarter), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
