"""FreeCell: every card is face up, and four cells give room to work."""

from types import MappingProxyType

from patience._games.piles.game import PileGame
from patience._games.piles.rules import BUILD, CELLS, Rules


class FreeCell(PileGame):
    name = "freecell"
    title = "FreeCell"
    emblem = "AC 2H 3S 4D"
    blurb = "All cards face up, and four cells to work with."
    rule_sets = MappingProxyType({"standard": "four cells"})
    declarations = MappingProxyType(
        {"standard": Rules(columns=(7, 7, 7, 7, 6, 6, 6, 6), build="colour", cells=4)}
    )
    house_rules = MappingProxyType({"cells": CELLS, "build": BUILD})
    difficulty_bars = MappingProxyType({"standard": (8.4, 18)})
    microsoft_deals = 1_000_000
    rules_text = """\
Build all 52 cards onto the four foundations, each in one suit from the Ace up.
A card never leaves a foundation.

The tableau builds down in alternate colours, and a space takes any card. Each
of the four cells holds any one card, until you play it from there.

Cards move one at a time, but a run is carried for you if there is room: one
card more than there are free cells, doubled for each space that it can use.
House rules can change the number of cells, and the building."""


GAME = FreeCell()
