"""What the player has chosen, remembered from one run to the next."""

from collections.abc import Sequence
from functools import cached_property

from patience._contract.game import GameType
from patience._games import GAMES
from patience._play.line import Line
from patience._store import Store

_ON, _OFF = ("on", "off"), ("off", "on")
_CHOICES = {
    "theme": ("auto", "dark", "light"),
    "deck": ("two-colour", "four-colour"),
    "symbols": ("auto", "unicode", "ascii"),
    "piles": ("spread", "top cards only"),
    "tap": ("with one place to go", "always", "never"),
    "clock": _ON,
    "animation": _ON,
    "finish": _ON,
    "safe": _OFF,
    "light": _OFF,
    "practice": _OFF,
}
"""The default comes first."""
_PREFIX = "table."


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store

    def __getitem__(self, name: str) -> str:
        if name == "variant":
            return _variant(self.rules, self.practice)
        # Release 1 kept one rule set for all games.
        stored = self._values.get(self._key(name)) or self._values.get(_PREFIX + name)
        choices = self.choices(name)
        return stored if stored and stored in choices else choices[0]

    def __setitem__(self, name: str, value: str) -> None:
        if name != "variant":
            self.assume(name, value)
            self._store.set_preference(self._key(name), value)
            return
        if self.game.rule_sets:
            self["rules"] = value.split()[0]
        if not self.game.allows_undo:
            self["practice"] = "on" if "practice" in value.split() else "off"

    def assume(self, name: str, value: str) -> None:
        """For this run only."""
        self._values[self._key(name)] = value

    def is_on(self, name: str) -> bool:
        return self[name] == "on"

    def cycle(self, name: str, step: int = 1) -> None:
        choices = self.choices(name)
        self[name] = choices[(choices.index(self[name]) + step) % len(choices)]

    @property
    def game(self) -> GameType:
        return GAMES[self["game"]]

    @property
    def rules(self) -> str | None:
        return self["rules"] if self.game.rule_sets else None

    @property
    def practice(self) -> bool:
        return not self.game.allows_undo and self.is_on("practice")

    def variants(self) -> dict[str, str]:
        """Each way to play the chosen game, in words: its rule sets, without undo and with."""
        game = self.game
        sets = {name: f"{name}: {gist}" for name, gist in game.rule_sets.items()}
        if game.allows_undo:
            return sets or {"": "standard"}
        if not sets:
            return {"": "standard: no undo", "practice": "practice: undo is allowed"}
        return sets | {_variant(name, True): f"{name}, practice with undo" for name in sets}

    def follow(self, line: Line) -> None:
        """Offer next the game that is being played, however it was opened."""
        game = line.deal.game
        self.assume("game", game.name)
        if line.deal.rules:
            self.assume("rules", line.deal.rules)
        if not game.allows_undo:
            self.assume("practice", "on" if line.practice else "off")

    @cached_property
    def _values(self) -> dict[str, str]:
        return self._store.preferences()

    def choices(self, name: str) -> Sequence[str]:
        if name == "game":
            return tuple(GAMES)
        if name == "variant":
            return tuple(self.variants())
        return tuple(self.game.rule_sets) if name == "rules" else _CHOICES[name]

    def _key(self, name: str) -> str:
        return _PREFIX + (f"rules.{self.game.name}" if name == "rules" else name)


def _variant(rules: str | None, practice: bool) -> str:
    return f"{rules or ''} {'practice' * practice}".strip()
