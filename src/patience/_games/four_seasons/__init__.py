"""Four Seasons: build four foundations up in suit, with a cross of five piles to work in."""

from patience._games.four_seasons.position import Position
from patience._kit.game import Game

GAME = Game(
    name="four-seasons",
    title="Four Seasons",
    package=__name__,
    rule_sets=("strict", "wrap"),
    cards_needed=52,
    allows_undo=True,
    # PySolFC deals the foundation before the cross, and deal numbers must give its layouts.
    arrange=lambda cards: (*cards[1:6], cards[0], *cards[6:]),
    start=lambda deck, rules: Position.deal(deck, wrap=rules == "wrap"),
    piles=(("cross tableau", 5), ("foundation base", 1), ("hand stock talon", 46)),
)
