"""The games. A new one is a folder here and an entry in `GAMES`."""

from patience._errors import InputError, quote
from patience._game import Game
from patience._games import blackjack_square, four_seasons

GAMES = {game.name: game for game in (four_seasons.GAME, blackjack_square.GAME)}


def find_game(name: str) -> Game:
    game = GAMES.get("-".join(name.lower().replace("_", " ").split()))
    if game is None:
        raise InputError(f"there is no game {quote(name)}; choose {' or '.join(GAMES)}")
    return game
