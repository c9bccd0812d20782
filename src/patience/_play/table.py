"""The screens on which cards are moved: what taps, drags and keys do to them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from patience._contract.game import State
from patience._contract.layout import Hand, Layout, Note, Pile
from patience._errors import IllegalMoveError, InputError, MoveError, quote
from patience._formats.records import Record
from patience._play import messages
from patience._play.history import History
from patience._play.view import Board, Button, Dialog, View
from patience._play.window import Screen, Window, whole_number

_DOUBLE_TAP_MS = {"page": 300, "terminal": 500}
_SECOND_TAP_MS = 1200
_MOST_DIGITS = 4
_SAME_KEYS = {"0": "w", "=": "+"}


class _Tap(NamedTuple):
    pile: str
    ms: int
    number: int
    """Of moves made before it."""


class Table(Screen, ABC):
    """Cards are picked up and put down or, where one is dealt at a time, a spot is chosen for it.

    A tap or a drag moves only the cards that it picked up. A pile's key picks the pile, and so
    moves whichever run fits.
    """

    has_board = True

    def __init__(self, window: Window, deal: Record) -> None:
        super().__init__(window)
        self.deal = deal
        self._held: str | None = None
        self._count: int | None = None
        self._aim: str | None = None
        self._typed = ""
        self._last_tap = _Tap("", 0, 0)

    @property
    @abstractmethod
    def history(self) -> History: ...

    @abstractmethod
    def make(self, moves: Sequence[str]) -> None:
        """Make moves that the player has chosen, or raise the MoveError that refuses them."""

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def turn(self) -> str:
        """It is the same in any process, so a command outlives a restart of the server."""
        piles = ("".join(card.code for card in pile.cards) for pile in self.state.piles())
        return f"{self.deal.title}, move {self.history.number}: {' '.join(piles)}"

    @property
    def is_movable(self) -> bool:
        return not self.state.finished

    def moved_from(self, before: History) -> None:
        """Tell the next view of the moves that have been made or taken back."""
        now, news = self.history, self.window.news
        self.do_release()
        self._aim = None if self._confirms else self._aim
        news["moves"] = now.moves(before.number) or before.moves(now.number)
        if self.window.interface == "terminal" and self.options.is_on("animation"):
            later = zip(now.states(before.number)[1:], now.steps(before.number), strict=True)
            news["frames"] = [
                Board.of(self.deal, state, number, step)
                for number, (state, step) in enumerate(later, before.number + 1)
            ]

    # Commands. A card is named by its code, or by "" for the top of its pile.

    def do_type(self, line: str) -> None:
        """Make the moves that a line at the prompt stands for."""
        self.do_release()
        if self.is_movable or self.window.interface == "text":
            self.make(self.state.read(line))

    def do_tap(self, name: str, card: str, ms: str) -> None:
        pile, interface = self._pile(name), self.window.interface
        tap, last = _Tap(name, whole_number(ms), self.history.number), self._last_tap
        is_double = tap.pile == last.pile and tap.ms - last.ms < _DOUBLE_TAP_MS.get(interface, 0)
        if not self._held and tap.number != last.number and (is_double or self._completes(tap)):
            return  # The first tap has made the move already.
        self._last_tap = tap
        if self._awaits_confirming(name):
            return
        self._aim = None
        count = _depth(pile, card) or 1
        if self.state.layout().dealt or self._held not in (None, name):
            self.do_choose(name)
        elif self._held and count == (self._count or 1):
            self._choose_again(pile, send=is_double or interface == "page")
        else:
            is_first = self._held is None
            self._pick_up(pile, count)
            if is_first and self._held and interface == "page" and (count == 1 or pile.fan):
                self._move_on_one_tap(pile, count)

    def do_choose(self, name: str) -> None:
        """Pick up a pile's top card, or put the held cards there: as Enter does."""
        pile, dealt = self._pile(name), self.state.layout().dealt
        if dealt and name != dealt:
            self._carry(dealt, name, None)
        elif self._held is None:
            self._pick_up(pile, 1)
        elif self._held != name:
            self._carry(self._held, name, self._count)
        else:
            self._choose_again(pile, send=self.window.interface == "page" and not dealt)

    def do_hold(self, name: str, card: str) -> None:
        """Pick up a card, with any that lie on it."""
        self.do_release()
        self._last_tap = _Tap("", 0, 0)
        if count := _depth(pile := self._pile(name), card):
            self._pick_up(pile, count)

    def do_drop(self, name: str, card: str, target: str) -> None:
        """End a drag. If an earlier command has taken its card away, nothing moves."""
        self.do_release()
        self._aim = None
        count = _depth(self._pile(name), card)
        if count and self._pile(target).name != name and not self._awaits_confirming(target):
            self._carry(name, target, count)

    def do_release(self) -> None:
        self._held, self._count, self._typed = None, None, ""

    def do_reach(self, more: str) -> None:
        """Hold one card more or fewer. Fewer than one is the whole pile."""
        if not (pile := self._held_run()):
            raise IllegalMoveError("+ and - change how many cards you hold, so pick a run up first")
        self._count = ((self._count or 1) + whole_number(more) - 1) % len(pile.cards) + 1

    def do_aim(self, name: str) -> None:
        self._aim, self._typed = self._pile(name).name, ""

    def do_cards(self) -> None:
        """Show what a player with a perfect memory would know."""
        moves = [messages.move(step, self.window.interface) for step in self.history.steps()]
        self.window.open_dialog(Dialog("cards", "Cards and moves", moves), "s,enter,space")

    def do_list(self, which: str) -> None:
        """List the "legal" moves, or else those made."""
        state = self.state
        is_legal = which == "legal"
        steps = map(state.step, state.legal_moves()) if is_legal else self.history.steps()
        self.window.news["steps"] = list(steps)

    # Keys.

    def press(self, key: str) -> bool:
        if key == "backspace" and len(self._typed) > 1:
            key, self._typed = self._typed[-2], self._typed[:-2]  # As if it had never been typed.
        is_choosing = self._held or self._typed or (self._aim and self._confirms)
        if key in ("escape", "backspace") and is_choosing:
            self._aim = None if self._typed or self._confirms else self._aim
            self.do_release()
            return True
        layout = self.state.layout()
        if not self.is_movable:
            return False
        if layout.dealt:
            if self._press_to_place(layout, layout.dealt, key):
                return True
        elif self._press_to_carry(layout, _SAME_KEYS.get(key, key)):
            return True
        shortcut = next((each for each in self.deal.game.shortcuts if key in each.keys), None)
        if shortcut:
            self.do_type(shortcut.line)
        return shortcut is not None

    def _press_to_carry(self, layout: Layout, key: str) -> bool:
        piles = [pile for pile in layout.piles if pile.key == key]
        if key == "enter":
            self._aim = self._aim or self._held or layout.piles[0].name
            self.do_choose(self._aim)
        elif key in ("+", "-"):
            self.do_reach("1" if key == "+" else "-1")
        elif len(piles) == 1:
            name = piles[0].name
            self._aim = self._aim and name
            if self._held is None:
                self._pick_up(piles[0], None)
            elif self._held != name:
                self._carry(self._held, name, self._count)
            elif self._count:
                self._choose_again(piles[0], send=True)
            else:
                self._send(name)
        elif self._held and any(key in (pile.key, pile.group_key) for pile in layout.piles):
            self._carry(self._held, key, self._count)
        else:
            return False
        return True

    def _press_to_place(self, layout: Layout, dealt: str, key: str) -> bool:
        """A placement cannot be undone, so one that may not be meant is never made."""
        typed, self._typed = self._typed, ""
        if key.isascii() and key.isdigit():
            self._typed = (typed.lstrip("0") + key)[:_MOST_DIGITS]
            self._aim = self._typed if self._typed in layout.by_name() else None
        elif key in ("enter", "space"):
            if typed and not self._aim:
                raise IllegalMoveError(f"there is no spot {typed}")
            if self._aim not in (None, dealt):
                self._carry(dealt, self._aim or "", None)
        elif any(pile.key == key for pile in layout.piles):
            if self.window.is_repeat:
                self._aim = self.state.step(self.state.carry(dealt, key)[0]).target.name
                self.window.message = Note("This card too?", "Enter puts it there.", "accent")
            else:
                self._carry(dealt, key, None)
        else:
            self._aim = None if typed else self._aim
            return False
        return True

    # Moving.

    @property
    def _confirms(self) -> bool:
        is_chosen = self.window.interface == "page" and self.options.is_on("confirm")
        return is_chosen and self.is_movable and bool(self.state.layout().dealt)

    def _awaits_confirming(self, spot: str) -> bool:
        """If placements are confirmed, the first choice of a spot only aims at it."""
        dealt = self.state.layout().dealt
        if not (self._confirms and dealt) or spot in (dealt, self._aim):
            return False
        self._aim = None
        self.state.after(*self.state.carry(dealt, spot))  # A spot that is taken is refused now.
        self.do_aim(spot)
        return True

    def _pick_up(self, pile: Pile, count: int | None) -> None:
        if not self.is_movable:
            return
        if pile.cards and pile.gives:
            self._held, self._count, self._typed = pile.name, count, ""
        else:  # The rules turn a face-down card, and otherwise say why nothing can be taken.
            self._send(pile.name)

    def _carry(self, source: str, target: str, count: int | None) -> None:
        self.do_release()
        if self.is_movable:
            self.make(self.state.carry(source, target, count))

    def _send(self, source: str) -> None:
        self.do_release()
        self.make(self.state.obvious_moves(source))

    def _choose_again(self, pile: Pile, *, send: bool) -> None:
        """Put the held cards back, or send them, and no others, to their obvious place."""
        count, targets = self._count or 1, self._targets(self._count or 1)
        self.do_release()
        if not send:
            return
        obvious = self.state.obvious_moves(pile.name)
        if _moved_cards(self.state, obvious) == {*pile.cards[-count:]}:
            self.make(obvious)
        elif targets:
            self._carry(pile.name, max(targets, key=lambda target: bool(target.cards)).name, count)
        else:
            raise IllegalMoveError(f"the {pile.cards[-count].name} has nowhere to go")

    def _move_on_one_tap(self, pile: Pile, count: int) -> None:
        mode, targets = self.options["tap"], self._targets(count)
        # Piles that share a key, such as empty foundations, are one choice.
        choices = {target.group_key or target.key or target.name for target in targets}
        if mode == "always" and choices:
            self._choose_again(pile, send=True)
        elif mode != "never" and len(choices) == 1:
            self._carry(pile.name, targets[0].name, count)

    def _completes(self, tap: _Tap) -> bool:
        """Whether it is on the place that the last tap's card has just gone to by itself."""
        for step in self.history.steps(self._last_tap.number)[:1]:
            route = step.source.name, step.target.name
            # A card that has just been turned is tapped in order to play it.
            if step.source.cards and route == (self._last_tap.pile, tap.pile):
                return tap.ms - self._last_tap.ms < _SECOND_TAP_MS
        return False

    def _pile(self, name: str) -> Pile:
        if pile := self.state.layout().by_name().get(name):
            return pile
        raise InputError(f"there is no pile {quote(name)}")

    def _held_run(self) -> Pile | None:
        """The held pile, if more than its top card can be picked up."""
        pile = self._pile(self._held) if self._held else None
        if pile and pile.fan:
            return pile if any(map(self._targets, range(2, len(pile.cards) + 1))) else None
        return pile if pile and pile.spread and not pile.aside else None

    def _targets(self, count: int | None) -> list[Pile]:
        """The piles that can take so many of the held cards."""
        targets = []
        for pile in self.state.layout().piles if self._held else ():
            with suppress(MoveError):
                if self._held and pile.name != self._held:
                    self.state.after(*self.state.carry(self._held, pile.name, count))
                    targets.append(pile)
        return targets

    # The view.

    def table_view(self, screen: str, title: str) -> View:
        state, number, *_ = history = self.history
        last = history.steps(number - 1)[0] if number else None
        board = Board.of(self.deal, state, number, last)
        # The page previews a spot without asking, so it gets them all.
        spots = board.layout.by_name() if self.window.interface == "page" else [self._aim or ""]
        board = board._replace(
            movable=self.is_movable,
            held=self._held,
            held_count=self._count or 1,
            targets=tuple(pile.name for pile in self._targets(self._count)),
            aim=self._aim if self.is_movable else None,
            typed=self._typed,
            previews={spot: hands for spot in spots if (hands := self._preview(board, spot))},
        )
        cards = f"deal {self.deal.deal}" if self.deal.deal else "fixed deck"
        details = [detail for detail in (self.deal.rules, cards, f"move {number}") if detail]
        return View(screen, title, details=details, board=board)

    def gesture_message(self, board: Board) -> Note | None:
        """What there is to say of the cards that are held, or of the spot that is aimed at."""
        if self._typed.strip("0") and not self._aim:
            return Note(f"There is no spot {self._typed}", "Esc clears the number.", "bad")
        if self.window.interface == "terminal":
            hands = board.previews.get(self._aim or "", ())
            lines = [f"{hand.name}: {hand.detail}." for hand in hands if hand.detail]
            return messages.note("With the card there", *lines) if lines else None
        if self._confirms and self._aim and not self._typed:
            return Note("Here?", "Tap it to confirm, or choose another spot.", "accent")
        if not self._held:
            return None
        count = board.held_count
        title = f"Holding the {self._pile(self._held).cards[-count].name}"
        what = "it" if self._count or not self._held_run() else "it, or the run that fits,"
        text = f"Put {what} on a marked place." if board.targets else "It has nowhere to go."
        return Note(f"{title} and {count - 1} more" if count > 1 else title, text)

    def move_buttons(self) -> list[Button]:
        """There are always as many, so that none moves under a finger."""
        layout, enabled = self.state.layout(), self.is_movable
        if layout.dealt:
            place = Button("Place", ("key", "enter"), f"{pile_keys(layout)} Enter", "keys", enabled)
            groups = group_keys(layout).items()
            return [place, *(Button(verb, ("key", k), k, "keys", enabled) for k, verb in groups)]
        labelled = (each for each in self.deal.game.shortcuts if each.label)
        buttons = [Button(s.label, ("type", s.line), s.keys[0], enabled=enabled) for s in labelled]
        if (run := self._held_run()) and len(run.cards) > 1:
            reach = Button("Fewer", ("reach", "-1"), "-"), Button("More", ("reach", "1"), "+")
            buttons[:2] = reach[2 - len(buttons[:2]) :]  # More goes round, so it can do alone.
        return [Button("Move", (), pile_keys(layout), "keys", enabled), *buttons]

    def _preview(self, board: Board, spot: str) -> tuple[Hand, ...]:
        with suppress(MoveError):
            if board.layout.dealt and spot:
                return self.state.preview(*self.state.carry(board.layout.dealt, spot))
        return ()


