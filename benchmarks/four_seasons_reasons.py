"""How often Four Seasons' hints and remarks cite a principle, and whether the next hint agrees.

Reasons are read back from their text, as a player would read them.
"""

import argparse
import random
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from four_seasons_coach import greedy, rate
from review import careless_game

from patience._contract.advice import Hint
from patience._contract.game import replay
from patience._formats.deals import shuffled
from patience._games.four_seasons import GAME, advisor
from patience._games.four_seasons.notation import HAND, read_move
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.reasons import plays_of

CLAIM = re.compile(r"he (\w+ of \w+) (waits for|is further|is better left|can still)([^.]*)")


def hints_of(position: Position) -> Iterator[tuple[Position, Hint]]:
    while (hint := advisor.hint(position)).moves:
        yield position, hint
        position = replay(position, hint.moves)[-1]


def report_kinds(hints: list[Hint], no_principle: str, no_choice: str) -> None:
    """The patterns are a game's words for no principle applying, and for no choice."""

    def kind_of(hint: Hint) -> str:
        if hint.principle:
            return "cite a principle"
        if re.search(no_principle, hint.reason):
            return "say that none applies, or that it is a close call"
        if re.search(no_choice, hint.reason):
            return "say that there is no choice"
        return "merely narrate"

    print(f"Of {len(hints)} hints:")
    for kind, count in Counter(map(kind_of, hints)).most_common():
        print(f"  {count} ({count / len(hints):.1%}) {kind}")


def can_be_played(position: Position, name: str) -> bool:
    """Whether any moves take the card out of the waste before the hand's is touched."""
    queue, seen = [position], set()
    for at in queue:
        for move in (move for move in at.legal_moves() if move.source != HAND):
            if at.top(move.source).name == name:
                return True
            after = at.play(move)
            if (key := (after.waste, frozenset(after.cross))) not in seen:
                seen.add(key)
                queue.append(after)
    return False


def reversals(hint: Hint, position: Position, following: Hint) -> Iterator[str]:
    """Whether the next hint does what this one spoke against, or cannot do what it promised.

    An open refusal is one that says that the next card may change things.
    """
    plays = plays_of(position, list(map(read_move, following.moves)))
    for name, claim, rest in CLAIM.findall(hint.reason):
        own = [play for play in plays if play.card.name == name]
        if claim == "can still":
            is_reversed = not can_be_played(position, name)
        elif claim in ("waits for", "is further"):
            is_reversed = any(play.takes_a_space for play in own)
        else:
            is_reversed = bool(own)
        if "unless the next card" in rest:
            yield "open refusals reversed" if is_reversed else "open refusals kept"
        else:
            yield "claims contradicted" if is_reversed else "claims borne out"


def report_hints(starts: list[Position]) -> None:
    games = [list(hints_of(start)) for start in starts]
    hints = [hint for game in games for _, hint in game]
    report_kinds(hints, "No principle|close call", "nothing to choose|no way to put")
    pairs = (pair for game in games for pair in pairwise(game))
    found = Counter(each for (_, hint), following in pairs for each in reversals(hint, *following))
    for finding in (
        "claims borne out",
        "claims contradicted",
        "open refusals kept",
        "open refusals reversed",
    ):
        print(f"  At the next hint, {finding}: {found[finding]}", flush=True)


def report_mistakes(player: str, games: list[tuple[Position, list[str]]]) -> None:
    """`judge` gives the remark that a review would, without the search for a turning point."""
    remarks = (
        advisor.judge(position, [move])
        for start, moves in games
        for position, move in zip(replay(start, moves), moves, strict=False)
    )
    cited = [remark.principle for remark in remarks if remark and remark.grade]
    print(f"Of {len(cited)} graded moves of the {player} player:")
    print(f"  {rate(list(map(bool, cited)))} cite a principle:", dict(Counter(filter(None, cited))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--first-deal", type=int, default=1)
    parser.add_argument("--rules", default="strict", choices=GAME.rule_sets)
    args = parser.parse_args()

    deals = range(args.first_deal, args.first_deal + args.deals)
    starts = [GAME.begin(GAME.arrange(shuffled(str(n))), args.rules).position for n in deals]
    report_hints(starts)
    report_mistakes("greedy", [(start, greedy(start)) for start in starts])
    chances = map(random.Random, deals)
    careless = [(at, careless_game(at, c)[0]) for at, c in zip(starts, chances, strict=True)]
    report_mistakes("fallible", careless)


if __name__ == "__main__":
    main()
