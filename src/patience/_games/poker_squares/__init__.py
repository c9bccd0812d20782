"""Poker Squares: place 25 cards so that five rows and five columns make good poker hands."""

from types import MappingProxyType

from patience._games.grids.game import SquareGame
from patience._games.poker_squares.scoring import AMERICAN, ENGLISH

_PAYS = "\n".join(
    f"  {name:18}{american:8}{english:9}"
    for (name, american), (_, english) in zip(AMERICAN.legend, ENGLISH.legend, strict=True)
)
_RULES_TEXT = f"""\
Place 25 cards so that the five rows and five columns of the grid make good
poker hands.

Cards are dealt one at a time. Each must go on a free spot, and stays there.
The game ends when the grid is full.

The order of the cards within a hand does not matter. An ace is high or low in
a straight, but a straight does not turn the corner from king to two.

Beside each hand is what it has, and the most that it could still score.

  {"":18}american  english
{_PAYS}

Par is {AMERICAN.par} under american rules, and {ENGLISH.par} under english."""


class PokerSquares(SquareGame):
    name = "poker-squares"
    title = "Poker Squares"
    rules_text = _RULES_TEXT
    rule_sets = MappingProxyType(
        {"american": "a flush beats a straight", "english": "a straight beats a flush"}
    )
    emblem = "TS JS QS KS"
    blurb = "Place 25 cards to make ten poker hands."

    def read_rules(self, rules: str | None) -> tuple[str, dict[str, str]]:
        """The English points are also known as the British."""
        is_british = (rules or "").strip().lower() == "british"
        return super().read_rules("english" if is_british else rules)


GAME = PokerSquares({"american": AMERICAN, "english": ENGLISH})
