"""A game as a value."""

from __future__ import annotations

from typing import NamedTuple

from patience._kit.deals import parse_deal, random_deal, shuffled
from patience._kit.game import Cards, Game, Position

FORMAT = 1


class Record(NamedTuple):
    game: Game
    rules: str | None
    deal: str | None
    """None for a fixed deck."""
    deck: Cards
    moves: tuple[str, ...] = ()

    @classmethod
    def from_deal(
        cls, game: Game, deal: str | int | None = None, rules: str | None = None
    ) -> Record:
        """A game not yet begun, on the given deal or a random one."""
        number = random_deal() if deal is None else parse_deal(deal)
        return cls(game, game.choose_rules(rules), number, game.arrange(shuffled(number)))

    @classmethod
    def from_deck(cls, game: Game, deck: Cards, rules: str | None = None) -> Record:
        """A game not yet begun, on cards that have passed `check_deck`."""
        return cls(game, game.choose_rules(rules), None, deck)

    def start(self) -> Position:
        return self.game.start(self.deck, self.rules)

    def as_json(self) -> dict[str, object]:
        fields = {
            "format": FORMAT,
            "game": self.game.name,
            "rules": self.rules,
            "deal": self.deal,
            "deck": [card.code for card in self.deck],
            "moves": list(self.moves),
        }
        return {key: value for key, value in fields.items() if value is not None}
