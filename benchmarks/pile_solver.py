"""The pile games' solver on one core, in CPU time, on deals that it was not tuned on.

python benchmarks/pile_solver.py [DEALS]

Two peers are run too, if they are on the PATH: `fc-solve` (Debian's freecell-solver-bin) on the
same FreeCell deals, and `solvitaire` (github.com/thecharlieblake/Solvitaire) on the first tenth.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from statistics import fmean, median

from patience import new_game
from patience._wording import columns

SECONDS = 2.0
LOST_IN_FREECELL = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
VARIANTS = {  # Each with Solvitaire's name for it.
    ("klondike", "draw-3"): "klondike",
    ("klondike", "draw-1"): "klondike-deal-1",
    ("golf", "standard"): "golf",
    ("freecell", "standard"): "free-cell",
}


def measure(name: str, rules: str, deals: Sequence[int], seconds: float) -> list[str]:
    verdicts: Counter[str | None] = Counter()
    times, lengths = [], []
    for deal in deals:
        state = new_game(name, deal=deal, rules=rules)._state
        began = time.process_time()
        solution = state.solve(seconds)
        times.append(1000 * (time.process_time() - began))
        verdicts[solution.verdict] += 1
        lengths += [len(solution.moves)] * bool(solution.moves)
    counts = [str(verdicts[verdict]) for verdict in ("winnable", "lost", "unknown")]
    figures = median(times), fmean(times), max(times), fmean(lengths or [0])
    return [f"{name} {rules}", *counts, *(f"{figure:.1f}" for figure in figures)]


def fc_solve_ms(deals: Sequence[int]) -> float:
    """The mean for a process that solves one deal."""
    before = os.times()
    for deal in deals:
        piles = new_game("freecell", deal=deal).piles
        board = "\n".join(" ".join(card.code for card in piles[f"t{n}"]) for n in range(1, 9))
        subprocess.run(["fc-solve", "-l", "lg"], input=board.encode(), capture_output=True)
    return 1000 * (sum(os.times()[2:4]) - sum(before[2:4])) / len(deals)


def solvitaire_verdict(name: str, rules: str, deal: int) -> str:
    game = new_game(name, deal=deal, rules=rules)
    cards = (card.code.replace("T", "10") for card in game._deal.deck)
    piles = {pile: list(islice(cards, size)) for pile, size in game._deal.game.board.items()}
    tableau = [cards for pile, cards in piles.items() if pile.startswith("t")]
    board: dict[str, object] = {"tableau piles": tableau}
    if "stock" in piles:
        board["stock"] = piles["stock"][::-1]
    if name == "golf":
        board["hole"] = piles["foundation"][0]
    elif name == "klondike":
        board["tableau piles"] = [[*map(str.lower, pile[:-1]), pile[-1]] for pile in tableau]
    with tempfile.NamedTemporaryFile("w") as file:
        print(json.dumps(board), file=file, flush=True)
        options = (
            "--type",
            VARIANTS[name, rules],
            "--classify",
            "--timeout",
            f"{SECONDS * 1000:.0f}",
        )
        output = subprocess.check_output(
            ["solvitaire", *options, file.name], text=True, stderr=subprocess.DEVNULL
        )
    return {"solved": "winnable", "unsolvable": "lost"}.get(output.split()[-1], "unknown")


def beside_solvitaire(name: str, rules: str, deals: Sequence[int]) -> list[str]:
    ours = [new_game(name, deal=deal, rules=rules)._state.solve(SECONDS).verdict for deal in deals]
    theirs = [solvitaire_verdict(name, rules, deal) for deal in deals]
    decided = (len(deals) - verdicts.count("unknown") for verdicts in (ours, theirs))
    clashes = sum({*pair} == {"winnable", "lost"} for pair in zip(ours, theirs, strict=True))
    return [f"{name} {rules}", *map(str, (len(deals), *decided, clashes))]


def main(count: int = 1000) -> None:
    time.perf_counter = time.process_time  # So that the limit, too, is fair on a busy machine.
    deals = range(1, count + 1)
    rows = [["", "Won", "Lost", "Open", "Median ms", "Mean ms", "Most ms", "Moves"]]
    rows += [measure(name, rules, deals, SECONDS) for name, rules in VARIANTS]
    rows.append(["freecell, the lost", *measure("freecell", "standard", LOST_IN_FREECELL, 10)[1:]])
    print(columns(rows, "<>>>>>>>"))
    if shutil.which("fc-solve"):
        print(f"fc-solve -l lg: {fc_solve_ms(deals):.1f} ms for each FreeCell deal")
    if shutil.which("solvitaire"):
        rows = [["", "Deals", "We decide", "Solvitaire decides", "Disagree"]]
        rows += [beside_solvitaire(name, rules, deals[: count // 10]) for name, rules in VARIANTS]
        print(columns(rows, "<>>>>"))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
