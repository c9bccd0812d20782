"""What the player has chosen, remembered from one run to the next."""

from patience._games import GAMES, four_seasons
from patience._store import Store
from patience._tui.drawing.look import Look
from patience._tui.terminal import has_light_background, palette_for, shows_unicode

CHOICES = {
    "theme": ("auto", "dark", "light"),
    "deck": ("two-colour", "four-colour"),
    "symbols": ("auto", "unicode", "ascii"),
    "animation": ("on", "off"),
    "finish": ("on", "off"),
    "light": ("off", "on"),
    "game": tuple(GAMES),
    "rules": four_seasons.GAME.rule_sets,
    "practice": ("off", "on"),
}
"""The default comes first."""


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._values = {}
        for name, choices in CHOICES.items():
            stored = store.preference(f"table.{name}")
            self._values[name] = stored if stored in choices else choices[0]

    def __getitem__(self, name: str) -> str:
        return self._values[name]

    def __setitem__(self, name: str, value: str) -> None:
        self._values[name] = value
        self._store.set_preference(f"table.{name}", value)

    def is_on(self, name: str) -> bool:
        return self[name] == "on"

    def cycle(self, name: str, step: int = 1) -> None:
        choices = CHOICES[name]
        self[name] = choices[(choices.index(self[name]) + step) % len(choices)]

    @property
    def look(self) -> Look:
        light = has_light_background() if self["theme"] == "auto" else self["theme"] == "light"
        return Look(
            palette=palette_for(light=light),
            four_colour=self["deck"] == "four-colour",
            ascii=not shows_unicode() if self["symbols"] == "auto" else self["symbols"] == "ascii",
        )
