"""A square as a game."""

from patience._contract.game import Advisor
from patience._contract.layout import Cards, Layout, Paint
from patience._games.grids import view
from patience._games.grids.game import GridGame
from patience._games.grids.rules import Position
from patience._games.grids.squares.rules import square_of

_CELL = 8


class SquareGame(GridGame):
    def arrange(self, cards: Cards) -> Cards:
        # PySolFC plays the last cards of its shuffle, and deal numbers must give its games.
        return cards[-self.cards_needed :] + cards[: -self.cards_needed]

    def layout(self, position: Position) -> Layout:
        layout = super().layout(position)
        if not position.finished:
            return layout
        square, starter = square_of(position), position.starter
        hands = {name: position.cards_at(spots) for name, spots in square.hands.items()}
        legend = [
            (
                f"{name[0]}{name[-1]} {square.why(hand, starter)}",
                square.points(hand, square.side, starter),
            )
            for name, hand in hands.items()
        ]
        if bonus := square.bonus(starter):
            legend.append(("Starter", bonus))
        return layout._replace(
            legend=tuple(legend), caption="with starter" if starter else layout.caption
        )

    def draw(self, layout: Layout, paint: Paint) -> str:
        side = len(layout.hands) // 2
        rows, columns = layout.hands[:side], layout.hands[side:]
        lines = [
            *view.deal_lines(layout, paint),
            "Tableau:",
            *(f"{view.cells(layout, r.piles, _CELL, paint)}  | {r.value:7}{r.worth}" for r in rows),
            "  " + "-" * (side * _CELL) + "+",
            "".join(column.value.rjust(_CELL) for column in columns),
            "".join(column.worth.rjust(_CELL) for column in columns),
        ]
        return "\n".join(map(str.rstrip, lines)).rstrip()

    def advisor(self) -> Advisor[Position]:
        from patience._games.grids.squares.advisor import ADVISOR

        return ADVISOR
