"""Blackjack Square: place sixteen cards so that four rows and five columns make good hands."""

from patience._contract.game import Advisor, Strategy
from patience._contract.layout import Layout, Paint
from patience._games.blackjack_square.scoring import GRID
from patience._games.grids import view
from patience._games.grids.game import GridGame
from patience._games.grids.rules import Position

_RULES_TEXT = f"""\
Place sixteen cards so that the four rows and five columns of the grid make good
blackjack hands.

Cards are dealt one at a time. Each must go on a free spot, and stays there:
1-16 are the grid, and 17-20 take up to four discards. The game ends when the
grid is full.

The rows are spots 1-5, 6-10, 11-13 and 14-16. The columns are 1 and 6;
2, 7, 11 and 14; 3, 8, 12 and 15; 4, 9, 13 and 16; and 5 and 10.

Face cards count 10. An ace counts 1 or 11, whichever is better for each hand.

  21 with two cards    10 points
  21 with more cards    7 points
  20                    5 points
  19                    4 points
  18                    3 points
  17                    2 points
  16 or less            1 point
  over 21               0 points

Par is {GRID.par}."""

_CELL = 5


class BlackjackSquare(GridGame):
    name = "blackjack-square"
    title = "Blackjack Square"
    rules_text = _RULES_TEXT
    emblem = "AS JH 7D 4C"
    blurb = "Place 16 cards to make nine blackjack hands."

    def draw(self, layout: Layout, paint: Paint) -> str:
        rows = [
            " " * _CELL * (len(row) < len(GRID.columns)) + view.cells(layout, row, _CELL, paint)
            for row in GRID.rows
        ]
        discards = f"Discards:{view.cells(layout, GRID.discards, _CELL, paint)}"
        return "\n".join([*view.deal_lines(layout, paint), "Tableau:", *rows, "", discards])

    def advisor(self) -> Advisor[Position]:
        from patience._games.blackjack_square.advisor import ADVISOR

        return ADVISOR

    def strategy(self, rules: str | None) -> Strategy:
        from patience._games.blackjack_square.strategy import GUIDE

        return GUIDE.strategy()


GAME = BlackjackSquare({None: GRID})
