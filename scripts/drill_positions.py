"""Find positions for the drills whose themes are too rare to be found while a player waits.

    python scripts/drill_positions.py

It writes `_play/drill_positions.py`. Run it when the principles or the coach of a pile game change.
"""

from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from patience._formats.records import Record
from patience._games import find_game
from patience._games.piles.coach.reasons import guide_for
from patience._games.piles.notation import write
from patience._games.piles.strategy.guide import Change
from patience._play import mixing

POSITIONS, FIRST_DEAL, LONGEST_GAME = 8, 10**9, 100
RARE = [
    ("klondike", "draw-1", "kings"),
    ("klondike", "draw-3", "kings"),
    ("klondike", "draw-3", "keep-down"),  # Under draw-1 a card comes back down too cheaply.
    ("klondike", "draw-3", "next-pass"),
    ("freecell", "standard", "kings"),
    ("freecell", "standard", "high-cards"),
    ("freecell", "standard", "low-cards"),
    ("freecell", "cells=2", "keep-down"),  # With four cells it hardly ever loses.
]
HEADING = '''\
"""Positions for drills on rare themes, from scripts/drill_positions.py.

A line has the game, the theme, the rules, the deal, the mistake, and the moves that come before it.
"""
# ruff: noqa: E501
'''


def mistakes(deal: Record, theme: str) -> Iterator[tuple[Record, str]]:
    """From a game played by the strategy page. Only moves that go against the theme are judged."""
    for record, state, best in mixing.well_played(deal):
        if len(record.moves) > LONGEST_GAME:
            return
        position = state.position
        weigh = next(r.weigh for r in guide_for(position.rules).rules if r.principle.name == theme)
        against = [m for m in position.legal_moves() if weigh(Change(position, [m])).merit < 0]
        lacking = deal.game.strategy(deal.rules).choose(state, theme)
        for attempt in [*([write(position, move)] for move in against), lacking]:
            is_harmless = not state.unseen and state.after(*attempt).solve(0.05).moves
            if attempt != best and not is_harmless:
                fork, _, mistake = mixing.at_the_fork(record, state, attempt)
                if mistake.grade and mistake.better and mistake.principle == theme:
                    yield fork, mistake.played


def lines(name: str, rules: str, theme: str) -> Iterator[str]:
    for number in count(FIRST_DEAL):
        deal = Record.from_deal(find_game(name), number, rules)
        for record, played in islice(mistakes(deal, theme), 1):
            line = "|".join([name, theme, rules, str(number), played, ",".join(record.moves)])
            print(line, flush=True)
            yield line


if __name__ == "__main__":
    found = "".join(f"{line}\n" for rare in RARE for line in islice(lines(*rare), POSITIONS))
    path = Path(mixing.__file__).with_name("drill_positions.py")
    path.write_text(f'{HEADING}\nPOSITIONS = """\\\n{found}"""\n', "utf-8")
