"""The grid games as the interfaces see them: a game type, and its states."""

from collections.abc import Mapping
from functools import cache

from patience._contract.game import Advisor, GameType, State, Strategy
from patience._contract.goal import Goal, Par
from patience._contract.layout import Cards, Hand, Layout, Move, Paint, Pile
from patience._errors import IllegalMoveError
from patience._games.grids import view
from patience._games.grids.rules import Grid, Position
from patience._games.grids.square import as_square
from patience.cards import Card

_CELL = 8  # Characters.


class GridGame(GameType):
    allows_undo = False  # Taking a card back would reveal the next one.
    deals_again = False

    describe = staticmethod(view.describe)

    def __init__(self, grids: Mapping[str | None, Grid]) -> None:
        """With a grid for each rule set."""
        self.grids = grids
        grid = grids[self.choose_rules(None)]
        spots = len(grid.spots)
        self.goal = Par(grid.par)
        self.cards_needed = spots + grid.has_starter
        self.prompt = f"Choose location (1 - {spots}) to move card to (q to quit): "
        self.welcome = f"Welcome to {self.title}. Type h for the rules."
        self.moves_help = f" {f'1 to {spots}':14}Put the card on that spot"

    def goal_under(self, rules: str | None) -> Goal:
        return Par(self.grids[rules].par)

    def begin(self, deck: Cards, rules: str | None) -> "GridState":
        return GridState(self, Position(self.grids[rules], deck))


class SquareGame(GridGame):
    """Poker Squares or Cribbage Squares."""

    def arrange(self, cards: Cards) -> Cards:
        # PySolFC plays the last cards of its shuffle, and deal numbers must give its games.
        return cards[-self.cards_needed :] + cards[: -self.cards_needed]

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
        from patience._games.grids.square_advisor import ADVISOR

        return ADVISOR

    def strategy(self, rules: str | None) -> Strategy:
        return as_square(self.grids[self.choose_rules(rules)]).guide().strategy()


class GridState(State):
    __slots__ = ()
    game: GridGame
    position: Position

    def options(self) -> list[Move]:
        card = self.position.card
        return [_placing(card, spot) for spot in self.position.legal_moves()]

    def make(self, text: str) -> tuple[Move, State]:
        position = self.position
        spot = position.parse_move(text)
        after = GridState(self.game, position.play(spot))
        return _placing(position.deck[len(position.placed)], spot), after

    def layout(self) -> Layout:
        return view.layout(self.position)

    def piles(self) -> tuple[Pile, ...]:
        return view.piles(self.position)

    def seen(self) -> Cards:
        return self.position.deck[: 52 - self.position.unseen]

    def with_deck(self, deck: Cards) -> State:
        return GridState(self.game, Position(self.position.grid, deck, self.position.placed))

    def turns(self) -> list[tuple[Move, ...]]:
        """One discard is as good as another."""
        spots = self.position.legal_moves()
        spare = [spot for spot in spots if spot in self.position.grid.discards][1:]
        return [(_placing(self.position.card, spot),) for spot in spots if spot not in spare]

    def greedy_value(self) -> int:
        return self.position.greedy_value()

    def read(self, line: str) -> list[str]:
        return [str(self.position.parse_move(line))]

    def carry(self, source: str, target: str, count: int | None = None) -> list[str]:
        discards = self.position.grid.discards
        if target != view.ANY_DISCARD or not discards:
            return self.read(target)
        if free := [spot for spot in discards if spot not in self.position.placed]:
            return [str(free[0])]
        raise IllegalMoveError("all four discards are used")

    def preview(self, move: str) -> tuple[Hand, ...]:
        # With the deck cut after this card, the last move cannot give a starter away.
        after = self.position.after(move)
        cut = after._replace(deck=after.deck[: len(after.placed)])
        return view.hands(cut, through=after.placed[-1])

    def announcement(self) -> str | None:
        return view.announcement(self.position)


@cache  # There are few spots and few cards, and a search meets each pair again and again.
def _placing(card: Card | None, spot: int) -> Move:
    return Move(str(spot), view.DEALT, str(spot), card)
