"""What every screen shares: the stack of screens, the dialog, the message and the searches."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, TypeVar

from patience._contract.layout import Note
from patience._errors import InputError, MoveError, PatienceError, quote, without_tip
from patience._formats.records import Record
from patience._play.library import Library
from patience._play.messages import sentence
from patience._play.session import Session
from patience._play.view import Button, Dialog, Interface, View
from patience._search.searcher import Search, Searcher, ignore

T = TypeVar("T")
Action = Callable[[], object]


class Screen:
    """One thing that a player can have open. Its `do_` methods are its commands."""

    has_board = False
    _address = ""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.library = window.library
        self.options = window.library.options

    @property
    def address(self) -> str:
        return self._address

    @property
    def turn(self) -> str:
        return self.address.partition("?")[0]

    @property
    def shows_result(self) -> bool:
        return False

    @property
    def has_verdict(self) -> bool:
        """Whether its message must stay in sight, so that a refusal is said only in passing."""
        return False

    def view(self) -> View:
        return View("", "")

    def buttons(self) -> list[Button]:
        return [Button("Close", ("close",), "escape", "keys")]

    def press(self, key: str) -> bool:
        """Act on a key that is not a button's, and say whether it was one for this screen."""
        return False

    def refresh(self) -> None:
        """Start any search that the screen needs unasked. This follows every change."""

    def do_close(self) -> None:
        self.window.close_screen()


class Window(ABC):
    """One player's place in the program: a terminal, or a browser's tab."""

    def __init__(
        self,
        library: Library,
        interface: Interface,
        new_searcher: Callable[[], Searcher],
        on_change: Action,
    ) -> None:
        """`on_change` is called when a search has changed the view."""
        self.library = library
        self.interface = interface
        self.on_change = on_change
        self.searcher = new_searcher()
        self.background = new_searcher()
        """For what nobody asked, such as the live light, so that a hint never queues behind it."""
        self.screens: list[Screen] = [Screen(self)]
        self.dialog: Dialog | None = None
        self.message: Note | None = None
        """The answer to the last command."""
        self.progress: tuple[int, int] | None = None
        self.news: dict[str, Any] = {}
        """Fields for the next view alone."""
        self.is_repeat = False
        """Whether the last key may only have been held down, which a terminal does not tell."""
        self._answers: dict[str, Action] = {}

    @abstractmethod
    def open(self, address: str) -> None: ...

    @abstractmethod
    def play(self, session: Session, opening: Note | None = None) -> None:
        """Show a game. `opening` says how it came about."""

    @abstractmethod
    def _after_change(self) -> None: ...

    # Screens.

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def show(self, screen: Screen, *, instead_of: Screen | None = None) -> None:
        """Put a screen on top: over the others, or in the place of one and all above it."""
        depth = self.screens.index(instead_of) if instead_of in self.screens else len(self.screens)
        self.screens[depth:] = [screen]
        self.searcher.cancel()
        self.background.cancel()
        self.dialog = self.message = None
        self.news["opened"] = True

    def close_screen(self) -> None:
        if len(self.screens) > 1:
            self.show(self.screens[-2], instead_of=self.screens[-2])

    # Telling and asking.

    def notify(self, notice: str) -> None:
        """Say something in passing."""
        self.news.setdefault("notices", []).append(notice)

    def refuse(self, error: PatienceError, title: str = "Not allowed") -> None:
        """Tell the player why nothing was done. The text game is left to catch the error."""
        if self.interface == "text":
            raise error
        self.news["refused"] = True
        if self.screen.has_board and not (self.screen.shows_result or self.screen.has_verdict):
            self.message = Note(title, sentence(without_tip(error)), "bad")
        elif not (self.screen.shows_result and isinstance(error, MoveError)):  # A stray key.
            self.notify(sentence(without_tip(error)))

    def open_dialog(self, dialog: Dialog, closing_keys: str = "", **answers: Action) -> None:
        """`answers` are the commands that only this dialog has."""
        if not any(button.command == ("dismiss",) for button in dialog.buttons):
            close = Button("Close", ("dismiss",), f"escape,{closing_keys}", "keys")
            dialog = dialog._replace(buttons=[*dialog.buttons, close])
        self.dialog, self._answers = dialog, answers

    def ask(
        self, title: str, text: str, yes: str, action: Action, key: str = "", no: Action = ignore
    ) -> None:
        """Do something if the player agrees. `key` may be pressed again to agree."""
        if self.interface == "text":
            action()
            return
        buttons = [
            Button(yes, ("yes",), f"y,{key}", "menu", primary=True),
            Button("Not now", ("dismiss",), "escape" if key == "n" else "n,escape", "menu"),
        ]
        self.open_dialog(Dialog("question", title, [text], buttons), yes=action, dismiss=no)

    def ask_if_assisting(
        self, title: str, cost: str | None, action: Action, no: Action = ignore
    ) -> None:
        """Ask before whatever has a `cost`: that a game would come to count as assisted."""
        if cost and self.library.options.is_on("ask"):
            self.ask(title, cost, "Yes", action, no=no)
        else:
            action()

    def ask_if_losing(self, begin: Action, key: str = "") -> None:
        """Ask before another game takes the place of an unfinished one that is not saved."""
        left = self.library.session
        if left and left.history.number and not (left.game_id or left.is_over):
            self.ask("Leave this game?", "It is not saved, so it will be lost.", "Yes", begin, key)
        else:
            begin()

    def cost_of_advice(self, record: Record, playing: Session | None = None) -> str | None:
        """What advice on these cards would do to the game on the table, or else to a saved one."""
        if playing and playing.advice_would_assist():
            return "From here on, this game will count as assisted."
        left = self.library.session
        if left and left.deal.deck == record.deck and left.advice_would_assist():
            return "Your game on these cards will count as assisted if you play it on."
        if game_id := self.library.store.unaided_game(record):
            return f"Game {game_id}, on these cards, will count as assisted if you play it on."
        return None

    # Searches.

    def search(
        self,
        search: Search[T],
        then: Callable[[T], object],
        *,
        long: bool = False,
        wait: tuple[str, str] | None = None,
    ) -> None:
        """Start a search. `wait` has the title and text of a dialog to show meanwhile."""

        def answered(answer: T) -> None:
            self.dialog = None if wait else self.dialog
            then(answer)

        def stopped(error: PatienceError) -> None:
            if wait and self.interface != "text":
                self.open_dialog(Dialog("failure", wait[0], [sentence(without_tip(error))]))
            else:
                self.refuse(error, "No answer")

        def report(done: int, total: int) -> None:
            self.progress = done, total
            self.on_change()

        self.progress = None
        if wait:
            text = [f"{wait[1]}...", *filter(None, [self.searcher.why_slow])]
            cancel = Button("Cancel", ("dismiss",), "escape")
            self.open_dialog(Dialog("waiting", wait[0], text, [cancel]))
        self.searcher.start(search, self.later(answered), report, self.later(stopped), long=long)

    def later(self, callback: Callable[[T], object]) -> Callable[[T], None]:
        """Wrap a search's callback, so that what follows a command follows it too."""

        def call(value: T) -> None:
            try:
                callback(value)
            except PatienceError as error:
                self.refuse(error)
            self._after_change()
            self.on_change()

        return call


def whole_number(text: str) -> int:
    """A command's argument as a number."""
    if not (text.isascii() and text.removeprefix("-").isdecimal() and len(text) < 16):
        raise InputError(f"{quote(text)} is not a number")
    return int(text)