def pile_keys(layout: Layout) -> str:
    """The keys that choose a pile or a spot, as in "h w 1-5 f" or "1-20"."""
    piles = [pile for pile in layout.piles if pile.name != layout.dealt]
    keys = list(dict.fromkeys(pile.name if layout.dealt else pile.key for pile in piles))
    digits = [key for key in keys if key.isdigit()]
    if len(digits) > 2:
        keys[keys.index(digits[0])] = f"{digits[0]}-{digits[-1]}"
        keys = [key for key in keys if key not in digits]
    return " ".join(filter(None, keys))


def group_keys(layout: Layout) -> dict[str, str]:
    """Keys that stand for any of several spots, each with its verb: "Discard"."""
    return {pile.key: pile.title.removesuffix("s") for pile in layout.piles if pile.key}


def _depth(pile: Pile, card: str) -> int:
    """How many cards come with this one, itself included. 0 if it is not in the pile."""
    codes = [each.code for each in reversed(pile.cards)]
    return codes.index(card) + 1 if card in codes else int(not card)


def _moved_cards(state: State, moves: Sequence[str]) -> set[object]:
    """The face-up cards that end in another pile."""
    piles = zip(state.layout().piles, state.after(*moves).layout().piles, strict=True)
    return {card for old, new in piles for card in old.cards if card not in new.cards}
