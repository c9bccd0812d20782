"""What the player has chosen, remembered from one run to the next."""

from collections.abc import Sequence
from typing import NamedTuple

from patience._contract.game import GameType
from patience._errors import InputError, quote
from patience._formats.records import Record
from patience._games import GAMES
from patience._store import Store

_ON, _OFF = ("on", "off"), ("off", "on")
_PREFIX = "table."


class Option(NamedTuple):
    group: str
    label: str
    key: str
    choices: tuple[str, ...]
    """The default comes first."""
    only_for: str | None = None
    """The one interface that it applies to."""


_LOOK, _HANDS, _PLAY = "Look and sound", "Hands", "Play"
OPTIONS = {
    "theme": Option(_LOOK, "Theme", "t", ("auto", "dark", "light")),
    "felt": Option(_LOOK, "Felt", "", ("green", "blue", "wine", "slate"), "page"),
    "back": Option(_LOOK, "Backs", "", ("red", "blue", "green", "plum"), "page"),
    "faces": Option(_LOOK, "Faces", "", ("by size", "full", "large index"), "page"),
    "deck": Option(_LOOK, "Deck", "d", ("two-colour", "four-colour")),
    "symbols": Option(_LOOK, "Symbols", "s", ("auto", "unicode", "ascii"), "terminal"),
    "piles": Option(_LOOK, "Piles", "p", ("spread", "top cards only")),
    "score": Option(_LOOK, "Score", "", _ON, "page"),
    "clock": Option(_LOOK, "Clock", "c", _ON),
    "animation": Option(_LOOK, "Animation", "a", _ON),
    "sound": Option(_LOOK, "Sound", "", _OFF, "page"),
    "layout": Option(_HANDS, "Layout", "", ("classic", "right-handed", "left-handed"), "page"),
    "stock": Option(_HANDS, "Stock", "", ("at the top", "near the thumb"), "page"),
    "tap": Option(
        _HANDS, "One tap moves a card", "", ("with one place to go", "always", "never"), "page"
    ),
    "confirm": Option(_HANDS, "Confirm a placement in a grid", "", _OFF, "page"),
    "safe": Option(_PLAY, "Safe cards go up", "u", _OFF),
    "finish": Option(_PLAY, "Automatic finish", "f", _ON),
    "light": Option(_PLAY, "Live light", "l", _OFF),
    "ask": Option(_PLAY, "Ask before help", "h", _ON),
}


class Options:
    """Those in `OPTIONS`, and the start screen's: "game", "rules" and "practice".

    "variant" is the last two as one choice.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._stored: dict[str, str] | None = None
        self._unsaved: dict[str, str] = {}

    def __getitem__(self, name: str) -> str:
        if name == "variant":
            return _variant(self.rules, self.practice)
        if self._stored is None:
            self._stored = self._store.preferences()
        values = self._stored | self._unsaved
        # Release 1 kept one rule set for all games.
        value = values.get(self._key(name)) or values.get(_PREFIX + name)
        return value if value and self._allows(name, value) else self.choices(name)[0]

    def __setitem__(self, name: str, value: str) -> None:
        if not self._allows(name, value):
            raise InputError(f"{quote(value)} is not a choice for {quote(name)}")
        if name == "variant":
            if self.game.rule_sets:
                self["rules"] = value.split()[0]
            if not self.game.allows_undo:
                self["practice"] = "on" if "practice" in value.split() else "off"
        elif self._store.set_preference(self._key(name), value):
            self._unsaved.pop(self._key(name), None)
            self.reload()
        else:
            self.assume(name, value)

    def reload(self) -> None:
        """Read them afresh, as another tab or terminal may have changed them."""
        self._stored = None

    def assume(self, name: str, value: str) -> None:
        """Set an option for this run only."""
        self._unsaved[self._key(name)] = value

    def follow(self, deal: Record, practice: bool) -> None:
        """Have the start screen offer the game that is being played, however it was opened."""
        self.assume("game", deal.game.name)
        if deal.rules:
            self.assume("rules", deal.rules)
        if not deal.game.allows_undo:
            self.assume("practice", "on" if practice else "off")

    def for_game(self, game: GameType) -> "Options":
        """The same, as they would be with that game chosen."""
        other = Options(self._store)
        other._stored, other._unsaved = self._stored, dict(self._unsaved)
        other.assume("game", game.name)
        return other

    def is_on(self, name: str) -> bool:
        return self[name] == "on"

    def following(self, name: str, step: int = 1) -> str:
        """The choice after the present one, going round at the end."""
        choices = self.choices(name)
        return choices[(choices.index(self[name]) + step) % len(choices)]

    def choices(self, name: str) -> Sequence[str]:
        match name:
            case "game":
                return tuple(GAMES)
            case "rules":
                return tuple(self.game.rule_sets)
            case "practice":
                return _OFF
            case "variant":
                return tuple(self.variants())
        return OPTIONS[name].choices if name in OPTIONS else ()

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
        if self.rules and self.rules not in sets:
            sets[self.rules] = f"{self.rules}: house rules"
        if game.allows_undo:
            return sets or {"": "standard"}
        if not sets:
            return {"": "standard: no undo", "practice": "practice: undo is allowed"}
        return sets | {_variant(name, True): f"{name}, practice with undo" for name in sets}

    def _allows(self, name: str, value: str) -> bool:
        return self.game.knows_rules(value) if name == "rules" else value in self.choices(name)

    def _key(self, name: str) -> str:
        return _PREFIX + (f"rules.{self.game.name}" if name == "rules" else name)


def _variant(rules: str | None, practice: bool) -> str:
    return f"{rules or ''} {'practice' * practice}".strip()
