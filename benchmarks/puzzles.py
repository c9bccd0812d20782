"""How many of a greedy player's puzzles each reflex solves, and how long one takes to find.

python benchmarks/puzzles.py GAME [PLAYERS] [PUZZLES]

Each player has played six deals of its own. The reflexes here are written apart from the mixer's.
"""

import os
import random
import sys
import tempfile
import time
from collections import Counter
from statistics import fmean

import patience
from patience._formats.records import Record
from patience._games import GAMES
from patience._play.controller import Controller
from patience._play.library import Library
from patience._play.searches import judgement

_GAMES_EACH = 6
_LONGEST_ATTEMPT = 12


def _first(prefix: str):
    """The first legal move that begins so, or else the deal, or else any."""
    return lambda state: min(
        state.legal_moves(), key=lambda move: (not move.startswith(prefix), move != "d")
    )


def _greedy(state):
    """As the built-in player, but it never makes a move that only rearranges."""
    gains = {m: state.after(m).greedy_value() - state.greedy_value() for m in state.legal_moves()}
    useful = [m for m in gains if gains[m] > 0 or state.after(m).unseen < state.unseen]
    return max(useful or gains, key=gains.__getitem__)


REFLEXES = {
    "deal, or the first spot": _first("d"),
    "play the waste if it fits": _first("m w "),
    "play the hand if it fits": _first("m h "),
    "the last legal move": lambda state: state.legal_moves()[-1],
    "greedy": _greedy,
    "random": lambda state: random.choice(state.legal_moves()),
}


def solves(reflex, start, mistake) -> bool:
    attempt: list[str] = []
    while len(attempt) < _LONGEST_ATTEMPT and (state := start.after(*attempt)).legal_moves():
        attempt.append(reflex(state))
        if verdict := judgement(start, attempt, mistake):
            return verdict.grade is None
    return False


def sitting(name: str, deals: range) -> Controller:
    library = Library()
    library.options["ask"] = "off"
    library.options.assume("finish", "off")
    for row in patience.evaluate("greedy", name, deals, jobs=1).rows:
        session = library.deal(Record.from_deal(GAMES[name], row["deal"]))
        for move in row["moves"]:
            session.play(move)
    library.close()
    return Controller(Library(), "text")


def main(name: str, players: str = "1", puzzles: str = "20") -> None:
    counts: Counter[str] = Counter()
    seconds = []
    for player in range(int(players)):
        deals = range(player * _GAMES_EACH + 1, (player + 1) * _GAMES_EACH + 1)
        with tempfile.TemporaryDirectory() as os.environ["PATIENCE_HOME"]:
            controller = sitting(name, deals)
            for number in range(int(puzzles)):
                began = time.process_time()
                view = controller.handle(*(["next"] if number else ["open", f"/puzzles/{name}"]))
                seconds.append(time.process_time() - began)
                exercise = controller.screen
                counts["The player's own"] += int(exercise.deal.deal) in deals
                counts["With a theme"] += "theme" in view.content
                for label, reflex in REFLEXES.items():
                    counts[f"Solved by: {label}"] += solves(
                        reflex, exercise.state, exercise._mistake
                    )
                controller.handle("answer")
            controller.close()
    for label, count in counts.items():
        print(f"{label}: {count} of {len(seconds)}")
    print(f"CPU seconds to find one: mean {fmean(seconds):.1f}, most {max(seconds):.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
