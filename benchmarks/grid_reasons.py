"""How many of a grid game's graded mistakes a principle explains, and whether its hints agree."""

import random
import re
from itertools import pairwise

from grid_coach import dealt, greedy

from patience._contract.game import replay
from patience._wording import share


def fallible(advisor, position, chance):
    """Takes any of the coach's three best spots."""
    while not position.finished:
        position = position.play(chance.choice([*advisor.coach_at(position).ranking()][:3]))
    return position


def report_mistakes(name, advisor, ends):
    remarks, backwards = [], 0
    for end in ends:
        for count, spot in enumerate(end.placed):
            position = end._replace(placed=end.placed[:count])
            if (remark := advisor.judge(position, [str(spot)])).grade:
                remarks.append(remark)
                reverse = advisor.explainer(position).contrast(spot, int(remark.better[0]))
                backwards += bool(reverse.principle)

    def explained(remarks):
        return share(sum(bool(remark.principle) for remark in remarks) / len(remarks))

    grave = [remark for remark in remarks if remark.grade != "inaccuracy"]
    print(
        f"{name}: a principle explains {explained(remarks)} of {len(remarks)} graded moves, and "
        f"{explained(grave)} of the mistakes and blunders; the page prefers the move played in "
        f"{share(backwards / len(remarks))}",
        flush=True,
    )


def faults(advisor, position, spot):
    found = advisor.guide(position.grid).findings(advisor.explainer(position).hands(spot))
    return {(each.principle, each.hand.name) for each in found if each.rule.marks < 0}


def report_hints(advisor, starts):
    """A hint is contradicted if the next does the harm that it warned of, and does not say so."""
    hints = []
    warnings = repeats = contradictions = 0
    for start in starts:
        way = [
            (each, advisor.hint(each)) for each in replay(start, advisor.coach(start).moves)[:-1]
        ]
        hints += [hint for _, hint in way]
        for (position, hint), (later, following) in pairwise(way):
            if not hint.principle:
                continue
            worse = int(
                re.search(r"(?:[Ss]pot (?=\d+ is worse)|better: on spot )(\d+)", hint.reason)[1]
            )
            warned = {
                each for each in faults(advisor, position, worse) if each[0] == hint.principle
            }
            done = warned & faults(advisor, later, int(following.moves[0]))
            admitted = following.reason.partition("The price")[2]
            is_forced = following.reason.startswith("There is no choice")
            warnings += bool(warned)
            repeats += bool(done)
            contradictions += not is_forced and any(hand not in admitted for _, hand in done)
    cited, close = (
        sum(bool(h.principle) for h in hints),
        sum("close call" in h.reason for h in hints),
    )
    print(
        f"Of {len(hints)} hints, {share(cited / len(hints))} cite a principle and "
        f"{share(close / len(hints))} are close calls. {warnings} warn of harm to a hand. "
        f"The next hint does that harm {repeats} times, {contradictions} of them without saying so"
    )


def main() -> None:
    game, starts, _ = dealt(__doc__, 100)
    advisor, chance = game.advisor(), random.Random(1)
    report_mistakes("Greedy", advisor, [greedy(start) for start in starts])
    in_order = [start._replace(placed=tuple(start.grid.cells)) for start in starts]
    report_mistakes("In order", advisor, in_order)
    report_mistakes("Fallible", advisor, [fallible(advisor, start, chance) for start in starts])
    report_hints(advisor, starts)


if __name__ == "__main__":
    main()
