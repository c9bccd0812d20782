"""Golf: clear the tableau onto one foundation, a rank up or down at a time."""

from types import MappingProxyType

from patience._games.piles.game import PileGame
from patience._games.piles.rules import Rules

_RULES = Rules(columns=(5,) * 7, foundations="single", draw=1)


class Golf(PileGame):
    name = "golf"
    title = "Golf"
    emblem = "7D 8S 9H 8C"
    blurb = "Clear the columns, one rank up or down at a time."
    rule_sets = MappingProxyType(
        {"standard": "Ace and King are the ends", "wrap": "Ace and King are neighbours"}
    )
    declarations = MappingProxyType({"standard": _RULES, "wrap": _RULES._replace(wrap=True)})
    difficulty_bars = MappingProxyType({"standard": (23, 33), "wrap": (45, 52)})
    rules_text = """\
Clear all 35 cards from the tableau to win.

Play the top card of any column to the foundation, if it is one rank higher or
lower than the card there, in any suit. Only a 2 goes on an Ace, and only a
Queen on a King; under wrap rules the Ace and the King are neighbours too.

No card ever goes on the tableau. At any time you may deal a card from the stock
to the foundation, but you go through the stock only once."""


GAME = Golf()
