"""The games, each a folder here and an entry in `GAMES`."""

from patience._errors import InputError, quote
from patience._games import blackjack_square, four_seasons
from patience._kit.game import GameType

GAMES: dict[str, GameType] = {
    game.name: game for game in (four_seasons.GAME, blackjack_square.GAME)
}


def game_named(name: str) -> GameType | None:
    """Case does not matter, and a blank or an underscore can stand for the hyphen."""
    return GAMES.get("-".join(name.lower().replace("_", " ").split()))


def find_game(name: str) -> GameType:
    game = game_named(name)
    if game is None:
        raise InputError(f"there is no game {quote(name)}; choose {' or '.join(GAMES)}")
    return game
