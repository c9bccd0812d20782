"""How often a pile game's hints cite a principle, and whether the next hint goes against it.

python benchmarks/pile_reasons.py GAME RULES DEALS
"""

import re
import sys
from collections.abc import Iterator
from itertools import pairwise

from four_seasons_reasons import report_kinds
from pile_coach import start

from patience._contract.advice import Hint
from patience._contract.game import State
from patience._games.piles.coach.reasons import guide_for
from patience._games.piles.notation import read_line
from patience._games.piles.strategy.guide import Change

CARDS = re.compile(r"the \w+ of \w+s|of the \w+s")


def hints_of(state: State) -> Iterator[tuple[State, Hint]]:
    while (hint := state.hint()).moves:
        yield state, hint
        state = state.after(*hint.moves)


def is_contradicted(hint: Hint, state: State, following: Hint) -> bool:
    """Whether the next hint breaks the principle cited, unless over cards that it did not name."""
    position = state.position
    (weigh,) = (w for p, w in guide_for(position.rules).rules if p.name == hint.principle)
    merit, fact = weigh(Change(position, read_line(position, following.moves)))
    cards, argument = CARDS.findall(fact), hint.reason.partition(": ")[2]
    return merit < 0 and (not cards or any(card in argument for card in cards))


def main(name: str, rules: str, count: str) -> None:
    games = [list(hints_of(start(name, rules, deal + 1))) for deal in range(int(count))]
    hints = [hint for game in games for _, hint in game]
    report_kinds(hints, "No rule of thumb|close call", "nothing else|no card can")
    pairs = [(hint, *after) for game in games for (_, hint), after in pairwise(game)]
    found = [pair for pair in pairs if pair[0].principle and is_contradicted(*pair)]
    print(f"The next hint goes against {len(found)}:")
    for hint, _, following in found:
        print(f"  {hint.reason}\n    Then: {following.reason}")


if __name__ == "__main__":
    main(*sys.argv[1:])
