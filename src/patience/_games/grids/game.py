"""A grid as a game."""

from collections.abc import Mapping

from patience._contract.game import Solitaire
from patience._contract.goal import Goal, Par
from patience._contract.layout import Cards, Hand, Layout
from patience._games.grids import view
from patience._games.grids.rules import Grid, Position
from patience.cards import Card


class GridGame(Solitaire[Position, int]):
    allows_undo = False  # Taking a card back would reveal the next one.
    deals_again = False

    legal_moves = staticmethod(Position.legal_moves)
    parse_move = staticmethod(Position.parse_move)
    play = staticmethod(Position.play)
    standing = staticmethod(Position.standing)
    piles_of = staticmethod(view.piles)
    describe = staticmethod(view.describe)
    announcement = staticmethod(view.announcement)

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

    def start(self, deck: Cards, rules: str | None) -> Position:
        return Position(self.grids[rules], deck)

    def redeal(self, position: Position, deck: Cards) -> Position:
        return position._replace(deck=deck)

    def layout(self, position: Position) -> Layout:
        return view.layout(position)

    def moved(self, position: Position, move: int) -> Card:
        return position.deck[len(position.placed)]

    def route(self, move: int) -> tuple[str, str]:
        return view.DEALT, str(move)

    def carry(self, position: Position, source: str, target: str, count: int | None) -> list[int]:
        return [position.parse_move(target)]

    def preview(self, position: Position, move: int) -> tuple[Hand, ...]:
        # With the deck cut after this card, the last move cannot give a starter away.
        after = position.play(move)
        return view.hands(after._replace(deck=after.deck[: len(after.placed)]), through=move)
