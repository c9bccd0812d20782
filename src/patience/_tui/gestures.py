"""Keys and clicks, turned into commands. A layout is played in one of two ways."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from patience._contract.layout import Layout, Note
from patience._errors import IllegalMoveError
from patience._play.playable import Playable
from patience._tui.bars import Key


class Gestures(ABC):
    """Each method may make moves, or raise the MoveError that refuses them."""

    welcome: Note

    def __init__(self, playable: Playable) -> None:
        self.playable = playable
        self.held: str | None = None
        self.count: int | None = None
        """How many cards are held, where the player has said."""
        self.cursor: str | None = None
        self._shortcuts = {key: each for each in playable.game.shortcuts for key in each.keys}

    @property
    def layout(self) -> Layout:
        return self.playable.state.layout()

    @property
    @abstractmethod
    def first_place(self) -> str:
        """Where the cursor appears."""

    def keys(self) -> Sequence[Key]:
        """For the key bar."""
        labelled = (each for each in self.playable.game.shortcuts if each.label)
        return [Key(each.keys[0], each.label, f"press('{each.keys[0]}')") for each in labelled]

    @abstractmethod
    def press(self, key: str) -> None: ...

    @abstractmethod
    def tap(self, place: str | None, count: int, *, twice: bool) -> None: ...

    @abstractmethod
    def lift(self, place: str, count: int) -> None: ...

    @abstractmethod
    def drop(self, target: str | None) -> None: ...

    def hover(self, place: str) -> bool:
        """Returns whether that changes what is shown."""
        return False

    def let_go(self) -> None:
        self.held = self.count = None


class Carrying(Gestures):
    """Pick cards up, then put them down."""

    welcome = Note("Your move", "Press a pile's key, then where its card goes. Or click, or drag.")

    @property
    def first_place(self) -> str:
        return self.layout.piles[0].name

    def keys(self) -> Sequence[Key]:
        return [Key(_pile_keys(self.layout), "Move"), *super().keys()]

    def press(self, key: str) -> None:
        key = _ALIASES.get(key, key)
        piles = [pile.name for pile in self.layout.piles if pile.key == key]
        if key == "enter":
            self.cursor = self.cursor or self.held or self.first_place
            self._choose(self.cursor, twice=False)
        elif key in ("+", "-"):
            self._reach(1 if key == "+" else -1)
        elif len(piles) == 1:
            self.cursor = self.cursor and piles[0]
            self._choose(piles[0], twice=True)
        elif piles and self.held:
            self.playable.carry(self.held, key, self.count)
        elif shortcut := self._shortcuts.get(key):
            self.playable.obey(shortcut.line)

    def tap(self, place: str | None, count: int, *, twice: bool) -> None:
        self.cursor = None
        is_another_of_its_pile = place == self.held and count != (self.count or 1)
        if place is None:
            self.let_go()
        elif not twice and (self.held is None or is_another_of_its_pile):
            self.lift(place, count)
        elif self.held:  # Otherwise the first of two clicks has made a move already.
            self._choose(place, twice=twice)

    def lift(self, place: str, count: int) -> None:
        self.let_go()
        pile = self.layout.by_name()[place]
        if not (pile.cards and pile.gives):
            # The rules turn a face-down card, and otherwise say why nothing can be taken.
            self.playable.send(place)
        else:
            self.held, self.count = place, count if count > 1 else None

    def drop(self, target: str | None) -> None:
        self.cursor = None
        if self.held:
            self._choose(target or self.held, twice=False)

    def _choose(self, pile: str, *, twice: bool) -> None:
        if self.held is None:
            self.lift(pile, 1)
        elif self.held != pile:
            self.playable.carry(self.held, pile, self.count)
        elif twice:
            self.playable.send(pile)
        else:
            self.let_go()

    def _reach(self, more: int) -> None:
        """Hold one card more or fewer. Fewer than one is the whole pile."""
        pile = self.layout.by_name().get(self.held or "")
        if pile is None or pile.aside or not pile.spread:
            raise IllegalMoveError("+ and - change how many cards you hold, so pick a run up first")
        self.count = ((self.count or 1) + more - 1) % len(pile.cards) + 1


class Placing(Gestures):
    """Aim at a spot, then place the dealt card on it."""

    welcome = Note("Your move", "Type a spot's number and press Enter. Or click it, or drag.")
    _typed = ""

    @property
    def first_place(self) -> str:
        return next(pile.name for pile in self.layout.piles if not pile.aside)

    def keys(self) -> Sequence[Key]:
        groups = (Key(k, label, f"press('{k}')") for k, label in _groups(self.layout).items())
        return [
            Key(f"{_spot_range(self.layout)} Enter", "Place", "press('enter')"),
            *groups,
            *super().keys(),
        ]

    def press(self, key: str) -> None:
        typed, self._typed = self._typed, ""  # Anything but another digit ends a number.
        piles = self.layout.by_name()
        if key.isdigit():
            # A digit that cannot lengthen the number starts a new one.
            self._typed = typed + key if typed == self.cursor and typed + key in piles else key
            self.cursor = self._typed if self._typed in piles else None
        elif key in ("enter", "space") and self.cursor not in (None, self.layout.dealt):
            self._place(self.cursor or "")
        elif key in _groups(self.layout):
            self._place(key)
        elif shortcut := self._shortcuts.get(key):
            self.playable.obey(shortcut.line)

    def tap(self, place: str | None, count: int, *, twice: bool) -> None:
        if twice:  # The first click has placed the card already.
            return
        if place in (None, self.layout.dealt):
            self.held = None if self.held or self.playable.state.finished else place
        elif place:
            self.cursor = None
            self._place(place)

    def lift(self, place: str, count: int) -> None:
        self.held = place

    def drop(self, target: str | None) -> None:
        self.held = self.cursor = None
        if target and target != self.layout.dealt:
            self._place(target)

    def hover(self, place: str) -> bool:
        self.cursor = None if place == self.layout.dealt else place
        return True

    def let_go(self) -> None:
        super().let_go()
        self._typed = ""

    def _place(self, spot: str) -> None:
        self.playable.carry(self.layout.dealt or "", spot)


_ALIASES = {"0": "w", "plus": "+", "equals_sign": "+", "minus": "-"}


def gestures_for(playable: Playable) -> Gestures:
    return (Placing if playable.state.layout().dealt else Carrying)(playable)


def controls(layout: Layout) -> list[tuple[str, str]]:
    """The lines of the help that say how cards are moved."""
    if layout.dealt:
        return [
            (_spot_range(layout), "Aim at a spot, to see what the card would make there"),
            ("Arrows", "Aim at the next spot"),
            ("Enter", "Place the card on that spot"),
            *((key, f"{label} the card") for key, label in _groups(layout).items()),
            ("Mouse", "Click a spot, or drag the card to it"),
        ]
    return [
        (_pile_keys(layout), "Pick a card up; a second key puts it, or its run, down"),
        ("Twice", "The same key, or a double click: to its obvious place"),
        ("+ -", "Hold more or fewer cards, to carry a run to a space"),
        ("Arrows", "Move the cursor; Enter picks up and puts down"),
        ("Mouse", "Click and click, or drag; a buried card brings its run"),
    ]


def _pile_keys(layout: Layout) -> str:
    """As in "h w 1-5 f"."""
    keys = list(dict.fromkeys(pile.key for pile in layout.piles if pile.key))
    digits = [key for key in keys if key.isdigit()]
    if len(digits) > 2:
        keys = [
            f"{key}-{digits[-1]}" if key == digits[0] else key
            for key in keys
            if key not in digits[1:]
        ]
    return " ".join(keys)


def _spot_range(layout: Layout) -> str:
    spots = [pile.name for pile in layout.piles if pile.name != layout.dealt]
    return f"{spots[0]}-{spots[-1]}"


def _groups(layout: Layout) -> dict[str, str]:
    """Keys that stand for any of several spots, each with its verb: "Discard"."""
    return {pile.key: pile.title.removesuffix("s") for pile in layout.piles if pile.key}
