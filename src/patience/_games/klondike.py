"""Klondike: the game that most people call solitaire."""

from types import MappingProxyType

from patience._games.piles.game import PileGame
from patience._games.piles.rules import BUILD, DRAW, PASSES, Rules

_RULES = Rules(
    columns=(1, 2, 3, 4, 5, 6, 7),
    face_down=True,
    build="colour",
    groups=True,
    kings_only=True,
    take_back=True,
    draw=1,
    passes=0,
)


class Klondike(PileGame):
    name = "klondike"
    title = "Klondike"
    emblem = "KS QH JC TD"
    blurb = "The classic: seven columns, down in red and black."
    rule_sets = MappingProxyType({"draw-1": "one card at a time", "draw-3": "three at a time"})
    declarations = MappingProxyType({"draw-1": _RULES, "draw-3": _RULES._replace(draw=3)})
    house_rules = MappingProxyType({"draw": DRAW, "passes": PASSES, "build": BUILD})
    difficulty_bars = MappingProxyType({"draw-1": (70, 97), "draw-3": (48, 68)})
    rules_text = """\
Build all 52 cards onto the four foundations, each in one suit from the Ace up.

The tableau builds down in alternate colours. Any face-up part of a pile moves
as one, and a card that it uncovers turns up. Only a King can fill a space. The
top card of a foundation may come back to the tableau.

Deal from the stock to the waste, one card at a time or three, and play the
waste's top card. When the stock is empty, dealing turns the waste over, as
often as you like. House rules can change the draw, passes and building."""

    def dealing_order(self, columns: tuple[int, ...]) -> list[int]:
        """As PySolFC deals: each face-down row from the right, and then the face-up row."""
        return [n for row in (1, 2, 3, 4, 5, 6, 0) for n in range(6, row - 1, -1)]


GAME = Klondike()
