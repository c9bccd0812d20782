"""The games, each a module here and an entry in `GAMES`."""

from patience._contract.game import GameType
from patience._errors import InputError, quote
from patience._games import (
    blackjack_square,
    cribbage_squares,
    four_seasons,
    freecell,
    golf,
    klondike,
    poker_squares,
)
from patience._games.grids.game import GridGame
from patience._games.grids.rules import Grid
from patience._wording import listing

GAMES: dict[str, GameType] = {
    game.name: game
    for game in (
        four_seasons.GAME,
        blackjack_square.GAME,
        klondike.GAME,
        freecell.GAME,
        golf.GAME,
        poker_squares.GAME,
        cribbage_squares.GAME,
    )
}
GRID_GAMES = {name: game for name, game in GAMES.items() if isinstance(game, GridGame)}


def game_or_none(name: str) -> GameType | None:
    """The game of that name, in any case. A blank or an underscore can stand for the hyphen."""
    return GAMES.get("-".join(name.lower().replace("_", " ").split()))


def find_game(name: str) -> GameType:
    game = game_or_none(name)
    if game is None:
        raise InputError(f"there is no game {quote(name)}; choose {listing(list(GAMES), 'or')}")
    return game


def find_grid(game: GameType, rules: str | None) -> Grid:
    if not isinstance(game, GridGame):
        choices = listing(list(GRID_GAMES), "or")
        raise InputError(f"{game.title} has no hands to score; choose {choices}")
    return game.grids[game.choose_rules(rules)]
