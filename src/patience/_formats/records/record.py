"""A game as a value."""

from __future__ import annotations

from typing import NamedTuple

from patience._contract.game import GameType
from patience._contract.goal import Goal
from patience._contract.layout import Cards
from patience._contract.state import State
from patience._formats.deals import parse_deal, random_deal, shuffled

FORMAT = 1


class Record(NamedTuple):
    game: GameType
    rules: str | None
    deal: str | None
    """None for a fixed deck."""
    deck: Cards
    moves: tuple[str, ...] = ()

    @classmethod
    def from_deal(
        cls, game: GameType, deal: str | int | None = None, rules: str | None = None
    ) -> Record:
        """A game not yet begun, on the given deal or a random one."""
        number = random_deal() if deal is None else parse_deal(deal)
        return cls(game, game.choose_rules(rules), number, game.arrange(shuffled(number)))

    @classmethod
    def from_deck(cls, game: GameType, deck: Cards, rules: str | None = None) -> Record:
        """A game not yet begun, on cards that have passed `check_deck`."""
        return cls(game, game.choose_rules(rules), None, deck)

    @property
    def origin(self) -> str:
        """Which cards these are: "deal 24, strict"."""
        cards = f"deal {self.deal}" if self.deal else "fixed deck"
        return f"{cards}, {self.rules}" if self.rules else cards

    @property
    def title(self) -> str:
        return f"{self.game.title}, {self.origin}"

    @property
    def goal(self) -> Goal:
        return self.game.goal_under(self.rules)

    def start(self) -> State:
        return self.game.begin(self.deck, self.rules)

    def end(self) -> State:
        return self.start().after(*self.moves)

    def until(self, number: int) -> Record:
        """The same game, with only so many of its moves."""
        return self._replace(moves=self.moves[:number])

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
