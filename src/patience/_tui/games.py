"""Each game's screen, by the game's name."""

from typing import Any

from patience._games import blackjack_square, four_seasons
from patience._tui.blackjack_square.screen import BlackjackSquareScreen
from patience._tui.four_seasons.screen import FourSeasonsScreen
from patience._tui.play import PlayScreen

TABLES: dict[str, type[PlayScreen[Any]]] = {
    four_seasons.GAME.name: FourSeasonsScreen,
    blackjack_square.GAME.name: BlackjackSquareScreen,
}
